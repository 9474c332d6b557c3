"""Arabic and Hebrew in PDFs."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from documents.blocks import Document, Paragraph
from documents.directions import runs_of_lines
from documents.pdf import render_pdf

TABLE = "שולחן"
NORTH = "צפון"
ARABIC_TABLE = "طاولة"
ARABIC_NORTH = "شمال"


@pytest.mark.parametrize(
    ("lines", "from_the_left"),
    [
        ([f"{TABLE} 21 {NORTH}"], [NORTH, "21", TABLE]),
        ([f"21 {TABLE}"], [TABLE, "21"]),
        (
            [f"At {ARABIC_TABLE} 21 {ARABIC_NORTH} now"],
            ["At", ARABIC_NORTH, "21", ARABIC_TABLE, "now"],
        ),
        ([f"{TABLE} 7, 3 May"], ["7", TABLE, ", 3 May"]),
        ([f"At {TABLE}", f"21 {NORTH}"], [NORTH, "21"]),
    ],
    ids=["alone", "number first", "in English", "before a date", "over two lines"],
)
def test_the_order_of_a_lines_parts(lines, from_the_left):
    assert [run.text.strip() for run in runs_of_lines(lines)[-1]] == from_the_left


def test_a_pdf_has_the_first_word_on_the_right():
    document = Document(title="T", subtitle="S", footer="", blocks=[Paragraph("א 7 ב")])
    [page] = PdfReader(BytesIO(render_pdf(document).data)).pages
    text = page.extract_text(extraction_mode="layout")
    assert text.index("ב") < text.index("7") < text.index("א")
