"""Reads a class list from a CSV file or a workbook, and accounts for every row."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from rules.basics.errors import InputError
from rules.basics.sheets.csv_rows import csv_rows
from rules.basics.sheets.rows import HEADER_WITHIN, Row
from rules.basics.sheets.xlsx_rows import is_workbook, xlsx_sheets
from rules.basics.sheets.xlsx_survey import Zeros
from rules.basics.text_files import opened
from rules.basics.words import quoted, tidy
from trainer.records.identity import Trainee, one_line
from trainer.records.people.list_columns import Column, column_of, columns_of

MOST_ROWS = 5_000

_INVISIBLE = re.compile("[\ufeff\u200b\u2060]")
_TOTAL = re.compile(r"(grand )?totals?\b[\s:]*(\d.*|trainees.*)?|\d+ (trainees|rows|people)")
_NO_VALUE = ("-", "n/a", "#n/a", "none", "null", "tbc", "tba", "?")
# What a spreadsheet makes of a long number, or of one in a column that is too narrow.
_SPOILT_NUMBER = re.compile(r"\d[.,]\d+e\+\d+|#+")
_WHOLE_NUMBER = re.compile(r"(\d+)[.,]0")
# These follow a comma in a name that is not the wrong way round.
_SUFFIXES = ("jr", "sr", "ii", "iii", "iv")


class Outcome(StrEnum):
    """What came of a row. JSON shows these spellings."""

    ADDED = "added"
    UPDATED = "updated"
    UNCHANGED = "unchanged"
    PASSED_OVER = "passed over"
    REFUSED = "refused"


class Entry(NamedTuple):
    """One trainee, as a list gives them."""

    name: str
    staff_number: str | None
    intake: str | None


class ListRow(NamedTuple):
    """A row of a class list that is not blank."""

    # Empty unless a workbook has several.
    sheet: str
    number: int
    # None where the row gives no trainee.
    entry: Entry | None
    # None while its entry is still to be enrolled.
    outcome: Outcome | None = None
    note: str = ""

    @property
    def place(self) -> str:
        if self.sheet:
            return f"{self.sheet}, row {self.number}"
        return f"row {self.number}"


def read_class_list(path: Path, encoding: str | None = None) -> list[ListRow]:
    """Every row that is not blank. A file with no column of names is refused."""
    read: list[ListRow] = []
    has_header = False
    for sheet, rows in _sheets(path, encoding):
        header = _header(rows)
        if header is None:
            note = "Its sheet has no column of names."
            read += [ListRow(sheet, row.number, None, Outcome.PASSED_OVER, note) for row in rows]
            continue
        has_header = True
        read += _read_sheet(sheet, rows, header, path)
    if not has_header:
        raise InputError(
            f'{path} has no column of names. Head one "Name", or two "First name" and '
            f'"Last name", within the first {HEADER_WITHIN} rows.'
        )
    if all(row.outcome is Outcome.PASSED_OVER for row in read):
        raise InputError(f"{path} has no trainees under its headings.")
    return read


def _sheets(path: Path, encoding: str | None) -> Iterator[tuple[str, list[Row]]]:
    with opened(path) as file:
        if is_workbook(file, path):
            for name, rows in xlsx_sheets(file, path, Zeros.ALL):
                yield name, _filled(rows, path)
        else:
            # No name runs over several lines that have cells of their own.
            text = csv_rows(file, path, encoding, _count_headings, is_a_row=any)
            yield "", _filled(text.rows, path)


def _filled(rows: Iterable[Row], path: Path) -> list[Row]:
    filled = (row for row in rows if row.fault or any(row.cells))
    top = list(islice(filled, MOST_ROWS + 1))
    if len(top) > MOST_ROWS:
        raise InputError(f"{path} has more rows than the limit of {MOST_ROWS:,}.")
    return top


def _count_headings(cells: Sequence[str]) -> int:
    return len({column_of(cell) for cell in cells} - {None})


def _header(rows: Sequence[Row]) -> Row | None:
    """The row near the top that has a heading for names, and the most other headings."""
    for_names = {Column.NAME, Column.FIRST_NAME, Column.LAST_NAME}
    headers = [row for row in rows[:HEADER_WITHIN] if for_names & set(map(column_of, row.cells))]
    return max(headers, key=lambda row: _count_headings(row.cells), default=None)


def _read_sheet(sheet: str, rows: Sequence[Row], header: Row, path: Path) -> Iterator[ListRow]:
    columns = columns_of(header.cells, f"{path}, row {header.number}")
    for row in rows:
        if note := _why_passed_over(row, header):
            yield ListRow(sheet, row.number, None, Outcome.PASSED_OVER, note)
            continue
        try:
            yield ListRow(sheet, row.number, _entry(row, columns, len(header.cells)))
        except InputError as error:
            yield ListRow(sheet, row.number, None, Outcome.REFUSED, str(error))


def _why_passed_over(row: Row, header: Row) -> str | None:
    if row.fault:
        return None
    if row.number < header.number:
        return "It is above the headings."
    if list(map(tidy, filter(None, row.cells))) == list(map(tidy, filter(None, header.cells))):
        return "It holds the headings."
    first = tidy(next(filter(None, row.cells)))
    if _TOTAL.fullmatch(first):
        return "It is a total."
    if first.startswith("# "):
        return "It is a comment."
    return None


def _entry(row: Row, columns: dict[Column, int], width: int) -> Entry:
    if row.fault:
        raise InputError(f"{row.fault} Close the quote, or take the line breaks out of the cell.")
    if any(row.cells[width:]):
        raise InputError("It has more cells than the headings. Put a name with a comma in quotes.")
    cells = {column: _cell(row, place) for column, place in columns.items()}
    intake = cells.get(Column.INTAKE)
    return Entry(
        _name(cells),
        _staff_number(cells.get(Column.STAFF_NUMBER, "")),
        one_line(intake, "An intake") if intake else None,
    )


def _cell(row: Row, place: int) -> str:
    if row.odd and place in row.odd.without_value:
        raise InputError(f"It holds {row.odd.without_value[place]}.")
    if row.odd and place in row.odd.merged:
        return row.odd.merged[place]
    if place >= len(row.cells):
        return ""
    return _INVISIBLE.sub("", row.cells[place]).strip()


def _name(cells: dict[Column, str]) -> str:
    parts = [Column.FIRST_NAME, Column.MIDDLE_NAME, Column.LAST_NAME]
    name = " ".join(cells[part] for part in parts if cells.get(part))
    if not name:
        name = _given_name_first(cells.get(Column.NAME, ""))
    if not any(letter.isalpha() for letter in name) or tidy(name) in _NO_VALUE:
        raise InputError("It has no name.")
    # A word processor curls the apostrophe that a trainee will type straight.
    return Trainee.named(name.replace("\u2019", "'")).name


def _given_name_first(name: str) -> str:
    """A name as its owner would type it.

    >>> _given_name_first("Lee, Sam"), _given_name_first("Sam Lee, Jr.")
    ('Sam Lee', 'Sam Lee, Jr.')
    """
    surname, comma, given = name.partition(",")
    if not comma or "," in given or tidy(given).rstrip(".") in _SUFFIXES:
        return name
    return f"{given.strip()} {surname}"


def _staff_number(cell: str) -> str | None:
    # Both are ways to keep a spreadsheet from dropping the leading zeros.
    number = cell.removeprefix("'")
    if number.startswith('="'):
        number = number.removeprefix('="').removesuffix('"')
    if not number or tidy(number) in _NO_VALUE:
        return None
    if _SPOILT_NUMBER.fullmatch(number.lower()):
        raise InputError(f"A spreadsheet has cut its staff number to {quoted(number)}.")
    if whole := _WHOLE_NUMBER.fullmatch(number):
        return whole[1]
    return one_line(number, "A staff number")
