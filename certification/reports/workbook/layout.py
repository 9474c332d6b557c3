"""Where things stand on a bet's sheet.

From the top it has the measures, then the pays, and then the outcomes. A measure's figure and a pay
stand in column B. Rows are numbered from 1, as in formulas.
"""

from typing import NamedTuple

# The measures that the summary sheet repeats.
SUMMARY_MEASURES = [
    "House edge",
    "Element of risk",
    "Return",
    "Hit frequency",
    "Standard deviation",
]
MEASURES = [
    *SUMMARY_MEASURES,
    "Mean total wagered",
    "Variance",
    "Volatility index",
    "Chance of a push",
    "Chance of a loss",
]

# Each table follows a blank row and its own headers.
ROWS_BEFORE_A_TABLE = 2
_FIRST_MEASURE_ROW = 5
FIRST_PAY_ROW = _FIRST_MEASURE_ROW + len(MEASURES) + ROWS_BEFORE_A_TABLE
MEASURE_ROWS = {name: row for row, name in enumerate(MEASURES, start=_FIRST_MEASURE_ROW)}

# Number formats.
PERCENT = "0.0000%"
NUMBER = "0.0000"


class Layout(NamedTuple):
    """The rows of one sheet, from its numbers of pays and of outcomes."""

    pays: int
    outcomes: int

    @property
    def first_outcome_row(self) -> int:
        return FIRST_PAY_ROW + self.pays + ROWS_BEFORE_A_TABLE

    @property
    def total_row(self) -> int:
        return self.first_outcome_row + self.outcomes

    def outcomes_in(self, column: str) -> str:
        """The range of every outcome's cell in a column."""
        return f"{column}{self.first_outcome_row}:{column}{self.total_row - 1}"


def cell_of(measure: str) -> str:
    return f"B{MEASURE_ROWS[measure]}"
