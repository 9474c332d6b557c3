"""Tables that rank the best pick of many cards in a few look-ups, for a deck with no repeats."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import comb

import numpy as np

from certification.counting.card_rows import RANK_COUNT, SUIT_COUNT, Array, draw, side_by_side
from certification.counting.pattern_tables import pattern_table, rank_index
from rules.rankings.patterns import PatternRanking


@dataclass(frozen=True)
class Strengths:
    """A hand's level is the greatest of `plain` by its ranks and of `suited` by each of its suits.

    `grow[state, rank]` adds a card to a multiset of ranks, starting from state 0. `suited` goes by
    a bit for each rank. A level is an index into `strengths`.
    """

    grow: Array
    plain: Array
    suited: Array
    strengths: Array
    # For each level, the ranks of the pick that makes it.
    ranks: Array

    def levels(self, shared: Sequence[int], holdings: Array) -> Array:
        state, suits = 0, [0] * SUIT_COUNT
        for card in shared:
            state = self.grow[state, card >> 2]
            suits[card & 3] |= 1 << (card >> 2)
        one, other = holdings.T
        levels: Array = self.plain[self.grow[self.grow[state, one >> 2], other >> 2]]
        for suit, held in enumerate(suits):
            if self.suited[held | (held + 1) | ((held | (held + 1)) + 1)] >= 0:
                own = (one & 3 == suit) << (one >> 2) | (other & 3 == suit) << (other >> 2)
                levels = np.maximum(levels, self.suited[held | own])
        return levels


def strength_tables(ranking: PatternRanking, size: int) -> Strengths:
    best_of, any_ranks = ranking.best_of, np.full(RANK_COUNT, size)
    starts = np.cumsum([0, *(comb(RANK_COUNT + n - 1, n) for n in range(size + 1))])
    grow = np.zeros((starts[-2], RANK_COUNT), np.int32)
    for held in range(size):
        ranks = draw(any_ranks, held).cards
        grown = np.sort(np.hstack(side_by_side(ranks, draw(any_ranks, 1).cards)), axis=1)
        states = starts[held] + (rank_index(list(ranks.T)) if held else np.zeros(1, np.int64))
        grow[states] = starts[held + 1] + rank_index(list(grown.T)).reshape(-1, RANK_COUNT)
    picks = draw(np.full(RANK_COUNT, SUIT_COUNT), best_of).cards
    apart = (np.diff(picks, axis=1) > 0).all(axis=1)
    index, table = rank_index(list(picks.T)), pattern_table(ranking)
    made = np.concatenate([table[2 * index], table[2 * index[apart] + 1]])
    strengths, first, level = np.unique(made, return_index=True, return_inverse=True)
    plain, suited = np.full(starts[-1], -1, np.int32), np.full(1 << RANK_COUNT, -1, np.int32)
    plain[starts[best_of] + index] = level[: len(picks)]
    for start, stop in pairwise(starts[best_of:-1]):
        np.maximum.at(plain, grow[start:stop].ravel(), plain[start:stop].repeat(RANK_COUNT))
    suited[(1 << picks[apart].astype(np.int64)).sum(axis=1)] = level[len(picks) :]
    for rank in range(RANK_COUNT):
        halves = suited.reshape(-1, 2, 1 << rank)
        np.maximum(halves[:, 0], halves[:, 1], out=halves[:, 1])
    return Strengths(grow, plain, suited, strengths, np.vstack([picks, picks[apart]])[first])
