"""Ranks many hands at once.

The referee tests a hand against each shape. This module works the other way: it writes out every
hand that a shape can make, and looks hands up. The two share no logic, so each checks the other.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from certification.counting.card_rows import SUIT_COUNT, Array
from certification.counting.pattern_tables import BASE, look_up, pattern_table
from certification.counting.points import count_points
from rules.equipment.cards import RANKS, SUITS
from rules.model.hands import Hand
from rules.rankings.faces import FacesRanking
from rules.rankings.matchers import AtLeast, Matcher, Score, Shows, Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.ranking import CardRanking
from rules.rankings.values import NO_CEILING, Count


def grade(hand: Hand, cards: Array, matchers: Sequence[Matcher]) -> tuple[Array, list[Array]]:
    """Each row's strength, greater being better, and for each matcher the rows that fit it."""
    ranking = hand.ranking
    assert not isinstance(ranking, FacesRanking)
    columns = list(np.ascontiguousarray(np.sort(cards, axis=1).T))
    drawn = np.full(len(cards), -1)
    if isinstance(ranking, PatternRanking):
        table = pattern_table(ranking)
        picks = [(pick, look_up(table, pick)) for pick in combinations(columns, ranking.best_of)]
        strength = measure = np.maximum.reduce([value for _, value in picks])
    else:
        measure = count_points(ranking, columns)
        measure = measure % ranking.modulo if ranking.modulo else measure
        strength = -measure if ranking.low_wins else measure
        picks = [(tuple(columns), measure)]
        if len(columns) > hand.size:
            drawn = count_points(ranking, [cards[:, -1]])

    def fitting(matcher: Matcher) -> Array:
        if isinstance(matcher, Score) and matcher.of is Count.DRAWN:
            return within(matcher, drawn)
        fits = fits_by_strength(ranking, measure, matcher)
        if isinstance(matcher, Special):
            fits &= np.any(
                [(n == measure) & _has_cards(matcher, pick) for pick, n in picks], axis=0
            )
        return fits

    return strength, [fitting(matcher) for matcher in matchers]


def within(score: Score, counts: Array) -> Array:
    return np.asarray((score.low <= counts) & (counts <= score.high))


def fits_by_strength(ranking: CardRanking, measure: Array, matcher: Matcher) -> Array:
    """`measure` is a strength, or a number of points. A special's cards are not looked at."""
    unit = BASE**ranking.best_of if isinstance(ranking, PatternRanking) else 1

    def least(strength: tuple[int, ...]) -> int:
        return sum(int(n * unit // BASE**at) for at, n in enumerate(strength))

    if isinstance(matcher, Score):
        return within(matcher, measure)
    if isinstance(matcher, AtLeast):
        *start, last = matcher.ceiling or [NO_CEILING]
        return np.asarray((least(matcher.floor) <= measure) & (measure < least((*start, last + 1))))
    assert not isinstance(matcher, Shows)
    fits = (
        np.full(len(measure), True) if matcher.level is None else measure // unit == matcher.level
    )
    return (
        fits & within(matcher.score, measure)
        if isinstance(matcher, Special) and matcher.score
        else fits
    )


def _has_cards(special: Special, columns: Sequence[Array]) -> Array:
    fits = np.full(len(columns[0]), {len(special.ranks), special.size} <= {0, len(columns)})
    for column, rank in zip(columns, special.ranks, strict=False):
        fits &= column >> 2 == rank - RANKS.start
    if special.suit_groups:
        held = np.bitwise_or.reduce([1 << column % SUIT_COUNT for column in columns])
        masks = [sum(1 << SUITS.index(suit) for suit in group) for group in special.suit_groups]
        fits &= np.logical_or.reduce([held & ~mask == 0 for mask in masks])
    return fits
