"""The head, the headlines and the foot of each page of a sign, and the room that they leave."""

from collections.abc import Sequence

from documents.notices.foot import Foot
from documents.notices.head import Head
from documents.notices.parts import Sign
from documents.notices.writer import Pen, Writer

MARGIN = 10
GAP = 4

_TITLE_SIZES = (40, 36, 32, 28, 24)
_NAME_SIZE = 16
_HEADLINE_SIZES = (28, 26, 24, 22, 20)
_BETWEEN_HEADLINES = "   •   "
_FOOT_SIZE = 8


class SignFrame:
    """What surrounds the panels: the head above, and the headlines and the foot below."""

    def __init__(self, writer: Writer, sign: Sign) -> None:
        self.writer = writer
        page_height, page_width = writer.pdf.letterhead.paper.size
        self.size = page_width, page_height
        self.width = page_width - 2 * MARGIN
        self.head = Head(writer, sign.title, _TITLE_SIZES, self.width, _NAME_SIZE)
        self.foot = Foot(writer, sign.mark, _FOOT_SIZE, self.width)
        self.inner = self.width - 2 * GAP
        pens = [Pen(points, True, writer.pdf.accent) for points in _HEADLINE_SIZES]
        self.pen = writer.largest_on_one_line(
            _BETWEEN_HEADLINES.join(sign.headlines), pens, self.inner
        )
        self.headlines = self._in_lines(sign.headlines)
        self.strip = 0.0
        if sign.headlines:
            self.strip = writer.height(self.headlines, self.pen, self.inner) + GAP
        self.top = MARGIN + self.head.height + GAP / 2
        self.strip_top = page_height - MARGIN - self.foot.height - self.strip - 1
        self.height = self.strip_top - GAP / 2 - self.top

    def _in_lines(self, headlines: Sequence[str]) -> str:
        """As many whole headlines on each line as it holds."""
        lines = list(headlines[:1])
        for headline in headlines[1:]:
            joined = lines[-1] + _BETWEEN_HEADLINES + headline
            if self.writer.width(joined, self.pen) <= self.inner:
                lines[-1] = joined
            else:
                lines.append(headline)
        return "\n".join(lines)

    def begin_page(self) -> None:
        self.writer.pdf.add_page(format=self.size)
        self.head.draw(MARGIN, MARGIN)

    def end_page(self, number: int, pages: int) -> None:
        writer = self.writer
        if self.headlines:
            writer.rounded(MARGIN, self.strip_top, self.width, self.strip, writer.pdf.tint)
            top = self.strip_top + GAP / 2
            writer.write(self.headlines, self.pen, MARGIN + GAP, top, self.inner, "C")
        self.foot.draw(MARGIN, self.size[1] - MARGIN, number, pages)
