"""Lists a large pool of cards for a bet that looks at ranks within suits.

Seven cards can fall in 134 million ways, so the pool is built one suit at a time. Two part-made
hands are merged if they have the same ranks and the same summary, since no later suit can then
make any test tell them apart. One of them is kept, and stands for the ways of both.

A summary is a few numbers, its gauges. Each is read from the cards of one suit alone, and over the
suits it either adds up, as the number of red cards does, or keeps its greatest, as the length of a
suited run does.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import comb
from typing import NamedTuple, assert_never

import numpy as np

from certification.counting.card_kinds import asks_of_each_hand_alone, is_of_suits_alone
from certification.counting.card_rows import (
    CARD_COUNT,
    SUIT_COUNT,
    Array,
    CardRows,
    count_type,
    draw,
    rank_of,
    suit_of,
)
from certification.counting.grading import grade, has_wild_cards, is_about_more_than_a_pick
from certification.counting.holdings import measure
from certification.counting.questions import Questions
from rules.equipment.cards import SUITS
from rules.model.hands import Hand
from rules.rankings.holdings import RED, Feature, Holding
from rules.rankings.matchers import Matcher, OfClass, Special, holding_of
from rules.rankings.patterns import PatternRanking
from rules.rankings.ranking import shapes_of

# A hand's ranks are one number, with three bits for the copies of each.
_BITS_FOR_A_RANK = 3
_MOST_CARDS = 7


class _Gauge(NamedTuple):
    """One number of a summary. It is 0 for no cards."""

    # Given [row, column], some cards of one suit, it gives [row].
    read: Callable[[Array], Array]
    adds_up: bool


class _Hands(NamedTuple):
    """Some part-made hands, all of one size."""

    # [row, column] and [row], as in CardRows.
    cards: Array
    ways: Array
    # [row]: the number that its ranks make.
    ranks: Array
    # [row, gauge]
    summaries: Array


def can_list(questions: Questions) -> bool:
    """Whether ranks and a summary can answer every question, all of which are about one pool."""
    return _gauges(questions) is not None


def every_pool(stock: Array, questions: Questions) -> CardRows:
    """A real hand for each set of ranks and summary, with the ways of all that it stands for."""
    gauges = _gauges(questions)
    assert gauges is not None
    size = questions.hands[0].size
    adds_up = np.array([gauge.adds_up for gauge in gauges], dtype=bool)
    number_type = count_type(comb(int(stock.sum()), size))
    so_far = _of_one_suit(stock, 0, size, gauges, number_type)
    for suit in range(1, SUIT_COUNT):
        added = _of_one_suit(stock, suit, size, gauges, number_type)
        is_last = suit == SUIT_COUNT - 1
        wanted_sizes = [size] if is_last else range(size + 1)
        so_far = _with_another_suit(so_far, added, wanted_sizes, adds_up)
    return CardRows(so_far[size].cards, so_far[size].ways)


# What a summary must hold.


def _gauges(questions: Questions) -> list[_Gauge] | None:
    if questions.hands[0].size > _MOST_CARDS or not asks_of_each_hand_alone(questions):
        return None
    if has_wild_cards(questions.hands):
        return None
    hands = {hand.name: hand for hand in questions.hands}
    # Keyed by what they measure, so that lines which differ only in their numbers share a gauge.
    gauges: dict[object, _Gauge] = {}
    for name, test in questions.tests:
        if holding := holding_of(test):
            needed: dict[object, _Gauge] | None = _gauges_of_holding(holding)
        else:
            needed = _gauges_of_ranked_test(hands[name], test)
        if needed is None:
            return None
        gauges |= needed
    return list(gauges.values())


def _gauges_of_holding(holding: Holding) -> dict[object, _Gauge]:
    key = (holding.feature, holding.ranks, holding.suits, holding.ace)
    match holding.feature:
        case Feature.ONE_RANK | Feature.RUN | Feature.GAP:
            return {}
        case Feature.CARDS:
            return {key: _Gauge(partial(measure, holding), adds_up=True)}
        case Feature.ONE_SUIT | Feature.SUITED_RUN:
            return {key: _Gauge(partial(measure, holding), adds_up=False)}
        case Feature.ONE_COLOUR:
            return _red_cards()
        case _:
            assert_never(holding.feature)


def _red_cards() -> dict[object, _Gauge]:
    return _gauges_of_holding(Holding(Feature.CARDS, 0, 0, suits=RED))


def _gauges_of_ranked_test(hand: Hand, test: Matcher) -> dict[object, _Gauge] | None:
    """None for a test that needs more than a summary, such as a straight in red cards."""
    if is_about_more_than_a_pick(test) or (isinstance(test, OfClass) and test.from_any_cards):
        return None
    groups = test.suit_groups if isinstance(test, Special) else ()
    names_a_colour = any(len(group) > 1 for group in groups)
    if names_a_colour:
        return _red_cards() if is_of_suits_alone(hand, test) else None
    has_suited_shape = any(shape.suited for shape in shapes_of(hand.ranking))
    if not groups and not has_suited_shape:
        return {}
    if not isinstance(hand.ranking, PatternRanking):
        return None

    if isinstance(test, Special) and test.from_any_cards:
        if groups or (test.level is not None and hand.ranking.classes[test.level].suited):
            return {(hand.name, test): _Gauge(partial(_passes, hand, test), adds_up=False)}
        # Whether some straight is not also a flush turns on the suit of each of its cards.
        return {} if test.level is None else None
    # A best pick is either the best that the ranks make, or the best in some suit.
    gauges: dict[object, _Gauge] = {}
    for within in (SUITS, "".join(groups) or SUITS):
        read = partial(_strength_if_in, hand, within)
        gauges[hand.name, within] = _Gauge(read, adds_up=False)
    return gauges


def _has_a_pick(hand: Hand, cards: Array) -> bool:
    assert isinstance(hand.ranking, PatternRanking)
    return bool(cards.shape[1] >= hand.ranking.best_of)


def _passes(hand: Hand, test: Special, cards: Array) -> Array:
    if not _has_a_pick(hand, cards):
        return np.zeros(len(cards), dtype=np.int64)
    return grade(hand, cards, [test]).fits[0]


def _strength_if_in(hand: Hand, within: str, cards: Array) -> Array:
    """The strength of some cards of one suit, or 0 if they are too few or not of these suits."""
    if not _has_a_pick(hand, cards) or SUITS[suit_of(cards[0, 0])] not in within:
        return np.zeros(len(cards), dtype=np.int64)
    return grade(hand, cards, []).strengths


# Building the hands.


def _of_one_suit(
    stock: Array, suit: int, most_cards: int, gauges: Sequence[_Gauge], number_type: type
) -> dict[int, _Hands]:
    """Every draw from one suit, by its size."""
    in_suit = np.where(suit_of(np.arange(CARD_COUNT)) == suit, stock, 0)
    by_size = {}
    for size in range(min(most_cards, int(in_suit.sum())) + 1):
        cards, ways = draw(in_suit, size)
        ranks = (1 << (_BITS_FOR_A_RANK * rank_of(cards).astype(np.int64))).sum(axis=1)
        summaries = np.zeros((len(cards), len(gauges)), dtype=np.int64)
        if size:
            for place, gauge in enumerate(gauges):
                summaries[:, place] = gauge.read(cards)
        by_size[size] = _Hands(cards, ways.astype(number_type), ranks, summaries)
    return by_size


def _with_another_suit(
    so_far: dict[int, _Hands], added: dict[int, _Hands], sizes: Sequence[int], adds_up: Array
) -> dict[int, _Hands]:
    by_size = {}
    for size in sizes:
        parts = []
        for held, hands in so_far.items():
            if size - held in added:
                parts.append(_joined(hands, added[size - held], adds_up))
        if parts:
            by_size[size] = _merged(parts)
    return by_size


def _joined(left: _Hands, right: _Hands, adds_up: Array) -> _Hands:
    """Every hand of `left` with every hand of `right`, merged.

    There are millions of such pairs but few summaries, so it is the summaries that are combined.
    """
    left_summaries, left_numbers = _numbered(left.summaries)
    right_summaries, right_numbers = _numbered(right.summaries)
    one, other = left_summaries[:, None], right_summaries[None, :]
    combined = np.where(adds_up, one + other, np.maximum(one, other))
    summaries, numbers = _numbered(combined.reshape(len(one) * len(right_summaries), len(adds_up)))
    numbers = numbers.reshape(len(one), -1)[left_numbers[:, None], right_numbers].ravel()

    ranks = np.add.outer(left.ranks, right.ranks).ravel()
    kept, ways = _one_of_each(ranks, numbers, np.outer(left.ways, right.ways).ravel())
    left_rows, right_rows = np.divmod(kept, len(right.cards))
    cards = np.hstack([left.cards[left_rows], right.cards[right_rows]])
    return _Hands(cards, ways, ranks[kept], summaries[numbers[kept]])


def _merged(parts: Sequence[_Hands]) -> _Hands:
    hands = _Hands(*map(np.concatenate, zip(*parts, strict=True)))
    _, numbers = _numbered(hands.summaries)
    kept, ways = _one_of_each(hands.ranks, numbers, hands.ways)
    return _Hands(hands.cards[kept], ways, hands.ranks[kept], hands.summaries[kept])


def _numbered(summaries: Array) -> tuple[Array, Array]:
    """The different summaries, and for each row the number of its own among them."""
    # A gauge at a time, since NumPy sorts plain numbers far more quickly than it does rows.
    numbers: Array = np.zeros(len(summaries), dtype=np.int64)
    first_rows: Array = np.zeros(1, dtype=np.int64)
    for readings in summaries.T:
        pairs = numbers * (readings.max() + 1) + readings
        _, first_rows, numbers = np.unique(pairs, return_index=True, return_inverse=True)
    return summaries[first_rows], numbers


def _one_of_each(ranks: Array, summary_numbers: Array, ways: Array) -> tuple[Array, Array]:
    """One row for each set of ranks and summary, and the ways of all the rows that have them."""
    keys = ranks * (summary_numbers.max() + 1) + summary_numbers
    order = np.argsort(keys)
    starts = np.flatnonzero(np.diff(keys[order], prepend=-1))
    return order[starts], np.add.reduceat(ways[order], starts)
