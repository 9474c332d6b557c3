"""Counts a bet that looks at the hand of a repeating draw, and that no move bears on.

The cards that a player takes in between do not have to be dealt. However the player decides when
to stop, the cards that come afterwards are as likely as if they had come first.
"""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array
from certification.counting.errors import TooLargeError
from certification.counting.facts import Facts, HandComparison
from certification.counting.grading import grade
from certification.counting.positions import Positions, all_positions, to_place
from certification.counting.questions import Questions
from certification.counting.tally import Tally
from certification.methods.card_by_card.card_sets import CardSets
from certification.methods.card_by_card.classes import Reading
from certification.methods.card_by_card.dealer import Dealer, DealerResults
from certification.methods.card_by_card.sequences import Sequences
from rules.equipment.cards import FULL_DECK
from rules.model.game import Game
from rules.model.hands import Hand
from rules.rankings.points import PointsRanking


def can_count(game: Game, questions: Questions) -> bool:
    """Whether the only hand without a fixed number of cards is that of a repeating draw."""
    draw = game.repeating_draw
    open_ended = [hand.name for hand in questions.hands if hand.draws]
    return draw is not None and open_ended == [draw.to]


def count(game: Game, questions: Questions) -> Tally:
    """Counts the deals of the other hands, each followed by ordered cards for the one that draws.

    There are as many of those cards as it takes to tell its results apart.
    """
    draw = game.repeating_draw
    assert draw
    hand = game.hands[draw.to]
    assert isinstance(hand.ranking, PointsRanking)
    sets = CardSets(game.shoe, hand.ranking, hand.size, by_rank=False)
    dealer = Dealer(sets, hand, draw, [test for name, test in questions.tests if name == hand.name])
    rivals = [name for pair in questions.compared if hand.name in pair for name in pair]
    rivals = [name for name in rivals if name != hand.name]
    # Where it is compared with no other hand, only its tests tell its results apart.
    readings = [read if rivals else read._replace(strength=0) for read in dealer.readings]
    results = list(dict.fromkeys(readings))
    result_of_class = [results.index(reading) for reading in readings]

    others = _without(questions, hand)
    starts = _starts(game, others, sets, hand, rivals)
    draws_from = {}
    for known in {start.known for start in starts}:
        draws_from[known] = DealerResults(
            dealer, sets.number_of(known), result_of_class, len(results)
        )
    dealt = sum(deal.cards for deal in game.deals if any(h.takes(deal) for h in others.hands))
    longest = max(draws.longest for draws in draws_from.values())
    sequences = Sequences(game.shoe.size, dealt + longest)

    totals: Counter[int] = Counter()
    for known, draws in draws_from.items():
        its_starts = [start for start in starts if start.known == known]
        gone = sets.kinds.counts_in(np.array([start.gone for start in its_starts]))
        by_start = draws.ways(gone, sequences, range(len(results)))
        for start, ways in zip(its_starts, by_start.tolist(), strict=True):
            for result, result_ways in zip(results, ways, strict=True):
                facts = _facts(others.decode(start.code), start, rivals, hand, result)
                totals[questions.code_of(facts)] += starts[start] * result_ways
    return Tally.of_totals(questions, totals)


class _Start(NamedTuple):
    """Deals of the other hands that are alike to the bet, and leave the same shoe."""

    # The answers that do not concern the hand that draws.
    code: int
    # The keys of that hand's cards among those dealt, and of the other cards.
    known: int
    gone: int
    # Of each hand that it is compared with.
    strengths: tuple[int, ...]


def _without(questions: Questions, hand: Hand) -> Questions:
    return replace(
        questions,
        hands=tuple(other for other in questions.hands if other is not hand),
        tests=tuple(test for test in questions.tests if test[0] != hand.name),
        compared=tuple(pair for pair in questions.compared if hand.name not in pair),
    )


def _starts(
    game: Game, others: Questions, sets: CardSets, hand: Hand, rivals: list[str]
) -> Counter[_Start]:
    deals = [deal for deal in game.deals if any(other.takes(deal) for other in others.hands)]
    positions = all_positions(game, deals)
    if positions is None:
        raise TooLargeError(
            f"This bet looks at too many cards, besides the {hand.name}'s whole hand, to count "
            'exactly. "pitbook simulate" gives an estimate.'
        )
    cards, ways = positions.rows
    known = _keys(sets, positions.of(to_place(hand.name)))
    gone = _keys(sets, cards) - known
    columns = [others.encode(deals, cards), known, gone, *_strengths(game, positions, rivals)]
    starts: Counter[_Start] = Counter()
    for row, row_ways in zip(np.column_stack(columns).tolist(), ways.tolist(), strict=True):
        code, known_key, gone_key, *strengths = row
        starts[_Start(code, known_key, gone_key, tuple(strengths))] += row_ways
    return starts


def _keys(sets: CardSets, cards: Array) -> Array:
    """The key of each row of real cards."""
    in_the_shoe = {card for members in sets.kinds.members for card in members}
    units = [sets.kinds.key_of([card]) if card in in_the_shoe else 0 for card in FULL_DECK]
    return np.asarray(np.array(units)[cards].sum(axis=1))


def _strengths(game: Game, positions: Positions, names: list[str]) -> list[Array]:
    hands = [game.hands[name] for name in names]
    return [grade(hand, positions.of(hand.takes), []).strengths for hand in hands]


def _facts(others: Facts, start: _Start, rivals: list[str], hand: Hand, result: Reading) -> Facts:
    signs = set(others.signs)
    for rival, strength in zip(rivals, start.strengths, strict=True):
        signs.add(HandComparison.of({rival: strength, hand.name: result.strength}))
    return Facts(others.passed | result.passed, frozenset(signs))
