"""The ending that suits any round: every hidden card is dealt, and every drawing table followed.

A table may ask what the player chose, or look at cards that only some choices bring. So there is a
tally for each way in which the choices can leave the tables.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import comb, lcm, perm
from typing import NamedTuple, TypeAlias

import numpy as np

from certification.counting.card_rows import (
    Array,
    CardRows,
    count_type,
    deal_on,
    row_count,
    stock_of,
)
from certification.counting.facts import Facts, Totals, Value
from certification.counting.positions import deal_count
from certification.counting.questions import Questions
from certification.counting.tally import Tally
from certification.methods.at_once.drawing_tables import asked_by_table
from certification.methods.deal_rows import cards_in, rows_of_each
from certification.methods.staged.remainder import Remainder
from certification.methods.staged.stages import Node, Stage, Worth
from certification.methods.staged.tallied import Tallied
from rules.model.choices import Play
from rules.model.conditions import Chose, Placed, simple_parts
from rules.model.steps import Deal, Draw, conditions_of

_MOST_ROWS_FOR_A_POSITION = 4_000_000
_ROWS_IN_BATCH = 200_000

# Whether each of the tables' questions about choices holds, and whether each deal comes.
_Answers: TypeAlias = tuple[bool, ...]


class _Branch(NamedTuple):
    """The rounds in which the same hands have drawn."""

    # With a deal of one card for each draw.
    deals: tuple[Deal, ...]
    rows: CardRows
    # [row]: the position that it began as.
    origins: Array


def can_count(remainder: Remainder, effort: int) -> bool:
    """Whether the positions and their endings are few enough."""
    if remainder.game.hands_can_bust:
        return False
    rows = _rows_for_a_position(remainder)
    return rows <= _MOST_ROWS_FOR_A_POSITION and rows * len(remainder.known) <= effort


class LastResort:
    """An ending that deals out the rest of the round, as each line of play leaves it."""

    def __init__(self, stages: Sequence[Stage], remainder: Remainder) -> None:
        self._game = remainder.game
        self._stages = stages
        self._remainder = remainder
        self._endings: dict[_Answers, Tallied] = {}

    def worth(self, nodes: Sequence[Node], value: Value) -> Worth:
        alone = [self._ending(node.play).worth([node], value) for node in nodes]
        scale = lcm(*(worth.scale for worth in alone))
        # Python's integers, since the common scale may take the sums past a machine's.
        worths = [worth.nodes[0].astype(object) * (scale // worth.scale) for worth in alone]
        return Worth(worths, scale)

    def totals(self, arrivals: Mapping[Node, Array], value: Value) -> Totals:
        totals = Totals()
        for node, ways in arrivals.items():
            totals.update(self._ending(node.play).totals({node: ways}, value))
        return totals

    def _ending(self, play: Play) -> Tallied:
        answers = self._answers_after(play)
        if answers not in self._endings:
            self._endings[answers] = Tallied(self._game, self._stages, self._tally(play))
        return self._endings[answers]

    def _answers_after(self, play: Play) -> _Answers:
        asked = [deal.when for deal in self._game.deals]
        for draw in _draws(self._remainder):
            for part in simple_parts(conditions_of(draw)):
                if isinstance(part, Chose | Placed):
                    asked.append(part)
        return tuple(Facts().satisfy(condition, play) for condition in asked)

    def _tally(self, play: Play) -> Tally:
        """Counts the hidden deals, each followed by as many ordered cards as can be drawn."""
        game, remainder = self._game, self._remainder
        known = remainder.known
        hidden = _hidden_deals(remainder)
        most_cards = cards_in([*known.deals, *hidden]) + len(_draws(remainder))
        most_ways = deal_count(game, hidden) * game.shoe.size ** len(_draws(remainder))
        number_type = count_type(most_ways)
        counts: dict[int, Array] = defaultdict(lambda: np.zeros(len(known), number_type))
        step = max(1, _ROWS_IN_BATCH // _rows_for_a_position(remainder))
        for start in range(0, len(known), step):
            cards = known.rows.cards[start : start + step]
            once_each = CardRows(cards, np.ones(len(cards), number_type))
            for deals, rows, origins in self._branches(once_each, play):
                used = cards_in(deals)
                ways = rows.ways * perm(game.shoe.size - used, most_cards - used)
                codes = remainder.questions.encode(deals, rows.cards)
                for code in np.unique(codes).tolist():
                    has_code = codes == code
                    np.add.at(counts[code], start + origins[has_code], ways[has_code])
        return Tally.of(known, remainder.questions, counts)

    def _branches(self, positions: CardRows, play: Play) -> list[_Branch]:
        stock = stock_of(self._game.shoe)
        hidden = _hidden_deals(self._remainder)
        dealt = deal_on(stock, positions, rows_of_each(stock, hidden))
        branches = [_Branch((*self._remainder.known.deals, *hidden), *dealt)]
        for draw in _draws(self._remainder):
            after_draw: list[_Branch] = []
            for branch in branches:
                after_draw += self._stand_or_draw(draw, branch, play)
            branches = after_draw
        return branches

    def _stand_or_draw(self, draw: Draw, branch: _Branch, play: Play) -> Iterator[_Branch]:
        asked = asked_by_table(self._game, draw)
        deals, (cards, ways), origins = branch
        codes, code_of_row = np.unique(asked.encode(deals, cards), return_inverse=True)
        by_code = []
        for code in codes.tolist():
            facts = asked.decode(code).of_dealt_hands(self._game, play)
            by_code.append(facts.call_for(draw, play))
        draws = np.array(by_code)[code_of_row]
        if not draws.all():
            yield _Branch(deals, CardRows(cards[~draws], ways[~draws]), origins[~draws])
        if draws.any():
            stock = stock_of(self._game.shoe)
            held = cards_in(deal for deal in deals if deal.to == draw.to)
            one_more = Deal(draw.to, 1, face_up=True, start=held)
            drawing = CardRows(cards[draws], ways[draws])
            drawn = deal_on(stock, drawing, rows_of_each(stock, [one_more]))
            yield _Branch((*deals, one_more), drawn.rows, origins[draws][drawn.origins])


def _draws(remainder: Remainder) -> Sequence[Draw]:
    """The round's draws, or none if no question looks at a drawn card."""
    if any(hand.draws for hand in remainder.questions.hands):
        return remainder.game.draws
    return ()


def _hidden_deals(remainder: Remainder) -> list[Deal]:
    """The deals that the questions or the tables look at, and that the positions do not hold."""
    game = remainder.game
    hands = list(remainder.questions.hands)
    for draw in _draws(remainder):
        hands += [game.hands[draw.to], *asked_by_table(game, draw).hands]
    return Remainder(game, Questions(tuple(hands), ()), remainder.known).hidden


def _rows_for_a_position(remainder: Remainder) -> int:
    """The most rows that are made to finish one position. Those that clash go after each deal."""
    game = remainder.game
    stock = stock_of(game.shoe)
    cards_left = game.shoe.size - cards_in(remainder.known.deals)
    sizes = [deal.cards for deal in _hidden_deals(remainder)] + [1] * len(_draws(remainder))
    rows_kept = 1
    rows_made = 1
    for size in sizes:
        rows_made += rows_kept * row_count(stock, size)
        rows_kept *= min(row_count(stock, size), comb(cards_left, size))
        cards_left -= size
    return rows_made
