"""Reads what the notices say, before and after they are laid out."""

from functools import cache
from io import BytesIO
from typing import NamedTuple

from certification.notices.pieces import table_notices
from documents.notices.parts import texts_of


class Said(NamedTuple):
    card: str
    sign: str
    sheet: str


class Page(NamedTuple):
    width: int
    height: int
    # Each piece of text, with its size of type.
    writing: list[tuple[str, float]]

    @property
    def text(self):
        return joined(text for text, _ in self.writing)


def joined(texts):
    return " ".join(" ".join(texts).split())


_notices_of = cache(table_notices)


def said(game, edges=None):
    card, sign, sheet = table_notices(game, edges=edges) if edges else _notices_of(game)
    return Said(
        joined([card.welcome, *texts_of([*card.front, *card.back])]),
        joined([*sign.headlines, *texts_of(sign.panels)]),
        joined(texts_of(sheet.panels)),
    )


def pieces_of(data):
    """The pages of the card, of the sign and of the sheet, told apart by their shapes."""
    from pypdf import PdfReader

    pages = [_read(page) for page in PdfReader(BytesIO(data)).pages]
    card = [page for page in pages if (page.width, page.height) == (288, 648)]
    sign = [page for page in pages if page.width > page.height]
    return card, sign, pages[len(card) + len(sign) :]


def _read(page):
    writing = []

    def note(text, _, __, ___, points):
        if text.strip():
            writing.append((text.strip(), points))

    page.extract_text(visitor_text=note)
    return Page(round(page.mediabox.width), round(page.mediabox.height), writing)
