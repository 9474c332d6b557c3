"""A sheet is rows of cells, rendered as CSV or xlsx. Text in it is never run as a formula."""

import csv
import io
from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import chain, pairwise
from math import ceil
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypeAlias, assert_never

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.format import Format
from xlsxwriter.worksheet import Worksheet

from documents.blocks import Tone
from documents.colours import AMBER, GREEN, PALE_AMBER, PALE_GREEN, PALE_RED, RED
from documents.letterhead import PLAIN, Letterhead
from documents.sheet_pages import set_up_pages

_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r")
_INPUT_COLOUR = "#FFF4CC"
_NOTICE_STYLES: dict[Tone | None, dict[str, object]] = {
    None: {},
    Tone.GOOD: {"bold": True, "font_color": GREEN.code, "bg_color": PALE_GREEN.code},
    Tone.DOUBTFUL: {"bold": True, "font_color": AMBER.code, "bg_color": PALE_AMBER.code},
    Tone.BAD: {"bold": True, "font_color": RED.code, "bg_color": PALE_RED.code},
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


class Money(NamedTuple):
    """An amount, which is shown with two decimal places."""

    value: Decimal


class Formula(NamedTuple):
    """A cell that the spreadsheet works out."""

    text: str
    # The result is stored too, for viewers that do not calculate.
    value: Fraction | float
    # A number format, such as "0.00%".
    shown_as: str


Cell: TypeAlias = str | int | Decimal | Title | Notice | Input | Money | Formula | None
Row: TypeAlias = Sequence[Cell]


class Sheet(NamedTuple):
    """One tab of a workbook."""

    name: str
    rows: Iterable[Row]
    # Of each column, in characters.
    widths: Sequence[int]
    # Whether the first row stays in view, heads each printed page, and can filter the others.
    has_header: bool = False
    # Whether even the last text of a row is folded within its column.
    folds_text: bool = False
    # For the foot of each printed page.
    footer: str = ""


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
    if isinstance(cell, Money):
        return cell.value
    if isinstance(cell, str) and cell.lstrip(" ").startswith(_STARTS_A_FORMULA):
        # A leading apostrophe keeps a spreadsheet from running it.
        return f"'{cell}"
    return cell


def render_xlsx(sheets: Sequence[Sheet], letterhead: Letterhead = PLAIN) -> bytes:
    data = io.BytesIO()
    with Workbook(data, {"in_memory": True}) as book:
        for sheet in sheets:
            _SheetWriter(book, sheet.name, sheet.widths).write(sheet, letterhead)
    return data.getvalue()


def render_long_xlsx(sheets: Sequence[Sheet], letterhead: Letterhead = PLAIN) -> bytes:
    """As `render_xlsx`, with the rows in temporary files. A full disk raises an OSError."""
    data = io.BytesIO()
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        book = Workbook(data, {"constant_memory": True, "tmpdir": folder})
        for sheet in sheets:
            _SheetWriter(book, sheet.name, sheet.widths).write(sheet, letterhead)
        try:
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None
    return data.getvalue()


class _SheetWriter:
    """Adds one sheet to an xlsx workbook."""

    def __init__(self, book: Workbook, name: str, widths: Sequence[int]) -> None:
        self._book = book
        self._widths = widths
        self._sheet: Worksheet = book.add_worksheet(name)
        self._formats: dict[tuple[tuple[str, object], ...], Format] = {}
        self._folds_text = False

    def write(self, sheet: Sheet, letterhead: Letterhead) -> None:
        set_up_pages(self._sheet, letterhead, sheet.footer)
        for column, width in enumerate(sheet.widths):
            self._sheet.set_column(column, column, width)
        self._folds_text = sheet.folds_text
        row = 0
        for row, (cells, below) in enumerate(pairwise(chain(sheet.rows, [[]]))):
            for column in range(len(cells)):
                self._write_cell(row, column, cells, below)
        if sheet.has_header:
            self._sheet.freeze_panes(1, 0)
            self._sheet.repeat_rows(0)
            self._sheet.autofilter(0, 0, row, len(sheet.widths) - 1)

    def _format(self, style: dict[str, object]) -> Format:
        """One format for all the cells of a style, since each takes much memory."""
        key = tuple(style.items())
        if key not in self._formats:
            self._formats[key] = self._book.add_format(style)
        return self._formats[key]

    def _write_cell(self, row: int, column: int, cells: Row, below: Row) -> None:
        """Writes one of a row's `cells`. `below` is the next row."""
        cell = cells[column]
        match cell:
            case Formula():
                style = self._book.add_format({"num_format": cell.shown_as})
                self._sheet.write_formula(row, column, cell.text, style, float(cell.value))
            case Input():
                self._write_number(row, column, cell.value, {"bg_color": _INPUT_COLOUR})
            case Money():
                self._write_number(row, column, cell.value, {"num_format": "#,##0.00"})
            case int() | Decimal():
                shown_as = "#,##0" if isinstance(cell, int) else "General"
                self._write_number(row, column, cell, {"num_format": shown_as})
            case Title():
                self._write_text(row, column, cell.text, _title_style(cells, column, below))
            case Notice():
                self._write_notice(row, cell)
            case str():
                self._write_text(row, column, cell, _text_style(cells, column, self._folds_text))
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
        self._sheet.write_number(row, column, float(number), self._format(style))

    def _write_text(self, row: int, column: int, text: str, style: dict[str, object]) -> None:
        style = style | {"quote_prefix": text.startswith(_STARTS_A_FORMULA)}
        if text.startswith("<r>"):
            # XlsxWriter passes a string that also ends in "</r>" through as rich-text XML.
            text += " "
        self._sheet.write_string(row, column, text, self._format(style))


def _text_style(cells: Row, column: int, always_folded: bool = False) -> dict[str, object]:
    would_be_cut_off = any(cells[column + 1 :])
    is_folded = always_folded or would_be_cut_off
    indent = 1 if column else 0
    return {"bold": False, "text_wrap": is_folded, "align": "left", "indent": indent}


def _title_style(cells: Row, column: int, below: Row) -> dict[str, object]:
    style = _text_style(cells, column) | {"bold": True}
    heads_numbers = column < len(below) and _is_number(below[column])
    if heads_numbers:
        return style | {"align": "right", "indent": 0}
    return style


def _is_number(cell: Cell) -> bool:
    return isinstance(cell, int | Decimal | Input | Money | Formula)
