"""Names the columns of a sheet that an audit does not use."""

from collections.abc import Iterable, Iterator

from certification.audit.columns import Columns
from certification.audit.reading.named_columns import position
from certification.audit.rows import Row


def noting_ignored(columns: Columns, rows: Iterable[Row], names: list[str]) -> Iterable[Row]:
    """The same rows. Each unused column is added to `names`, one with no heading if it has data."""
    for heading in columns.ignored:
        _add(heading, names)
    if not columns.unheaded:
        return rows
    return _watching(set(columns.unheaded), rows, names)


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
