"""Single pages, such as a sign, whose type is scaled to fill the sheet and never spill over."""

from collections.abc import Sequence
from typing import NamedTuple

from documents.canvas import FELT, GREY, INK, PAPER, RULE, Canvas, Printed, print_pdf


class Item(NamedTuple):
    """`style` is "heading", "text" or "small". With a `pay`, it is a line of a paytable."""

    style: str
    text: str
    pay: str = ""


class Notice(NamedTuple):
    """Sizes are in millimetres, and `largest` is the greatest size of type, in points."""

    title: str
    subtitle: str
    columns: Sequence[Sequence[Item]]
    footer: str
    size: tuple[float, float]
    largest: float


_SIZES = {"heading": 1.15, "text": 1.0, "small": 0.82}
# Millimetres of line for each point of type.
_LEADING = 0.47


def render_notices(title: str, notices: Sequence[Notice]) -> Printed:
    def draw(pdf: Canvas) -> None:
        pdf.set_auto_page_break(False)
        for notice in notices:
            _page(pdf, notice)

    items = [item for notice in notices for column in notice.columns for item in column]
    text = [f"{each.title}{each.subtitle}{each.footer}" for each in notices] + [
        i.text + i.pay for i in items
    ]
    return print_pdf(title, "".join(text), draw)


def _page(pdf: Canvas, notice: Notice) -> None:
    width, height = notice.size
    margin, band = min(notice.size) * 0.065, min(notice.size) * 0.11 + 8
    pdf.add_page(format=notice.size)
    pdf.set_margins(margin, margin)
    pdf.set_fill_color(*FELT)
    pdf.rect(margin, margin, pdf.epw, band, "F")
    _one_line(pdf, notice.title, margin + band * 0.12, band * 0.5, PAPER, bold=True)
    _one_line(pdf, notice.subtitle, margin + band * 0.62, band * 0.26, PAPER)
    _one_line(pdf, notice.footer, height - margin - 3, 3, GREY)
    top, count = margin + band + 2, len(notice.columns)
    column_width = (width - (1 + count) * margin) / count
    room, size = height - margin - 5 - top, notice.largest
    while max(_column(pdf, items, column_width, size, None) for items in notice.columns) > room:
        size *= 0.96
    for number, items in enumerate(notice.columns):
        _column(pdf, items, column_width, size, (margin + number * (column_width + margin), top))


def _one_line(
    pdf: Canvas,
    text: str,
    top: float,
    height: float,
    colour: tuple[int, int, int],
    *,
    bold: bool = False,
) -> None:
    text, size = pdf.drawable(text), height / _LEADING
    pdf.pen(size, colour, bold=bold)
    pdf.pen(size * min(1, 0.92 * pdf.epw / (pdf.get_string_width(text) or 1)), colour, bold=bold)
    pdf.set_xy(pdf.l_margin, top)
    pdf.cell(pdf.epw, height, text, align="C")


def _column(
    pdf: Canvas, items: Sequence[Item], width: float, size: float, at: tuple[float, float] | None
) -> float:
    """The column's height. It is drawn only if a place is given."""
    used = 0.0
    for style, text, pay in items:
        points = size * _SIZES[style]
        line, heading = points * _LEADING, style == "heading"
        used += line * (0.7 if heading else 0.18)
        pdf.pen(points, INK, bold=True)
        pay_width = pdf.get_string_width(pay) + 3 if pay else 0
        pdf.pen(points, FELT if heading else INK, bold=heading)
        height = line * pdf.line_count(text, max(width - pay_width, 10))
        if at:
            left, top = at[0], at[1] + used
            pdf.set_xy(left, top)
            pdf.write_lines(text, line, width=max(width - pay_width, 10))
            if pay:
                pdf.pen(points, INK, bold=True)
                pdf.set_xy(left, top)
                pdf.cell(width, line, pay, align="R")
            if pay or heading:
                pdf.set_draw_color(*(FELT if heading else RULE))
                pdf.set_line_width(0.3 if heading else 0.15)
                pdf.line(
                    left + 1,
                    top + height + line * 0.06,
                    left + width - 1,
                    top + height + line * 0.06,
                )
        used += height
    return used
