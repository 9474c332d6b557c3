"""Finds the special hands among many, where cards are wild or a special looks beyond its pick.

Here every wild card has been taken for a joker, and each hand's cards are sorted.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache

import numpy as np

from certification.counting.card_rows import (
    JOKER_NUMBER,
    NUMBERED_CARDS,
    RANK_COUNT,
    Array,
    rank_of,
)
from certification.counting.pattern_tables import level_unit, rank_index
from certification.counting.picks import Pick
from certification.counting.wild.tables import entries_of, wild_tables
from rules.equipment.cards import RANKS, SUITS
from rules.rankings.matchers import Beside, LongRun, Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.shapes import Ace


def are_special(
    ranking: PatternRanking, picks: Sequence[Pick], strengths: Array, special: Special
) -> Array:
    """Whether each hand is the special one. It is wild only if it cannot be made naturally."""
    if special.run:
        columns = [*picks[0].columns, *picks[0].left_over]
        gaps = _gaps_in_run(special.run, special.suit_groups, columns)
        wild_cards = sum(column == JOKER_NUMBER for column in columns)
        is_made, is_natural = gaps <= wild_cards, gaps == 0
    else:
        is_made, is_natural = _made_by_a_pick(ranking, picks, strengths, special)
    if special.natural is None:
        return is_made
    if special.natural:
        return np.asarray(is_natural)
    return np.asarray(is_made & ~is_natural)


def _made_by_a_pick(
    ranking: PatternRanking, picks: Sequence[Pick], strengths: Array, special: Special
) -> tuple[Array, Array]:
    """For each hand, whether some pick makes it, and whether one with no wild card does."""
    is_made = np.zeros(len(strengths), dtype=bool)
    is_natural = np.zeros(len(strengths), dtype=bool)
    for pick in picks:
        rows = _rows_in_reach(ranking, pick, strengths, special)
        columns = [column[rows] for column in pick.columns]
        fits = _has_ranks(ranking, columns, special.ranks)
        fits &= _lies_in_a_group(columns, special.suit_groups)
        if special.beside:
            left_over = [column[rows] for column in pick.left_over]
            fits &= _includes(left_over, special.beside, len(rows))
        is_made[rows] |= fits
        is_natural[rows] |= fits & (columns[-1] != JOKER_NUMBER)
    return is_made, is_natural


def _rows_in_reach(
    ranking: PatternRanking, pick: Pick, strengths: Array, special: Special
) -> Array:
    """The hands in which a pick is of the right class, and is a best one if it must be."""
    in_reach = np.ones(len(strengths), dtype=bool)
    if not special.from_any_cards:
        in_reach &= pick.measure == strengths
    if special.level is not None:
        least = special.level * level_unit(ranking)
        in_reach &= (least <= pick.measure) & (pick.measure < least + level_unit(ranking))
    return np.flatnonzero(in_reach)


def _has_ranks(ranking: PatternRanking, columns: Sequence[Array], ranks: Sequence[int]) -> Array:
    if not ranks:
        return np.ones(len(columns[0]), dtype=bool)
    if ranking.wild:
        as_read = wild_tables(ranking).ranks_as_read[entries_of(columns)]
    else:
        as_read = rank_index([rank_of(column) for column in columns])
    wanted = rank_index([np.array([rank - RANKS.start]) for rank in ranks])
    return np.asarray(as_read == wanted)


@cache
def _natural_cards_in(group: str) -> Array:
    """For each card by its number, whether it is of one of these suits. A joker is of none."""
    is_in = np.array([card.suit in group for card in NUMBERED_CARDS])
    is_in[JOKER_NUMBER] = False
    return is_in


def _lies_in_a_group(columns: Sequence[Array], suit_groups: Sequence[str]) -> Array:
    lies_in_one = np.full(len(columns[0]), not suit_groups)
    for group in suit_groups:
        is_in = _natural_cards_in(group)
        fitting = [is_in[column] | (column == JOKER_NUMBER) for column in columns]
        lies_in_one |= np.logical_and.reduce(fitting)
    return lies_in_one


def _includes(left_over: Sequence[Array], beside: Beside, rows: int) -> Array:
    ranks = np.array([card.rank for card in NUMBERED_CARDS])
    includes = np.zeros(rows, dtype=bool)
    for group in beside.suit_groups or (SUITS,):
        has_all = np.ones(rows, dtype=bool)
        for rank, copies in Counter(beside.ranks).items():
            is_wanted = _natural_cards_in(group) & (ranks == rank)
            has_all &= sum(is_wanted[column] for column in left_over) >= copies
        includes |= has_all
    return includes


def _gaps_in_run(run: LongRun, suit_groups: Sequence[str], columns: Sequence[Array]) -> Array:
    """The fewest ranks that each hand's natural cards lack of such a run."""
    rank_bits = (1 << rank_of(np.arange(len(NUMBERED_CARDS)))).astype(np.int16)
    gaps = []
    for group in suit_groups or (SUITS,):
        bits = rank_bits * _natural_cards_in(group)
        ranks_held = np.bitwise_or.reduce([bits[column] for column in columns])
        gaps.append(_gaps_by_ranks_held(run)[ranks_held])
    return np.asarray(np.minimum.reduce(gaps))


@cache
def _gaps_by_ranks_held(run: LongRun) -> Array:
    """The fewest ranks that are lacking, for each set of ranks written with a bit for each."""
    ace = RANK_COUNT - 1
    in_order = list(range(ace))
    if run.ace is not Ace.HIGH:
        in_order.insert(0, ace)
    if run.ace is not Ace.LOW:
        in_order.append(ace)
    is_lacking = (np.arange(1 << RANK_COUNT)[:, None] >> np.array(in_order)) & 1 == 0
    starts = range(len(in_order) - run.length + 1)
    gaps = [is_lacking[:, start : start + run.length].sum(axis=1) for start in starts]
    return np.asarray(np.minimum.reduce(gaps), dtype=np.int8)
