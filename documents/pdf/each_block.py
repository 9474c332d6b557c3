"""Measures or draws one block of a PDF, whatever its kind. Lengths are in millimetres."""

from typing import assert_never

from documents.blocks import (
    BetSpots,
    Block,
    Bullets,
    Contents,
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
from documents.canvas import Canvas
from documents.pdf import chips, contents, drawings, hands, prose, tables


def height_of(pdf: Canvas, block: Block) -> float:  # noqa: C901 (a case for each kind of block)
    match block:
        case Heading():
            return prose.heading_height(pdf, block)
        case Paragraph():
            return prose.paragraph_height(pdf, block)
        case Bullets():
            return sum(prose.item_heights(pdf, block))
        case Table():
            return tables.table_height(pdf, block)
        case VerdictBox():
            return drawings.verdict_height(pdf, block)
        case Picture():
            return drawings.picture_height(pdf, block)
        case ShownHands():
            return hands.hands_height(pdf, block)
        case BetSpots():
            return chips.spots_height(pdf, block)
        case Signatures():
            return drawings.SIGNATURES_HEIGHT
        case Contents():
            return contents.contents_height(block)
        case PageBreak() | Together():
            # These only arrange other blocks, which the flow measures and draws.
            return 0
        case _:
            assert_never(block)


def draw_block(pdf: Canvas, block: Block, kept_after: float = 0) -> None:  # noqa: C901
    """Draws a block. One that can be parted ends on a page with `kept_after` left on it."""
    match block:
        case Heading():
            prose.draw_heading(pdf, block)
        case Paragraph():
            prose.draw_paragraph(pdf, block)
        case Bullets():
            prose.draw_bullets(pdf, block, kept_after)
        case Table():
            tables.draw_table(pdf, block, kept_after)
        case VerdictBox():
            drawings.draw_verdict(pdf, block)
        case Picture():
            drawings.draw_picture(pdf, block)
        case ShownHands():
            hands.draw_hands(pdf, block)
        case BetSpots():
            chips.draw_spots(pdf, block)
        case Signatures():
            drawings.draw_signatures(pdf, block)
        case PageBreak() | Together() | Contents():
            # These turn on other blocks, so the flow sees to them.
            pass
        case _:
            assert_never(block)
