"""For one board at a time, every holding of two cards against every other.

On a given board, two cards of one rank are of one sort unless a suit could make a flush, and all
holdings of the same two sorts fare alike. So a board has a few hundred pairs to rank at most.
Holdings are numbered as sets of two cards are.
"""

from typing import NamedTuple

import numpy as np

from certification.counting.compiled.classes import CHOOSE
from certification.counting.compiled.runner import kernel, unsigned
from certification.counting.draws import Array, Draws

_SORTS = 53
_PAIRS = _SORTS * _SORTS
# The rows of the pairs' table.
_ONE, _OTHER, _LEVEL, _ORDER, _SPARE, _END, _NET = range(7)


class Tables(NamedTuple):
    """A band is a stretch of levels within which the far hand has the same facts."""

    deck: Array
    best_of: int
    grow: Array
    plain: Array
    suited: Array
    near_of: Array
    band_of: Array


class Layout(NamedTuple):
    """Finds a part of a board in an array that has a row of holdings for each class of parts."""

    starts: Array
    class_of: Array
    firsts: Array
    swap_of: Array
    # For each swap, what each holding becomes, and what becomes it.
    moved: Array
    unmoved: Array


class Lanes(NamedTuple):
    """For each lane: the board cards seen at its stage, where its rows begin, and its ends.

    An end is a way to finish the play. `nets[end, near, column]` has a column for each band and
    each of win, tie and loss, and `allowed[end, near]` says where that end is open.
    """

    seen: Array
    first_row: Array
    first_end: Array
    nets: Array
    allowed: Array


@kernel
def worth_piece(
    start: int, stop: int, sums: Array, boards: Draws, tables: Tables, layout: Layout, lanes: Lanes
) -> None:
    """Adds what each holding nets at best to the rows of each part of its board."""
    sort_of, pairs, counts, by_sorts = _scratch(tables, lanes)
    worth = np.empty(sums.shape[1], np.int64)
    for at in range(start, stop):
        board = boards.cards[at]
        found = _sweep(board, tables, sort_of, pairs, counts)
        for lane in range(len(lanes.seen)):
            _choose_ends(lanes, lane, tables.near_of, pairs, found, counts)
            for pair in range(found):
                one, other = pairs[_ONE, pair], pairs[_OTHER, pair]
                by_sorts[one, other] = by_sorts[other, one] = pairs[_NET, pair] * boards.ways[at]
            holding = 0
            for high, sort in enumerate(sort_of):
                for low in range(high):
                    worth[unsigned(holding + low)] = by_sorts[sort, sort_of[low]]
                holding += high
            _add_to_parts(sums, lanes.first_row[lane], lanes.seen[lane], board, layout, worth)


@kernel
def totals_piece(
    start: int,
    stop: int,
    totals: Array,
    boards: Draws,
    tables: Tables,
    layout: Layout,
    lanes: Lanes,
    reach: Array,
) -> None:
    """Counts the deals of each end, near hand and column. `reach` is laid out as `sums` is."""
    sort_of, pairs, counts, by_sorts = _scratch(tables, lanes)
    ways = np.empty(reach.shape[1], np.uint8)
    for at in range(start, stop):
        board = boards.cards[at]
        found = _sweep(board, tables, sort_of, pairs, counts)
        for lane in range(len(lanes.seen)):
            _sum_of_parts(reach, lanes.first_row[lane], lanes.seen[lane], board, layout, ways)
            for pair in range(found):
                one, other = pairs[_ONE, pair], pairs[_OTHER, pair]
                by_sorts[one, other] = by_sorts[other, one] = 0
            holding = 0
            for high, sort in enumerate(sort_of):
                for low in range(high):
                    by_sorts[sort_of[low], sort] += ways[unsigned(holding + low)]
                holding += high
            _choose_ends(lanes, lane, tables.near_of, pairs, found, counts)
            for pair in range(found):
                one, other = pairs[_ONE, pair], pairs[_OTHER, pair]
                deals = by_sorts[one, other] + by_sorts[other, one] * (one != other)
                end, near = pairs[_END, pair], tables.near_of[pairs[_LEVEL, pair]]
                for column in range(counts.shape[1] if deals else 0):
                    totals[end, near, column] += deals * boards.ways[at] * counts[pair, column]


@kernel
def lift_rows(sums: Array, seen: int, boards: Draws, layout: Layout, worth: Array) -> None:
    for at in range(len(worth)):
        _add_to_parts(sums, 0, seen, boards.cards[at], layout, worth[at])


@kernel
def spread_rows(reach: Array, seen: int, boards: Draws, layout: Layout, ways: Array) -> None:
    for at in range(len(ways)):
        _sum_of_parts(reach, 0, seen, boards.cards[at], layout, ways[at])


@kernel
def _scratch(tables: Tables, lanes: Lanes) -> tuple[Array, ...]:
    return (
        np.empty(len(tables.deck), np.uint8),
        np.empty((7, _PAIRS), np.int64),
        np.empty((_PAIRS, lanes.nets.shape[2]), np.int64),
        np.zeros((_SORTS, _SORTS), np.int64),
    )


@kernel
def _choose_ends(
    lanes: Lanes, lane: int, near_of: Array, pairs: Array, found: int, counts: Array
) -> None:
    """Each pair's best end and its net. Of equals it is the first, which is the smaller wager."""
    nets, allowed = lanes.nets, lanes.allowed
    first, last = lanes.first_end[lane], lanes.first_end[lane + 1]
    for pair in range(found):
        best, most, near = -1, 0, unsigned(near_of[pairs[_LEVEL, pair]])
        for end in range(first, last):
            net = 0
            for column in range(counts.shape[1]):
                net += nets[unsigned(end), near, column] * counts[pair, column]
            if allowed[end, near] and (best < 0 or net > most):
                best, most = end, net
        pairs[_END, pair], pairs[_NET, pair] = best, most


@kernel
def _part(board: Array, subset: int, size: int) -> int:
    """The number of a set of the board's cards, or -1 if it is not of this size."""
    taken = number = 0
    for at in range(len(board)):
        if subset >> at & 1:
            taken += 1
            number += CHOOSE[board[at], taken]
    return number if taken == size else -1


@kernel
def _add_to_parts(
    sums: Array, first_row: int, size: int, board: Array, layout: Layout, worth: Array
) -> None:
    starts, class_of, firsts, swap_of, _, unmoved = layout
    for subset in range(1 << len(board)):
        part = _part(board, subset, size)
        if part >= 0:
            row = unsigned(first_row + class_of[starts[size] + part] - firsts[size])
            swap = unsigned(swap_of[starts[size] + part])
            for holding in range(len(worth)):
                sums[row, holding] += worth[unmoved[swap, holding]]


@kernel
def _sum_of_parts(
    reach: Array, first_row: int, size: int, board: Array, layout: Layout, ways: Array
) -> None:
    starts, class_of, firsts, swap_of, moved, _ = layout
    ways.fill(0)
    for subset in range(1 << len(board)):
        part = _part(board, subset, size)
        if part >= 0:
            row = unsigned(first_row + class_of[starts[size] + part] - firsts[size])
            swap = unsigned(swap_of[starts[size] + part])
            for holding in range(len(ways)):
                ways[holding] += reach[row, moved[swap, holding]]


@kernel
def _sweep(board: Array, tables: Tables, sort_of: Array, pairs: Array, counts: Array) -> int:
    """Lists the pairs of sorts, with the far holdings that each beats, ties and loses to."""
    sorts, suits, state = np.zeros((3, _SORTS), np.int64), np.zeros(5, np.int64), 0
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
            pairs[_ONE, found], pairs[_OTHER, found], pairs[_LEVEL, found] = one, other, level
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
        pairs[_ORDER, at] = at
    while levels >> shift:
        starts.fill(0)
        for at in range(found):
            pairs[_SPARE, at] = pairs[_ORDER, at]
            starts[(pairs[_LEVEL, at] >> shift & 127) + 1] += 1
        for digit in range(128):
            starts[digit + 1] += starts[digit]
        for at in range(found):
            digit = pairs[_LEVEL, pairs[_SPARE, at]] >> shift & 127
            pairs[_ORDER, starts[digit]] = pairs[_SPARE, at]
            starts[digit] += 1
        shift += 7


@kernel
def _count_rivals(band_of: Array, pairs: Array, found: int, copies: Array, counts: Array) -> None:
    """Far holdings that avoid two cards are all, less those with either, plus the one with both.

    `passed[band, sort]` counts those so far that hold a given card of a sort, and sort 0 all.
    """
    bands, order, levels = counts.shape[1] // 3, pairs[_ORDER], pairs[_LEVEL]
    passed, start = np.zeros((bands, _SORTS), np.int64), 0
    while start < found:
        stop, band = start, band_of[levels[order[start]]]
        while stop < found and levels[order[stop]] == levels[order[start]]:
            one, other = pairs[_ONE, order[stop]], pairs[_OTHER, order[stop]]
            counts[order[stop], 3 * band] = (
                passed[band, 0] - passed[band, one] - passed[band, other]
            )
            stop += 1
        for at in range(start, stop):
            one, other = pairs[_ONE, order[at]], pairs[_OTHER, order[at]]
            same = one == other
            passed[band, 0] += copies[one] * (copies[other] - same) >> same
            passed[band, one] += copies[other] - same
            passed[band, other] += copies[one] * (not same)
        for at in range(start, stop):
            one, other = pairs[_ONE, order[at]], pairs[_OTHER, order[at]]
            no_stronger = passed[band, 0] - passed[band, one] - passed[band, other] + 1
            counts[order[at], 3 * band + 1] = no_stronger - counts[order[at], 3 * band]
        start = stop
    _count_the_rest(band_of, pairs, found, passed, counts)


@kernel
def _count_the_rest(band_of: Array, pairs: Array, found: int, passed: Array, counts: Array) -> None:
    for pair in range(found):
        one, other, own = pairs[_ONE, pair], pairs[_OTHER, pair], band_of[pairs[_LEVEL, pair]]
        for band in range(len(passed)):
            left = passed[band, 0] - passed[band, one] - passed[band, other] + (band == own)
            if band != own:
                counts[pair, 3 * band], counts[pair, 3 * band + 1] = left * (band < own), 0
            counts[pair, 3 * band + 2] = left - counts[pair, 3 * band] - counts[pair, 3 * band + 1]
