"""Measures and draws the tables of a PDF document. Lengths are in millimetres."""

from collections.abc import Sequence
from typing import NamedTuple

from documents.blocks import Table
from documents.canvas import Canvas
from documents.colours import GREY, INK, LIGHT_GREY
from documents.pdf.keeping import rooms_needed
from documents.pdf.sizes import CELL_POINTS, SMALL_LINE

# A column is this much wider than its longest line.
_SLACK = 1.5
_GAP_AFTER_NUMBER = 4
_GAP_AFTER_TEXT = 3
# A narrow column gives up no more than this share of itself to that gap.
_MOST_SHARE_OF_GAP = 0.1
_MOST_GAP_AFTER_LABEL = 4
_GAP_BELOW_TABLE = 1
_RULE_THICKNESS = 0.15
# The widest columns are multiplied by this until the table fits the page.
_SHRINK = 0.99
# A row that is taller than this share of a page is drawn in parts.
_TALLEST_ROW = 0.5


class _Setting(NamedTuple):
    """How large a table is set."""

    points: float
    line: float
    # Above and below the text of a row.
    padding: float


_ORDINARY = _Setting(CELL_POINTS, SMALL_LINE, padding=0.9)
_DENSE = _Setting(points=7.5, line=3.5, padding=0.4)


class _ColumnLayout(NamedTuple):
    """Where the text of a column goes."""

    left: float
    width: float


class _Piece(NamedTuple):
    """A row, or a part of a very tall one."""

    cells: Sequence[str]
    height: float
    bold: bool


def table_height(pdf: Canvas, table: Table) -> float:
    widths = [column.width for column in _columns(pdf, table)]
    heights = [piece.height for piece in _pieces(pdf, table, widths)]
    return _headers_height(pdf, table, widths) + sum(heights) + _GAP_BELOW_TABLE


def opening_height(pdf: Canvas, table: Table, kept_after: float) -> float:
    """The least of a table that can stand at the foot of a page: its headers and a row."""
    widths = [column.width for column in _columns(pdf, table)]
    rooms = _rooms(_pieces(pdf, table, widths), kept_after)
    return _headers_height(pdf, table, widths) + sum(rooms[:1])


def draw_table(pdf: Canvas, table: Table, kept_after: float) -> None:
    """Draws a table, with its headers and the name of any open group again on each new page.

    Its last rows share their page with `kept_after` of what follows.
    """
    columns = _columns(pdf, table)
    widths = [column.width for column in columns]
    pieces = _pieces(pdf, table, widths)
    headers = _Piece(table.headers, _headers_height(pdf, table, widths), bold=True)
    group = ""
    for number, (piece, room) in enumerate(zip(pieces, _rooms(pieces, kept_after), strict=True)):
        is_first_on_its_page = pdf.make_room(room) or number == 0
        if table.headers and is_first_on_its_page:
            pdf.fill(pdf.l_margin, pdf.y, pdf.epw, headers.height, pdf.tint)
            _draw_piece(pdf, table, headers, columns)
        group = piece.cells[0] or group
        if table.grouped and is_first_on_its_page:
            _draw_piece(pdf, table, _with_group(pdf, table, piece, group, widths), columns)
        else:
            _draw_piece(pdf, table, piece, columns)
    pdf.ln(_GAP_BELOW_TABLE)


def _with_group(
    pdf: Canvas, table: Table, piece: _Piece, group: str, widths: Sequence[float]
) -> _Piece:
    """A piece that starts with the name of its group, which may make it taller."""
    cells = [group, *piece.cells[1:]]
    return _Piece(cells, _row_height(pdf, table, cells, widths, bold=piece.bold), piece.bold)


def _headers_height(pdf: Canvas, table: Table, widths: Sequence[float]) -> float:
    if not table.headers:
        return 0
    return _row_height(pdf, table, table.headers, widths, bold=True)


def _rooms(pieces: Sequence[_Piece], kept_after: float) -> list[float]:
    if kept_after:
        kept_after += _GAP_BELOW_TABLE
    return rooms_needed([piece.height for piece in pieces], kept_after)


def _pieces(pdf: Canvas, table: Table, widths: Sequence[float]) -> list[_Piece]:
    pieces = []
    for number, row in enumerate(table.rows):
        bold = table.is_total(number)
        for part in _parts(pdf, table, row, widths):
            pieces.append(_Piece(part, _row_height(pdf, table, part, widths, bold=bold), bold))
    return pieces


def _parts(
    pdf: Canvas, table: Table, row: Sequence[str], widths: Sequence[float]
) -> list[Sequence[str]]:
    """A row, cut between its lines if it is so tall that a page might end inside a cell."""
    cells = [cell.split("\n") for cell in row]
    half = max(map(len, cells)) // 2
    if not half or _row_height(pdf, table, row, widths) <= pdf.eph * _TALLEST_ROW:
        return [row]
    upper = ["\n".join(lines[:half]) for lines in cells]
    lower = ["\n".join(lines[half:]) for lines in cells]
    return _parts(pdf, table, upper, widths) + _parts(pdf, table, lower, widths)


def _draw_piece(pdf: Canvas, table: Table, piece: _Piece, columns: Sequence[_ColumnLayout]) -> None:
    top = pdf.y
    setting = _setting(table)
    for number, (cell, column) in enumerate(zip(piece.cells, columns, strict=True)):
        pdf.pen(setting.points, GREY if table.is_label(number) else INK, bold=piece.bold)
        pdf.set_xy(column.left, top + setting.padding)
        pdf.write_lines(cell, setting.line, table.align[number].upper(), column.width)
    pdf.rule(top + piece.height, LIGHT_GREY, _RULE_THICKNESS)
    pdf.set_xy(pdf.l_margin, top + piece.height)


def _row_height(
    pdf: Canvas, table: Table, row: Sequence[str], widths: Sequence[float], *, bold: bool = False
) -> float:
    setting = _setting(table)
    pdf.pen(setting.points, bold=bold)
    most_lines = max(map(pdf.line_count, row, widths))
    return setting.line * most_lines + 2 * setting.padding


def _columns(pdf: Canvas, table: Table) -> list[_ColumnLayout]:
    columns = []
    used = 0.0
    needed = _widths_needed(pdf, table)
    for number, width in enumerate(_widths(pdf, table, needed)):
        indent = _indent(table, number)
        room = width - indent
        is_last = number == len(needed) - 1
        if width < needed[number] and not is_last and not table.is_right_aligned(number):
            # Text that wraps fills its column, and would run up to the next.
            room -= min(_GAP_AFTER_TEXT, room * _MOST_SHARE_OF_GAP)
        columns.append(_ColumnLayout(pdf.l_margin + used + indent, room))
        used += width
    return columns


def _widths(pdf: Canvas, table: Table, needed: list[float]) -> list[float]:
    """The width of each column with its indent, so that together they span the page."""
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
    pdf.pen(_setting(table).points, bold=True)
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


def _setting(table: Table) -> _Setting:
    return _DENSE if table.dense else _ORDINARY
