"""A plain chart of totals, worked out from a game's rules for a shoe that never runs down.

It is how the players in a drill play, and no guide to exact best play. All of it is in whole
numbers: a worth is a share of the stake, times a scale that every division leaves whole.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement
from math import lcm
from typing import NamedTuple

from rules.basics.errors import InputError
from rules.equipment.cards import Card, Cards
from rules.model.bets import Line, Rule
from rules.model.conditions import choices_named_in, tests_in
from rules.model.game import Game
from rules.model.moves import Move
from rules.model.pays import LOSES, Pay
from rules.model.steps import deals_shown_by
from rules.rankings.ranking import busting_of
from rules.rankings.values import HandValue
from rules.referee.hands import Hands
from rules.referee.paying import settle_hand
from trainer.dealing.stacking.dealer_positions import DealerGraph, DealerPosition
from trainer.dealing.stacking.positions import PlayerGraph, Position, reached_from

# A slip costs no more than one part in this many of the stake.
_SLIP_COSTS_ONE_IN = 7
# Against more of the dealer's cards than this, a chart is worked out only when it is needed.
_MOST_SEEN_AHEAD = 2


class Verdict(NamedTuple):
    """How the referee settles a finished hand against one ending of the dealer's."""

    rule: Rule | None
    line: Line | None
    # In stakes, times the scale of the pays.
    net: int


class Odds:
    """What a game's charts share: the positions, and what each ending pays."""

    def __init__(self, game: Game) -> None:
        assert game.turn
        self.game = game
        self._turn = game.turn
        self._bet = game.bets[game.turn.bet]
        self._any_table = _any_cards(game)
        self.rival = _rival_of(game)
        self.dealer = DealerGraph(game, self.rival, self._any_table) if self.rival else None
        self.pay_scale = lcm(*(pay.denominator for pay in self._bet.pays()))
        self._tests = list(dict.fromkeys(self._bet.tests()))
        self._moves_asked = choices_named_in(rule.when for rule in self._bet.rules)
        self._graphs: dict[Hashable, PlayerGraph] = {}
        self._charts: dict[Hashable, Chart] = {}
        # Endings that the bet's rules cannot tell apart share a number.
        self._numbers: dict[Hashable, int] = {}
        self._number_of: dict[Position | DealerPosition | None, int] = {None: -1}
        self._verdicts: dict[tuple[int, int], Verdict] = {}

    @cached_property
    def cards_seen(self) -> dict[str, int]:
        """The number of each place's first cards that the player sees before moving."""
        seen: dict[str, int] = {}
        for deal in deals_shown_by(self.game.steps[: self.game.steps.index(self._turn)]):
            if deal.to != self._turn.hand and deal.start == seen.get(deal.to, 0):
                seen[deal.to] = deal.stop
        return seen

    def chart_against(self, cards: Cards) -> "Chart":
        """The chart for a player who sees what is face up of these cards."""
        table = dict(self._any_table)
        for place, number in self.cards_seen.items():
            seen = cards.get(place, ())[:number]
            table[place] = (*seen, *table[place][len(seen) :])
        graph = self._graph_at(table)
        showing = None
        if self.dealer and self.rival:
            showing = self.dealer.holding(table[self.rival][: self.cards_seen.get(self.rival, 0)])
        if (graph, showing) not in self._charts:
            self._charts[graph, showing] = Chart(self, graph, showing)
        return self._charts[graph, showing]

    def work_out_charts(self) -> None:
        showings: list[Cards] = [{}]
        if self.dealer and self.rival:
            one_of_each = [kind.cards[0] for kind in self.dealer.counting.kinds]
            seen = min(self.cards_seen.get(self.rival, 0), _MOST_SEEN_AHEAD)
            hands = combinations_with_replacement(one_of_each, seen)
            showings = [{self.rival: cards} for cards in hands]
        for showing in showings:
            self.chart_against(showing)

    def can_pass(self, test: Callable[[Position], bool]) -> bool:
        """Whether any play at all, against any cards, brings a hand to pass a test."""
        return any(any(map(test, graph.positions)) for graph in self._graphs.values())

    def _graph_at(self, table: Cards) -> PlayerGraph:
        """One graph serves all the tables at which the same moves are allowed."""
        hands = Hands(self.game, table)
        others = [pair for pair in tests_in(self._turn.conditions) if pair[0] != self._turn.hand]
        answers = tuple(test.fits(hands[hand]) for hand, test in others)
        if answers not in self._graphs:
            self._graphs[answers] = PlayerGraph(self.game, table)
        return self._graphs[answers]

    def is_found_by_the_peek(self, ending: DealerPosition | None) -> bool:
        peek = self._turn.peek
        if peek is None or ending is None or peek.hand != self.rival:
            return False
        return peek.matcher.fits(ending.value)

    def number_of(self, ending: Position | DealerPosition | None) -> int:
        """A number that is shared by the finished hands which are settled alike."""
        if ending not in self._number_of:
            assert ending
            likeness = self._likeness(ending)
            self._number_of[ending] = self._numbers.setdefault(likeness, len(self._numbers))
        return self._number_of[ending]

    def _likeness(self, ending: Position | DealerPosition) -> Hashable:
        if isinstance(ending, DealerPosition):
            return self._answers(self.rival, ending.value)
        box = ending.box
        asked = {name for move in box.moves for name in (move.name, move.word)} & self._moves_asked
        answers = self._answers(self._turn.hand, ending.value)
        return answers, frozenset(asked), box.first_stake, box.stake

    def _answers(self, name: str | None, value: HandValue) -> Hashable:
        return value.strength, *(test.fits(value) for hand, test in self._tests if hand == name)

    def verdict(self, hand: Position, ending: DealerPosition | None) -> Verdict:
        numbers = self.number_of(hand), self.number_of(ending)
        if numbers not in self._verdicts:
            self._verdicts[numbers] = self._ask_the_referee(hand, ending)
        return self._verdicts[numbers]

    def _ask_the_referee(self, hand: Position, ending: DealerPosition | None) -> Verdict:
        table = Hands(self.game, self._any_table)
        table[self._turn.hand] = hand.value
        if ending and self.rival:
            table[self.rival] = ending.value
        try:
            settled = settle_hand(self.game, self._bet, hand.box, table)
        except InputError:
            # The rules give no pay, perhaps because these two hands can never meet.
            return Verdict(None, None, self._scaled(LOSES, hand.box.stake.paid))
        result = settled.result
        return Verdict(result.rule, result.line, self._scaled(result.pay, settled.paid_on))

    def _scaled(self, pay: Pay, stake: int) -> int:
        return stake * pay.numerator * (self.pay_scale // pay.denominator)


@lru_cache(maxsize=8)
def odds_of(game: Game) -> Odds:
    """A game's odds with every chart worked out, so that no later question waits for one."""
    odds = Odds(game)
    odds.work_out_charts()
    return odds


def _rival_of(game: Game) -> str | None:
    """The name of the hand whose total the player plays against, if there is one."""
    if game.repeating_draw:
        return game.repeating_draw.to
    if game.showdown is None:
        return None
    hand = game.hands[game.showdown.second]
    if hand.only_place == hand.name and busting_of(hand.ranking):
        return hand.name
    return None


def _any_cards(game: Game) -> dict[str, tuple[Card, ...]]:
    """Some cards for every deal, for the rules that look at other hands than the two."""
    card = next(iter(game.shoe.copies))
    return {deal.to: (card,) * deal.stop for deal in game.deals}


class Chart:
    """The worth of each move, against what the dealer shows."""

    def __init__(self, odds: Odds, graph: PlayerGraph, showing: DealerPosition | None) -> None:
        self._odds = odds
        self.graph = graph
        self.showing = showing
        self._counting = graph.counting
        self._endings = _endings(odds, showing)
        # A hand takes at most a card for each point, after up to three splits.
        self._card_scale = self._counting.total_weight ** (self._counting.limit + 5)
        self._worths: dict[Position, int] = {}
        self._worths_at_the_end: dict[int, int] = {}
        self._ranked: dict[Position, list[Move]] = {}
        # Every position that play by the chart can reach, but those that wait for a card.
        self.positions_in_play = reached_from(graph.start, lambda at: self.moves(at)[:1])

    def moves(self, position: Position) -> list[Move]:
        """The moves that a person could be seen to make, the best first."""
        if position not in self._ranked:
            following = position.after_moves
            moves = [move for move in following if not self._is_reckless(position, move)]
            moves.sort(key=lambda move: -self._worth_of_move(position, move))
            self._ranked[position] = moves
        return self._ranked[position]

    def human_moves(self, position: Position) -> list[Move]:
        """The best move, and then the slips: those that cost little, and do not look absurd."""
        best, *others = self.moves(position)
        one_stake = self._odds.pay_scale * sum(self._endings.values()) * self._card_scale
        least = self._worth_of_move(position, best) - one_stake // _SLIP_COSTS_ONE_IN
        slips = []
        for move in others:
            looks_sane = not move.takes_a_card or self._counting.is_worth_a_card(position.value)
            if looks_sane and self._worth_of_move(position, move) >= least:
                slips.append(move)
        return [best, *slips]

    def _is_reckless(self, position: Position, move: Move) -> bool:
        """Nobody draws to one under the limit, unless standing is barred or is sure to lose."""
        points = position.value.points or 0
        if not move.takes_a_card or points < self._counting.limit - 1:
            return False
        for other, after in position.after_moves.items():
            if other.stands:
                return any(self._odds.verdict(after[0], end).net >= 0 for end in self._endings)
        return False

    def _worth_of_move(self, position: Position, move: Move) -> int:
        return sum(map(self._worth, position.after_moves[move]))

    def _worth(self, position: Position) -> int:
        if position not in self._worths:
            if position.awaits_a_card:
                worth = self._worth_of_a_card(position)
            elif position.is_finished:
                worth = self._worth_at_the_end(position)
            else:
                worth = self._worth_of_move(position, self.moves(position)[0])
            self._worths[position] = worth
        return self._worths[position]

    def _worth_of_a_card(self, position: Position) -> int:
        total = 0
        for kind, after in zip(self._counting.kinds, position.after_cards, strict=True):
            total += kind.weight * self._worth(after)
        return total // self._counting.total_weight

    def _worth_at_the_end(self, position: Position) -> int:
        number = self._odds.number_of(position)
        if number not in self._worths_at_the_end:
            total = 0
            for ending, ways in self._endings.items():
                total += ways * self._odds.verdict(position, ending).net
            self._worths_at_the_end[number] = total * self._card_scale
        return self._worths_at_the_end[number]


def _endings(odds: Odds, showing: DealerPosition | None) -> Mapping[DealerPosition | None, int]:
    """One example of each ending that the player has to reckon with, and how common it is."""
    if odds.dealer is None or showing is None:
        return {None: 1}
    counting = odds.dealer.counting
    examples: dict[int, DealerPosition] = {}
    ways: Counter[DealerPosition | None] = Counter()
    drawing = {showing: 1}
    while drawing:
        for ending in ways:
            ways[ending] *= counting.total_weight
        longer: Counter[DealerPosition] = Counter()
        for position, count in drawing.items():
            for kind, after in zip(counting.kinds, position.after_cards, strict=False):
                longer[after] += count * kind.weight
            if not position.after_cards and not odds.is_found_by_the_peek(position):
                example = examples.setdefault(odds.number_of(position), position)
                ways[example] += count * counting.total_weight
        drawing = longer
    return ways or {showing: 1}
