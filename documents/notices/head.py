"""The head of a sign or a sheet: its title at the left, and the house's name and logo."""

from collections.abc import Sequence

from documents.colours import GREY
from documents.notices.writer import Pen, Writer

_GAP = 4
# Shares of the head's width.
_WIDEST_LOGO = 0.16
_WIDEST_NAME = 0.26


class Head:
    """The head of each page of one piece. The title takes the first of `sizes` that fits a line."""

    def __init__(
        self, writer: Writer, title: str, sizes: Sequence[float], width: float, name_points: float
    ) -> None:
        self.writer = writer
        self.title = title
        self.width = width
        letterhead = writer.pdf.letterhead
        self.logo_height = Pen(sizes[0]).line_height
        self.logo_width = 0.0
        if letterhead.logo:
            self.logo_width, _ = letterhead.logo.size_within(_WIDEST_LOGO * width, self.logo_height)
        self.name_pen = Pen(name_points, True, GREY)
        self.name_width = min(writer.width(letterhead.name, self.name_pen), _WIDEST_NAME * width)
        self.name_height = writer.height(letterhead.name, self.name_pen, self.name_width)
        self.room = width - self.logo_width - self.name_width - 2 * _GAP
        pens = [Pen(points, True, writer.pdf.accent) for points in sizes]
        self.pen = writer.largest_on_one_line(title, pens, self.room)
        self.title_height = writer.height(title, self.pen, self.room)
        self.height = max(self.title_height, self.name_height, self.logo_height)

    def draw(self, left: float, top: float) -> None:
        writer = self.writer
        middle = top + self.height / 2
        writer.write(self.title, self.pen, left, middle - self.title_height / 2, self.room)
        right = left + self.width
        if self.logo_width:
            right -= self.logo_width
            logo_top = middle - self.logo_height / 2
            writer.pdf.draw_logo(right, logo_top, self.logo_width, self.logo_height)
            right -= _GAP
        name, name_top = writer.pdf.letterhead.name, middle - self.name_height / 2
        writer.write(name, self.name_pen, right - self.name_width, name_top, self.name_width, "R")
