"""Passes a row of holdings between a board and each set of its cards that was seen earlier.

Holdings are numbered as sets of two cards are.
"""

from typing import NamedTuple

from certification.counting.card_rows import Array, Draws
from certification.methods.compiled.classes import CHOOSE
from certification.methods.compiled.runner import kernel, unsigned


class Layout(NamedTuple):
    """Finds a part of a board in an array that has a row of holdings for each class of parts."""

    starts: Array
    class_of: Array
    firsts: Array
    swap_of: Array
    # For each swap, what each holding becomes, and what becomes it.
    moved: Array
    unmoved: Array


@kernel
def lift_rows(sums: Array, seen: int, boards: Draws, layout: Layout, worth: Array) -> None:
    for at in range(len(worth)):
        add_to_parts(sums, 0, seen, boards.cards[at], layout, worth[at])


@kernel
def spread_rows(reach: Array, seen: int, boards: Draws, layout: Layout, ways: Array) -> None:
    for at in range(len(ways)):
        sum_of_parts(reach, 0, seen, boards.cards[at], layout, ways[at])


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
def add_to_parts(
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
def sum_of_parts(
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
