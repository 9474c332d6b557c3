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


@pytest.mark.parametrize("cards", [14, 15, 31])
def test_a_long_hand_and_its_note_stay_within_the_margins(cards):
    block = ShownHands([("Middle", ["K♠"] * cards)], note="a match")
    (page,) = PdfReader(BytesIO(render_pdf(Document("Title", "", "", [block])).data)).pages
    lines = page.extract_text().splitlines()
    across = [line.count("K") for line in lines if "K" in line]
    assert sum(across) == cards
    # Fifteen cards and a label are wider than A4 between its margins.
    assert max(across) == 14
    assert any("a match" in line for line in lines)
