"""Prints the card, the sign and the sheet as one PDF."""

from documents.canvas import Canvas, Printed, print_pdf
from documents.letterhead import PLAIN, Letterhead
from documents.notices.card import draw_card
from documents.notices.parts import Notices, every_text
from documents.notices.sheet import draw_sheet
from documents.notices.sign import draw_sign
from documents.notices.writer import Writer


def render_notices(notices: Notices, letterhead: Letterhead = PLAIN) -> Printed:
    """Each piece has its own size of page, and numbers its own pages."""
    card, sign, sheet = notices

    def draw(pdf: Canvas) -> None:
        pdf.set_auto_page_break(False)
        pdf.c_margin = 0
        writer = Writer(pdf)
        draw_card(writer, card)
        draw_sign(writer, sign)
        draw_sheet(writer, sheet)

    return print_pdf(card.title, "".join(every_text(notices)), draw, letterhead)
