"""Names the columns of a sheet that an audit does not use."""

from collections.abc import Iterable, Iterator

from certification.audit.headers.named_columns import position
from certification.audit.reading.logs import LogSheet
from rules.basics.sheets.rows import Row


def noting_ignored(sheet: LogSheet, names: list[str]) -> LogSheet:
    """The same sheet, whose unused columns go in `names`. One with no heading must have data."""
    if sheet.columns is None:
        return sheet
    for heading in sheet.columns.ignored:
        _add(heading, names)
    if not sheet.columns.unheaded:
        return sheet
    return sheet._replace(rows=_watching(set(sheet.columns.unheaded), sheet.rows, names))


def _watching(empty: set[int], rows: Iterable[Row], names: list[str]) -> Iterator[Row]:
    for row in rows:
        if empty and not row.passed_over:
            cells = row.cells
            filled = [column for column in empty if column < len(cells) and cells[column]]
            for column in sorted(filled):
                empty.remove(column)
                _add(position(column), names)
        yield row


def _add(name: str, names: list[str]) -> None:
    if name not in names:
        names.append(name)
