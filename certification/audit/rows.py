"""A row of a log as text, whichever kind of file it came from."""

from collections.abc import Sequence
from typing import NamedTuple

# A sheet's header is looked for in this many rows at its top.
HEADER_WITHIN = 50


class Row(NamedTuple):
    """The cells of one row, without the spaces round them."""

    # The line of a CSV file, or the row of a sheet, counted from 1.
    number: int
    cells: Sequence[str]
    # Why the row cannot be read, if it cannot.
    fault: str = ""
    # Why the row is not one of play, if it is not: "blank", "title".
    passed_over: str = ""
