"""Measures and draws the tables of a PDF document. Lengths are in millimetres."""

from collections.abc import Sequence
from typing import NamedTuple

from documents.blocks import Table
from documents.canvas import Canvas
from documents.colours import GREY, INK, LIGHT_GREY, PALE_GREEN
from documents.pdf_type import CELL_POINTS, SMALL_LINE

# Above and below the text of a row.
_PADDING = 0.9
# A column is this much wider than its longest line.
_SLACK = 1.5
_GAP_AFTER_NUMBER = 4
_MOST_GAP_AFTER_LABEL = 4
_GAP_BELOW_TABLE = 1
_RULE_THICKNESS = 0.15
# The widest columns are multiplied by this until the table fits the page.
_SHRINK = 0.99
# A row that is taller than this share of a page is drawn in parts.
_TALLEST_ROW = 0.5


class _ColumnLayout(NamedTuple):
    """Where the text of a column goes."""

    left: float
    width: float


def table_height(pdf: Canvas, table: Table) -> float:
    """A table's height, near enough to decide where a page breaks."""
    widths = _widths(pdf, table)
    return sum(_row_height(pdf, row, widths) for row in _headers_and_rows(table))


def opening_height(pdf: Canvas, table: Table) -> float:
    """The least of a table that can stand at the foot of a page: its headers and a row."""
    widths = _widths(pdf, table)
    rows = _headers_and_rows(table)[:2]
    return sum(_row_height(pdf, _parts(pdf, row, widths)[0], widths) for row in rows)


def draw_table(pdf: Canvas, table: Table) -> None:
    """Draws a table, with its headers again on each new page."""
    columns = _columns(pdf, table)
    widths = [column.width for column in columns]
    needs_headers = True
    for number, row in enumerate(table.rows):
        for part in _parts(pdf, row, widths):
            if pdf.will_page_break(_row_height(pdf, part, widths)):
                pdf.add_page()
                needs_headers = True
            if table.headers and needs_headers:
                _draw_row(pdf, table, table.headers, columns, bold=True, shaded=True)
            needs_headers = False
            _draw_row(pdf, table, part, columns, bold=table.is_total(number))
    pdf.ln(_GAP_BELOW_TABLE)


def _parts(pdf: Canvas, row: Sequence[str], widths: Sequence[float]) -> list[Sequence[str]]:
    """A row, cut between its lines if it is so tall that a page might end inside a cell."""
    cells = [cell.split("\n") for cell in row]
    half = max(map(len, cells)) // 2
    if not half or _row_height(pdf, row, widths) <= pdf.eph * _TALLEST_ROW:
        return [row]
    upper = ["\n".join(lines[:half]) for lines in cells]
    lower = ["\n".join(lines[half:]) for lines in cells]
    return _parts(pdf, upper, widths) + _parts(pdf, lower, widths)


def _draw_row(
    pdf: Canvas,
    table: Table,
    row: Sequence[str],
    columns: Sequence[_ColumnLayout],
    *,
    bold: bool,
    shaded: bool = False,
) -> None:
    top = pdf.y
    height = _row_height(pdf, row, [column.width for column in columns], bold=bold)
    if shaded:
        pdf.fill(pdf.l_margin, top, pdf.epw, height, PALE_GREEN)
    for number, (cell, column) in enumerate(zip(row, columns, strict=True)):
        pdf.pen(CELL_POINTS, GREY if table.is_label(number) else INK, bold=bold)
        pdf.set_xy(column.left, top + _PADDING)
        pdf.write_lines(cell, SMALL_LINE, table.align[number].upper(), column.width)
    pdf.rule(top + height, LIGHT_GREY, _RULE_THICKNESS)
    pdf.set_xy(pdf.l_margin, top + height)


def _row_height(
    pdf: Canvas, row: Sequence[str], widths: Sequence[float], *, bold: bool = False
) -> float:
    pdf.pen(CELL_POINTS, bold=bold)
    most_lines = max(map(pdf.line_count, row, widths))
    return SMALL_LINE * most_lines + 2 * _PADDING


def _columns(pdf: Canvas, table: Table) -> list[_ColumnLayout]:
    columns = []
    used = 0.0
    for number, width in enumerate(_widths(pdf, table)):
        indent = _indent(table, number)
        columns.append(_ColumnLayout(pdf.l_margin + used + indent, width - indent))
        used += width
    return columns


def _widths(pdf: Canvas, table: Table) -> list[float]:
    """The width of each column with its indent, so that together they span the page."""
    needed = _widths_needed(pdf, table)
    spare = pdf.epw - sum(needed)
    if spare < 0:
        return _narrowed(needed, pdf.epw)
    share = spare / len(needed)
    if table.headers:
        return [width + share for width in needed]
    # Labels stay close to what they label, and the last column takes the rest.
    labels = [width + min(_MOST_GAP_AFTER_LABEL, share) for width in needed[:-1]]
    return [*labels, pdf.epw - sum(labels)]


def _widths_needed(pdf: Canvas, table: Table) -> list[float]:
    """The width at which no line of each column wraps, even in bold."""
    pdf.pen(CELL_POINTS, bold=True)
    widths = []
    for number, cells in enumerate(zip(*_headers_and_rows(table), strict=True)):
        lines = pdf.drawable("\n".join(cells)).split("\n")
        longest = max(map(pdf.get_string_width, lines))
        widths.append(longest + 2 * pdf.c_margin + _SLACK + _indent(table, number))
    return widths


def _narrowed(widths: list[float], room: float) -> list[float]:
    """The widths, with the greatest cut down until all of them fit the room."""
    ceiling = max(widths)
    while sum(widths) > room:
        ceiling *= _SHRINK
        widths = [min(width, ceiling) for width in widths]
    return widths


def _indent(table: Table, column: int) -> float:
    """The gap before a column. Text that follows a number would otherwise touch it."""
    follows_number = column > 0 and table.is_right_aligned(column - 1)
    if follows_number and not table.is_right_aligned(column):
        return _GAP_AFTER_NUMBER
    return 0


def _headers_and_rows(table: Table) -> Sequence[Sequence[str]]:
    if table.headers:
        return [table.headers, *table.rows]
    return table.rows
