"""A style of setting, and the measured blocks that items become in it."""

from collections.abc import Callable
from typing import NamedTuple


class Style(NamedTuple):
    """The sizes in which a column is set."""

    width: float
    # Sizes of type.
    body: float
    small: float
    heading: float
    value: float
    # The space above and below the words of a row.
    padding: float
    # The height of a playing card.
    picture: float = 0
    # Whether a heading is written on a bar of colour, and not over a rule.
    has_bars: bool = False


class Block(NamedTuple):
    """An item or a heading that has been measured, and is never parted."""

    height: float
    # Draws it, given its left and its top.
    draw: Callable[[float, float], None]
    # Whether it must be in the same column as the block before it, or the block after it.
    holds_to_last: bool = False
    holds_to_next: bool = False
    # For a row or a heading, the number of its lines after the first.
    wraps: int = 0


class SetPanel(NamedTuple):
    """A panel as blocks."""

    heading: Block
    # The heading of any later part of it.
    continued: Block
    blocks: list[Block]
    may_part: bool

    @property
    def height(self) -> float:
        return self.heading.height + sum(block.height for block in self.blocks)
