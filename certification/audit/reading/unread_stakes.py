"""Notices an ignored column that seems to hold stakes, without which fair rows look mispaid."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache

from certification.audit.cells.written_amounts import take_apart
from certification.audit.headers.columns import Columns
from certification.audit.headers.named_columns import column_option, is_named, position
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.words import quoted

# Only this many of a sheet's rows are weighed, so that a long log is not slowed.
_ROWS_WEIGHED = 2000
# One row is as likely to be a dealer's slip beside a note of its amount.
_LEAST_MISPAYS = 2


class UnreadStakes:
    """The evidence that each ignored column of one sheet holds stakes.

    Such a column's rows seem mispaid more often than not, and some by just its amount, as when
    the bet lost or won even money. A column of IDs or of running totals does neither.
    """

    def __init__(self, columns: Columns, named: Collection[str]) -> None:
        """`named` has the headings whose meaning the auditor gave, and which are not doubted."""
        self._header = columns.header
        self._columns = []
        for column, heading in enumerate(columns.header):
            is_ignored = heading in columns.ignored or column in columns.unheaded
            if is_ignored and not is_named(columns.header, column, named):
                self._columns.append(column)
        self.rows_to_weigh = _ROWS_WEIGHED if self._columns else 0
        # The rows in which each column has an amount.
        self._rows: Counter[int] = Counter()
        self._mispaid: Counter[int] = Counter()
        self._has_matched: set[int] = set()

    def add(self, cells: Sequence[str], overpaid: Cents) -> None:
        self.rows_to_weigh -= 1
        for column in self._columns:
            amounts = _amounts_in(cells[column])
            if not amounts:
                continue
            self._rows[column] += 1
            if overpaid:
                self._mispaid[column] += 1
            if abs(overpaid) in amounts:
                self._has_matched.add(column)

    def refuse_any(self, where: str) -> None:
        """Refuses the log if some column seems to hold stakes. `where` names its file and sheet."""
        for column in sorted(self._has_matched):
            mispaid, rows = self._mispaid[column], self._rows[column]
            if mispaid < _LEAST_MISPAYS or 2 * mispaid <= rows:
                continue
            heading = self._header[column] or position(column)
            raise InputError(
                f"{where}: The column {quoted(heading)} is not known, and seems to hold stakes: "
                f"of {rows:,} rows with an amount in it, {mispaid:,} do not add up without it.\n"
                f"If it does, put its bet's name in {column_option(self._header, column, 'BET')}\n"
                f"If not, add {column_option(self._header, column, 'ignore')}"
            )


@lru_cache(maxsize=_ROWS_WEIGHED)
def _amounts_in(text: str) -> frozenset[Cents]:
    """The stakes that a cell could stand for, with either decimal mark."""
    try:
        values = take_apart(text).values.values()
    except InputError:
        return frozenset()
    return frozenset(int(100 * value) for value in values if 100 * value >= 1)
