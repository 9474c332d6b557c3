"""Rows as CSV and xlsx. Only a Formula is ever a formula: text stays text."""

import csv
import io
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from xlsxwriter import Workbook

_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r")


class Title(NamedTuple):
    text: str


class Input(NamedTuple):
    """A number that the reader is invited to change."""

    value: Fraction


class Formula(NamedTuple):
    """`value` is stored too, for viewers that do not calculate."""

    text: str
    value: Fraction | float
    shown_as: str


Cell: TypeAlias = str | int | Decimal | Title | Input | Formula | None
Row: TypeAlias = Sequence[Cell]


class Sheet(NamedTuple):
    name: str
    rows: Sequence[Row]
    widths: Sequence[int]


def render_csv(sheet: Sheet) -> bytes:
    """A leading apostrophe keeps a spreadsheet from running text, and the BOM tells it UTF-8."""

    def guarded(cell: Cell) -> Cell:
        cell = cell.text if isinstance(cell, Title) else cell
        risky = isinstance(cell, str) and cell.lstrip(" ").startswith(_STARTS_A_FORMULA)
        return f"'{cell}" if risky else cell

    text = io.StringIO()
    csv.writer(text).writerows(map(guarded, row) for row in sheet.rows)
    return text.getvalue().encode("utf-8-sig")


def render_xlsx(sheets: Sequence[Sheet]) -> bytes:
    data = io.BytesIO()
    with Workbook(data, {"in_memory": True}) as book:
        for name, rows, widths in sheets:
            sheet = book.add_worksheet(name)
            sheet.set_landscape()
            sheet.fit_to_pages(1, 0)
            for column, width in enumerate(widths):
                sheet.set_column(column, column, width)
            for row, (cells, below) in enumerate(pairwise([*rows, []])):
                for column, cell in enumerate(cells):
                    over_number = column < len(below) and not isinstance(
                        below[column], str | Title | None
                    )
                    # Text that a cell to its right would cut off is wrapped.
                    style = {
                        "text_wrap": any(cells[column + 1 :]),
                        "align": "left",
                        "indent": int(column > 0),
                    }
                    if over_number and isinstance(cell, Title):
                        style |= {"align": "right", "indent": 0}
                    _write(book, name, (row, column), cell, style)
    return data.getvalue()


def _write(
    book: Workbook, name: str, at: tuple[int, int], cell: Cell, text_style: Mapping[str, object]
) -> None:
    sheet = book.get_worksheet_by_name(name)
    if isinstance(cell, Formula):
        sheet.write_formula(
            *at, cell.text, book.add_format({"num_format": cell.shown_as}), float(cell.value)
        )
    elif isinstance(cell, Input):
        sheet.write_number(*at, float(cell.value), book.add_format({"bg_color": "#FFF4CC"}))
    elif isinstance(cell, Title | str):
        text = cell if isinstance(cell, str) else cell.text
        style = {
            "bold": isinstance(cell, Title),
            **text_style,
            "quote_prefix": text.startswith(_STARTS_A_FORMULA),
        }
        # XlsxWriter passes a string of this shape through as rich-text XML.
        sheet.write_string(
            *at, f"{text} " if text.startswith("<r>") else text, book.add_format(style)
        )
    elif cell is not None:
        shown_as = "#,##0" if isinstance(cell, int) else "General"
        sheet.write_number(*at, float(cell), book.add_format({"num_format": shown_as}))
