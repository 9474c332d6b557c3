"""Draws a sheet in two columns, in the largest type that needs no more pages than the smallest."""

from math import ceil

from documents.notices.blocks import Style
from documents.notices.flow import Room, balanced, draw_column, flow
from documents.notices.foot import Foot
from documents.notices.head import Head
from documents.notices.parts import DealersSheet
from documents.notices.typesetting import set_panels
from documents.notices.writer import Pen, Writer

SMALLEST_TYPE = 8

_BODY_SIZES = (10.5, 10, 9.5, 9, 8.5)
_TITLE_SIZES = (24, 22, 20, 18, 16)
_NAME_SIZE = 11
_MARGIN = 14
_BETWEEN_COLUMNS = 8
_GAP = 4.5
_ACROSS = 2
# In millimetres. A row's padding grows with the square of its size of type.
_PADDING_PER_SQUARE_POINT = 0.0065


def draw_sheet(writer: Writer, sheet: DealersSheet) -> None:
    pdf = writer.pdf
    page_width, page_height = pdf.letterhead.paper.size
    width = page_width - 2 * _MARGIN
    column_width = (width - _BETWEEN_COLUMNS) / _ACROSS
    head = Head(writer, sheet.title, _TITLE_SIZES, width, _NAME_SIZE)
    foot = Foot(writer, sheet.mark, SMALLEST_TYPE, width)
    subtitle = Pen(_NAME_SIZE, True, pdf.on_band)
    bar_top = _MARGIN + head.height + 1
    bar_height = subtitle.line_height + 2
    top = bar_top + bar_height + _GAP
    height = page_height - _MARGIN - foot.height - _GAP - top

    def page_count(body: float) -> int:
        panels = set_panels(writer, sheet.panels, _style(column_width, body))
        columns = flow(panels, Room(lambda _: height, _GAP))
        return ceil(len(columns) / _ACROSS)

    pages = page_count(_BODY_SIZES[-1])
    body = next(body for body in _BODY_SIZES if page_count(body) <= pages)
    panels = set_panels(writer, sheet.panels, _style(column_width, body))
    columns = balanced(panels, height, _GAP, pages * _ACROSS)
    starts = range(0, len(columns), _ACROSS)
    for number, start in enumerate(starts, start=1):
        pdf.add_page(format=(page_width, page_height))
        head.draw(_MARGIN, _MARGIN)
        writer.rounded(_MARGIN, bar_top, width, bar_height, pdf.band)
        writer.write(sheet.subtitle, subtitle, _MARGIN + 3, bar_top + 1, width)
        for place, column in enumerate(columns[start : start + _ACROSS]):
            left = _MARGIN + place * (column_width + _BETWEEN_COLUMNS)
            draw_column(column, left, top, _GAP, top + height)
        foot.draw(_MARGIN, page_height - _MARGIN, number, len(starts))


def _style(width: float, body: float) -> Style:
    small = max(SMALLEST_TYPE, 0.88 * body)
    # Larger type means that there is room to spare, so its rows get more air.
    padding = _PADDING_PER_SQUARE_POINT * body**2
    return Style(width, body, small, 1.2 * body, body, padding, picture=body)
