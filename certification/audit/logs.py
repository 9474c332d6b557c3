"""Opens a log, and finds the header and the rows of each sheet.

Rows are read one at a time, so that a long log takes little memory.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

from certification.audit.accounting import FileForm
from certification.audit.columns import Columns, find_columns
from certification.audit.csv_rows import csv_rows
from certification.audit.headings import cards_heading, count_headings
from certification.audit.options import LogOptions
from certification.audit.rows import HEADER_WITHIN, Row
from certification.audit.xlsx_rows import xlsx_sheets
from rules.basics.errors import InputError
from rules.basics.text_files import opened
from rules.model.game import Game

# The first bytes of a file say what kind it is.
_XLSX_START = b"PK\x03\x04"
_OLD_EXCEL_START = b"\xd0\xcf\x11\xe0"
# Two or more cards, and nothing else.
_HAND = re.compile(r"((10|[2-9tjqka])[cdhs♣♦♥♠][ ,]*){2,}$", re.IGNORECASE)
# A row with fewer known headings than this is not a header.
_LEAST_HEADINGS = 2


class LogSheet(NamedTuple):
    """A CSV file, or one sheet of a workbook."""

    # Empty unless a workbook has several.
    name: str
    # None where the sheet has no header, and then each of its rows has a fault.
    columns: Columns | None
    # Headers, blank rows and the titles above the header are left out.
    rows: Iterator[Row]
    file: FileForm = FileForm()


def read_log(game: Game, path: Path, options: LogOptions) -> Iterator[LogSheet]:
    """Every sheet of a log. One in which no sheet has a header is refused at the end."""
    has_header = False
    with opened(path) as file:
        for name, rows in _named_rows(game, file, path):
            sheet = _sheet(game, name, rows, path, options)
            if sheet.columns is not None:
                has_header = True
            yield sheet
    if not has_header:
        cards = [cards_heading(game, place) for place in game.places]
        wanted = ", ".join(["round", *cards, *game.opening_bets, "net"])
        raise InputError(f"{path} has no header row near its top. It needs the columns {wanted}.")


def _named_rows(game: Game, file: BinaryIO, path: Path) -> Iterable[tuple[str, Iterator[Row]]]:
    """Each sheet's name and all of its rows."""
    start = file.read(len(_XLSX_START))
    file.seek(0)
    if start == _OLD_EXCEL_START:
        raise InputError(f"{path} is an old or locked Excel file. Save it as .xlsx or CSV.")
    if start == _XLSX_START:
        return xlsx_sheets(game, file, path)
    return [("", csv_rows(game, file, path))]


def _sheet(game: Game, name: str, rows: Iterator[Row], path: Path, options: LogOptions) -> LogSheet:
    """A sheet, whose header is the first of its top rows to have the most known headings."""
    top = list(islice(rows, HEADER_WITHIN))
    counts = [count_headings(game, row.cells) for row in top]
    most_headings = max(counts, default=0)
    without_header = LogSheet(name, None, _stray_hands(chain(top, rows)))
    if most_headings < _LEAST_HEADINGS:
        return without_header
    position = counts.index(most_headings)
    header = top[position]
    try:
        columns = find_columns(game, header.cells, options.columns)
    except InputError as error:
        if name and most_headings == _LEAST_HEADINGS:
            return without_header  # A summary sheet may share a heading or two with the log.
        raise InputError(f"{_where(path, name, header)}: {error}") from None
    above = _stray_hands(top[:position])
    below = _rows_of_play(game, header, chain(top[position + 1 :], rows), path, name)
    return LogSheet(name, columns, chain(above, below))


def _rows_of_play(
    game: Game, header: Row, rows: Iterable[Row], path: Path, sheet_name: str
) -> Iterator[Row]:
    """The rows below a header, without those that are blank or that repeat it."""
    headings = {cell.lower() for cell in header.cells if cell}
    known_headings = count_headings(game, header.cells)
    for row in rows:
        holds_nothing_new = not any(row.cells) or row.cells == header.cells
        if holds_nothing_new and not row.fault:
            continue
        starts_as_a_header = bool(row.cells) and row.cells[0].lower() in headings
        if starts_as_a_header and count_headings(game, row.cells) >= known_headings:
            where = _where(path, sheet_name, row)
            raise InputError(f"{where}: a second header differs from the first.")
        yield row


def _stray_hands(rows: Iterable[Row]) -> Iterator[Row]:
    """Of rows with no header above them, those that hold a hand. Others are titles or notes."""
    for row in rows:
        if any(map(_HAND.match, row.cells)):
            yield row._replace(fault="It looks like a hand, but has no header above it.")


def _where(path: Path, sheet_name: str, row: Row) -> str:
    if sheet_name:
        return f"{path}, {sheet_name} row {row.number}"
    return f"{path}, row {row.number}"
