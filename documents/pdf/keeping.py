"""Which parts of a PDF stay on one page. Lengths are in millimetres.

A heading stays with what follows it, and a footnote with what it is about. A sign-off stays with
the end of what it signs for, since a page that held nothing else could be attached to any document.
"""

from collections.abc import Sequence
from itertools import zip_longest

from documents.blocks import Block, Heading, PageBreak, Paragraph, Signatures, Table, is_sign_off

# At least this much stands above a sign-off, or on the last page of a table or a list.
_LEAST_ENDING = 15
# A paragraph up to this tall, between a heading and a table, only leads up to the table.
_TALLEST_LEAD_IN = 15


def without_idle_breaks(blocks: Sequence[Block]) -> list[Block]:
    """The blocks, without any page break that would leave a page empty or a sign-off alone."""
    kept: list[Block] = []
    starts = _sign_off_starts(blocks)
    for number, (block, following) in enumerate(zip_longest(blocks, blocks[1:])):
        is_idle = following is None or number + 1 in starts
        if not (isinstance(block, PageBreak) and is_idle):
            kept.append(block)
    return kept


def kept_with_next(blocks: Sequence[Block], heights: Sequence[float]) -> set[int]:
    """The positions of the blocks that end on the page where the next one starts."""
    kept = set()
    for number, height in enumerate(heights):
        is_lead_in = _is_between_heading_and_table(blocks, number) and height <= _TALLEST_LEAD_IN
        if isinstance(blocks[number], Heading) or is_lead_in or _has_footnote(blocks, number):
            kept.add(number)
    for start, end in _sign_off_starts(blocks).items():
        above = 0.0
        while start > 0 and above < _LEAST_ENDING:
            if isinstance(blocks[start - 1], PageBreak):
                break
            start -= 1
            if not isinstance(blocks[start], Heading):
                above += heights[start]
        kept.update(range(start, end))
    return kept


def _is_between_heading_and_table(blocks: Sequence[Block], number: int) -> bool:
    match blocks[max(0, number - 1) : number + 2]:
        case [Heading(), Paragraph(), Table()]:
            return True
    return False


def _has_footnote(blocks: Sequence[Block], number: int) -> bool:
    match blocks[number : number + 2]:
        case [Paragraph() | PageBreak(), _]:
            return False
        case [_, Paragraph(small=True)]:
            return True
    return False


def rooms_needed(heights: Sequence[float], kept_after: float) -> list[float]:
    """How much of a page must be left for each row of a table, or item of a list.

    The last few need room for one another, and for `kept_after` of what follows them.

    >>> rooms_needed([10, 10, 10, 10], kept_after=50)
    [10, 10, 70, 60]
    """
    rooms = list(heights)
    below = kept_after
    for number in reversed(range(len(heights))):
        below += heights[number]
        rooms[number] = below
        if below - kept_after >= _LEAST_ENDING:
            break
    return rooms


def _sign_off_starts(blocks: Sequence[Block]) -> dict[int, int]:
    """Where each sign-off starts, and the position of its last block."""
    ends = {}
    start = 0
    for number, block in enumerate(blocks):
        if not is_sign_off(block):
            continue
        if number == 0 or not is_sign_off(blocks[number - 1]):
            start = _start_of_its_words(blocks, number)
        ends[start] = number
    return ends


def _start_of_its_words(blocks: Sequence[Block], first: int) -> int:
    """Bare lines to sign on take in a heading and a paragraph that lead up to them."""
    if isinstance(blocks[first], Signatures):
        match blocks[:first]:
            case [*_, Heading(), Paragraph()]:
                return first - 2
            case [*_, Heading()]:
                return first - 1
    return first
