"""Reads the rows of each sheet of an Excel workbook, hidden or not."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime, time
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple
from zipfile import ZipFile

from rules.basics.errors import InputError
from rules.basics.sheets.limits import check_size
from rules.basics.sheets.rows import OddCells, Row
from rules.basics.sheets.xlsx_survey import SheetSurvey, Surveyor, Zeros
from rules.basics.words import quoted

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

# The first bytes of a file say what kind it is.
_XLSX_START = b"PK\x03\x04"
_OLD_EXCEL_START = b"\xd0\xcf\x11\xe0"
# A spreadsheet's sums leave rounding errors, which lie beyond this many decimal places.
_PLACES = 6
# This many rows at the top of a sheet show which of its columns hold times of day.
_ROWS_LOOKED_AT = 1000


class _Merged(NamedTuple):
    """A range that is merged over several rows. Its value stands in its first cell."""

    first_row: int
    last_row: int
    column: int


def is_workbook(file: BinaryIO, path: Path) -> bool:
    """Whether a file is a workbook, whatever it is called. One that cannot be read is refused."""
    start = file.read(len(_XLSX_START))
    file.seek(0)
    if start == _OLD_EXCEL_START:
        raise InputError(f"{path} is an old or locked Excel file. Save it as .xlsx or CSV.")
    return start == _XLSX_START


def xlsx_sheets(file: BinaryIO, path: Path, zeros: Zeros) -> Iterator[tuple[str, Iterator[Row]]]:
    """Each sheet's name and rows. The name is empty where there is only one sheet."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    with _refusing_damage(path):
        surveyor = Surveyor(ZipFile(file), path, zeros)
        file.seek(0)
        book = CalamineWorkbook.from_filelike(file)
    names = [sheet.name for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    for name in names:
        with _refusing_damage(path):
            survey = surveyor.survey(name)
            sheet = book.get_sheet_by_name(name, load_merged_cells=True)
        yield name if len(names) > 1 else "", _rows(sheet, survey, path)


def _rows(sheet: "CalamineSheet", survey: SheetSurvey, path: Path) -> Iterator[Row]:
    where = f"{path}, sheet {quoted(sheet.name)}, row"
    with _refusing_damage(path):
        waiting = _merged_ranges(sheet)
        values: dict[_Merged, str] = {}
        for number, cells in enumerate(_cells(sheet, survey), start=1):
            check_size(cells, where, number)
            while waiting and waiting[-1].first_row == number:
                merged = waiting.pop()
                if merged.column < len(cells) and cells[merged.column]:
                    values[merged] = cells[merged.column]
            if not values and number not in survey.without_value:
                yield Row(number, cells)
                continue
            by_column = {merged.column: value for merged, value in values.items()}
            yield Row(number, cells, odd=OddCells(survey.without_value.get(number, {}), by_column))
            values = {merged: value for merged, value in values.items() if merged.last_row > number}


def _cells(sheet: "CalamineSheet", survey: SheetSurvey) -> Iterator[list[str]]:
    """The text of each row from the first, and of each of its cells from column A."""
    number = 0
    if sheet.start is not None:
        # Calamine gives the empty rows at the top, but not the empty columns at the left.
        margin = [""] * sheet.start[1]
        for number, values in enumerate(_with_midnights(sheet.iter_rows()), start=1):
            yield _as_shown([*margin, *map(_cell_text, values)], survey, number)
    # It also ends before any last rows that hold only formulas with no results.
    for later in range(number + 1, max(survey.shown, default=0) + 1):
        yield _as_shown([], survey, later)


def _with_midnights(rows: Iterator[Sequence[object]]) -> Iterator[Sequence[object]]:
    """Calamine gives midnight as a date alone. Among dates with times, it gets its time back."""
    top = list(islice(rows, _ROWS_LOOKED_AT))
    timed: set[int] = set()
    for values in top:
        timed.update(column for column, value in enumerate(values) if isinstance(value, datetime))
    for values in chain(top, rows):
        for column in timed:
            value = values[column]
            if type(value) is date:
                values = [
                    *values[:column],
                    datetime.combine(value, time.min),
                    *values[column + 1 :],
                ]
        yield values


def _as_shown(cells: list[str], survey: SheetSurvey, number: int) -> list[str]:
    if number in survey.shown:
        for column, text in survey.shown[number].items():
            cells += [""] * (column + 1 - len(cells))
            cells[column] = text
    return cells


def _merged_ranges(sheet: "CalamineSheet") -> list[_Merged]:
    """The ranges that join rows which hold something, with the top one last.

    One that only joins a row to empty ones makes that row taller, and is left out.
    """
    ranges = [
        _Merged(top + 1, bottom + 1, left)
        for (top, left), (bottom, _) in sheet.merged_cell_ranges or ()
        if bottom > top
    ]
    if not ranges or sheet.start is None:
        return []
    # A byte for each row, which is 1 if the row holds anything.
    filled = bytes(values.count("") < len(values) for values in sheet.iter_rows())
    joining = [
        merged for merged in ranges if filled.find(1, merged.first_row, merged.last_row) >= 0
    ]
    return sorted(joining, reverse=True)


def _cell_text(value: object) -> str:
    """A cell as text. Dates and times are in the order of ISO 8601: 2026-03-04 21:15:00."""
    if isinstance(value, str):
        return value.strip()
    if not isinstance(value, float):
        return str(value)
    if value.is_integer():
        return str(int(value))
    return f"{round(value, _PLACES):f}".rstrip("0").rstrip(".")


@contextmanager
def _refusing_damage(path: Path) -> Iterator[None]:
    """Turns any failure into an InputError: the zip, the XML and calamine each have their own."""
    try:
        yield
    except (InputError, KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except BaseException as error:  # A panic in calamine is not an Exception.
        raise InputError(f"{path} cannot be read as a workbook: {error}") from None
