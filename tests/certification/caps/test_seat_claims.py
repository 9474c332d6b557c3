"""Claims of what shared caps cost, and those figures in certificates and workbooks."""

import json

import pytest
from openpyxl import load_workbook

from certification.certificates.certificate import digest

# The manual's table: a seat alone loses 3.5721%, and one of seven at most 4.1940%.
CAPPED = """
extends: three-card-poker
limits: {minimum: 5, maximum: 100}
payouts: {smallest-chip: 1, cap-per-hand: 4000, cap-per-table: 6000}
claims:
  - {bet: ante, house-edge: 3.37%}
"""
PAIR_PLUS = "  - {bet: pair-plus, house-edge: 2.32%}\n"
HONEST = "{bet: all, seat-edge-at-most: 3.58%, table-edge-at-most: 4.20%}"


def claiming(claim):
    return f"{CAPPED}{PAIR_PLUS}  - {claim}\n"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("figures", "verdict"),
    [
        pytest.param("seat-edge-at-most: 3.6%, table-edge-at-most: 4.2%", "PASSED", id="close"),
        pytest.param("seat-edge-at-most: 3.57%, table-edge-at-most: 4.2%", "FAILED", id="low"),
        pytest.param("seat-edge-at-most: 3.6%, table-edge-at-most: 3.6%", "FAILED", id="as alone"),
        pytest.param("seat-edge-at-most: 3.6%, table-edge-at-most: 9.9%", "ATTENTION", id="loose"),
        pytest.param("seat-edge-at-most: 4%, table-edge-at-most: 5%", "ATTENTION", id="whole"),
        pytest.param("seat-edge-at-most: 3.58%", "ATTENTION", id="no table"),
    ],
)
def test_only_a_true_and_close_ceiling_passes(run, write, figures, verdict):
    found = run("certify", write(claiming(f"{{bet: all, {figures}}}")), "--format", "json")
    assert found.json["verdict"].upper() == verdict


def test_the_warning_gives_the_claim_to_add(run, write):
    found = run("certify", write(CAPPED + PAIR_PLUS), "--format", "json")
    assert HONEST in found.json["warnings"][0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (claiming("{bet: ante, seat-edge-at-most: 4%}"), 'Write "bet: all"'),
        (claiming("{bet: all, stake: 5, seat-edge-at-most: 4%}"), '"stake" cannot go with'),
        (claiming(HONEST).replace("maximum: 100", "maximum: none"), "there is none on Ante"),
        (f"extends: three-card-poker\nclaims: [{HONEST}]", 'for a game with "cap-per-hand"'),
    ],
    ids=["one bet", "a stake", "no maximum", "no cap"],
)
def test_a_claim_that_has_no_meaning_is_refused(run, write, text, cause):
    assert cause in run("show", write(text)).err


@pytest.mark.parametrize(
    ("change", "is_kept"),
    [
        ("name: Another", True),
        ("payouts: {cap-per-table: 5000}", False),
        ("limits: {maximum: 90}", False),
        ("procedure: {seats: 6}", False),
    ],
)
def test_a_variant_keeps_the_claim_only_at_the_same_table(run, write, change, is_kept):
    write(claiming(HONEST), "parent.yaml")
    shown = run("show", write(f"extends: parent.yaml\n{change}"), "--format", "json")
    assert ("all" in [claim["bet"] for claim in shown.json["claims"]]) is is_kept


def test_one_bet_alone_leaves_the_claim_out(run, write):
    found = run("certify", write(claiming(HONEST)), "--bet", "pair-plus", "--format", "json")
    assert [claim["bet"] for claim in found.json["claims"]] == ["pair-plus"]


@pytest.mark.slow
@pytest.mark.parametrize(("letter", "holds"), [(", paytable: A", True), ("", False)])
def test_a_claim_that_names_no_letter_is_held_to_them_all(run, write, tmp_path, letter, holds):
    game = write(
        f"{CAPPED}  - {{bet: all{letter}, seat-edge-at-most: 3.58%}}\n"
        "lettered-paytables:\n  pair-plus:\n"
        "    A: {straight flush: 40, three of a kind: 30, straight: 6, flush: 4, pair: 1}\n"
        "    B: {based-on: A, flush: 3 to 1}\n"
    )
    found = run("certify", game, "--certificate", tmp_path / "c.json", "--format", "json")
    assert found.json["passed"] is holds
    assert run("verify", tmp_path / "c.json", "--format", "json").json["problems"] == []


@pytest.mark.slow
def test_a_certificate_holds_the_figures_and_is_held_to_them(run, write, tmp_path):
    path = tmp_path / "c.json"
    run("certify", write(claiming(HONEST)), "--certificate", path)
    assert "VERIFIED" in run("verify", path, "--strict").out

    certificate = json.loads(path.read_text())
    # A straight flush at $100 wins 1 + 1 + 5 + 40 times the stake.
    assert certificate["worst_round"]["seat_before_caps"] == "4700.00"
    certificate["caps"]["at_stakes"][0]["full_table"]["at_most"] = "1/50"
    certificate["digest"] = digest(certificate)
    path.write_text(json.dumps(certificate))
    assert "full_table.at_most" in run("verify", path).out


def test_a_workbook_has_the_edges_and_the_worst_round(run, write, tmp_path):
    run("certify", write(claiming(HONEST)), "--report", tmp_path / "r.xlsx")
    rows = [row[:2] for row in load_workbook(tmp_path / "r.xlsx")["Summary"].values]
    assert ("One seat alone", "3.5721%") in rows
    assert ("A full table of 7 seats", "$6,000") in rows
