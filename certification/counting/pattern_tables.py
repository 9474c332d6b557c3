"""Tables of the strength of every hand."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import permutations
from math import comb

import numpy as np

from certification.counting.card_rows import RANK_COUNT, Array, draw, side_by_side
from rules.equipment.cards import ACE, RANKS
from rules.rankings.patterns import PatternRanking
from rules.rankings.shapes import Ace, Shape

# A strength is a number in this base: its level, and then its deciding ranks.
BASE = 16
_CHOOSE = np.array([[comb(rank + n, n + 1) for rank in range(RANK_COUNT)] for n in range(8)])


def rank_index(ranks: Sequence[Array]) -> Array:
    """Numbers each multiset of ranks from 0 up. The columns hold ranks from 0, in rising order."""
    index: Array = _CHOOSE[0][ranks[0]]
    for place in range(1, len(ranks)):
        index += _CHOOSE[place][ranks[place]]
    return index


def deciding_ranks(ranking: PatternRanking, strength: int) -> tuple[int, ...]:
    """A strength as its level and then its ranks."""
    size = ranking.best_of
    ranks = (strength // BASE**at % BASE for at in reversed(range(size)))
    return (strength // BASE**size, *filter(None, ranks))


def look_up(table: Array, columns: Sequence[Array]) -> Array:
    suited = np.ones(len(columns[0]), dtype=bool)
    for column in columns[1:]:
        suited &= (column ^ columns[0]) & 3 == 0
    found: Array = table[2 * rank_index([column >> 2 for column in columns]) + suited]
    return found


@lru_cache(maxsize=32)
def pattern_table(ranking: PatternRanking) -> Array:
    """The strength of each multiset of ranks, unsuited and then suited."""
    size = ranking.best_of
    table = np.full(2 * comb(RANK_COUNT + size - 1, size), -1)
    for level, shape in enumerate(ranking.classes):
        made = shape_table(shape, size, ranking.ace)
        table = np.where(made >= 0, level * BASE**size + made, table)
    return table


@lru_cache(maxsize=128)
def shape_table(shape: Shape, size: int, ace: Ace) -> Array:
    """For each multiset of ranks, unsuited then suited: its deciding ranks, or else -1."""
    held, deciding = _runs(size, ace) if shape.run else _sets(shape.sets, size, ace)
    ranks = np.sort(np.where(held == 1, ACE, held) - RANKS.start, axis=1)
    value = deciding @ BASE ** np.arange(size - 1, size - 1 - deciding.shape[1], -1)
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
