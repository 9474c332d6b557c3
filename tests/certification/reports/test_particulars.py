"""The client, the number and the letterhead of a report."""

import json
from pathlib import Path

import pytest
from openpyxl import load_workbook

from tests.support import pdf_text

GAME = ["roulette-double-zero", "--bet", "red"]
CLIENT = "=1+1 <b>Smith & Søn</b> **x**"
NUMBER = "R&D/26 <7>"
LAB = "name: Example Laboratory\npaper: Letter\nfooter: Reproduce only in full."


def test_every_format_has_them_as_text(run, write):
    reports = [f"--report=r.{suffix}" for suffix in ("pdf", "html", "md", "xlsx")]
    named = ["--client", CLIENT, "--report-number", NUMBER, "--letterhead", write(LAB)]
    assert run("certify", *GAME, *reports, *named).status == 0

    pdf = pdf_text("r.pdf")
    assert f"Client {CLIENT}" in pdf
    assert pdf.count(f"Report {NUMBER}") == pdf.count("Reproduce only in full.") > 1

    html = Path("r.html").read_text("utf-8")
    assert "=1+1 &lt;b&gt;Smith &amp; Søn&lt;/b&gt; **x**" in html
    assert "R&amp;D/26 &lt;7&gt;" in html
    assert "Example Laboratory" in html

    markdown = Path("r.md").read_text("utf-8")
    assert r"&lt;b&gt;Smith &amp; Søn&lt;/b&gt; \*\*x\*\*" in markdown
    assert "Example Laboratory" in markdown

    book = load_workbook("r.xlsx")
    particulars = book["Summary"]["A4"]
    assert particulars.data_type == "s"
    assert f"Client: {CLIENT} · Report number: {NUMBER}" in particulars.value
    assert "Example Laboratory" in particulars.value
    for sheet in book:
        assert "D/26 <7>" in str(sheet.oddFooter)


@pytest.mark.parametrize("option", ["--client", "--report-number", "--letterhead"])
def test_each_is_refused_without_a_report(run, write, option):
    result = run("certify", *GAME, option, write(LAB))
    assert result.status == 2
    assert option in result.err
    assert "Add --report FILE" in " ".join(result.err.split())


@pytest.mark.parametrize(
    ("option", "text", "cause"),
    [
        ("--client", "  ", "is empty"),
        ("--client", "Acme\x1b[2J", "cannot be printed"),
        ("--client", "a" * 201, "the most is 200"),
        ("--report-number", "1" * 41, "the most is 40"),
    ],
    ids=["empty", "control character", "long client", "long number"],
)
def test_text_that_cannot_be_printed_is_refused_first(run, option, text, cause):
    result = run("certify", *GAME, "--report", "r.md", option, text)
    assert result.status == 2
    assert cause in " ".join(result.err.split())
    assert not Path("r.md").exists()


def test_the_certificate_is_the_same_with_them(run):
    run("certify", *GAME, "--certificate", "plain.json")
    named = ["--client", "Acme", "--report-number", "7", "--report", "r.xlsx"]
    run("certify", *GAME, "--certificate", "named.json", *named)
    assert json.loads(Path("named.json").read_text()) == json.loads(Path("plain.json").read_text())
