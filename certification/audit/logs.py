"""The rows of a log, as spreadsheets save it. They are streamed, to take little memory."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple
from zipfile import ZipFile

from certification.audit.columns import Columns, cards_heading, find_columns, likeness
from rules.basics.errors import InputError
from rules.basics.text_files import encoding_of, opened
from rules.model.game import Game

_DELIMITERS = ",;\t|"
_HAND = re.compile(r"((10|[2-9tjqka])[cdhs♣♦♥♠][ ,]*){2,}$", re.IGNORECASE)
_PADDING = " \t\xa0\x1a\u200b\ufeff"
_HEADER_WITHIN = 50
_LEAST_LIKENESS = 2


class Row(NamedTuple):
    """`number` is a CSV file's line or a sheet's row. `fault` says why it is unreadable."""

    number: int
    cells: Sequence[str]
    fault: str = ""


class Sheet(NamedTuple):
    name: str
    # None where the sheet has no header, and then each of its rows has a fault.
    columns: Columns | None
    rows: Iterator[Row]


def read_log(game: Game, path: Path) -> Iterator[Sheet]:
    """Every sheet, with its rows of hands."""
    found = False
    with opened(path) as file:
        start = file.read(4)
        file.seek(0)
        if start == b"\xd0\xcf\x11\xe0":
            raise InputError(f"{path} is an old or locked Excel file. Save it as .xlsx or CSV.")
        for name, rows in (
            _xlsx(game, file, path) if start == b"PK\x03\x04" else [("", _csv(game, file, path))]
        ):
            sheet = _sheet(game, name, rows, path)
            found |= sheet.columns is not None
            yield sheet
    if not found:
        wanted = ", ".join(
            ["round", *(cards_heading(game, at) for at in game.places), *game.opening_bets, "net"]
        )
        raise InputError(f"{path} has no header row near its top. It needs the columns {wanted}.")


def _sheet(game: Game, name: str, rows: Iterator[Row], path: Path) -> Sheet:
    top = list(islice(rows, _HEADER_WITHIN))
    scores = [likeness(game, row.cells) for row in top]
    best, where = max(scores, default=0), f"{path}, {f'{name} ' * bool(name)}row"
    headless = Sheet(name, None, _strays(chain(top, rows)))
    if best < _LEAST_LIKENESS:
        return headless
    at = scores.index(best)
    try:
        columns = find_columns(game, top[at].cells)
    except InputError as error:
        if name and best == _LEAST_LIKENESS:
            return headless  # A summary sheet may share a heading or two with the log.
        raise InputError(f"{where} {top[at].number}: {error}") from None

    def below() -> Iterator[Row]:
        first = {cell.lower() for cell in columns.header if cell}
        for row in chain(top[at + 1 :], rows):
            if row.fault or (any(row.cells) and row.cells != columns.header):
                if (
                    row.cells
                    and row.cells[0].lower() in first
                    and likeness(game, row.cells) >= best
                ):
                    raise InputError(
                        f"{where} {row.number}: a second header differs from the first."
                    )
                yield row

    return Sheet(name, columns, chain(_strays(top[:at]), below()))


def _strays(rows: Iterable[Row]) -> Iterator[Row]:
    """Titles and notes are passed over, but never a row that holds a hand."""
    fault = "It looks like a hand, but has no header above it."
    return (row._replace(fault=fault) for row in rows if any(map(_HAND.match, row.cells)))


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
            cells = [cell.strip(_PADDING) for cell in next(reader)]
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


def _xlsx(game: Game, file: BinaryIO, path: Path) -> Iterator[tuple[str, Iterator[Row]]]:
    from openpyxl import load_workbook

    def values_of(sheet: Any) -> Iterable[Sequence[object]]:
        """On a wheel, the number 0 in the format "00" is the pocket that it shows."""
        if not game.device:
            yield from sheet.iter_rows(values_only=True)
        else:
            yield from (list(map(_as_shown, row)) for row in sheet.iter_rows())

    def rows(sheets: list[Any]) -> Iterator[Row]:
        with _readable(path):
            for sheet in sheets:
                # Some programs state too small a size, which would cut rows off.
                sheet.reset_dimensions()
            read = zip(*map(values_of, sheets), strict=True)
            for number, (values, *formulas) in enumerate(read, start=1):
                # A formula that was never worked out must not pass for a blank.
                shown = (
                    value if value is not None else text
                    for value, text in zip(values, (formulas or [values])[0], strict=True)
                )
                yield Row(number, list(map(_cell_text, shown)))

    with _readable(path):
        ways = [True, False] if _has_unworked_formulas(file) else [True]
        books = [load_workbook(file, read_only=True, data_only=way) for way in ways]
    several = len(books[0].worksheets) > 1
    for sheets in zip(*(book.worksheets for book in books), strict=True):
        yield sheets[0].title * several, rows(list(sheets))


def _as_shown(cell: Any) -> object:
    return (
        cell.number_format
        if cell.value == 0 and cell.number_format in ("00", "000")
        else cell.value
    )


def _has_unworked_formulas(file: BinaryIO) -> bool:
    """A formula whose result is empty text has been worked out, and is marked as text."""
    unworked = re.compile(rb'<c (?![^>]*t="str")[^>]*><f[^>]*>[^<]*</f>(<v ?/>|<v></v>)?</c>')
    with ZipFile(file) as archive:
        for name in (name for name in archive.namelist() if "worksheets/" in name):
            with archive.open(name) as part:
                tail = b""
                while piece := part.read(1 << 20):
                    if unworked.search(tail + piece):
                        return True
                    tail = piece[-10_000:]
    return False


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
