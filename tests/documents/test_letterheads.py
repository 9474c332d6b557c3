"""A letterhead on each kind of document."""

from dataclasses import replace
from io import BytesIO

import pytest
from openpyxl import load_workbook
from PIL import Image
from pypdf import PdfReader

from documents.blocks import Document, Heading, PageBreak, Paragraph, Tone, VerdictBox
from documents.colours import INK, WHITE, Colour, legible_on, legible_on_white
from documents.formats import render_as
from documents.letterhead import PLAIN, Letterhead, Logo, Paper
from documents.sheets import Sheet, render_xlsx

WINE = Colour(122, 31, 43)
BLOCKS = [VerdictBox("PASSED", "All is well.", Tone.GOOD), PageBreak(), Heading("Odds")]
DOCUMENT = Document("Three Card Poker", "Report", "Number 7", [*BLOCKS, Paragraph("The end.")])


def logo():
    png = BytesIO()
    Image.new("RGBA", (40, 20), "navy").save(png, "PNG")
    return Logo(png.getvalue(), 40, 20)


HARBOUR = Letterhead("Harbour Lab", ("1 Quay", "Leith"), logo(), WINE, Paper.LETTER, "In trust")


def pages_of(letterhead):
    return PdfReader(BytesIO(render_as(DOCUMENT, ".pdf", letterhead).data)).pages


def test_every_page_of_a_pdf_has_the_letterhead():
    first, second = pages_of(HARBOUR)
    for number, page in enumerate([first, second], start=1):
        text = page.extract_text()
        for words in ("Harbour Lab", "Three Card Poker", "In trust", f"Page {number} of 2"):
            assert words in text
        assert len(page.images) == 1
        assert b"0.4784 0.1216 0.1686 RG" in page.get_contents().get_data()
        assert (page.mediabox.width, page.mediabox.height) == (612, 792)
    assert "Leith" in first.extract_text()
    assert "Leith" not in second.extract_text()


def test_a_plain_pdf_is_numbered_and_on_a4():
    _, last = pages_of(PLAIN)
    assert last.extract_text().endswith("Page 2 of 2")
    assert (round(last.mediabox.width), round(last.mediabox.height)) == (595, 842)


def test_a_verdict_stays_green_under_a_red_letterhead():
    first, _ = pages_of(HARBOUR)
    assert b"0.0627 0.3059 0.2431 rg" in first.get_contents().get_data()


def test_every_line_of_a_name_that_starts_in_another_script_can_be_read():
    name = "澳門 {nb} **International** Gaming Laboratories and Testing Company of the Seas"
    for page in pages_of(replace(HARBOUR, name=name)):
        assert "".join(name.split()) in "".join(page.extract_text().split())


@pytest.mark.parametrize(
    ("grey", "is_kept"),
    # #767676 is well known as the lightest grey that the accessibility guidelines allow on white.
    [(0x00, True), (0x76, True), (0x77, False), (0xFF, False)],
)
def test_a_pale_colour_is_darkened_for_type(grey, is_kept):
    darkened = legible_on_white(Colour(grey, grey, grey))
    assert (darkened.red == grey) is is_kept
    assert darkened.red <= 0x76


def test_a_band_is_written_on_in_white_or_in_ink():
    assert legible_on(WINE) == WHITE
    assert legible_on(Colour(255, 215, 0)) == INK


def test_html_has_the_letterhead_and_numbers_its_pages():
    html = render_as(DOCUMENT, ".html", HARBOUR).data.decode()
    for part in ("Harbour Lab", "Leith", "In trust", "#7a1f2b", "size: Letter", "counter(pages)"):
        assert part in html
    assert '<img src="data:image/png;base64,' in html


def test_a_letterhead_is_never_markup():
    text = '"; } </style><b>*Lab*'
    letterhead = Letterhead(text, (text,), footer=text)
    html = render_as(DOCUMENT, ".html", letterhead).data.decode()
    assert html.count("</style>") == 1
    assert "<b>" not in html
    markdown = render_as(DOCUMENT, ".md", letterhead).data.decode()
    assert markdown.count(r"&lt;b&gt;\*Lab\*") == 3


def printed_sheet(letterhead):
    data = render_xlsx([Sheet("Class", [["Sam"]], [10], footer="Number 7")], letterhead)
    return load_workbook(BytesIO(data)).active


def test_a_workbook_is_printed_on_the_letterheads_paper():
    sheet = printed_sheet(HARBOUR)
    assert sheet.page_setup.paperSize == int(sheet.PAPERSIZE_LETTER)
    assert sheet.oddHeader.left.text.endswith("Harbour Lab")
    assert sheet.oddHeader.left.color == "7A1F2B"
    assert sheet.oddFooter.left.text.strip() == "Number 7 · In trust"
    assert sheet.oddFooter.right.text == "Page &P of &N"


def test_an_ampersand_or_a_long_footer_does_not_cost_a_workbook_its_head_or_foot():
    sheet = printed_sheet(Letterhead("B&B and P&G", footer="Long & " * 70))
    assert sheet.oddHeader.left.text == "&BB&&B and P&&&B&BG"
    assert sheet.oddFooter.left.text.endswith("…")
    assert sheet.oddFooter.right.text == "Page &P of &N"
