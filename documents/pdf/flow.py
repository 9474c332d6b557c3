"""Lays a document's blocks down its pages, and decides where they break.

Lengths are in millimetres.
"""

from collections.abc import Sequence
from typing import NamedTuple

from documents.blocks import (
    Block,
    Bullets,
    Contents,
    Heading,
    PageBreak,
    Paragraph,
    Signatures,
    Table,
    Together,
)
from documents.canvas import Canvas
from documents.pdf.contents import Place, draw_titles, point_here
from documents.pdf.each_block import draw_block, height_of
from documents.pdf.keeping import kept_with_next, rooms_needed, without_idle_breaks
from documents.pdf.prose import item_heights
from documents.pdf.tables import opening_height

_GAP_BELOW_HEADING = 1
_GAP_BELOW_BLOCK = 2
# A table or a list is kept on one page if it is shorter than this share of one.
_KEPT_WHOLE = 0.25
# A taller block starts only where this much of a page is left.
_ROOM_TO_START = 35


class _Need(NamedTuple):
    """What one block asks of the pages."""

    # How much of a page must be left for it to start there.
    room: float
    # How much of what follows it must be on the page where it ends.
    kept_after: float


class Flow:
    """One document's blocks, as they go onto a canvas."""

    def __init__(self, pdf: Canvas) -> None:
        self._pdf = pdf
        # By the block's id. Measuring is slow, and a block is asked about more than once.
        self._heights: dict[int, float] = {}
        # The last page with more on it than headings, small print and lines to sign on.
        self._page_with_content = 0
        self._is_in_a_section = False
        self._first_page = pdf.page
        # The entries of the contents whose headings are still to come.
        self._entries: list[tuple[str, Place]] = []

    def draw(
        self, blocks: Sequence[Block], repeated: Sequence[Block] = (), kept_after: float = 0
    ) -> None:
        """Draws some blocks, with those that are `repeated` at the top of each further page."""
        pdf = self._pdf
        blocks = without_idle_breaks(blocks)
        needs = self._needs(blocks, kept_after)
        for number, (block, need) in enumerate(zip(blocks, needs, strict=True)):
            wants_a_page = isinstance(block, PageBreak) or pdf.will_page_break(need.room)
            if wants_a_page and self._may_end_the_page():
                pdf.add_page()
                if number > 0:
                    self._repeat(repeated)
            self._draw_one(block, need.kept_after)

    def _may_end_the_page(self) -> bool:
        pdf = self._pdf
        is_half_full = pdf.y > pdf.h / 2
        return is_half_full or self._page_with_content == pdf.page

    def _repeat(self, blocks: Sequence[Block]) -> None:
        for block in blocks:
            draw_block(self._pdf, block)
            self._pdf.ln(_gap_below(block))

    def _draw_one(self, block: Block, kept_after: float) -> None:
        if isinstance(block, Heading):
            self._bookmark(block)
        if isinstance(block, Together):
            self.draw(block.blocks, block.repeated, kept_after)
        elif isinstance(block, Contents):
            self._entries += draw_titles(self._pdf, block)
        else:
            draw_block(self._pdf, block, kept_after)
        if _is_content(block):
            self._page_with_content = self._pdf.page
        self._pdf.ln(_gap_below(block))

    def _bookmark(self, heading: Heading) -> None:
        is_nested = heading.minor and self._is_in_a_section
        self._pdf.bookmark(heading.text, level=2 if is_nested else 1)
        if not heading.minor:
            self._is_in_a_section = True
            self._enter_in_contents(heading)

    def _enter_in_contents(self, heading: Heading) -> None:
        for title, place in self._entries:
            if title == heading.text:
                point_here(self._pdf, place, self._pdf.page - self._first_page + 1)
                self._entries.remove((title, place))
                return

    def _needs(self, blocks: Sequence[Block], after_the_last: float) -> list[_Need]:
        """The need of each block, which turns on those after it."""
        kept = kept_with_next(blocks, list(map(self._height, blocks)))
        needs: list[_Need] = []
        for number, block in reversed(list(enumerate(blocks))):
            kept_after = 0.0
            if not needs:
                kept_after = after_the_last
            elif number in kept:
                kept_after = needs[-1].room
            if kept_after:
                kept_after += _gap_below(block)
            needs.append(_Need(self._room(block, kept_after), kept_after))
        return needs[::-1]

    def _room(self, block: Block, kept_after: float) -> float:
        """How much of a page must be left for a block to start on it."""
        pdf = self._pdf
        whole = self._height(block) + kept_after
        is_long = self._height(block) >= pdf.eph * _KEPT_WHOLE
        match block:
            case Table() if is_long:
                opening = opening_height(pdf, block, kept_after)
            case Bullets(items=[_, *_]) if is_long:
                opening = rooms_needed(item_heights(pdf, block), kept_after)[0]
            case Together(blocks=[_, *_]) if whole > pdf.eph:
                opening = self._needs(block.blocks, kept_after)[0].room
            case Paragraph() if is_long and not kept_after:
                opening = 0
            case _:
                return whole
        return max(_ROOM_TO_START, opening)

    def _height(self, block: Block) -> float:
        if id(block) not in self._heights:
            if isinstance(block, Together):
                height = sum(self._height(inner) + _gap_below(inner) for inner in block.blocks)
            else:
                height = height_of(self._pdf, block)
            self._heights[id(block)] = height
        return self._heights[id(block)]


def _gap_below(block: Block) -> float:
    if isinstance(block, PageBreak):
        return 0
    return _GAP_BELOW_HEADING if isinstance(block, Heading) else _GAP_BELOW_BLOCK


def _is_content(block: Block) -> bool:
    """Whether a page is worth printing for this block alone."""
    if isinstance(block, Paragraph):
        return not block.small
    return not isinstance(block, Heading | Signatures | PageBreak | Together)
