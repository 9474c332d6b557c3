"""Draws playing cards. Suits are shapes and not letters, so they need no font.

A notice's cards come in any size, and keep their rank and suit in sight where they overlap.
"""

from collections.abc import Sequence
from math import cos, pi, sin

from documents.colours import GREY, INK, WHITE, Colour
from documents.notices.parts import Face
from documents.notices.writer import MILLIMETRES_PER_POINT, Pen, Writer

# A card's width, as a share of its height.
WIDTH_SHARE = 0.72

_RED = Colour(196, 24, 40)
_RED_SUITS = ("d", "h")
_OUTLINE = 0.18
_JOKER = "JKR"
_SMALLEST_RANK = 7

# The corners of a shape that is about 1 across, about its middle. y runs down the page.
_Outline = list[tuple[float, float]]


def _turn(steps: int) -> list[float]:
    return [2 * pi * step / steps for step in range(steps)]


def _heart() -> _Outline:
    corners = []
    for angle in _turn(48):
        rise = 13 * cos(angle) - 5 * cos(2 * angle) - 2 * cos(3 * angle) - cos(4 * angle)
        corners.append((sin(angle) ** 3 / 2, -(rise + 2.5) / 30))
    return corners


def _disc(x: float, y: float, radius: float) -> _Outline:
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in _turn(24)]


def _star() -> _Outline:
    corners = []
    for number, angle in enumerate(_turn(10)):
        radius = (0.58, 0.24)[number % 2]
        corners.append((radius * sin(angle), -radius * cos(angle)))
    return corners


_STEM = [(0.03, 0.0), (0.06, 0.34), (0.2, 0.52), (-0.2, 0.52), (-0.06, 0.34), (-0.03, 0.0)]
_LEAVES = [_disc(0, -0.27, 0.24), _disc(-0.27, 0.11, 0.24), _disc(0.27, 0.11, 0.24)]
_SHAPES: dict[str, list[_Outline]] = {
    "c": [*_LEAVES, _disc(0, 0, 0.13), _STEM],
    "d": [[(0, -0.54), (0.42, 0), (0, 0.54), (-0.42, 0)]],
    "h": [_heart()],
    "s": [[(0.96 * x, -0.9 * y - 0.12) for x, y in _heart()], _STEM],
    "": [_star()],
}


def draw_faces(
    writer: Writer, faces: Sequence[Face], left: float, top: float, height: float, pitch: float
) -> None:
    """Draws cards from left to right, `pitch` apart. They overlap if that is less than a width."""
    for number, face in enumerate(faces):
        _draw_face(writer, face, left + number * pitch, top, height, pitch)


def _draw_face(
    writer: Writer, face: Face, left: float, top: float, height: float, pitch: float
) -> None:
    pdf = writer.pdf
    width = height * WIDTH_SHARE
    pdf.stroke(GREY, _OUTLINE)
    pdf.set_fill_color(*WHITE)
    pdf.rect(left, top, width, height, "DF", round_corners=True, corner_radius=height / 12)

    # The rank and the suit go in the middle of the part that the next card leaves in sight.
    in_sight = min(width, pitch)
    middle = left + in_sight / 2
    colour = _RED if face.suit in _RED_SUITS else INK
    points = min(0.42 * height, 0.72 * in_sight) / MILLIMETRES_PER_POINT
    pen = Pen(max(_SMALLEST_RANK, points if face.rank else points / 2), True, colour)
    rank_top = top + 0.29 * height - pen.line_height / 2
    writer.write(face.rank or _JOKER, pen, middle - width, rank_top, 2 * width, "C")

    size = min(0.37 * height, 0.68 * in_sight)
    pdf.set_fill_color(*colour)
    for outline in _SHAPES[face.suit]:
        corners = [(middle + x * size, top + 0.71 * height + y * size) for x, y in outline]
        pdf.polygon(corners, style="F")
