"""Measures and writes wrapped text at any place on a page."""

from collections.abc import Sequence
from typing import NamedTuple

from documents.canvas import Canvas
from documents.colours import INK, Colour

MILLIMETRES_PER_POINT = 25.4 / 72
_LEADING = 1.24
# Text is measured a little narrower than it is written, so that it never takes a line more.
_SLACK = 0.05


class Pen(NamedTuple):
    """A size, a weight and a colour of type."""

    points: float
    bold: bool = False
    colour: Colour = INK

    @property
    def line_height(self) -> float:
        return self.points * MILLIMETRES_PER_POINT * _LEADING


class Writer:
    """Text on a canvas. Measures are remembered, since many layouts are tried."""

    def __init__(self, pdf: Canvas) -> None:
        self.pdf = pdf
        self._widths_at_one_point: dict[tuple[str, bool], float] = {}
        self._line_counts: dict[tuple[str, Pen, float], int] = {}

    def width(self, text: str, pen: Pen) -> float:
        """The width that a text needs to stay on one line."""
        key = text, pen.bold
        if key not in self._widths_at_one_point:
            self.pdf.pen(1, bold=pen.bold)
            self._widths_at_one_point[key] = self.pdf.get_string_width(self.pdf.drawable(text))
        return self._widths_at_one_point[key] * pen.points + 2 * _SLACK

    def lines(self, text: str, pen: Pen, width: float) -> int:
        if not text:
            return 0
        if "\n" not in text and self.width(text, pen) <= width:
            return 1
        key = text, pen, width
        if key not in self._line_counts:
            self.pdf.pen(pen.points, bold=pen.bold)
            self._line_counts[key] = self.pdf.line_count(text, width - _SLACK)
        return self._line_counts[key]

    def height(self, text: str, pen: Pen, width: float) -> float:
        return self.lines(text, pen, width) * pen.line_height

    def largest_on_one_line(self, text: str, pens: Sequence[Pen], width: float) -> Pen:
        """The first of some pens in which a text takes one line, or else the last."""
        return next((pen for pen in pens if self.width(text, pen) <= width), pens[-1])

    def write(
        self, text: str, pen: Pen, left: float, top: float, width: float, align: str = "L"
    ) -> None:
        if not text:
            return
        self.pdf.pen(pen.points, pen.colour, bold=pen.bold)
        self.pdf.set_xy(left, top)
        self.pdf.write_lines(text, pen.line_height, align, width)

    def rule(self, left: float, y: float, width: float, colour: Colour, thickness: float) -> None:
        self.pdf.stroke(colour, thickness)
        self.pdf.line(left, y, left + width, y)

    def rounded(self, left: float, top: float, width: float, height: float, colour: Colour) -> None:
        """Paints a rectangle with round corners."""
        self.pdf.set_fill_color(*colour)
        radius = min(2, height / 5)
        self.pdf.rect(left, top, width, height, "F", round_corners=True, corner_radius=radius)
