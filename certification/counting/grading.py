"""Ranks many hands at once.

The referee tests a hand against each shape. This module works the other way: it writes out every
hand that a shape can make, and looks hands up. The two share no logic, so each checks the other.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, permutations
from math import comb

import numpy as np

from certification.counting.card_rows import RANK_COUNT, SUIT_COUNT, Array, draw, side_by_side
from rules.equipment.cards import ACE, RANKS, SUITS
from rules.model.hands import Hand
from rules.rankings.faces import FacesRanking
from rules.rankings.matchers import NO_CEILING, AtLeast, Matcher, Score, Shows, Special
from rules.rankings.names import CardRanking
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.shapes import Ace, Shape
from rules.rankings.values import Count

# A strength is a number in this base: its level, and then its deciding ranks.
_BASE = 16
_CHOOSE = np.array([[comb(rank + n, n + 1) for rank in range(RANK_COUNT)] for n in range(8)])


def rank_index(ranks: Sequence[Array]) -> Array:
    """Numbers each multiset of ranks from 0 up. The columns hold ranks from 0, in rising order."""
    index: Array = _CHOOSE[0][ranks[0]]
    for place in range(1, len(ranks)):
        index += _CHOOSE[place][ranks[place]]
    return index


def grade(hand: Hand, cards: Array, matchers: Sequence[Matcher]) -> tuple[Array, list[Array]]:
    """Each row's strength, greater being better, and for each matcher the rows that fit it."""
    ranking = hand.ranking
    assert not isinstance(ranking, FacesRanking)
    columns = list(np.ascontiguousarray(np.sort(cards, axis=1).T))
    drawn = np.full(len(cards), -1)
    if isinstance(ranking, PatternRanking):
        table = pattern_table(ranking)
        picks = [(pick, _look_up(table, pick)) for pick in combinations(columns, ranking.best_of)]
        strength = measure = np.maximum.reduce([value for _, value in picks])
    else:
        measure = _points(ranking, columns)
        measure = measure % ranking.modulo if ranking.modulo else measure
        strength = -measure if ranking.low_wins else measure
        picks = [(tuple(columns), measure)]
        if len(columns) > hand.size:
            drawn = _points(ranking, [cards[:, -1]])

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
    unit = _BASE**ranking.best_of if isinstance(ranking, PatternRanking) else 1

    def least(strength: tuple[int, ...]) -> int:
        return sum(int(n * unit // _BASE**at) for at, n in enumerate(strength))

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


def deciding_ranks(ranking: PatternRanking, strength: int) -> tuple[int, ...]:
    """A strength as its level and then its ranks."""
    size = ranking.best_of
    ranks = (strength // _BASE**at % _BASE for at in reversed(range(size)))
    return (strength // _BASE**size, *filter(None, ranks))


def _look_up(table: Array, columns: Sequence[Array]) -> Array:
    suited = np.ones(len(columns[0]), dtype=bool)
    for column in columns[1:]:
        suited &= (column ^ columns[0]) & 3 == 0
    found: Array = table[2 * rank_index([column >> 2 for column in columns]) + suited]
    return found


def _has_cards(special: Special, columns: Sequence[Array]) -> Array:
    fits = np.full(len(columns[0]), {len(special.ranks), special.size} <= {0, len(columns)})
    for column, rank in zip(columns, special.ranks, strict=False):
        fits &= column >> 2 == rank - RANKS.start
    if special.suit_groups:
        held = np.bitwise_or.reduce([1 << column % SUIT_COUNT for column in columns])
        masks = [sum(1 << SUITS.index(suit) for suit in group) for group in special.suit_groups]
        fits &= np.logical_or.reduce([held & ~mask == 0 for mask in masks])
    return fits


def _points(ranking: PointsRanking, columns: list[Array]) -> Array:
    """The lowest count of each subset of the cards, built up from the smaller subsets."""
    points = np.array([ranking.points[rank] for rank in RANKS])
    if not ranking.melds:
        return np.asarray(sum(points[column >> 2] for column in columns))
    tables = [(shape.run or sum(shape.sets), shape) for shape in ranking.melds]
    lowest = {frozenset[int](): np.zeros(len(columns[0]), dtype=np.int64)}
    melds: dict[frozenset[int], Array] = {}
    for size in range(1, len(columns) + 1):
        for places in combinations(range(len(columns)), size):
            subset, held = frozenset(places), [columns[place] for place in places]
            for shape in (shape for cards, shape in tables if cards == size):
                made = _look_up(_shape_table(shape, size, ranking.ace), held) >= 0
                melds[subset] = made | melds.get(subset, False)
            count = lowest[subset - {places[0]}] + points[held[0] >> 2]
            for meld, made in melds.items():
                if meld <= subset:
                    count = np.where(made, np.minimum(count, lowest[subset - meld]), count)
            lowest[subset] = count
    return lowest[frozenset(range(len(columns)))]


@lru_cache(maxsize=32)
def pattern_table(ranking: PatternRanking) -> Array:
    """The strength of each multiset of ranks, unsuited and then suited."""
    size = ranking.best_of
    table = np.full(2 * comb(RANK_COUNT + size - 1, size), -1)
    for level, shape in enumerate(ranking.classes):
        made = _shape_table(shape, size, ranking.ace)
        table = np.where(made >= 0, level * _BASE**size + made, table)
    return table


@lru_cache(maxsize=128)
def _shape_table(shape: Shape, size: int, ace: Ace) -> Array:
    """For each multiset of ranks, unsuited then suited: its deciding ranks, or else -1."""
    held, deciding = _runs(size, ace) if shape.run else _sets(shape.sets, size, ace)
    ranks = np.sort(np.where(held == 1, ACE, held) - RANKS.start, axis=1)
    value = deciding @ _BASE ** np.arange(size - 1, size - 1 - deciding.shape[1], -1)
    table = np.full((comb(RANK_COUNT + size - 1, size), 2), -1)
    for suited in [1] if shape.suited else [0, 1]:
        np.maximum.at(table[:, suited], rank_index(list(ranks.T)), value)
    return table.ravel()


def _runs(size: int, ace: Ace) -> tuple[Array, Array]:
    bottom, top = 2 if ace is Ace.HIGH else 1, ACE - 1 if ace is Ace.LOW else ACE
    tops = np.arange(bottom + size - 1, top + 1)[:, None]
    return tops - np.arange(size), tops


def _sets(sets: tuple[int, ...], size: int, ace: Ace) -> tuple[Array, Array]:
    bottom = 1 if ace is Ace.LOW else 2
    made = np.array(list(permutations(range(RANK_COUNT), len(sets))), dtype=np.int64)
    kickers = draw(np.full(RANK_COUNT, size), size - sum(sets)).cards[:, ::-1].astype(np.int64)
    made, kickers = side_by_side(made + bottom, kickers + bottom)
    held = np.hstack([np.repeat(made, np.array(sets, dtype=np.int64), axis=1), kickers])
    return held, np.hstack([made, kickers])
