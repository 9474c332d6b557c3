"""Fills columns with panels. A heading is never parted from its first rows."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from documents.notices.blocks import Block, SetPanel

# The part of a panel that is in one column: a heading, and the blocks under it.
Part = list[Block]
Column = list[Part]

# A panel is parted only so that each part has this many blocks.
_FEWEST_IN_A_PART = 2
_BALANCING_STEP = 2
_TOLERANCE = 0.01


class TooLongError(Exception):
    """Some text that cannot be parted is taller than a page."""


class Room(NamedTuple):
    """The space that there is for columns."""

    # The height of each column, given its number from 0.
    height_of_column: Callable[[int], float]
    # The space between two panels.
    gap: float


def filled_height(column: Column, gap: float) -> float:
    blocks = sum(block.height for part in column for block in part)
    return blocks + gap * max(0, len(column) - 1)


def flow(panels: Sequence[SetPanel], room: Room) -> list[Column]:
    """The panels in order, in as many columns as they need."""
    columns: list[Column] = [[]]
    for panel in panels:
        may_part = panel.may_part or panel.height > room.height_of_column(len(columns))
        heading = panel.heading
        for run in _held_together(panel.blocks) if may_part else [panel.blocks]:
            column = columns[-1]
            is_begun = heading is panel.continued
            needed = sum(block.height for block in run)
            if not is_begun:
                needed += heading.height + room.gap
            allowed = room.height_of_column(len(columns) - 1)
            fits = filled_height(column, room.gap) + needed <= allowed
            if column and not fits:
                columns.append([[heading, *run]])
            elif is_begun:
                column[-1] += run
            else:
                column.append([heading, *run])
            heading = panel.continued
    return columns


def _held_together(blocks: list[Block]) -> list[list[Block]]:
    """A panel's blocks, cut wherever a column may end."""
    # Small print at the end does not count as a part's rows.
    end = len(blocks)
    while end and blocks[end - 1].holds_to_last:
        end -= 1
    runs = [blocks[:1]]
    for number, block in enumerate(blocks[1:], start=1):
        is_near_an_end = min(number, end - number) < _FEWEST_IN_A_PART
        if is_near_an_end or block.holds_to_last or blocks[number - 1].holds_to_next:
            runs[-1].append(block)
        else:
            runs.append([block])
    return runs


def balanced(panels: Sequence[SetPanel], height: float, gap: float, count: int) -> list[Column]:
    """The panels in `count` columns at most, as even as they can be with no more of them parted."""
    best = flow(panels, Room(lambda _: height, gap))
    kept_whole = [panel for panel in panels if not panel.may_part and panel.height <= height]
    tallest = max((panel.height for panel in kept_whole), default=0)
    lower = height - _BALANCING_STEP
    while lower >= max(tallest, _BALANCING_STEP):
        columns = _flow_within(panels, lower, gap)
        if len(columns) > count:
            break
        best = columns
        lower -= _BALANCING_STEP
    return best


def _flow_within(panels: Sequence[SetPanel], height: float, gap: float) -> list[Column]:
    return flow(panels, Room(lambda _: height, gap))


def draw_column(column: Column, left: float, top: float, gap: float, bottom: float) -> None:
    """Refuses a column that would run past `bottom`, which takes one very long text."""
    if top + filled_height(column, gap) > bottom + _TOLERANCE:
        raise TooLongError
    for part in column:
        for block in part:
            block.draw(left, top)
            top += block.height
        top += gap
