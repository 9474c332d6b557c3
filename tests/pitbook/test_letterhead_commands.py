"""`--letterhead` on the commands of training and audit."""

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from pitbook.home import records_file
from tests.support import pdf_text

GAME = "three-card-poker"


@pytest.fixture
def harbour(write):
    return write("name: Harbour School\npaper: Letter\n", "harbour.yaml")


def test_validate_knows_a_letterhead(run, write, harbour):
    assert run("validate", harbour).out.endswith(": valid\n")
    assert "Write A4 or Letter" in run("validate", write("name: Lab\npaper: A3\n")).err


def test_a_worksheet_and_its_key_have_it(run, harbour):
    assert run("worksheet", GAME, "sheet.pdf", "--count", 1, "--letterhead", harbour).status == 0
    assert "Harbour School" in pdf_text("sheet.pdf")
    assert "Harbour School" in pdf_text("sheet-key.pdf")


@pytest.mark.slow
@pytest.mark.parametrize("game", [GAME, "three-card-rummy", "blackjack", "french-roulette"])
def test_every_page_of_a_worksheet_on_letter_starts_with_a_question(run, harbour, game):
    run("worksheet", game, "sheet.pdf", "--seed", 1, "--count", 30, "--letterhead", harbour)
    _, *later = PdfReader("sheet.pdf").pages
    assert later
    assert all(page.extract_text()[0].isdigit() for page in later)


@pytest.mark.slow
def test_an_exams_result_its_reprint_and_the_roster_have_it(run, harbour):
    run("exam", GAME, "--trainee", "Sam", "--pdf", "sam.pdf", "--letterhead", harbour, answers="q")
    assert "Harbour School" in pdf_text("sam.pdf")
    assert run("roster", "--export", "class.xlsx", "--letterhead", harbour).status == 0
    exams = load_workbook("class.xlsx")["Exams"]
    assert "Harbour School" in exams.oddHeader.left.text
    attempt = dict(zip(*exams.values, strict=True))["Attempt"]
    run("records", "reprint", attempt, "again.pdf", "--letterhead", harbour)
    assert "Harbour School" in pdf_text("again.pdf")


@pytest.mark.slow
def test_an_audits_findings_have_it(run, write, harbour):
    log = write("round,player,dealer,choice,ante,net\n1,Ah Ad 2c,Kh 9d 3c,play,10,20\n", "log.csv")
    run("audit", GAME, log, "--findings", "found.xlsx", "--letterhead", harbour)
    assert "Harbour School" in load_workbook("found.xlsx")["Summary"].oddHeader.left.text


@pytest.mark.parametrize("command", [("exam", GAME), ("serve", GAME, "--port", 0)])
def test_a_bad_letterhead_is_refused_before_anything_starts(run, write, command):
    result = run(*command, "--letterhead", write("logo: gone.png\n"))
    assert result.status == 2
    assert "gone.png cannot be read" in result.err
    assert not records_file().exists()


@pytest.mark.parametrize(
    "command",
    [("roster",), ("roster", "--export", "class.csv"), ("audit", GAME, "log.csv")],
    ids=" ".join,
)
def test_it_is_refused_where_no_page_is_printed(run, harbour, command):
    result = run(*command, "--letterhead", harbour)
    assert result.status == 2
    assert "--letterhead is for printed pages" in result.err
