"""Tables of the strength of every pick of cards, under a ranking by pattern.

The referee tests a hand against each shape. These tables are made the other way round: every hand
that a shape can make is written out. The two share no logic, so each checks the other.

A shape looks only at a pick's ranks, and at whether its cards are all of one suit. So a table has
two entries for each multiset of ranks, unsuited and then suited: see `table_entry`.

A strength is an integer that orders picks as the ranking does. In base 16, it is the level of the
pick's class and then one digit for each card of a pick: the ranks that decide between hands of the
class, with zeros after them. These ranks are the rules' own, 2 to 14, and 1 for a low ace. Under a
ranking of five cards whose level 2 is two pair, kings and fours with a nine are 0x2D4900.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations
from math import comb
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import (
    RANK_COUNT,
    Array,
    draw,
    rank_of,
    side_by_side,
    suit_of,
)
from rules.equipment.cards import ACE, RANKS
from rules.rankings.patterns import PatternRanking
from rules.rankings.shapes import Ace, AceLowRun, Shape

# The entry for a pick that does not make a shape.
NOT_MADE = -1

_STRENGTH_BASE = 16
_LOW_ACE = 1
_KING = ACE - 1
_MOST_RANKS_INDEXED = 8


class _Hands(NamedTuple):
    """Every way to make one shape. Ranks are the rules' own, with 1 for a low ace."""

    # [way, card]: the rank of each card.
    ranks: Array
    # [way, digit]: the ranks that decide between hands of the shape, the weightiest first.
    deciding: Array


def _index_terms() -> Array:
    """What a rank adds to the index of a multiset, as [its place from the lowest, rank].

    Adding each rank's place to it turns a multiset into a set, and sets are numbered from 0 by
    the combinatorial number system. A joker is one more rank, whose multisets come last.
    """
    terms = []
    for place in range(_MOST_RANKS_INDEXED):
        terms.append([comb(rank + place, place + 1) for rank in range(RANK_COUNT + 1)])
    return np.array(terms)


_INDEX_TERMS = _index_terms()


def multiset_count(size: int) -> int:
    """The number of multisets of this many ranks."""
    return comb(RANK_COUNT + size - 1, size)


def rank_index(ranks: Sequence[Array]) -> Array:
    """The number of each row's multiset of ranks, from 0 up to `multiset_count` of its size.

    `ranks` is a list of columns. Ranks count from 0 for a two, and never fall along a row.
    """
    index: Array = _INDEX_TERMS[0][ranks[0]]
    for place in range(1, len(ranks)):
        index += _INDEX_TERMS[place][ranks[place]]
    return index


def table_entry(index: Array, *, suited: Array | bool) -> Array:
    """Where a table has the picks whose ranks have this `rank_index`."""
    entries: Array = 2 * index + suited
    return entries


def look_up(table: Array, columns: Sequence[Array]) -> Array:
    """A table's entry for each pick. `columns` holds cards, which never fall along a row."""
    suited = np.ones(len(columns[0]), dtype=bool)
    first_suit = suit_of(columns[0])
    for column in columns[1:]:
        suited &= suit_of(column) == first_suit
    index = rank_index([rank_of(column) for column in columns])
    entries: Array = table[table_entry(index, suited=suited)]
    return entries


def level_unit(ranking: PatternRanking) -> int:
    """What each level of class adds to a strength."""
    return int(_STRENGTH_BASE**ranking.best_of)


def least_strength(ranking: PatternRanking, start: Sequence[int]) -> int:
    """The lowest strength that starts with this level and these deciding ranks."""
    unit = level_unit(ranking)
    strength = 0
    for place, digit in enumerate(start):
        strength += digit * unit // _STRENGTH_BASE**place
    return strength


def deciding_ranks(ranking: PatternRanking, strength: int) -> tuple[int, ...]:
    """A strength as the rules write it: its level, and then its deciding ranks."""
    ranks = []
    for power in reversed(range(ranking.best_of)):
        digit = strength // _STRENGTH_BASE**power % _STRENGTH_BASE
        if digit:
            ranks.append(digit)
    return (strength // level_unit(ranking), *ranks)


@lru_cache(maxsize=32)
def pattern_table(ranking: PatternRanking) -> Array:
    """The strength of every pick, by `table_entry`: that of the highest class that it makes."""
    classes = [class_table(ranking, level) for level in range(len(ranking.classes))]
    return np.asarray(np.maximum.reduce(classes))


def class_table(ranking: PatternRanking, level: int) -> Array:
    """The strength that every pick has in one class, by `table_entry`, or NOT_MADE."""
    shape = ranking.classes[level]
    deciding = shape_table(shape, ranking.best_of, ranking.ace)
    if shape.run and ranking.ace_low_run is not AceLowRun.LOWEST:
        deciding = _with_low_run_raised(ranking, deciding)
    return np.where(deciding == NOT_MADE, NOT_MADE, level * level_unit(ranking) + deciding)


def _with_low_run_raised(ranking: PatternRanking, deciding: Array) -> Array:
    """A table of runs in which the one from the ace has gone up, and those that it passed down."""
    digit = _STRENGTH_BASE ** (ranking.best_of - 1)
    old_place = ranking.best_of * digit
    new_place = (ACE if ranking.ace_low_run is AceLowRun.HIGHEST else _KING) * digit
    is_passed = (old_place < deciding) & (deciding <= new_place)
    raised: Array = np.where(deciding == old_place, new_place, deciding - digit * is_passed)
    return raised


@lru_cache(maxsize=128)
def shape_table(shape: Shape, size: int, ace: Ace) -> Array:
    """For every pick of this size, by `table_entry`: its deciding ranks as digits, or NOT_MADE.

    A pick that makes the shape in several ways has the best of them.
    """
    hands = _runs(size, ace) if shape.run else _sets(shape.sets, size, ace)
    ranks_from_zero = np.where(hands.ranks == _LOW_ACE, ACE, hands.ranks) - RANKS.start
    index = rank_index(list(np.sort(ranks_from_zero, axis=1).T))
    powers = size - 1 - np.arange(hands.deciding.shape[1])
    digits = hands.deciding @ _STRENGTH_BASE**powers
    table = np.full(2 * multiset_count(size), NOT_MADE)
    np.maximum.at(table, table_entry(index, suited=True), digits)
    if not shape.suited:
        np.maximum.at(table, table_entry(index, suited=False), digits)
    return table


def _runs(size: int, ace: Ace) -> _Hands:
    """Every run of this many cards. Its top card decides."""
    lowest = RANKS.start if ace is Ace.HIGH else _LOW_ACE
    highest = _KING if ace is Ace.LOW else ACE
    tops = np.arange(lowest + size - 1, highest + 1)[:, None]
    return _Hands(ranks=tops - np.arange(size), deciding=tops)


def _sets(sets: tuple[int, ...], size: int, ace: Ace) -> _Hands:
    """Every way to give the sets different ranks, with any kickers to make up the size.

    The ranks of the sets decide, and then the kickers from the highest down.
    """
    lowest = _LOW_ACE if ace is Ace.LOW else RANKS.start
    set_ranks = np.array(list(permutations(range(RANK_COUNT), len(sets))), dtype=np.int64)
    any_ranks = np.full(RANK_COUNT, size)
    kickers = draw(any_ranks, size - sum(sets)).cards[:, ::-1].astype(np.int64)
    set_ranks, kickers = side_by_side(set_ranks + lowest, kickers + lowest)
    cards_in_sets = np.repeat(set_ranks, np.array(sets, dtype=np.int64), axis=1)
    return _Hands(
        ranks=np.hstack([cards_in_sets, kickers]), deciding=np.hstack([set_ranks, kickers])
    )
