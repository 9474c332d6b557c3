"""Draws a rack card: on two sides if it can, and in the largest type that needs no more sides."""

from collections.abc import Sequence
from typing import NamedTuple

from documents.notices.blocks import Style
from documents.notices.card_frame import MARGIN, SIZE, SMALLEST_TYPE, WIDTH, CardFrame
from documents.notices.flow import Column, Room, draw_column, filled_height, flow
from documents.notices.parts import Panel, RackCard
from documents.notices.typesetting import set_panels
from documents.notices.writer import Writer

_BODY_SIZES = (10.5, 10, 9.5, 9, 8.5, 8, 7.5)
# These are tried only once the pictures are as large as they can be.
_SIZES_FOR_FEW_WORDS = (14, 13.5, 13, 12.5, 12, 11.5)
_PICTURE_HEIGHTS = (15, 14, 13, 12, 11, 10, 9)
_PADDINGS = (3.5, 3, 2.5, 2, 1.5, 1.3, 1.1, 0.9, 0.7, 0.5)
# Type grows past the usual sizes only if it can have this much air.
_PADDING_OF_LARGE_TYPE = 1.5
_LARGEST_SMALL_TYPE = 11
_GAP = 3
_WIDEST_GAP = 7
# The back starts a side of its own unless that would make its type smaller by this many points,
# and smaller than is comfortable.
_WORTH_RUNNING_ON = 1.5
_COMFORTABLE_SIZE = 10


class _Layout(NamedTuple):
    """Some panels as sides, and the style that they are set in."""

    sides: list[Column]
    style: Style


def draw_card(writer: Writer, card: RackCard) -> None:
    # Text can be measured only once there is a page.
    writer.pdf.add_page(format=SIZE)
    frame = CardFrame(writer, card)
    sides = _sides(frame, card)
    for number, side in enumerate(sides):
        if number:
            writer.pdf.add_page(format=SIZE)
        frame.draw_head(number)
        top, room = frame.top(number), frame.room(number)
        spare = max(0, room - filled_height(side, _GAP))
        gap = min(_WIDEST_GAP, _GAP + spare / len(side))
        draw_column(side, MARGIN, top + (gap - _GAP) / 2, gap, top + room)
        frame.draw_foot(number, len(sides))


def _sides(frame: CardFrame, card: RackCard) -> list[Column]:
    everything = [*card.front, *card.back]
    fewest = len(_flowed(frame, everything, _style(_BODY_SIZES[-1]), 0))
    # A card has two sides, so an odd number of them saves nothing.
    allowed = fewest + fewest % 2
    run_on = _roomiest(frame, everything, 0, allowed)
    front = _roomiest(frame, card.front, 0, 1)
    back = _roomiest(frame, card.back, len(front.sides), allowed - len(front.sides))
    fits_apart = len(front.sides) + len(back.sides) <= allowed
    gain = run_on.style.body - back.style.body
    is_large_enough = gain < _WORTH_RUNNING_ON or back.style.body >= _COMFORTABLE_SIZE
    if fits_apart and (len(run_on.sides) == 1 or is_large_enough):
        return front.sides + back.sides
    return run_on.sides


def _style(body: float) -> Style:
    """The tightest style for a size of type."""
    small = max(SMALLEST_TYPE, min(0.84 * body, _LARGEST_SMALL_TYPE))
    return Style(WIDTH, body, small, 1.22 * body, body, padding=0.04 * body, picture=1.02 * body)


def _flowed(frame: CardFrame, panels: Sequence[Panel], style: Style, first: int) -> list[Column]:
    room = Room(lambda number: frame.room(first + number), _GAP)
    return flow(set_panels(frame.writer, panels, style), room)


def _roomiest(frame: CardFrame, panels: Sequence[Panel], first: int, allowed: int) -> _Layout:
    """The largest type that fits so many sides, then the largest pictures, then the most air."""

    def first_that_fits(styles: list[Style]) -> _Layout:
        for style in styles:
            sides = _flowed(frame, panels, style, first)
            if len(sides) <= allowed:
                break
        return _Layout(sides, style)

    style = first_that_fits([_style(body) for body in _BODY_SIZES]).style
    taller = [style._replace(picture=size) for size in _PICTURE_HEIGHTS if size > style.picture]
    style = first_that_fits([*taller, style]).style
    larger = [
        _style(body)._replace(picture=style.picture, padding=_PADDING_OF_LARGE_TYPE)
        for body in _SIZES_FOR_FEW_WORDS
    ]
    style = first_that_fits([*larger, style]).style
    return first_that_fits([*(style._replace(padding=room) for room in _PADDINGS), style])
