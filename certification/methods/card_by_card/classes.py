"""What the rules can tell of each set of cards: its strength, and the tests that it passes.

Sets that they cannot tell apart are one class. Nearly every class reads in one way. Where a test
names ranks or suits that the kinds do not show, a set reads in several, each with its chance.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import prod
from typing import NamedTuple, TypeAlias

import numpy as np

from certification.counting.card_rows import (
    CARD_COUNT,
    Array,
    CardRows,
    before_any_card,
    deal_on,
    draw,
    row_count,
)
from certification.counting.errors import TooLargeError
from certification.counting.facts import Test
from certification.counting.grading import grade
from certification.methods.card_by_card.card_sets import CardSets
from rules.equipment.cards import FULL_DECK
from rules.model.hands import Hand
from rules.rankings.matchers import Matcher, Score, Special

# The most rows of real cards that are listed, for all the sets whose ranks or suits matter.
_MOST_REAL_HANDS = 200_000


class Reading(NamedTuple):
    """One hand, as the rules see it."""

    strength: int
    passed: frozenset[Test]


# The chance of each reading, given the kinds of the cards.
HandClass: TypeAlias = tuple[tuple[Reading, Fraction], ...]


class Classes(NamedTuple):
    """The classes of all the sets, as one hand."""

    # [set]: a place in `all`.
    of_set: Array
    all: list[HandClass]


def classify(
    sets: CardSets, hand: Hand, matchers: Sequence[Matcher], split_from: int | None = None
) -> Classes:
    """`split_from` is the points of the card that the hand was split from, if it was."""
    totals = sets.totals(split_from)
    # First as if no set had the ranks or suits that any special names.
    named = np.zeros(len(sets), dtype=bool)
    fits: dict[Matcher, Array] = {}
    for matcher in [*matchers, *sets.busting.above_scores]:
        if isinstance(matcher, Score):
            fits[matcher] = totals.within(matcher)
            continue
        assert isinstance(matcher, Special)
        fits[matcher] = totals.could_be(matcher)
        if matcher.names_cards:
            named |= fits[matcher] & _could_have_ranks(sets, matcher)
            fits[matcher] = np.zeros(len(sets), dtype=bool)
    strengths = totals.strengths([fits[special] for special in sets.busting.above_scores])
    of_set, readings = _distinct(hand, strengths, matchers, [fits[test] for test in matchers])
    classes: list[HandClass] = [((reading, Fraction(1)),) for reading in readings]

    to_look_at = np.flatnonzero(named).tolist()
    if sum(_real_hand_count(sets, number) for number in to_look_at) > _MOST_REAL_HANDS:
        raise TooLargeError(
            f"A special hand names the suits of too many {hand.name} hands to count exactly. "
            'Give it a number of "cards".'
        )
    for number in to_look_at:
        of_set[number] = len(classes)
        classes.append(class_by_real_cards(sets, number, hand, matchers, split_from))
    return Classes(of_set, classes)


def class_by_real_cards(
    sets: CardSets,
    number: int,
    hand: Hand,
    matchers: Sequence[Matcher],
    split_from: int | None = None,
) -> HandClass:
    """The class of one set, found by grading every choice of ranks and suits for it."""
    cards, ways = real_hands(sets, number)
    ways_to_read: Counter[Reading] = Counter()
    for reading, count in zip(
        readings_of(hand, cards, matchers, split_from), ways.tolist(), strict=True
    ):
        ways_to_read[reading] += count
    in_all = ways_to_read.total()
    return tuple((reading, Fraction(count, in_all)) for reading, count in ways_to_read.items())


def readings_of(
    hand: Hand, cards: Array, matchers: Sequence[Matcher], split_from: int | None
) -> list[Reading]:
    """The reading of each row of real cards."""
    grades = grade(hand, cards, matchers, split_from)
    of_row, readings = _distinct(hand, grades.strengths, matchers, grades.fits)
    return [readings[place] for place in of_row.tolist()]


def real_hands(sets: CardSets, number: int) -> CardRows:
    """Every way for real cards to make one set."""
    stocks = _stocks(sets, number)
    no_cards = before_any_card(object)
    whole_stock = np.sum([stock for stock, _ in stocks], axis=0)
    return deal_on(whole_stock, no_cards, [draw(stock, held).cards for stock, held in stocks]).rows


def _real_hand_count(sets: CardSets, number: int) -> int:
    return prod(row_count(stock, held) for stock, held in _stocks(sets, number))


def _stocks(sets: CardSets, number: int) -> list[tuple[Array, int]]:
    """For each kind in a set, its copies of each of the 52 cards, and how many the set holds."""
    stocks = []
    for members, held in zip(sets.kinds.members, sets.counts[number].tolist(), strict=True):
        if held:
            copies = (members.get(card, 0) for card in FULL_DECK)
            stocks.append((np.fromiter(copies, np.int64, CARD_COUNT), held))
    return stocks


def _could_have_ranks(sets: CardSets, special: Special) -> Array:
    """Whether each set is made of the kinds that a special's ranks belong to."""
    if special.alike and not special.ranks:
        return np.asarray((sets.counts > 0).sum(axis=1) == 1)
    if not special.ranks:
        return np.asarray(sets.sizes > 0)
    wanted = []
    for members in sets.kinds.members:
        ranks = {card.rank for card in members}
        wanted.append(sum(rank in ranks for rank in special.ranks))
    return np.asarray((sets.counts == wanted).all(axis=1))


def _distinct(
    hand: Hand, strengths: Array, matchers: Sequence[Matcher], fits: Sequence[Array]
) -> tuple[Array, list[Reading]]:
    """The different readings among some hands, and for each hand the place of its own."""
    _, places = np.unique(strengths, return_inverse=True)
    for passes in fits:
        # Numbering them afresh at each test keeps the numbers small, however many tests there are.
        refined = 2 * places + passes
        is_used = np.bincount(refined) > 0
        places = (np.cumsum(is_used) - 1)[refined]
    examples = np.zeros(places.max() + 1, dtype=np.int64)
    examples[places] = np.arange(len(places))
    readings = []
    for row in examples.tolist():
        passed = [(hand.name, test) for test, fit in zip(matchers, fits, strict=True) if fit[row]]
        readings.append(Reading(int(strengths[row]), frozenset(passed)))
    return places, readings
