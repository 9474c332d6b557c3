"""Reads ahead through a log's dates and times."""

from collections.abc import Iterable, Iterator, Sequence

from certification.audit.reading.logs import LogSheet


def time_cells(sheets: Iterable[LogSheet]) -> Iterator[tuple[str, str]]:
    """The date cell and the time cell of each row of play, either of which may be blank."""
    for sheet in sheets:
        if sheet.columns is None:
            continue
        date = sheet.columns.details.get("date")
        time = sheet.columns.details.get("time")
        for row in sheet.rows:
            if not row.passed_over and not row.fault:
                yield _cell(row.cells, date), _cell(row.cells, time)


def _cell(cells: Sequence[str], column: int | None) -> str:
    if column is None or column >= len(cells):
        return ""
    return cells[column]
