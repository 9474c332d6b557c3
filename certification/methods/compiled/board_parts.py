"""Passes figures between a board and each part of it that the player could have seen earlier.

A part is a subset of the board's cards, such as three of five for the flop. Figures are kept in
arrays of [class of board, holding], in which holdings are numbered as `classes` numbers sets of
two, and each row is about the example of its class.

A part is seldom the example of its own class, but some swap of suits turns it into that. The same
swap is made to each holding on its way into or out of the part's row. Moving holdings about is the
slowest work of a pass, so the parts that have the same swap share one move.
"""

from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array, CardRows
from certification.methods.compiled.classes import CHOOSE, ClassIndex, is_in_subset
from certification.methods.compiled.compiling import helper, kernel, unsigned

_OTHER_SIZE = -1
# The columns of a list of parts.
_ROW = 0
_SWAP = 1


class PartTables(NamedTuple):
    """The tables that find a part's row, and a holding's place in that row."""

    lookup: ClassIndex
    # [swap, holding]: the holding that it becomes.
    swapped: Array
    # [swap, holding]: the holding that becomes it.
    unswapped: Array


@kernel
def sum_rows_back(
    sums: Array, size: int, boards: CardRows, tables: PartTables, worth: Array
) -> None:
    """Adds each board's row of `worth` to the rows that its parts of this size have in `sums`."""
    for board in range(len(worth)):
        add_to_parts(sums, size, boards.cards[board], tables, worth[board])


@kernel
def carry_rows_forward(
    arrivals: Array, size: int, boards: CardRows, tables: PartTables, ways: Array
) -> None:
    """Fills each board's row of `ways` from the rows of its parts of this size in `arrivals`."""
    for board in range(len(ways)):
        sum_of_parts(arrivals, size, boards.cards[board], tables, ways[board])


@helper
def add_to_parts(sums: Array, size: int, board: Array, tables: PartTables, worth: Array) -> None:
    """Adds `worth[holding]` to `sums[class of part, holding]`, for each part of this size."""
    parts = _parts_by_swap(board, size, tables.lookup)
    unswapped = tables.unswapped
    # `worth`, as the swap in hand arranges it.
    moved = np.empty(len(worth), worth.dtype)
    for part in range(len(parts)):
        row = unsigned(parts[part, _ROW])
        swap = unsigned(parts[part, _SWAP])
        if part == 0 or swap != parts[part - 1, _SWAP]:
            for holding in range(len(worth)):
                moved[holding] = worth[unswapped[swap, holding]]
        for holding in range(len(worth)):
            sums[row, holding] += moved[holding]


@helper
def sum_of_parts(arrivals: Array, size: int, board: Array, tables: PartTables, ways: Array) -> None:
    """Sets `ways[holding]` to `arrivals[class of part, holding]`, summed over parts of `size`."""
    parts = _parts_by_swap(board, size, tables.lookup)
    swapped = tables.swapped
    ways.fill(0)
    # The sum of the rows that have the swap in hand.
    unmoved = np.zeros(len(ways), ways.dtype)
    for part in range(len(parts)):
        row = unsigned(parts[part, _ROW])
        swap = unsigned(parts[part, _SWAP])
        for holding in range(len(ways)):
            unmoved[holding] += arrivals[row, holding]
        if part + 1 == len(parts) or swap != parts[part + 1, _SWAP]:
            for holding in range(len(ways)):
                ways[holding] += unmoved[swapped[swap, holding]]
            unmoved.fill(0)


@helper
def _parts_by_swap(board: Array, size: int, lookup: ClassIndex) -> Array:
    """The row and the swap of each part of this size, as [part, _ROW or _SWAP], sorted by swap."""
    parts = np.empty((CHOOSE[len(board), size], 2), np.int64)
    count = 0
    for subset in range(1 << len(board)):
        number = _number_of_part(board, subset, size)
        if number == _OTHER_SIZE:
            continue
        entry = lookup.first_set[size] + number
        swap = lookup.swap_of[entry]
        place = count
        while place > 0 and parts[place - 1, _SWAP] > swap:
            parts[place, _ROW] = parts[place - 1, _ROW]
            parts[place, _SWAP] = parts[place - 1, _SWAP]
            place -= 1
        parts[place, _ROW] = lookup.class_of[entry] - lookup.first_class[size]
        parts[place, _SWAP] = swap
        count += 1
    return parts


@helper
def _number_of_part(board: Array, subset: int, size: int) -> int:
    """The number of the set of cards that a subset of the board holds, if it has this size."""
    taken = 0
    number = 0
    for place in range(len(board)):
        if is_in_subset(place, subset):
            taken += 1
            number += CHOOSE[board[place], taken]
    if taken != size:
        return _OTHER_SIZE
    return number
