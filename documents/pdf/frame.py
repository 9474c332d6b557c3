"""Draws what surrounds a document's blocks: the letterhead, the title, and each page's foot.

Lengths are in millimetres, and sizes of type are in points.
"""

from documents.blocks import Document
from documents.canvas import Canvas
from documents.colours import GREY, LIGHT_GREY
from documents.pdf.sizes import HEADING_LINE, SUBTITLE_POINTS, TITLE_LINE, TITLE_POINTS

_MARGIN = 18
_LEAST_BOTTOM_MARGIN = 20
_GAP_BETWEEN_COLUMNS = 3
_GAP_ABOVE_RULE = 2

_HEAD_TOP = 12
_LOGO_BOX = (48, 15)
_NAME_POINTS = 14
_NAME_LINE = 6.0
# A name that would take more lines than this is set smaller.
_MOST_LARGE_LINES = 2
_LONG_NAME_POINTS = 10
_LONG_NAME_LINE = 4.4
_ADDRESS_POINTS = 8
_ADDRESS_LINE = 3.6
_WIDEST_ADDRESS = 62
_HEAD_RULE = 1.0
_GAP_BELOW_HEAD = 5

_TITLE_RULE = 0.6
_GAP_BELOW_TITLE = 6

_SLIM_HEAD_TOP = 8
_SLIM_LOGO_BOX = (24, 6)
_SLIM_POINTS = 7.5
_SLIM_LINE = 3.4
# The share of the slim head that the name may take. The title has the rest.
_SLIM_NAME_SHARE = 0.5
_SLIM_RULE = 0.3
_SLIM_GAP_ABOVE_RULE = 1
_GAP_BELOW_SLIM_HEAD = 4

_BELOW_FOOT = 9
_GAP_ABOVE_FOOT = 4
_FOOT_POINTS = 7
_FOOT_LINE = 3.4
_FOOT_RULE = 0.15
_GAP_BELOW_FOOT_RULE = 1
_PAGE_NUMBER_WIDTH = 24


class Frame:
    """The heads and feet of one document's pages."""

    def __init__(self, pdf: Canvas, document: Document) -> None:
        self._pdf = pdf
        self._document = document
        self._letterhead = pdf.letterhead
        self._first_page = pdf.page + 1

    def open(self) -> None:
        """Starts the first page, and sets margins that leave room for the heads and the feet."""
        pdf = self._pdf
        pdf.set_margins(_MARGIN, _MARGIN)
        pdf.add_page()
        pdf.bookmark(self._document.title, level=0)
        if self._letterhead.has_head:
            self._draw_full_head()
        slim_head_bottom = _SLIM_HEAD_TOP + self._slim_height() + _SLIM_GAP_ABOVE_RULE
        pdf.set_top_margin(slim_head_bottom + _GAP_BELOW_SLIM_HEAD)
        foot_room = _BELOW_FOOT + self._foot_height() + _GAP_ABOVE_FOOT
        pdf.set_auto_page_break(True, max(_LEAST_BOTTOM_MARGIN, foot_room))
        self._draw_title()

    def close(self) -> None:
        """Goes back over the pages, now that their number is known, and frames each."""
        pdf = self._pdf
        pdf.set_auto_page_break(False)
        pages = range(self._first_page, pdf.page + 1)
        for number, page in enumerate(pages, start=1):
            pdf.turn_to(page)
            if number > 1:
                self._draw_slim_head()
            self._draw_foot(f"Page {number} of {len(pages)}")

    def _draw_full_head(self) -> None:
        """The logo and the name at the left, and the address at the right."""
        pdf = self._pdf
        name = self._letterhead.name
        address = "\n".join(self._letterhead.address)
        logo_room, logo_height = self._logo_room(_LOGO_BOX)
        pdf.pen(_ADDRESS_POINTS)
        address_width = min(_WIDEST_ADDRESS, pdf.width_needed(address))
        address_height = pdf.text_height(address, _ADDRESS_LINE, address_width)
        name_width = pdf.epw - logo_room - address_width - _GAP_BETWEEN_COLUMNS
        pdf.pen(_NAME_POINTS, pdf.accent, bold=True)
        name_line = _NAME_LINE
        if pdf.line_count(name, name_width) > _MOST_LARGE_LINES:
            pdf.pen(_LONG_NAME_POINTS, pdf.accent, bold=True)
            name_line = _LONG_NAME_LINE
        name_height = pdf.text_height(name, name_line, name_width)
        height = max(logo_height, name_height, address_height)

        pdf.draw_logo(_MARGIN, _HEAD_TOP + (height - logo_height) / 2, _LOGO_BOX[0], logo_height)
        pdf.set_xy(_MARGIN + logo_room, _HEAD_TOP + (height - name_height) / 2)
        pdf.write_lines(name, name_line, width=name_width)
        pdf.pen(_ADDRESS_POINTS, GREY)
        pdf.set_xy(pdf.w - _MARGIN - address_width, _HEAD_TOP + (height - address_height) / 2)
        pdf.write_lines(address, _ADDRESS_LINE, "R", address_width)
        bottom = _HEAD_TOP + height + _GAP_ABOVE_RULE
        pdf.rule(bottom, pdf.band, _HEAD_RULE)
        pdf.set_xy(_MARGIN, bottom + _GAP_BELOW_HEAD)

    def _draw_title(self) -> None:
        pdf = self._pdf
        pdf.pen(SUBTITLE_POINTS, pdf.accent, bold=True)
        pdf.write_lines(self._document.subtitle.upper(), HEADING_LINE)
        pdf.pen(TITLE_POINTS, bold=True)
        pdf.write_lines(self._document.title, TITLE_LINE)
        if self._letterhead.has_head:
            pdf.ln(_GAP_BELOW_TITLE / 2)
        else:
            pdf.rule(pdf.y + _GAP_ABOVE_RULE, pdf.accent, _TITLE_RULE)
            pdf.ln(_GAP_BELOW_TITLE)

    def _draw_slim_head(self) -> None:
        """The logo and the name at the left, and the document's title at the right."""
        pdf = self._pdf
        height = self._slim_height()
        logo_room, _ = self._logo_room(_SLIM_LOGO_BOX)
        logo_top = _SLIM_HEAD_TOP + (height - _SLIM_LOGO_BOX[1]) / 2
        pdf.draw_logo(_MARGIN, logo_top, *_SLIM_LOGO_BOX)
        name_width, name_height = self._slim_name_size()
        pdf.pen(_SLIM_POINTS, pdf.accent, bold=True)
        pdf.set_xy(_MARGIN + logo_room, _SLIM_HEAD_TOP + (height - name_height) / 2)
        pdf.write_lines(self._letterhead.name, _SLIM_LINE, width=name_width)

        title_width = pdf.epw - logo_room - name_width
        pdf.pen(_SLIM_POINTS, GREY)
        pdf.set_xy(pdf.w - _MARGIN - title_width, _SLIM_HEAD_TOP + (height - _SLIM_LINE) / 2)
        title = pdf.shortened(self._document.full_title, title_width)
        pdf.write_line(title, title_width, _SLIM_LINE, "R")
        pdf.rule(_SLIM_HEAD_TOP + height + _SLIM_GAP_ABOVE_RULE, pdf.band, _SLIM_RULE)

    def _slim_height(self) -> float:
        _, name_height = self._slim_name_size()
        return max(_SLIM_LOGO_BOX[1], name_height)

    def _slim_name_size(self) -> tuple[float, float]:
        pdf = self._pdf
        name = self._letterhead.name
        pdf.pen(_SLIM_POINTS, bold=True)
        width = min(pdf.epw * _SLIM_NAME_SHARE, pdf.width_needed(name))
        return width, pdf.text_height(name, _SLIM_LINE, width)

    def _logo_room(self, box: tuple[float, float]) -> tuple[float, float]:
        """The width of the logo in a box with the gap after it, and its height."""
        if self._letterhead.logo is None:
            return 0, 0
        width, height = self._letterhead.logo.size_within(*box)
        return width + _GAP_BETWEEN_COLUMNS, height

    def _draw_foot(self, page_number: str) -> None:
        """The letterhead's footer, and under it the document's beside the page's number."""
        pdf = self._pdf
        top = pdf.h - _BELOW_FOOT - self._foot_height()
        pdf.pen(_FOOT_POINTS, GREY)
        pdf.set_xy(_MARGIN, top)
        if self._letterhead.footer:
            pdf.rule(top - _GAP_BELOW_FOOT_RULE, LIGHT_GREY, _FOOT_RULE)
            pdf.write_lines(self._letterhead.footer, _FOOT_LINE)
        pdf.write_lines(self._document.footer, _FOOT_LINE, width=pdf.epw - _PAGE_NUMBER_WIDTH)
        pdf.set_xy(pdf.w - _MARGIN - _PAGE_NUMBER_WIDTH, pdf.h - _BELOW_FOOT - _FOOT_LINE)
        pdf.write_line(page_number, _PAGE_NUMBER_WIDTH, _FOOT_LINE, "R")

    def _foot_height(self) -> float:
        pdf = self._pdf
        pdf.pen(_FOOT_POINTS)
        own_lines = pdf.line_count(self._document.footer, pdf.epw - _PAGE_NUMBER_WIDTH)
        house_height = pdf.text_height(self._letterhead.footer, _FOOT_LINE, pdf.epw)
        return house_height + own_lines * _FOOT_LINE
