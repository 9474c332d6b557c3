"""Hands of cards in a PDF."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from documents.blocks import Document, ShownHands
from documents.pdf import render_pdf


@pytest.mark.parametrize(("hands", "rows"), [(2, 1), (3, 2), (5, 3)])
def test_hands_that_do_not_fit_a_row_go_on_the_next(hands, rows):
    block = ShownHands([(f"Hand {number}", ["K♠"] * 5) for number in range(hands)])
    printed = render_pdf(Document("Title", "", "", [block]))
    (page,) = PdfReader(BytesIO(printed.data)).pages
    lines = page.extract_text().splitlines()
    assert len([line for line in lines if "Hand" in line]) == rows
