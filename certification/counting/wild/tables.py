"""Tables of the strength of every pick of cards, some of which may be wild.

Every wild card is first taken for a joker, which is a fourteenth rank that sorts last. So these
tables are laid out as those of `pattern_tables` are, and a pick is suited if its natural cards are.

The referee searches one pick's readings from the highest class down. Here every set of natural
ranks is written out with every set of stand-ins, and each keeps the best that any class gives it.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import comb
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import (
    JOKER_NUMBER,
    NUMBERED_CARDS,
    RANK_COUNT,
    Array,
    draw,
    rank_of,
    side_by_side,
    suit_of,
)
from certification.counting.pattern_tables import (
    NOT_MADE,
    class_table,
    multiset_count,
    rank_index,
    table_entry,
)
from rules.equipment.cards import RANKS
from rules.rankings.patterns import PatternRanking
from rules.rankings.wild.cards import Wild


class WildTables(NamedTuple):
    """What is known of every pick, by `entries_of`."""

    strengths: Array
    # The `rank_index` of its ranks, with each wild card as the rank that it stands for.
    ranks_as_read: Array


def wild_numbers(wild: Wild | None) -> Array:
    """For each card by its number, whether it is wild."""
    is_wild = np.zeros(len(NUMBERED_CARDS), dtype=bool)
    if wild:
        is_wild[:] = np.isin([card.rank for card in NUMBERED_CARDS], wild.ranks)
        is_wild[JOKER_NUMBER] = wild.jokers
    return is_wild


def as_jokers(wild: Wild, cards: Array) -> Array:
    """The same cards, with a joker in place of each card of a wild rank."""
    if not wild.ranks:
        return cards
    return np.where(wild_numbers(wild)[cards], JOKER_NUMBER, cards)


def strengths_with_wild_cards(ranking: PatternRanking, columns: Sequence[Array]) -> Array:
    return np.asarray(wild_tables(ranking).strengths[entries_of(columns)])


def entries_of(columns: Sequence[Array]) -> Array:
    """Where the tables have each pick. `columns` holds cards, which never fall along a row."""
    suited = np.ones(len(columns[0]), dtype=bool)
    first_suit = suit_of(columns[0])
    for column in columns[1:]:
        suited &= (suit_of(column) == first_suit) | (column == JOKER_NUMBER)
    return table_entry(rank_index([rank_of(column) for column in columns]), suited=suited)


@lru_cache(maxsize=8)
def wild_tables(ranking: PatternRanking) -> WildTables:
    size = ranking.best_of
    classes = [class_table(ranking, level) for level in range(len(ranking.classes))]
    # A strength and the ranks that give it are packed together, so that the best keeps its ranks.
    packing = multiset_count(size)
    best = np.full(2 * comb(RANK_COUNT + size, size), NOT_MADE)
    for wild_count in range(size + 1):
        naturals, stand_ins = side_by_side(_any_ranks(size - wild_count), _any_ranks(wild_count))
        as_read = np.sort(np.hstack([naturals, stand_ins]), axis=1)
        read_index = rank_index(list(as_read.T))
        jokers = np.full_like(stand_ins, rank_of(JOKER_NUMBER))
        held_index = rank_index([*naturals.T, *jokers.T])
        are_missing = _are_missing(naturals, stand_ins)
        for level, table in enumerate(classes):
            rows = np.flatnonzero(_may_stand_in(ranking, level, stand_ins, are_missing))
            for suited in (False, True):
                strengths = table[table_entry(read_index[rows], suited=suited)]
                is_made = strengths != NOT_MADE
                made = rows[is_made]
                packed = strengths[is_made] * packing + read_index[made]
                np.maximum.at(best, table_entry(held_index[made], suited=suited), packed)
    return WildTables(best // packing, best % packing)


def _any_ranks(size: int) -> Array:
    return draw(np.full(RANK_COUNT, size), size).cards


def _are_missing(naturals: Array, stand_ins: Array) -> Array:
    """For each row, whether every stand-in is of a rank that no other card has."""
    are_missing = np.ones(len(naturals), dtype=bool)
    earlier = list(naturals.T)
    for stand_in in stand_ins.T:
        for other in earlier:
            are_missing &= stand_in != other
        earlier.append(stand_in)
    return are_missing


def _may_stand_in(
    ranking: PatternRanking, level: int, stand_ins: Array, are_missing: Array
) -> Array:
    """For each row of ranks, whether wild cards may take them in the class of this level."""
    wild = ranking.wild
    assert wild
    shape = ranking.classes[level]
    if wild.completes is None or level in wild.completes:
        is_a_flush = shape.suited and not shape.sets
        return are_missing if is_a_flush else np.ones_like(are_missing)
    if shape.suited:
        return np.full(len(stand_ins), stand_ins.shape[1] == 0)
    assert wild.otherwise
    return np.asarray((stand_ins == wild.otherwise - RANKS.start).all(axis=1))
