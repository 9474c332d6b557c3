"""Draws bets in a PDF, with their chips and a line under each. Lengths are in millimetres."""

from collections.abc import Sequence
from math import ceil

from documents.blocks import BetSpot, BetSpots, DrawnChip
from documents.canvas import Canvas
from documents.colours import GREY, INK, Colour
from documents.pdf.sizes import BODY_LINE, BODY_POINTS, CELL_POINTS

_SPOTS_IN_A_ROW = 4
_GAP_AFTER_SPOT = 4
_ROOM_TO_WRITE = 7
_GAP_BELOW_LINE = 1
_LINE_THICKNESS = 0.2

_CHIPS_IN_A_ROW = 5
_CHIP_PITCH = 7.8
_CHIP_RADIUS = 3.2
_RIM_THICKNESS = 0.8
_FACE_POINTS = 7
_WIDEST_FACE = 5.2

# Only the rim is coloured, so that a chip can be read in black and white. Any other is grey.
_RIMS = {
    "red": Colour(200, 30, 35),
    "green": Colour(20, 130, 60),
    "blue": Colour(30, 90, 200),
    "yellow": Colour(230, 190, 0),
    "orange": Colour(240, 130, 20),
    "purple": Colour(120, 50, 170),
    "pink": Colour(240, 130, 175),
    "brown": Colour(125, 80, 40),
    "white": Colour(215, 215, 215),
    "black": Colour(0, 0, 0),
}


def spots_height(pdf: Canvas, block: BetSpots) -> float:
    return sum(_row_height(pdf, row) for row in _rows(block))


def draw_spots(pdf: Canvas, block: BetSpots) -> None:
    width = _spot_width(pdf)
    for row in _rows(block):
        height = _row_height(pdf, row)
        if pdf.will_page_break(height):
            pdf.add_page()
        top = pdf.y
        line_y = top + height - _GAP_BELOW_LINE
        for column, spot in enumerate(row):
            left = pdf.l_margin + column * (width + _GAP_AFTER_SPOT)
            _draw_spot(pdf, spot, left, top)
            pdf.stroke(INK, _LINE_THICKNESS)
            pdf.line(left + pdf.c_margin, line_y, left + width, line_y)
        pdf.set_xy(pdf.l_margin, top + height)


def _rows(block: BetSpots) -> list[Sequence[BetSpot]]:
    starts = range(0, len(block.spots), _SPOTS_IN_A_ROW)
    return [block.spots[start : start + _SPOTS_IN_A_ROW] for start in starts]


def _spot_width(pdf: Canvas) -> float:
    return pdf.epw / _SPOTS_IN_A_ROW - _GAP_AFTER_SPOT


def _row_height(pdf: Canvas, row: Sequence[BetSpot]) -> float:
    return max(_spot_height(pdf, spot) for spot in row) + _ROOM_TO_WRITE + _GAP_BELOW_LINE


def _spot_height(pdf: Canvas, spot: BetSpot) -> float:
    pdf.pen(CELL_POINTS)
    lines = pdf.line_count(spot.label, _spot_width(pdf))
    if spot.words:
        pdf.pen(BODY_POINTS)
        lines += pdf.line_count(spot.words, _spot_width(pdf))
    return BODY_LINE * lines + _CHIP_PITCH * ceil(len(spot.chips) / _CHIPS_IN_A_ROW)


def _draw_spot(pdf: Canvas, spot: BetSpot, left: float, top: float) -> None:
    pdf.set_xy(left, top)
    pdf.pen(CELL_POINTS, GREY)
    pdf.write_lines(spot.label, BODY_LINE, width=_spot_width(pdf))
    if spot.words:
        pdf.pen(BODY_POINTS)
        pdf.write_lines(spot.words, BODY_LINE, width=_spot_width(pdf))
    below_words = pdf.y
    for number, chip in enumerate(spot.chips):
        row, column = divmod(number, _CHIPS_IN_A_ROW)
        x = left + pdf.c_margin + column * _CHIP_PITCH
        _draw_chip(pdf, chip, x, below_words + row * _CHIP_PITCH)


def _draw_chip(pdf: Canvas, chip: DrawnChip, left: float, top: float) -> None:
    middle = _CHIP_PITCH / 2
    pdf.stroke(_RIMS.get(chip.colour.lower(), GREY), _RIM_THICKNESS)
    pdf.circle(left + middle, top + middle, _CHIP_RADIUS)
    pdf.pen(_FACE_POINTS, bold=True)
    width = pdf.get_string_width(chip.face)
    if width > _WIDEST_FACE:
        pdf.pen(_FACE_POINTS * _WIDEST_FACE / width, bold=True)
    pdf.set_xy(left, top)
    pdf.write_line(chip.face, _CHIP_PITCH, _CHIP_PITCH, "C")
