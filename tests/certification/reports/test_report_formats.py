import subprocess
from math import comb
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from openpyxl import load_workbook
from playwright.sync_api import sync_playwright

from rules.basics.errors import InputError
from rules.basics.saving import write_whole
from rules.comparing.fingerprint import fingerprint
from tests.certification.turn_games import SMALL
from tests.support import POKER, SCENARIOS, pdf_text, program

NAME = '=1+1 <img src="x.png"> <script>document.title=7</script> **bold** [a](b) | {nb} 陈'
HOSTILE = f"extends: three-card-poker\nname: '{NAME}'\nbets: {{pair-plus: {{label: '{NAME}'}}}}"
CONTENTS = [
    fingerprint(POKER),
    "PASSED",
    "The dealer qualifies with queen high or better.",
    "A win",
    "A loss",
    "A tie",
    "Every possible deal is counted",
    "407,170,400",
    "play Q-6-4 or better",
    "never fold, 7.6538%",
    # 1.96 x 1.6393, and $200 at 40 to 1.
    "3.2129",
    "$8,000",
    "the minimum bet",
    "10,000,000",
    "Claims",
    "Signature",
]


def assert_in_order(text):
    assert [part for part in CONTENTS if part not in text] == []
    places = [text.index(part) for part in CONTENTS[:8]]
    assert places == sorted(places)
    assert text.count(NAME) > 5


@pytest.mark.slow
def test_the_html_in_a_real_browser(run, write):
    run("certify", write(HOSTILE), "--report", "report.html")
    address, requests = Path("report.html").resolve().as_uri(), []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program("chromium")).new_page(
            bypass_csp=True
        )
        page.on("request", lambda request: requests.append(request.url))
        page.goto(address)
        assert_in_order(page.inner_text("main"))
        assert page.inner_text("h1") == NAME
        assert page.evaluate("[...document.images].map(each => each.naturalWidth > 0)") == [
            True,
            True,
        ]
        assert page.evaluate("document.scripts.length") == 0
        # A printout has the footer in the margin of every page, and so not again at its end.
        assert page.is_visible("footer")
        page.emulate_media(media="print")
        assert not page.is_visible("footer")
    assert [url for url in requests if not url.startswith("data:")] == [address]


def test_the_pdf(run, write):
    run("certify", write(HOSTILE), "--report", "report.pdf")
    assert_in_order(pdf_text("report.pdf"))


def test_the_markdown(run, write):
    run("certify", write(HOSTILE), "--report", "report.md")
    blocks = MarkdownIt("commonmark").enable("table").parse(Path("report.md").read_text("utf-8"))
    tokens = [token for block in blocks for token in block.children or [block]]
    assert not {"html_inline", "html_block", "link_open"} & {token.type for token in tokens}
    assert_in_order(" ".join(token.content for token in tokens if token.type == "text"))


def test_caps_are_priced_at_the_limits_and_at_a_stake(run):
    game = SCENARIOS / "variants" / "capped.yaml"
    run("certify", game, "--stake", "six-card-bonus=100", "--report", "report.md")
    text = " ".join(Path("report.md").read_text("utf-8").replace("|", " ").split())
    assert "$100, the stake asked for 11.4164% 1.1916%" in text
    assert "Liability \\$15,000" in text


def recalculated(book, tmp_path):
    """openpyxl saves no stored results, so every value that comes back is LibreOffice's own."""
    book.save("edited.xlsx")
    profile = f"-env:UserInstallation={(tmp_path / 'office').as_uri()}"
    command = [program("soffice"), profile, "--headless", "--convert-to", "xlsx", "--outdir", "out"]
    subprocess.run([*command, "edited.xlsx"], check=True, capture_output=True)
    return load_workbook("out/edited.xlsx", data_only=True)


def cell_beside(sheet, label):
    return next(row[1] for row in sheet.iter_rows() if row[0].value == label)


@pytest.mark.slow
def test_the_workbooks_formulas_give_the_exact_figures(run, tmp_path):
    game = SCENARIOS / "variants" / "capped.yaml"
    stakes = ["--stake", "six-card-bonus=100", "--stake", "pair-plus=3"]
    run("certify", game, *stakes, "--report", "report.xlsx")
    stored, found = (
        load_workbook("report.xlsx", data_only=True),
        recalculated(load_workbook("report.xlsx"), tmp_path),
    )
    for sheet in stored:
        for row in sheet.iter_rows():
            for cell in (cell for cell in row if isinstance(cell.value, int | float)):
                assert found[sheet.title][cell.coordinate].value == pytest.approx(
                    cell.value, rel=1e-11
                )
    assert cell_beside(found["1 Ante"], "House edge").value == pytest.approx(686689 / 20358520)
    assert cell_beside(found["3 Six Card Bonus"], "House edge").value == pytest.approx(
        0.114164, abs=1e-6
    )
    assert "assumes the stated strategy: play Q-6-4" in stored["1 Ante"]["A2"].value


@pytest.mark.parametrize(
    ("terms", "stake", "win"),
    [
        ("{}", [], 0.95),
        ("{}", ["--stake", "banker=7.50"], 7.12 / 7.5),
        ("{commission-rounding: up to 0.25}", ["--stake", "banker=7"], 6.5 / 7),
    ],
)
@pytest.mark.slow
def test_the_workbooks_formulas_take_commission(run, write, tmp_path, terms, stake, win):
    game = write(f"extends: baccarat\nbets: {{banker: {terms}}}")
    run("certify", game, "--bet", "banker", *stake, "--report", "report.xlsx")
    found = recalculated(load_workbook("report.xlsx"), tmp_path)["1 Banker"]
    edge = (2_230_518_282_592_256 - win * 2_292_252_566_437_888) / 4_998_398_275_503_360
    assert cell_beside(found, "House edge").value == pytest.approx(edge)


@pytest.mark.slow
def test_a_pay_changed_in_the_workbook_moves_the_figures(run, write, tmp_path):
    run("certify", write(HOSTILE), "--report", "report.xlsx")
    book = load_workbook("report.xlsx")
    cell_beside(book.worksheets[1], "Ante Bonus: three of a kind").value = 3
    cell_beside(book.worksheets[2], f"{NAME}: flush").value = 3
    summary = recalculated(book, tmp_path)["Summary"]
    assert summary["A1"].value == summary["A7"].value == NAME
    assert [round(100 * summary[cell].value, 2) for cell in ("B6", "B7")] == [3.61, 7.28]


def test_counts_past_15_digits_are_also_given_as_text(run, write):
    run("certify", write("extends: three-card-poker\ndeck: {decks: 20}"), "--report", "report.xlsx")
    texts = [row[7] for row in load_workbook("report.xlsx")["1 Ante"].iter_rows(values_only=True)]
    *counts, total = [int(text) for text in texts if text and text.isdigit()]
    assert sum(counts) == total == comb(1040, 3) * comb(1037, 3)


@pytest.mark.parametrize("target", ["report.docx", "missing/report.pdf"])
def test_a_report_that_cannot_be_written_is_refused_first(run, target):
    result = run("certify", "three-card-poker", "--certificate", "c.json", "--report", target)
    assert (result.status, list(Path().iterdir())) == (2, [])


def test_a_write_that_fails_leaves_the_old_file_and_no_scrap(monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    Path("report.md").write_text("old")
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(InputError, match="No space left"):
        write_whole(Path("report.md"), b"new")
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("report.md", "old")]


@pytest.mark.slow
def test_a_turns_report_has_its_chart_and_no_figure_that_is_not_known(run, write):
    game = write(SMALL + "limits: {maximum: 500}")
    run("certify", game, "--bet", "main", "--report", "r.md", "--report", "r.pdf")
    for text in (Path("r.md").read_text("utf-8"), pdf_text("r.pdf")):
        assert "Pair 8-8" in text
        assert "final hand, in percent" in text
        assert "More than one hand, after choosing split" in text
        assert "need the standard deviation, which was not counted" in text
        assert "Upper" not in text
        assert "decline" not in text
    run("certify", game, "--variance", "--report", "r.md")
    text = Path("r.md").read_text("utf-8")
    assert "The skew of a round is not counted" in text
    # Insurance is for half of $500 at most, and pays 2 to 1.
    assert "top award at the $250 maximum" in text.replace("\\", "")


@pytest.mark.slow
def test_a_turns_workbook_recalculates_and_follows_a_changed_pay(run, tmp_path):
    run("certify", "blackjack-side-bets", "--report", "report.xlsx")
    book = load_workbook("report.xlsx")
    found = recalculated(book, tmp_path)
    assert cell_beside(found["1 Main"], "House edge").value == pytest.approx(0.00402870236115)
    assert cell_beside(found["1 Main"], "Variance").value == "not counted"
    assert cell_beside(found["2 Insurance"], "House edge").value == pytest.approx(23 / 311)
    assert cell_beside(found["6 Buster"], "House edge").value == pytest.approx(0.082462, abs=1e-6)
    assert cell_beside(found["Best play"], "Pair 8-8").value == "P"

    cell_beside(book["1 Main"], "Main: blackjack").value = 1.2
    # A blackjack that the dealer does not tie is paid 0.3 less, and play does not change.
    paid = 2 * 24 * 96 / (312 * 311) * (1 - 2 * 23 * 95 / (310 * 309))
    edge = cell_beside(recalculated(book, tmp_path)["1 Main"], "House edge").value
    assert edge == pytest.approx(0.00402870236115 + 0.3 * paid)
