"""Renders a document as a PDF, and decides where its pages break. Lengths are in millimetres."""

from collections.abc import Sequence
from io import BytesIO
from typing import assert_never

from documents.blocks import (
    BetSpots,
    Block,
    Bullets,
    Document,
    Heading,
    PageBreak,
    Paragraph,
    Picture,
    ShownHands,
    Signatures,
    Table,
    Together,
    VerdictBox,
)
from documents.canvas import Canvas, Printed, print_pdf
from documents.colours import GREY
from documents.letterhead import PLAIN, Letterhead
from documents.pdf_chips import draw_spots, spots_height
from documents.pdf_drawings import draw_hands, draw_signatures, draw_verdict, hands_height
from documents.pdf_tables import draw_table, opening_height, table_height
from documents.pdf_type import (
    BODY_LINE,
    BODY_POINTS,
    HEADING_LINE,
    HEADING_POINTS,
    MINOR_HEADING_POINTS,
    SMALL_LINE,
    SMALL_POINTS,
    SUBTITLE_POINTS,
    TITLE_LINE,
    TITLE_POINTS,
)

_MARGIN = 18
_BOTTOM_MARGIN = 20
_TITLE_RULE_DROP = 2
_TITLE_RULE_THICKNESS = 0.6
_BULLET_WIDTH = 5

_GAP_BELOW_TITLE = 6
_GAP_ABOVE_HEADING = 4
_GAP_ABOVE_MINOR_HEADING = 1.5
_GAP_BELOW_HEADING = 1
_GAP_BELOW_BLOCK = 2

# A block is kept on one page if it is shorter than this share of one.
_KEPT_WHOLE = 0.5
_KEPT_WHOLE_IF_TOGETHER = 0.95
# A taller block starts wherever this much of a page is left.
_ROOM_TO_START = 35

# Blocks that are not measured are taken to be this tall.
_USUAL_HEIGHT = 10
_PICTURE_HEIGHT = 50
_SIGNATURES_HEIGHT = 22
_VERDICT_HEIGHT = 20


def render_pdf(document: Document, letterhead: Letterhead = PLAIN) -> Printed:
    return render_bundle(document.title, [document], letterhead)


def render_bundle(
    title: str, documents: Sequence[Document], letterhead: Letterhead = PLAIN
) -> Printed:
    """One PDF of several documents, each on pages of its own that are numbered from 1."""

    def draw(pdf: Canvas) -> None:
        pdf.set_margins(_MARGIN, _MARGIN)
        pdf.set_auto_page_break(True, _BOTTOM_MARGIN)
        for document in documents:
            # Adding a page writes the foot of the one before, so the new footer is set after it.
            pdf.add_page()
            pdf.footer_text = document.footer
            pdf.first_page = pdf.page_no()
            _draw_title(pdf, document.title, document.subtitle.upper())
            _draw_blocks(pdf, document.blocks)

    text = "".join(document.text() + document.subtitle.upper() for document in documents)
    return print_pdf(title, text, draw, letterhead)


def _draw_title(pdf: Canvas, title: str, subtitle: str) -> None:
    pdf.pen(SUBTITLE_POINTS, pdf.accent, bold=True)
    pdf.write_lines(subtitle, HEADING_LINE)
    pdf.pen(TITLE_POINTS, bold=True)
    pdf.write_lines(title, TITLE_LINE)
    pdf.rule(pdf.y + _TITLE_RULE_DROP, pdf.accent, _TITLE_RULE_THICKNESS)
    pdf.ln(_GAP_BELOW_TITLE)


def _draw_blocks(pdf: Canvas, blocks: Sequence[Block], repeated: Sequence[Block] = ()) -> None:
    for number, block in enumerate(blocks):
        if pdf.will_page_break(_room_needed(pdf, blocks[number:])):
            pdf.add_page()
            if number > 0:
                _draw_blocks(pdf, repeated)
        _draw(pdf, block)
        pdf.ln(_GAP_BELOW_HEADING if isinstance(block, Heading) else _GAP_BELOW_BLOCK)


def _room_needed(pdf: Canvas, remaining: Sequence[Block]) -> float:
    """How much of a page must be left for the first of the remaining blocks to start on it.

    A heading stays with what follows it, and a short block stays whole.
    """
    height = 0.0
    for block in remaining:
        height += _height(pdf, block) + _GAP_BELOW_BLOCK
        if not isinstance(block, Heading):
            break
    share = _KEPT_WHOLE_IF_TOGETHER if isinstance(remaining[0], Together) else _KEPT_WHOLE
    if height < pdf.eph * share:
        return height
    if isinstance(block, Table):
        headings = height - table_height(pdf, block)
        return max(_ROOM_TO_START, headings + _GAP_ABOVE_HEADING + opening_height(pdf, block))
    return _ROOM_TO_START


def _height(pdf: Canvas, block: Block) -> float:  # noqa: C901
    """A block's height, near enough to decide where a page breaks."""
    match block:
        case Heading() | Bullets():
            return _USUAL_HEIGHT
        case Paragraph():
            pdf.pen(BODY_POINTS)
            return BODY_LINE * pdf.line_count(block.text, pdf.epw)
        case Table():
            return table_height(pdf, block)
        case VerdictBox():
            return _VERDICT_HEIGHT
        case Picture():
            return _PICTURE_HEIGHT
        case ShownHands():
            return hands_height(pdf, block)
        case BetSpots():
            return spots_height(pdf, block)
        case Signatures():
            return _SIGNATURES_HEIGHT
        case Together():
            return sum(_height(pdf, inner) + _GAP_BELOW_BLOCK for inner in block.blocks)
        case PageBreak():
            return 0
        case _:
            assert_never(block)


def _draw(pdf: Canvas, block: Block) -> None:  # noqa: C901 (a case for each kind of block)
    match block:
        case Heading():
            _draw_heading(pdf, block)
        case Paragraph():
            _draw_paragraph(pdf, block)
        case Bullets():
            _draw_bullets(pdf, block)
        case Table():
            draw_table(pdf, block)
        case VerdictBox():
            draw_verdict(pdf, block)
        case Picture():
            pdf.image(BytesIO(block.png), w=pdf.epw, alt_text=block.description)
        case ShownHands():
            draw_hands(pdf, block)
        case BetSpots():
            draw_spots(pdf, block)
        case Signatures():
            draw_signatures(pdf, block)
        case Together():
            _draw_blocks(pdf, block.blocks, block.repeated)
        case PageBreak():
            pdf.add_page()
        case _:
            assert_never(block)


def _draw_heading(pdf: Canvas, heading: Heading) -> None:
    if heading.minor:
        pdf.ln(_GAP_ABOVE_MINOR_HEADING)
        pdf.pen(MINOR_HEADING_POINTS, bold=True)
    else:
        pdf.ln(_GAP_ABOVE_HEADING)
        pdf.pen(HEADING_POINTS, pdf.accent, bold=True)
    pdf.write_lines(heading.text, HEADING_LINE)


def _draw_paragraph(pdf: Canvas, paragraph: Paragraph) -> None:
    if paragraph.small:
        pdf.pen(SMALL_POINTS, GREY)
        pdf.write_lines(paragraph.text, SMALL_LINE)
    else:
        pdf.pen(BODY_POINTS)
        pdf.write_lines(paragraph.text, BODY_LINE)


def _draw_bullets(pdf: Canvas, bullets: Bullets) -> None:
    pdf.pen(BODY_POINTS)
    for item in bullets.items:
        pdf.cell(_BULLET_WIDTH, BODY_LINE, "•")
        pdf.write_lines(item, BODY_LINE)
        pdf.set_x(pdf.l_margin)
