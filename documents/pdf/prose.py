"""Measures and draws the headings, paragraphs and lists of a PDF. Lengths are in millimetres."""

from documents.blocks import Bullets, Heading, Paragraph
from documents.canvas import Canvas
from documents.colours import GREY
from documents.pdf.keeping import rooms_needed
from documents.pdf.sizes import (
    BODY_LINE,
    BODY_POINTS,
    HEADING_LINE,
    HEADING_POINTS,
    MINOR_HEADING_POINTS,
    SMALL_LINE,
    SMALL_POINTS,
)

_GAP_ABOVE_HEADING = 4
_GAP_ABOVE_MINOR_HEADING = 1.5
_BULLET_WIDTH = 5


def heading_height(pdf: Canvas, heading: Heading) -> float:
    _heading_pen(pdf, heading)
    return _gap_above(heading) + HEADING_LINE * pdf.line_count(heading.text, pdf.epw)


def draw_heading(pdf: Canvas, heading: Heading) -> None:
    pdf.ln(_gap_above(heading))
    _heading_pen(pdf, heading)
    pdf.write_lines(heading.text, HEADING_LINE)


def _gap_above(heading: Heading) -> float:
    return _GAP_ABOVE_MINOR_HEADING if heading.minor else _GAP_ABOVE_HEADING


def _heading_pen(pdf: Canvas, heading: Heading) -> None:
    if heading.minor:
        pdf.pen(MINOR_HEADING_POINTS, bold=True)
    else:
        pdf.pen(HEADING_POINTS, pdf.accent, bold=True)


def paragraph_height(pdf: Canvas, paragraph: Paragraph) -> float:
    _paragraph_pen(pdf, paragraph)
    return _line_height(paragraph) * pdf.line_count(paragraph.text, pdf.epw)


def draw_paragraph(pdf: Canvas, paragraph: Paragraph) -> None:
    _paragraph_pen(pdf, paragraph)
    pdf.write_lines(paragraph.text, _line_height(paragraph))


def _line_height(paragraph: Paragraph) -> float:
    return SMALL_LINE if paragraph.small else BODY_LINE


def _paragraph_pen(pdf: Canvas, paragraph: Paragraph) -> None:
    if paragraph.small:
        pdf.pen(SMALL_POINTS, GREY)
    else:
        pdf.pen(BODY_POINTS)


def item_heights(pdf: Canvas, bullets: Bullets) -> list[float]:
    pdf.pen(BODY_POINTS)
    return [BODY_LINE * pdf.line_count(item, pdf.epw - _BULLET_WIDTH) for item in bullets.items]


def draw_bullets(pdf: Canvas, bullets: Bullets, kept_after: float) -> None:
    """Draws a list, whose last items share their page with `kept_after` of what follows."""
    rooms = rooms_needed(item_heights(pdf, bullets), kept_after)
    pdf.pen(BODY_POINTS)
    for item, room in zip(bullets.items, rooms, strict=True):
        pdf.make_room(room)
        pdf.cell(_BULLET_WIDTH, BODY_LINE, "•")
        pdf.write_lines(item, BODY_LINE)
        pdf.set_x(pdf.l_margin)
