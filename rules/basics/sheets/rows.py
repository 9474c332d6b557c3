"""A row as text, whichever kind of file it came from."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

# A sheet's header is looked for in this many rows at its top.
HEADER_WITHIN = 50


class OddCells(NamedTuple):
    """The cells of a workbook's row that cannot be taken as they stand, by column from 0."""

    # What each cell with no value holds, in words: "the error #REF!".
    without_value: Mapping[int, str]
    # The value of each range that is merged over this row and another that holds something.
    merged: Mapping[int, str]


class Row(NamedTuple):
    """The cells of one row, without the spaces round them."""

    # The line of a CSV file, or the row of a sheet, counted from 1.
    number: int
    cells: Sequence[str]
    # Why the row cannot be read, if it cannot.
    fault: str = ""
    # Why the row is passed over, if it is.
    passed_over: str = ""
    odd: OddCells | None = None
