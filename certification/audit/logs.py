"""The rows of a log, as spreadsheets save it. They are streamed, to take little memory."""

import csv
import io
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

from certification.audit.columns import Columns, find_columns, likeness
from rules.errors import InputError
from rules.game import Game
from rules.reading.text import encoding_of, opened

_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 50
_LEAST_LIKENESS = 2


class Row(NamedTuple):
    """`number` is a CSV file's line or a sheet's row. `fault` says why it is unreadable."""

    number: int
    cells: Sequence[str]
    fault: str = ""


class Sheet(NamedTuple):
    name: str
    columns: Columns
    rows: Iterator[Row]


def read_log(game: Game, path: Path) -> Iterator[Sheet]:
    """Every sheet that has a header, with the rows below it."""
    found = False
    with opened(path) as file:
        start = file.read(4)
        file.seek(0)
        if start == b"\xd0\xcf\x11\xe0":
            raise InputError(f"{path} is an old or locked Excel file. Save it as .xlsx or CSV.")
        for name, rows in (
            _xlsx(file, path) if start == b"PK\x03\x04" else [("", _csv(game, file, path))]
        ):
            if sheet := _below_header(game, name, rows, path):
                found = True
                yield sheet
    if not found:
        wanted = ", ".join(
            ["round", *(f"{place} cards" for place in game.places), *game.opening_bets, "net"]
        )
        raise InputError(f"{path} has no header row near its top. It needs the columns {wanted}.")


def _below_header(game: Game, name: str, rows: Iterator[Row], path: Path) -> Sheet | None:
    top = list(islice(rows, _HEADER_WITHIN))
    scores = [likeness(game, row.cells) for row in top]
    if max(scores, default=0) < _LEAST_LIKENESS:
        return None
    at = scores.index(max(scores))
    try:
        columns = find_columns(game, top[at].cells)
    except InputError as error:
        if name and max(scores) == _LEAST_LIKENESS:
            return None  # A summary sheet may share a heading or two with the log.
        raise InputError(
            f"{path}, {f'{name} ' * bool(name)}row {top[at].number}: {error}"
        ) from None
    below = chain(top[at + 1 :], rows)
    return Sheet(
        name,
        columns,
        (row for row in below if row.fault or (any(row.cells) and row.cells != columns.header)),
    )


def _csv(game: Game, file: BinaryIO, path: Path) -> Iterator[Row]:
    lines = io.TextIOWrapper(file, encoding_of(file, path), newline="")
    top = [line.lstrip("\ufeff") for line in islice(lines, _HEADER_WITHIN)]
    delimiter = max(
        _DELIMITERS,
        key=lambda mark: max((likeness(game, line.split(mark)) for line in top), default=0),
    )
    return _records(chain(top, lines), delimiter)


def _records(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    while True:
        number = reader.line_num + 1
        try:
            cells = [cell.strip(" \t\xa0\x1a\u200b\ufeff") for cell in next(reader)]
        except StopIteration:
            return
        except csv.Error:
            cells = []
            runaway = True
        else:
            # A note may run over several lines, but not over lines that are themselves rows.
            runaway = reader.line_num > number and any(
                line.count(delimiter) > 3 for cell in cells for line in cell.splitlines()[1:]
            )
        fault = f"A quote is not closed, so lines {number} to {reader.line_num} cannot be read."
        yield Row(number, cells, fault * runaway)


def _xlsx(file: BinaryIO, path: Path) -> Iterator[tuple[str, Iterator[Row]]]:
    from openpyxl import load_workbook

    def rows(values: Iterable[Iterable[object]]) -> Iterator[Row]:
        with _readable(path):
            yield from (
                Row(n, list(map(_cell_text, cells))) for n, cells in enumerate(values, start=1)
            )

    with _readable(path):
        book = load_workbook(file, read_only=True, data_only=True)
    for sheet in book.worksheets:
        # Some programs state too small a size, which would cut rows off.
        sheet.reset_dimensions()
        yield (
            sheet.title if len(book.worksheets) > 1 else "",
            rows(sheet.iter_rows(values_only=True)),
        )


@contextmanager
def _readable(path: Path) -> Iterator[None]:
    """A damaged workbook can fail in the zip, in the XML or in openpyxl, each in its own way."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Exception as error:
        raise InputError(f"{path} cannot be read as a workbook: {error}") from None


def _cell_text(value: object) -> str:
    if isinstance(value, float):
        # A spreadsheet's sums leave dust far below a cent.
        return f"{round(value, 6):f}".rstrip("0").rstrip(".")
    return "" if value is None else str(value).strip()
