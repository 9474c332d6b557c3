"""Where a PDF's pages break, and how they are numbered."""

import re
from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader

from documents.blocks import (
    Bullets,
    Document,
    Heading,
    PageBreak,
    Paragraph,
    Picture,
    Signatures,
    Table,
    Together,
    Tone,
    VerdictBox,
    contents_of,
)
from documents.letterhead import Letterhead, Paper
from documents.pdf import render_bundle
from tests.support import slow

LINES_TO_SIGN = [Signatures(["Analyst", "Date"]), Signatures(["Approver", "Date"])]
SIGN_OFF = [Heading("Sign-off"), Paragraph("I have read all of the above."), *LINES_TO_SIGN]
SIGN_OFFS = {
    "together": [Together(SIGN_OFF)],
    "loose": SIGN_OFF,
    "after a break": [PageBreak(), Together(SIGN_OFF)],
    "before an appendix": [Together(SIGN_OFF), PageBreak(), Paragraph("Appendix")],
}


def picture():
    png = BytesIO()
    Image.new("RGB", (200, 90), "grey").save(png, "PNG")
    return Picture(png.getvalue(), "A chart")


def facts(number):
    return [f"Fact {count}" for count in range(number)]


def table(number):
    return Table(["Heading"], [[fact] for fact in facts(number)], "l")


# Each makes a body of about so many lines.
BODIES = {
    "table": lambda lines: [Heading("Figures"), table(lines)],
    "list": lambda lines: [Heading("Figures"), Bullets(facts(lines))],
    "paragraphs": lambda lines: list(map(Paragraph, facts(lines))),
    "small print": lambda lines: [Paragraph(fact, small=True) for fact in facts(lines)],
    "verdict": lambda lines: [table(lines), VerdictBox("PASSED", "Fact\n" * 5, Tone.GOOD)],
    "picture": lambda lines: [table(lines), picture(), Paragraph("Fact.", small=True)],
    "together": lambda lines: [Together([Heading("Figures"), table(lines)])],
}


def printed(*bodies, paper=Paper.A4):
    """A bundle with a document for each list of blocks."""
    documents = [Document("Title", "Report", "Number 7", blocks) for blocks in bodies]
    letterhead = Letterhead("Harbour Lab", ("1 Quay",), paper=paper, footer="In confidence")
    return PdfReader(BytesIO(render_bundle("Bundle", documents, letterhead).data))


def texts(pdf):
    return [page.extract_text() for page in pdf.pages]


def check_no_sign_off_is_alone(bodies, paper):
    pages = texts(printed(*bodies, paper=paper))
    signed = [page for page in pages if "Approver" in page]
    assert len(signed) == len(bodies)
    for page in signed:
        assert re.search("Fact.*Sign-off.*Analyst.*Approver", page, re.DOTALL)
    # The lengths must reach from a sign-off on the first page to one on a later page.
    assert {"Page 1 of" in page for page in signed} == {True, False}


@pytest.mark.parametrize("paper", Paper)
def test_a_sign_off_takes_the_last_rows_of_a_table_with_it(paper):
    bodies = [[table(lines), Together(SIGN_OFF)] for lines in range(20, 42, 2)]
    check_no_sign_off_is_alone(bodies, paper)


@pytest.mark.slow
@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("body", BODIES)
def test_a_sign_off_is_never_alone_at_any_length(body, paper):
    endings = list(SIGN_OFFS.values())
    bodies = [BODIES[body](lines) + endings[lines % len(endings)] for lines in range(1, 48)]
    check_no_sign_off_is_alone(bodies, paper)


@pytest.mark.parametrize("ending", ["loose", slow("after a break"), slow("before an appendix")])
def test_a_sign_off_is_known_however_it_is_put(ending):
    bodies = [[Bullets(facts(lines)), *SIGN_OFFS[ending]] for lines in range(28, 52, 3)]
    check_no_sign_off_is_alone(bodies, Paper.LETTER)


def test_lines_for_a_name_do_not_have_the_first_page_to_themselves():
    nearly_a_page = Together(list(map(Paragraph, facts(35))))
    first, _ = texts(printed([Signatures(["Name"]), nearly_a_page]))
    assert "Fact 0" in first


def test_each_document_of_a_bundle_counts_its_own_pages():
    pages = texts(printed([table(60)], [table(1)], [table(100)]))
    numbers = [re.search(r"Page (\d) of (\d)", page).groups() for page in pages]
    assert list(map("/".join, numbers)) == ["1/2", "2/2", "1/1", "1/3", "2/3", "3/3"]


def test_a_page_break_leaves_no_page_empty():
    one, two = Paragraph("One"), Paragraph("Two")
    first, second = texts(printed([PageBreak(), one, PageBreak(), PageBreak(), two, PageBreak()]))
    assert "One" in first
    assert "Two" in second


def test_the_contents_and_the_bookmarks_lead_to_each_section():
    sections = [
        Heading("Rules"),
        Heading("Cards", minor=True),
        table(60),
        Heading("Odds"),
        table(1),
    ]
    pdf = printed([table(1)], [contents_of(sections), *sections])
    _, first, second = texts(pdf)
    assert "Odds" in second
    # The titles are drawn first, and the number of each as its section is reached.
    assert re.search(r"Rules\s*Odds\s*1\s*Rules.*\s2\s*In confidence", first, re.DOTALL)
    _, _, (rules, [cards], odds) = pdf.outline
    marks = [(mark.title, pdf.get_destination_page_number(mark)) for mark in (rules, cards, odds)]
    assert marks == [("Rules", 1), ("Cards", 1), ("Odds", 2)]


def pages_with(word, endings):
    """The pages that have a word, of documents in which an ending falls at every height."""
    bodies = [[*map(Paragraph, ["Filler"] * lines), *endings] for lines in range(8, 36)]
    pages = [page for page in texts(printed(*bodies, paper=Paper.LETTER)) if word in page]
    assert {"Page 1 of" in page for page in pages} == {True, False}
    return pages


@pytest.mark.slow
@pytest.mark.parametrize("rows", [2, 14])
def test_a_footnote_stays_with_its_table(rows):
    for page in pages_with("Footnote", [table(rows), Paragraph("Footnote", small=True)]):
        assert f"Fact {rows - 1}" in page


@pytest.mark.slow
def test_a_heading_and_its_one_line_stay_with_their_table():
    for page in pages_with("Source", [Heading("Requirements"), Paragraph("Source"), table(5)]):
        assert "Fact 0" in page


@pytest.mark.slow
def test_a_short_table_goes_whole_with_a_sign_off():
    for page in pages_with("Approver", [table(6), Together(SIGN_OFF)]):
        assert "Fact 0" in page


@pytest.mark.slow
def test_a_group_of_rows_is_named_again_on_a_new_page():
    rows = [["Red", "First"], ["Black", "Second"], *(["", fact] for fact in facts(60))]
    pages = texts(printed([Table(["Bet", "Outcome"], rows, "ll", grouped=True)]))
    assert [(page.count("Red"), page.count("Black")) for page in pages] == [(1, 1), (0, 1)]
    assert re.search(r"Outcome\s+Black\s+Fact", pages[1])
