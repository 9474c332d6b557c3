"""Tables that rank the best pick of many cards in a few look-ups, for a deck with no repeats.

A hand's standing is the place of its strength among all that a ranking can give, from 0 for the
weakest. Standings compare as strengths do, and are few enough to index an array.

The best pick is either all of one suit or not. So a hand's standing is the greatest of five: the
best that its ranks make with no regard to suits, and the best that its cards of each suit make. To
value a suited pick as unsuited too does no harm, since it fits every class that it would unsuited.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from certification.counting.card_rows import (
    RANK_COUNT,
    SUIT_COUNT,
    Array,
    draw,
    rank_of,
    side_by_side,
    suit_of,
)
from certification.counting.pattern_tables import (
    multiset_count,
    pattern_table,
    rank_index,
    table_entry,
)
from certification.methods.board.shape import HOLDING_SIZE
from rules.rankings.patterns import PatternRanking

_NO_RANKS = 0
# The entry for too few cards to make a pick, which is below every standing.
_NO_STANDING = -1


@dataclass(frozen=True)
class Standings:
    """The tables that give a hand's standing, and that say what each standing is.

    Multisets of ranks of all sizes are numbered in one list, which starts with the empty one.
    """

    # [multiset, rank]: the multiset that one more card of that rank makes.
    with_rank: Array
    # [multiset]: the standing of its best pick, with no regard to suits.
    unsuited: Array
    # [a bit for each rank held in one suit]: the standing of the best pick of those cards.
    suited: Array
    # [standing]: its strength.
    strengths: Array
    # [standing, place]: the ranks of a pick that has it, from the lowest up.
    ranks: Array

    def on_board(self, board: Sequence[int], holdings: Array) -> Array:
        """The standing that each of `holdings`, which is [holding, place], has with a board."""
        multiset = _NO_RANKS
        rank_bits = [0] * SUIT_COUNT
        for card in board:
            multiset = self.with_rank[multiset, rank_of(card)]
            rank_bits[suit_of(card)] |= 1 << rank_of(card)
        one, other = holdings.T
        with_one = self.with_rank[multiset, rank_of(one)]
        standings: Array = self.unsuited[self.with_rank[with_one, rank_of(other)]]
        flush_size = self.ranks.shape[1]
        for suit, board_bits in enumerate(rank_bits):
            if board_bits.bit_count() + HOLDING_SIZE >= flush_size:
                bits = board_bits | _rank_bit(one, suit) | _rank_bit(other, suit)
                standings = np.maximum(standings, self.suited[bits])
        return standings


def _rank_bit(cards: Array, suit: int) -> Array:
    """The bit for each card's rank, or 0 for a card of another suit."""
    return np.where(suit_of(cards) == suit, 1 << rank_of(cards), 0)


def standings_of(ranking: PatternRanking, size: int) -> Standings:
    """The tables for hands of up to `size` cards."""
    multiset_counts = [multiset_count(held) for held in range(size + 1)]
    first_multiset = np.cumsum([0, *multiset_counts])
    with_rank = _with_rank_table(first_multiset)

    # Picks are rows of ranks. Those of one suit cannot repeat a rank.
    picks = draw(np.full(RANK_COUNT, SUIT_COUNT), ranking.best_of).cards
    suited_picks = picks[(np.diff(picks, axis=1) > 0).all(axis=1)]
    pick_index = rank_index(list(picks.T))
    unsuited_entries = table_entry(pick_index, suited=False)
    suited_entries = table_entry(rank_index(list(suited_picks.T)), suited=True)
    made = pattern_table(ranking)[np.concatenate([unsuited_entries, suited_entries])]
    strengths, examples, standings = np.unique(made, return_index=True, return_inverse=True)

    unsuited = np.full(first_multiset[-1], _NO_STANDING, np.int32)
    unsuited[first_multiset[ranking.best_of] + pick_index] = standings[: len(picks)]
    # A larger multiset is as good as the best that it can be made from, one size after another.
    for start, stop in pairwise(first_multiset[ranking.best_of : -1]):
        larger = with_rank[start:stop].ravel()
        np.maximum.at(unsuited, larger, unsuited[start:stop].repeat(RANK_COUNT))

    suited = _suited_table(suited_picks, standings[len(picks) :])
    ranks = np.vstack([picks, suited_picks])[examples]
    return Standings(with_rank, unsuited, suited, strengths, ranks)


def _with_rank_table(first_multiset: Array) -> Array:
    """`first_multiset[size]` numbers the first of each size, and one more counts them all."""
    largest = len(first_multiset) - 2
    any_ranks = np.full(RANK_COUNT, largest)
    single_ranks = draw(any_ranks, 1).cards
    with_rank = np.zeros((first_multiset[largest], RANK_COUNT), np.int32)
    for size in range(largest):
        smaller = draw(any_ranks, size).cards
        larger = np.sort(np.hstack(side_by_side(smaller, single_ranks)), axis=1)
        larger_numbers = _multiset_numbers(larger, first_multiset).reshape(-1, RANK_COUNT)
        with_rank[_multiset_numbers(smaller, first_multiset)] = larger_numbers
    return with_rank


def _multiset_numbers(ranks: Array, first_multiset: Array) -> Array:
    """The number of each sorted row of `ranks`, among the multisets of all sizes."""
    size = ranks.shape[1]
    if size == 0:
        return np.full(len(ranks), _NO_RANKS)
    numbers: Array = first_multiset[size] + rank_index(list(ranks.T))
    return numbers


def _suited_table(picks: Array, standings: Array) -> Array:
    """For every set of ranks, as bits, the best standing among the picks that lie within it."""
    suited = np.full(1 << RANK_COUNT, _NO_STANDING, np.int32)
    pick_bits = (1 << picks.astype(np.int64)).sum(axis=1)
    suited[pick_bits] = standings
    # A set that has a rank is at least as good as the same set without it.
    for rank in range(RANK_COUNT):
        by_this_bit = suited.reshape(-1, 2, 1 << rank)
        without_rank = by_this_bit[:, 0]
        with_rank = by_this_bit[:, 1]
        np.maximum(without_rank, with_rank, out=with_rank)
    return suited
