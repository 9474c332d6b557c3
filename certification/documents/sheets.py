"""Rows as CSV and xlsx, in which text stays text."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, Cell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.worksheet import Worksheet

Value = str | int | Decimal | None
Rows = Sequence[Sequence[Value]]

_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def render_csv(rows: Rows) -> bytes:
    """A leading apostrophe keeps a spreadsheet from running text, and the BOM tells it UTF-8."""

    def guarded(value: Value) -> Value:
        risky = isinstance(value, str) and value.lstrip(" ").startswith(_STARTS_A_FORMULA)
        return f"'{value}" if risky else value

    text = io.StringIO()
    csv.writer(text).writerows(map(guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def put(sheet: Worksheet, row: int, column: int, value: Value, *, bold: bool = False) -> Cell:
    """Writes a value that is never taken for a formula."""
    cell = sheet.cell(row, column)
    assert isinstance(cell, Cell)
    cell.value = ILLEGAL_CHARACTERS_RE.sub(" ", value) if isinstance(value, str) else value
    if isinstance(value, str):
        cell.data_type = "s"
        cell.quotePrefix = value.startswith(_STARTS_A_FORMULA)
    if bold:
        cell.font = Font(bold=True)
    return cell


def set_widths(sheet: Worksheet, widths: Iterable[int]) -> None:
    for column, width in enumerate(widths, start=1):
        sheet.column_dimensions[get_column_letter(column)].width = width


def workbook_bytes(book: Workbook) -> bytes:
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def render_xlsx(sheets: Mapping[str, Rows]) -> bytes:
    """The first row of each sheet is its header."""
    book = Workbook()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for number, row in enumerate(rows, start=1):
            for column, value in enumerate(row, start=1):
                put(sheet, number, column, value, bold=number == 1)
        columns = zip(*rows, strict=True)
        set_widths(sheet, (min(60, 3 + max(len(str(each)) for each in cells)) for cells in columns))
        sheet.freeze_panes = "A2"
    return workbook_bytes(book)
