"""The cells of a starting chart: the commonest choice in each, and how they are written."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, TypeAlias

import numpy as np

from certification.counting.card_rows import Array
from certification.counting.first_decision import NOT_ASKED, FirstDecision
from rules.basics.words import listing
from rules.model.choices import Choice

_MIXED_NOTE = "A number after it is the percentage of such deals played so: the other cards decide."
# A cell that is mixed at all must not read as 100.
_HIGHEST_PERCENT = 99


class Cell(NamedTuple):
    """How some positions are played."""

    # The place of their commonest choice among the decision's, by wager.
    pick: int
    # The percentage of their deals in which it is made. None where it always is.
    percent: int | None


# One row's cells, with None where no deal brings up the decision.
Cells: TypeAlias = tuple[Cell | None, ...]


class Grid(NamedTuple):
    """Rows of cells."""

    cells: list[Cells]
    # Every pick that some deal has, even if it is nowhere the commonest.
    picks_made: list[int]


def cells_of(first: FirstDecision, rows: Array, columns: Array, shape: tuple[int, int]) -> Grid:
    """Sorts positions into a grid of this shape. `rows` and `columns` say where each one goes."""
    row_count, column_count = shape
    # Each cell has a count for not being asked, and then one for each pick.
    counts_in_cell = 1 + len(first.choices)
    cell_of_position = rows.astype(np.int32) * column_count + columns
    ways = first.positions.rows.ways
    counts = np.zeros(row_count * column_count * counts_in_cell, dtype=ways.dtype)
    np.add.at(counts, cell_of_position * counts_in_cell + first.picks - NOT_ASKED, ways)
    deals = counts.reshape(row_count, column_count, counts_in_cell)[:, :, 1:]

    cells = [tuple(map(_cell, row)) for row in deals.tolist()]
    picks_made = [pick for pick in range(len(first.choices)) if deals[:, :, pick].any()]
    return Grid(cells, picks_made)


def is_mixed(cells: Cells) -> bool:
    """Whether the positions of some cell are not all played alike."""
    return any(cell and cell.percent is not None for cell in cells)


def cell_text(choices: Sequence[Choice], cell: Cell | None) -> str:
    if cell is None:
        return ""
    code = _codes(choices)[cell.pick]
    if cell.percent is None:
        return code
    return f"{code}{cell.percent}"


def legend(choices: Sequence[Choice], grid: Grid) -> str:
    """Says what the cells of a grid mean."""
    codes = _codes(choices)
    meanings = [f"{codes[pick]} means {choices[pick].name}" for pick in reversed(grid.picks_made)]
    if any(map(is_mixed, grid.cells)):
        return f"{listing(meanings)}. {_MIXED_NOTE}"
    return f"{listing(meanings)}."


def _cell(deals_by_pick: list[int]) -> Cell | None:
    total = sum(deals_by_pick)
    if total == 0:
        return None
    most = max(deals_by_pick)
    pick = deals_by_pick.index(most)
    if most == total:
        return Cell(pick, None)
    return Cell(pick, min(_HIGHEST_PERCENT, round(Fraction(100 * most, total))))


def _codes(choices: Sequence[Choice]) -> list[str]:
    """A short code for each choice, or else their names if two codes would be alike."""
    codes = list(map(_short_code, choices))
    if len(set(codes)) == len(codes):
        return codes
    return [choice.name for choice in choices]


def _short_code(choice: Choice) -> str:
    has_several_sizes = choice.name != choice.word
    if has_several_sizes:
        return f"{choice.wager}x"
    return choice.name[0].upper()
