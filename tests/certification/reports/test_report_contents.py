"""What a report says, and where: its first page, each bet's section, and its end."""

import re
from datetime import date
from fractions import Fraction
from itertools import pairwise
from math import comb
from pathlib import Path

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from certification.analysis.analyser import Analyser
from certification.certify import Scope, certify
from certification.methods.method import Way
from certification.reports.chances import results_of
from certification.reports.document.report import report
from certification.reports.particulars import Particulars
from certification.reports.ways import WORDS_FOR_WAYS
from documents.blocks import Heading, ShownHands, Table, Together
from rules.basics.numbers import percent
from rules.loading.loader import load_game, load_submission
from tests.support import POKER, SCENARIOS, compiled, slow

LETTERED = SCENARIOS / "variants" / "lettered-submission.yaml"
PROFILE = SCENARIOS / "profiles" / "example.yaml"
FAMILIES = [
    "roulette-double-zero",
    *map(slow, ["three-card-poker", "three-card-rummy", "three-card-poker-progressive"]),
    *map(slow, ["blackjack", "blackjack-side-bets", "baccarat", "casino-war", "andar-bahar"]),
    *map(slow, ["french-roulette", "sic-bo", "craps", LETTERED]),
]
LAB = "name: Example Laboratory\naddress: |\n  1 High Street\n  Town\n  Country\nfooter: In full.\n"


def flat(blocks):
    for block in blocks:
        if isinstance(block, Together):
            yield from flat(block.blocks)
        else:
            yield block


def document_of(game):
    certification = certify(load_submission(str(game)), Scope())
    return report(certification, Particulars("1.0", date(2030, 1, 2)))


def markdown_of(run, *arguments):
    run("certify", *arguments, "--report", "r.md")
    return " ".join(Path("r.md").read_text("utf-8").replace("\\", "").replace("|", " ").split())


def pages_of(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("game", FAMILIES)
def test_the_first_page_has_the_verdict_and_every_return(run, write, game, paper):
    named = ["--client", "Acme Games", "--report-number", "N-17", "--report", "r.pdf"]
    lab = write(f"{LAB}paper: {paper}")
    result = run("certify", game, *named, "--letterhead", lab, "--format", "json").json
    pages = pages_of("r.pdf")
    for part in ("Acme Games", result["fingerprint"], "PASSED", "No cross-check", " Issued "):
        assert part in pages[0]
    for bet in result["bets"].values():
        edge = Fraction(bet["house_edge"])
        assert f"{percent(1 - edge)} {percent(edge)}" in pages[0]
    # The note under the returns shows that none of them ran on.
    assert "unless a stake is named" in pages[0]
    assert all("Report N-17" in page for page in pages)
    assert len(pages) <= 16


@pytest.mark.parametrize("game", FAMILIES)
def test_nothing_is_empty_or_named_as_in_a_file(game):
    document = document_of(game)
    blocks = list(flat(document.blocks))
    for block, following in pairwise(blocks):
        if isinstance(block, Heading) and isinstance(following, Heading):
            assert not block.minor
            assert following.minor
    assert not isinstance(blocks[-1], Heading)
    assert all(block.rows for block in blocks if isinstance(block, Table))
    text = document.text()
    for table in blocks:
        if isinstance(table, Table) and "Added by caps and rounding" in table.headers:
            assert {row[-1] for row in table.rows} != {"0.0000%"}
    assert ".yaml" not in text
    loaded = load_submission(str(game))
    for name in [*loaded.paytables, *loaded.bets]:
        assert not re.search(rf"\b{name} (paytable|table)", text)


def test_a_failed_report_names_what_failed_before_the_returns(run, write):
    game = write(
        "extends: three-card-poker\npaytables: {pair-plus: {flush: 3 to 1}}\n"
        "claims: [{bet: pair-plus, house-edge: 2.32%}]"
    )
    front, _ = markdown_of(run, game, "--bet", "pair-plus").split("The return of each bet", 1)
    assert "FAILED" in front
    assert "Pair Plus: house edge is 7.2760%, but 2.32% is claimed." in front
    assert "Left out, and not checked: Ante" in front


def test_many_reasons_run_on_after_the_returns(run, write):
    claims = [f"{{bet: red, house-edge: {figure}.11%}}" for figure in range(8)]
    game = write(f"extends: roulette-double-zero\nclaims: [{', '.join(claims)}]")
    front, rest = markdown_of(run, game, "--bet", "red").split("The return of each bet", 1)
    assert front.count("is claimed.") == 5
    assert "lists 3 more" in front
    assert rest.count("is claimed.") == 3


@pytest.mark.slow
def test_the_scope_says_which_checks_were_made(run):
    checks = ["--profile", PROFILE, "--cross-check", "--rounds", 10_000]
    text = markdown_of(run, "three-card-poker", *checks)
    assert text.count("cross-checked by a simulation of 10,000 rounds") == 2
    assert "Not checked" not in text
    assert PROFILE.name not in text


def test_a_warning_about_an_inherited_line_names_no_file(run, write):
    # No total of three dice is 2.
    parent = write("extends: sic-bo\nbets: {two: {when: dice total 2, pays: 5 to 1}}")
    game = write(f"extends: {parent.name}\nname: Ours")
    assert parent.name in run("certify", game, "--bet", "two", "--report", "r.xlsx").out
    text = markdown_of(run, game, "--bet", "two")
    cells = [str(cell) for row in load_workbook("r.xlsx")["Summary"].values for cell in row]
    for shown in (text, " ".join(cells)):
        assert "can never win" in shown
        assert ".yaml" not in shown


def test_a_bet_opens_with_its_chances_and_long_outcomes_follow_the_sign_off(run):
    text = markdown_of(run, "three-card-poker")
    _, pair_plus = text.split("## Pair Plus Net result Win Push Loss Total")
    assert "Combinations 5,660 0 16,440 22,100 Way of counting" in pair_plus
    assert f"all {comb(52, 3) * comb(49, 3):,} equally likely combinations" in text
    assert "Caps and rounding add nothing to the house edge at $3" in text
    body, appendix = text.split("Approver: name")
    assert "Straight flush 48" in body
    assert "outcomes are set out in the appendix" in body
    assert "Fold 132,652,800" in appendix
    assert "No jurisdiction's requirements were applied" in body.rpartition("Sign-off")[2]


@pytest.mark.parametrize(
    ("game", "bet", "chances"),
    [
        ("craps", "dont-pass", ["949/1980", "1/36", "244/495"]),
        ("roulette-double-zero", "red", ["18/38", "0", "20/38"]),
    ],
)
def test_the_chances_of_a_win_a_push_and_a_loss(game, bet, chances):
    results = results_of(Analyser(load_game(game)).analyse(bet))
    assert list(map(results.chance, results)) == [*map(Fraction, chances), 0]


@pytest.mark.slow
def test_split_rounds_are_given_apart_and_never_shared_out(write):
    with_splits = results_of(Analyser(load_game("blackjack")).analyse("main"))
    # No more rounds can be split than start with two cards of one value.
    pairs = Fraction(9 * comb(24, 2) + comb(96, 2), comb(312, 2))
    assert 0 < with_splits.chance(with_splits.split) < pairs
    assert "is not counted, and is not estimated" in document_of("blackjack").text()


@pytest.mark.parametrize(
    ("game", "bet", "way"),
    [
        ("three-card-poker", "ante", Way.LISTED_POSITIONS),
        ("three-card-poker-progressive", "progressive", Way.POOLED_CARDS),
        ("baccarat", "banker", Way.DRAWING_TABLES),
        ("andar-bahar", "andar", Way.FIRST_MATCH),
        ("blackjack", "main", Way.TURN),
        ("blackjack-side-bets", "buster", Way.REPEATING_DRAW),
        ("craps", "pass", Way.CHAIN),
        ("craps", "field", Way.SPINS_AND_ROLLS),
        ("craps", "horn", Way.SHARES),
        compiled("caribbean-stud", "ante", Way.STUD),
        compiled("ultimate-texas-holdem", "ante", Way.SHARED_BOARD),
        compiled("pai-gow-poker", "main", Way.SET_HANDS),
    ],
)
def test_the_way_of_counting_is_known_with_nothing_counted(game, bet, way):
    assert Analyser(load_game(game)).way_of_counting(bet) is way


def test_the_way_is_the_same_after_the_count():
    analyser = Analyser(POKER)
    analyser.analyse("ante")
    assert analyser.way_of_counting("ante") is Way.LISTED_POSITIONS


@pytest.mark.slow
def test_a_long_deal_is_shown_in_rows_that_fit_the_page():
    shown = [one for one in flat(document_of("andar-bahar").blocks) if isinstance(one, ShownHands)]
    rows = [row for block in shown for row in block.hands]
    assert "Andar, continued" in [label for label, _ in rows]
    assert max(len(cards) for _, cards in rows) == 12


def test_a_layout_lists_only_the_stakes_at_which_rounding_costs(run):
    text = markdown_of(run, "craps", "--bet", "place", "--stake", "place=5")
    # $5 on the 6 wins $5 and not $5.83, so the edge is 1/11. On the 4 it wins $9 exactly.
    assert "Place 6 $5, the stake asked for 9.0909% 7.5758%" in text
    assert "Place 4 $5" not in text


def test_every_way_has_words():
    assert set(WORDS_FOR_WAYS) == set(Way)


def test_a_pay_that_was_written_for_1_is_printed_so(run, write):
    game = write("extends: sic-bo\nbets: {any-triple: {pays: 31 for 1}}")
    text = markdown_of(run, game, "--bet", "any-triple", "--report", "r.xlsx")
    assert "35.00 to 1 31 for 1" in text
    rows = [row[1:3] for row in load_workbook("r.xlsx").worksheets[1].values]
    assert (30, "written as 31 for 1") in rows
