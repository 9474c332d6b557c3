"""A notice is a single page, such as a sign, whose type is scaled so that it never spills over.

Lengths are in millimetres, and sizes of type are in points.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from documents.canvas import Canvas, Printed, print_pdf
from documents.colours import GREEN, GREY, INK, LIGHT_GREY, WHITE, Colour


class Item(NamedTuple):
    """A heading, a paragraph, or a line of a paytable."""

    style: Literal["heading", "text", "small"]
    text: str
    # Set at the right of the column, for a line of a paytable.
    pay: str = ""


class Notice(NamedTuple):
    """One page: a title on a green band, columns of items, and a line at the foot."""

    title: str
    subtitle: str
    columns: Sequence[Sequence[Item]]
    footer: str
    # The page's width and height.
    size: tuple[float, float]
    # The greatest size of type for the items.
    largest: float


class _Style(NamedTuple):
    """How one style of item is set."""

    # The size of its type, as a multiple of the page's.
    scale: float
    # In lines.
    space_above: float
    colour: Colour
    bold: bool


class _Measured(NamedTuple):
    """The room that an item takes, at one size of type."""

    points: float
    line_height: float
    space_above: float
    # What the pay leaves of the column.
    text_width: float
    height: float


_STYLES = {
    "heading": _Style(scale=1.15, space_above=0.7, colour=GREEN, bold=True),
    "text": _Style(scale=1.0, space_above=0.18, colour=INK, bold=False),
    "small": _Style(scale=0.82, space_above=0.18, colour=INK, bold=False),
}
_LINE_HEIGHT_PER_POINT = 0.47
# Type that does not fit is multiplied by this until it does.
_SHRINK = 0.96

# These two are shares of the page's shorter side.
_MARGIN_SHARE = 0.065
_BAND_SHARE = 0.11
_BAND_EXTRA_HEIGHT = 8
_GAP_BELOW_BAND = 2
# These four are shares of the band's height.
_TITLE_TOP = 0.12
_TITLE_HEIGHT = 0.5
_SUBTITLE_TOP = 0.62
_SUBTITLE_HEIGHT = 0.26
# The share of the width between the margins that a centred line may fill.
_WIDEST_LINE = 0.92
_FOOTER_HEIGHT = 3
_FOOTER_ROOM = 5

_GAP_BEFORE_PAY = 3
_NARROWEST_TEXT = 10
_UNDERLINE_INSET = 1
# In lines.
_UNDERLINE_DROP = 0.06
_HEADING_UNDERLINE = 0.3
_PAY_UNDERLINE = 0.15


def render_notices(title: str, notices: Sequence[Notice]) -> Printed:
    """A PDF with a page for each notice."""

    def draw(pdf: Canvas) -> None:
        pdf.set_auto_page_break(False)
        for notice in notices:
            _draw_page(pdf, notice)

    return print_pdf(title, "".join(_texts_in(notices)), draw)


def _texts_in(notices: Sequence[Notice]) -> Iterator[str]:
    for notice in notices:
        yield from (notice.title, notice.subtitle, notice.footer)
        for column in notice.columns:
            for item in column:
                yield from (item.text, item.pay)


def _draw_page(pdf: Canvas, notice: Notice) -> None:
    page_width, page_height = notice.size
    margin = min(notice.size) * _MARGIN_SHARE
    band_height = min(notice.size) * _BAND_SHARE + _BAND_EXTRA_HEIGHT
    bottom = page_height - margin
    pdf.add_page(format=notice.size)
    pdf.set_margins(margin, margin)
    _draw_band(pdf, notice, margin, band_height)
    _draw_centred(pdf, notice.footer, bottom - _FOOTER_HEIGHT, _FOOTER_HEIGHT, GREY)

    top = margin + band_height + _GAP_BELOW_BAND
    columns = len(notice.columns)
    # Columns are as far from each other as from the edges.
    column_width = (page_width - (1 + columns) * margin) / columns
    points = _points_that_fit(pdf, notice, column_width, bottom - _FOOTER_ROOM - top)
    for number, items in enumerate(notice.columns):
        left = margin + number * (column_width + margin)
        _draw_column(pdf, items, left, top, column_width, points)


def _draw_band(pdf: Canvas, notice: Notice, margin: float, height: float) -> None:
    pdf.fill(margin, margin, pdf.epw, height, GREEN)
    title_top = margin + height * _TITLE_TOP
    _draw_centred(pdf, notice.title, title_top, height * _TITLE_HEIGHT, WHITE, bold=True)
    subtitle_top = margin + height * _SUBTITLE_TOP
    _draw_centred(pdf, notice.subtitle, subtitle_top, height * _SUBTITLE_HEIGHT, WHITE)


def _draw_centred(
    pdf: Canvas, text: str, top: float, height: float, colour: Colour, *, bold: bool = False
) -> None:
    """Writes one line across the page, in type of this height, or smaller if it is too long."""
    text = pdf.drawable(text)
    points = height / _LINE_HEIGHT_PER_POINT
    pdf.pen(points, colour, bold=bold)
    width = pdf.get_string_width(text)
    room = _WIDEST_LINE * pdf.epw
    if width > room:
        pdf.pen(points * (room / width), colour, bold=bold)
    pdf.set_xy(pdf.l_margin, top)
    pdf.write_line(text, pdf.epw, height, "C")


def _points_that_fit(pdf: Canvas, notice: Notice, width: float, height: float) -> float:
    """The greatest size of type at which every column fits this width and height."""
    points = notice.largest
    while max(_column_height(pdf, items, width, points) for items in notice.columns) > height:
        points *= _SHRINK
    return points


def _column_height(pdf: Canvas, items: Sequence[Item], width: float, points: float) -> float:
    height = 0.0
    for item in items:
        measured = _measure(pdf, item, width, points)
        height += measured.space_above
        height += measured.height
    return height


def _measure(pdf: Canvas, item: Item, width: float, page_points: float) -> _Measured:
    style = _STYLES[item.style]
    points = page_points * style.scale
    line_height = points * _LINE_HEIGHT_PER_POINT
    pdf.pen(points, bold=True)
    text_width = width
    if item.pay:
        text_width -= pdf.get_string_width(item.pay) + _GAP_BEFORE_PAY
    text_width = max(text_width, _NARROWEST_TEXT)
    pdf.pen(points, style.colour, bold=style.bold)
    height = line_height * pdf.line_count(item.text, text_width)
    return _Measured(points, line_height, line_height * style.space_above, text_width, height)


def _draw_column(
    pdf: Canvas, items: Sequence[Item], left: float, top: float, width: float, points: float
) -> None:
    used = 0.0
    for item in items:
        measured = _measure(pdf, item, width, points)
        used += measured.space_above
        _draw_item(pdf, item, measured, left, top + used, width)
        used += measured.height


def _draw_item(
    pdf: Canvas, item: Item, measured: _Measured, left: float, top: float, width: float
) -> None:
    style = _STYLES[item.style]
    pdf.pen(measured.points, style.colour, bold=style.bold)
    pdf.set_xy(left, top)
    pdf.write_lines(item.text, measured.line_height, width=measured.text_width)
    if item.pay:
        pdf.pen(measured.points, bold=True)
        pdf.set_xy(left, top)
        pdf.cell(width, measured.line_height, item.pay, align="R")
    if item.style == "heading":
        pdf.stroke(GREEN, _HEADING_UNDERLINE)
    elif item.pay:
        pdf.stroke(LIGHT_GREY, _PAY_UNDERLINE)
    else:
        return
    y = top + measured.height + measured.line_height * _UNDERLINE_DROP
    pdf.line(left + _UNDERLINE_INSET, y, left + width - _UNDERLINE_INSET, y)
