"""A sheet is rows of cells, rendered as CSV or xlsx. Text in it is never run as a formula."""

import csv
import io
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from math import ceil
from typing import NamedTuple, TypeAlias, assert_never

from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

from documents.blocks import Tone

_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r")
_INPUT_COLOUR = "#FFF4CC"
_NOTICE_STYLES: dict[Tone | None, dict[str, object]] = {
    None: {},
    Tone.GOOD: {"bold": True, "font_color": "#104E3E", "bg_color": "#F0F4F2"},
    Tone.DOUBTFUL: {"bold": True, "font_color": "#A05200", "bg_color": "#FFF0D0"},
    Tone.BAD: {"bold": True, "font_color": "#A82024", "bg_color": "#FBF0F0"},
}
_LINE_POINTS = 15


class Title(NamedTuple):
    """Text in bold, such as the heading of a column."""

    text: str


class Notice(NamedTuple):
    """Text that is folded across the whole sheet, alone in its row. A tone colours it."""

    text: str
    tone: Tone | None = None


class Input(NamedTuple):
    """A number that the reader is invited to change."""

    value: Fraction


class Formula(NamedTuple):
    """A cell that the spreadsheet works out."""

    text: str
    # The result is stored too, for viewers that do not calculate.
    value: Fraction | float
    # A number format, such as "0.00%".
    shown_as: str


Cell: TypeAlias = str | int | Decimal | Title | Notice | Input | Formula | None
Row: TypeAlias = Sequence[Cell]


class Sheet(NamedTuple):
    """One tab of a workbook."""

    name: str
    rows: Sequence[Row]
    # Of each column, in characters.
    widths: Sequence[int]


def render_csv(sheet: Sheet) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    for row in sheet.rows:
        writer.writerow(map(_csv_field, row))
    # The byte order mark tells a spreadsheet that this is UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _csv_field(cell: Cell) -> Cell:
    if isinstance(cell, Title | Notice):
        cell = cell.text
    if isinstance(cell, str) and cell.lstrip(" ").startswith(_STARTS_A_FORMULA):
        # A leading apostrophe keeps a spreadsheet from running it.
        return f"'{cell}"
    return cell


def render_xlsx(sheets: Sequence[Sheet]) -> bytes:
    data = io.BytesIO()
    with Workbook(data, {"in_memory": True}) as book:
        for sheet in sheets:
            _SheetWriter(book, sheet.name, sheet.widths).write(sheet)
    return data.getvalue()


class _SheetWriter:
    """Adds one sheet to an xlsx workbook."""

    def __init__(self, book: Workbook, name: str, widths: Sequence[int]) -> None:
        self._book = book
        self._widths = widths
        self._sheet: Worksheet = book.add_worksheet(name)

    def write(self, sheet: Sheet) -> None:
        self._sheet.set_landscape()
        # One page wide, and as many pages long as it takes.
        self._sheet.fit_to_pages(1, 0)
        for column, width in enumerate(sheet.widths):
            self._sheet.set_column(column, column, width)
        for row, (cells, below) in enumerate(pairwise([*sheet.rows, []])):
            for column in range(len(cells)):
                self._write_cell(row, column, cells, below)

    def _write_cell(self, row: int, column: int, cells: Row, below: Row) -> None:
        """Writes one of a row's `cells`. `below` is the next row."""
        cell = cells[column]
        match cell:
            case Formula():
                style = self._book.add_format({"num_format": cell.shown_as})
                self._sheet.write_formula(row, column, cell.text, style, float(cell.value))
            case Input():
                self._write_number(row, column, cell.value, {"bg_color": _INPUT_COLOUR})
            case int():
                self._write_number(row, column, cell, {"num_format": "#,##0"})
            case Decimal():
                self._write_number(row, column, cell, {"num_format": "General"})
            case Title():
                self._write_text(row, column, cell.text, _title_style(cells, column, below))
            case Notice():
                self._write_notice(row, cell)
            case str():
                self._write_text(row, column, cell, _text_style(cells, column))
            case None:
                pass
            case _:
                assert_never(cell)

    def _write_notice(self, row: int, notice: Notice) -> None:
        style = _NOTICE_STYLES[notice.tone] | {"text_wrap": True, "valign": "top"}
        self._sheet.merge_range(
            row, 0, row, len(self._widths) - 1, "", self._book.add_format(style)
        )
        # A spreadsheet does not fit a row's height to merged cells.
        self._sheet.set_row(row, _LINE_POINTS * ceil(len(notice.text) / sum(self._widths)))
        self._write_text(row, 0, notice.text, style)

    def _write_number(
        self, row: int, column: int, number: int | Decimal | Fraction, style: dict[str, object]
    ) -> None:
        self._sheet.write_number(row, column, float(number), self._book.add_format(style))

    def _write_text(self, row: int, column: int, text: str, style: dict[str, object]) -> None:
        style = style | {"quote_prefix": text.startswith(_STARTS_A_FORMULA)}
        if text.startswith("<r>"):
            # XlsxWriter passes a string that also ends in "</r>" through as rich-text XML.
            text += " "
        self._sheet.write_string(row, column, text, self._book.add_format(style))


def _text_style(cells: Row, column: int) -> dict[str, object]:
    would_be_cut_off = any(cells[column + 1 :])
    indent = 1 if column else 0
    return {"bold": False, "text_wrap": would_be_cut_off, "align": "left", "indent": indent}


def _title_style(cells: Row, column: int, below: Row) -> dict[str, object]:
    style = _text_style(cells, column) | {"bold": True}
    heads_numbers = column < len(below) and _is_number(below[column])
    if heads_numbers:
        return style | {"align": "right", "indent": 0}
    return style


def _is_number(cell: Cell) -> bool:
    return isinstance(cell, int | Decimal | Input | Formula)
