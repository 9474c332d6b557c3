"""On one board, every holding of two cards against every other.

Two cards of one rank are of one sort unless a suit could make a flush, and all holdings of the same
two sorts fare alike. So a board has a few hundred pairs of sorts to rank at most.
"""

from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array
from certification.methods.compiled.runner import kernel

SORTS = 53
PAIRS = SORTS * SORTS
# The rows of the pairs' table.
ONE, OTHER, LEVEL, ORDER, SPARE, END, NET = range(7)


class Tables(NamedTuple):
    """A band is a stretch of levels within which the far hand has the same facts."""

    deck: Array
    best_of: int
    grow: Array
    plain: Array
    suited: Array
    near_of: Array
    band_of: Array


@kernel
def sweep_board(board: Array, tables: Tables, sort_of: Array, pairs: Array, counts: Array) -> int:
    """Lists the pairs of sorts, with the far holdings that each beats, ties and loses to."""
    sorts, suits, state = np.zeros((3, SORTS), np.int64), np.zeros(5, np.int64), 0
    for card in tables.deck[board]:
        state = tables.grow[state, card >> 2]
        suits[card & 3] |= 1 << (card >> 2)
    sort_count = _sort_cards(board, tables, sort_of, sorts)
    ranks, suit_of, copies = sorts[0], sorts[1], sorts[2]
    made = max(tables.suited[suits[0]], tables.suited[suits[1]])
    made, found = max(made, tables.suited[suits[2]], tables.suited[suits[3]]), 0
    for one in range(1, sort_count):
        for other in range(one + (copies[one] == 1), sort_count):
            level = max(
                made, tables.plain[tables.grow[tables.grow[state, ranks[one]], ranks[other]]]
            )
            bit, other_bit = 1 << ranks[one], 1 << ranks[other]
            if suit_of[one] < 4:
                both = bit | other_bit * (suit_of[one] == suit_of[other])
                level = max(level, tables.suited[suits[suit_of[one]] | both])
            if suit_of[other] < 4:
                level = max(level, tables.suited[suits[suit_of[other]] | other_bit])
            pairs[ONE, found], pairs[OTHER, found], pairs[LEVEL, found] = one, other, level
            found += 1
    _order_by_level(pairs, found, len(tables.near_of))
    _count_rivals(tables.band_of, pairs, found, copies, counts)
    return found


@kernel
def _sort_cards(board: Array, tables: Tables, sort_of: Array, sorts: Array) -> int:
    """Gives each sort its rank, its suit or else 4, and its copies. The board's own are sort 0."""
    in_suit, count, plain = np.zeros(4, np.int64), 1, 0
    sort_of.fill(1)
    for card in board:
        in_suit[tables.deck[card] & 3] += 1
        sort_of[card] = 0
    for card in range(len(sort_of)):
        rank, suit = tables.deck[card] >> 2, tables.deck[card] & 3
        if not sort_of[card]:
            continue
        matters = in_suit[suit] + 2 >= tables.best_of
        if matters or not plain or sorts[0, plain] != rank:
            sorts[0, count], sorts[1, count] = rank, suit if matters else 4
            plain = plain if matters else count
            count += 1
        sort_of[card] = count - 1 if matters else plain
        sorts[2, sort_of[card]] += 1
    return count


@kernel
def _order_by_level(pairs: Array, found: int, levels: int) -> None:
    """A radix sort, seven bits at a time."""
    starts, shift = np.empty(129, np.int64), 0
    for at in range(found):
        pairs[ORDER, at] = at
    while levels >> shift:
        starts.fill(0)
        for at in range(found):
            pairs[SPARE, at] = pairs[ORDER, at]
            starts[(pairs[LEVEL, at] >> shift & 127) + 1] += 1
        for digit in range(128):
            starts[digit + 1] += starts[digit]
        for at in range(found):
            digit = pairs[LEVEL, pairs[SPARE, at]] >> shift & 127
            pairs[ORDER, starts[digit]] = pairs[SPARE, at]
            starts[digit] += 1
        shift += 7


@kernel
def _count_rivals(band_of: Array, pairs: Array, found: int, copies: Array, counts: Array) -> None:
    """Far holdings that avoid two cards are all, less those with either, plus the one with both.

    `passed[band, sort]` counts those so far that hold a given card of a sort, and sort 0 all.
    """
    bands, order, levels = counts.shape[1] // 3, pairs[ORDER], pairs[LEVEL]
    passed, start = np.zeros((bands, SORTS), np.int64), 0
    while start < found:
        stop, band = start, band_of[levels[order[start]]]
        while stop < found and levels[order[stop]] == levels[order[start]]:
            one, other = pairs[ONE, order[stop]], pairs[OTHER, order[stop]]
            counts[order[stop], 3 * band] = (
                passed[band, 0] - passed[band, one] - passed[band, other]
            )
            stop += 1
        for at in range(start, stop):
            one, other = pairs[ONE, order[at]], pairs[OTHER, order[at]]
            same = one == other
            passed[band, 0] += copies[one] * (copies[other] - same) >> same
            passed[band, one] += copies[other] - same
            passed[band, other] += copies[one] * (not same)
        for at in range(start, stop):
            one, other = pairs[ONE, order[at]], pairs[OTHER, order[at]]
            no_stronger = passed[band, 0] - passed[band, one] - passed[band, other] + 1
            counts[order[at], 3 * band + 1] = no_stronger - counts[order[at], 3 * band]
        start = stop
    _count_the_rest(band_of, pairs, found, passed, counts)


@kernel
def _count_the_rest(band_of: Array, pairs: Array, found: int, passed: Array, counts: Array) -> None:
    for pair in range(found):
        one, other, own = pairs[ONE, pair], pairs[OTHER, pair], band_of[pairs[LEVEL, pair]]
        for band in range(len(passed)):
            left = passed[band, 0] - passed[band, one] - passed[band, other] + (band == own)
            if band != own:
                counts[pair, 3 * band], counts[pair, 3 * band + 1] = left * (band < own), 0
            counts[pair, 3 * band + 2] = left - counts[pair, 3 * band] - counts[pair, 3 * band + 1]
