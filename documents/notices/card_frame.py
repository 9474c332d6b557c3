"""The head and the foot of each side of a rack card, and the room that they leave."""

from documents.notices.foot import Foot
from documents.notices.parts import RackCard
from documents.notices.writer import Pen, Writer

# 4 by 9 inches.
SIZE = (101.6, 228.6)
MARGIN = 6.5
WIDTH = SIZE[0] - 2 * MARGIN
SMALLEST_TYPE = 7

_TITLE_SIZES = (24, 22, 20, 18, 16)
_LATER_TITLE_SIZES = (13, 12, 11, 10)
_BAND_PADDING = 3
_SPACE = 1.5
# The box that the logo fits.
_LOGO = (26, 8)


class CardFrame:
    """What surrounds the panels. The first side has the welcome, and the others the helpline."""

    def __init__(self, writer: Writer, card: RackCard) -> None:
        self.writer = writer
        self.card = card
        self.foot = Foot(writer, card.mark, SMALLEST_TYPE, WIDTH)
        self.inner = WIDTH - 2 * _BAND_PADDING
        self.welcome = Pen(9, colour=writer.pdf.on_band)
        self.helpline = Pen(7.5, True, writer.pdf.accent)
        self.helpline_height = writer.height(card.helpline, self.helpline, self.inner) + 2 * _SPACE
        letterhead = writer.pdf.letterhead
        self.name = Pen(10, True, writer.pdf.accent)
        self.logo_room = letterhead.logo.size_within(*_LOGO)[0] + 2 if letterhead.logo else 0
        self.name_width = min(writer.width(letterhead.name, self.name), WIDTH - self.logo_room)
        self.name_height = writer.height(letterhead.name, self.name, self.name_width)
        self.house_height = max(self.name_height, _LOGO[1] if letterhead.logo else 0)

    def top(self, number: int) -> float:
        """Where the panels of a side begin."""
        return self._band_top() + self._band_height(number) + 2 * _SPACE

    def room(self, number: int) -> float:
        below = self.foot.height + MARGIN + _SPACE
        if number:
            below += self.helpline_height + _SPACE
        return SIZE[1] - below - self.top(number)

    def draw_head(self, number: int) -> None:
        writer, pdf = self.writer, self.writer.pdf
        left = (SIZE[0] - self.logo_room - self.name_width) / 2
        pdf.draw_logo(left, MARGIN, *_LOGO)
        name_top = MARGIN + (self.house_height - self.name_height) / 2
        name_left = left + self.logo_room
        writer.write(pdf.letterhead.name, self.name, name_left, name_top, self.name_width)

        top = self._band_top()
        writer.rounded(MARGIN, top, WIDTH, self._band_height(number), pdf.band)
        title, left = self._title_pen(number), MARGIN + _BAND_PADDING
        top += self._above_title(number)
        writer.write(self.card.title, title, left, top, self.inner, "C")
        if number == 0:
            top += writer.height(self.card.title, title, self.inner)
            writer.write(self.card.welcome, self.welcome, left, top, self.inner, "C")

    def draw_foot(self, number: int, sides: int) -> None:
        writer = self.writer
        bottom = SIZE[1] - MARGIN
        if number:
            top = bottom - self.foot.height - self.helpline_height - _SPACE
            writer.rounded(MARGIN, top, WIDTH, self.helpline_height, writer.pdf.tint)
            left = MARGIN + _BAND_PADDING
            writer.write(self.card.helpline, self.helpline, left, top + _SPACE, self.inner, "C")
        self.foot.draw(MARGIN, bottom, number + 1, sides)

    def _band_top(self) -> float:
        if self.house_height:
            return MARGIN + self.house_height + _SPACE
        return MARGIN

    def _title_pen(self, number: int) -> Pen:
        sizes = _LATER_TITLE_SIZES if number else _TITLE_SIZES
        pens = [Pen(points, True, self.writer.pdf.on_band) for points in sizes]
        return self.writer.largest_on_one_line(self.card.title, pens, self.inner)

    def _above_title(self, number: int) -> float:
        return _BAND_PADDING / 2 if number else _BAND_PADDING

    def _band_height(self, number: int) -> float:
        height = self.writer.height(self.card.title, self._title_pen(number), self.inner)
        if number == 0:
            height += self.writer.height(self.card.welcome, self.welcome, self.inner) + 1
        return height + 2 * self._above_title(number)
