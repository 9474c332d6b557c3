"""The foot of a notice's page: the letterhead's footer, a mark, and the page's number."""

from documents.colours import GREY
from documents.notices.writer import Pen, Writer

_NUMBER_ROOM = "00 of 00"


class Foot:
    """The foot of each page of one piece, between two margins."""

    def __init__(self, writer: Writer, mark: str, points: float, width: float) -> None:
        self.writer = writer
        self.mark = mark
        self.pen = Pen(points, colour=GREY)
        self.width = width
        self.footer = writer.pdf.letterhead.footer
        self.number_width = writer.width(_NUMBER_ROOM, self.pen)
        self.footer_height = writer.height(self.footer, self.pen, width)
        self.height = self.footer_height + self.pen.line_height

    def draw(self, left: float, bottom: float, number: int, pages: int) -> None:
        write, top = self.writer.write, bottom - self.height
        write(self.footer, self.pen, left, top, self.width)
        top += self.footer_height
        write(self.mark, self.pen, left, top, self.width - self.number_width)
        number_left = left + self.width - self.number_width
        write(f"{number} of {pages}", self.pen, number_left, top, self.number_width, "R")
