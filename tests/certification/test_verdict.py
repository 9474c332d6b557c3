"""PASSED is given only where the whole game was checked and nothing is wrong."""

import json
from pathlib import Path

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

import pitbook
from certification.certificates.certificate import digest
from certification.certificates.edition_2 import ADDED_KEYS
from certification.checks import review
from tests.support import SCENARIOS

JSON = ["--format", "json"]
ISSUED = Path(__file__).parent / "certificates"
PROFILE = SCENARIOS / "profiles" / "example.yaml"

PLAYER_EDGE = """
extends: three-card-poker
paytables:
  pair-plus: {straight: 7 to 1}
"""
SUBMISSION = """
extends: three-card-poker-six-card-bonus
paytables:
  pair-plus: {flush: 3 to 1}
claims:
  - {bet: ante, house-edge: 3.37%}
  - {bet: pair-plus, house-edge: 2.32%}
  - {bet: six-card-bonus, house-edge: 10.23%}
"""
HEAD_OF_A_PROFILE = "jurisdiction: Nowhere\ndated: 2026-01-01\nsource: Made up\n"

pytestmark = pytest.mark.usefixtures("warm")


def poker(claim, more=""):
    """Three Card Poker with a true claim for the Ante, and this one for Pair Plus."""
    claims = f"claims: [{{bet: ante, house-edge: 3.37%}}, {{bet: pair-plus, {claim}}}]"
    return f"extends: three-card-poker\n{claims}\n{more}"


def issue(run, *arguments):
    run("certify", *arguments, "--certificate", "c.json")
    return json.loads(Path("c.json").read_text())


def verify_edited(run, certificate):
    Path("c.json").write_text(json.dumps(certificate | {"digest": digest(certificate)}))
    return run("verify", "c.json", *JSON)


def first_edition(certificate):
    return {key: value for key, value in certificate.items() if key not in ADDED_KEYS}


def test_a_changed_bet_that_the_player_beats_needs_attention(run, write):
    result = run("certify", write(PLAYER_EDGE), *JSON)
    assert result.status == 0
    assert result.json["passed"] is True
    assert result.json["verdict"] == "attention"
    assert result.json["left_out"] == []
    warnings = " ".join(result.json["warnings"])
    assert "The player has the edge on the Pair Plus bet: the house loses 0.94" in warnings
    assert "The Pair Plus bet has no claim: it was changed" in warnings


def test_one_bet_of_a_submission_is_partial_everywhere(run, write):
    files = ["--report", "r.md", "--certificate", "c.json"]
    certified = run("certify", write(SUBMISSION), "--bet", "ante", *files)
    verified = run("verify", "c.json")
    for text in (certified.words, verified.words, Path("r.md").read_text("utf-8")):
        assert "PARTIAL" in text
        assert "Pair Plus and Six Card Bonus, with 2 claims" in text
        assert "PASSED" not in text
    assert "VERIFIED" not in verified.out
    assert "Six Card Bonus: house edge 10.23%" in verified.words
    assert certified.status == 0
    assert verified.status == 0
    assert run("verify", "c.json", *JSON).json["left_out"] == ["pair-plus", "six-card-bonus"]


@pytest.mark.parametrize(
    ("game", "options", "verdict", "status", "strict_status"),
    [
        (poker("house-edge: 2.32%"), [], "passed", 0, 0),
        (PLAYER_EDGE, [], "attention", 0, 1),
        (PLAYER_EDGE, ["--bet", "pair-plus"], "partial", 0, 1),
        (poker("house-edge: 2.31%"), ["--bet", "pair-plus"], "failed", 1, 1),
    ],
    ids=["passed", "attention", "partial", "failed"],
)
def test_each_verdict_and_its_exit_statuses(
    run, write, game, options, verdict, status, strict_status
):
    path = write(game)
    assert run("certify", path, *options).status == status
    assert run("certify", path, *options, "--strict").status == strict_status
    assert issue(run, path, *options)["verdict"] == verdict
    verified = run("verify", "c.json", *JSON)
    assert verified.status == 0
    assert verified.json["verdict"] == verdict
    assert run("verify", "c.json", "--strict").status == strict_status
    assert pitbook.certify(pitbook.load(path), bets=options[1:]).verdict == verdict


@pytest.mark.parametrize(
    ("claim", "more", "warning"),
    [
        ("line: flush, pays: 4 to 1", "", "no claim of its edge, only of flush pays"),
        ("hit-frequency: 25.61%", "", "no claim of its edge, only of hit frequency"),
        ("house-edge: 2%", "", "too few digits"),
        ("return: 98%", "", "too few digits"),
        # The cap takes 10 from each of the 48 straight flushes: (512 + 480) / 22,100.
        (
            "stake: 100, house-edge: 4.49%",
            "bets: {pair-plus: {cap: 3000}}",
            "claimed only at a stake",
        ),
    ],
    ids=["a pay", "hit frequency", "whole edge", "whole return", "capped stake"],
)
def test_a_true_claim_that_leaves_the_edge_open_is_no_claim(write, claim, more, warning):
    certification = pitbook.certify(pitbook.load(write(poker(claim, more))))
    assert certification.passed
    assert certification.verdict == "attention"
    assert warning in " ".join(certification.warnings)


@pytest.mark.parametrize(
    "claim", ["house-edge: 2.3%", "return: 97.68%", "stake: 10, house-edge: 2.32%"]
)
def test_a_claim_that_pins_the_edge_is_enough(write, claim):
    assert pitbook.certify(pitbook.load(write(poker(claim)))).verdict == "passed"


def test_a_whole_percentage_is_enough_where_it_is_exact(write):
    # A total of 8 comes 21 times in 216, so at 6.2 to 1 the edge is 1 - 7.2 * 21 / 216.
    game = """
extends: sic-bo
bets: {total-8: {pays: 31 to 5}}
claims: [{bet: total-8, house-edge: 30%}]
"""
    certification = pitbook.certify(pitbook.load(write(game)), bets="total-8")
    assert certification.claims_reproduced
    assert not any("claim" in warning for warning in certification.warnings)


def test_rounding_that_favours_the_player_needs_attention(write):
    # A $5 win of $4.75 is paid as $5, and Banker wins 45.8597% of coups to Player's 44.6247%.
    game = "extends: baccarat\nlimits: {minimum: 5}\npayouts: {smallest-chip: 1, round: up}"
    rounding, claim = pitbook.certify(pitbook.load(write(game)), bets="banker").warnings
    assert "the edge on a $5 Banker bet: the house loses 1.2351%" in rounding
    assert "At its limit of $5 the house edge is -1.2351%" in claim


def test_certify_gives_the_warnings_that_validate_has_no_time_to_count(run, write, monkeypatch):
    monkeypatch.setattr(review, "QUICK", 10)
    path = write(PLAYER_EDGE)
    assert "has the edge" not in run("validate", path).err
    assert "The player has the edge" in run("certify", path).words


def test_a_warning_about_the_file_itself_reaches_verify(run, write):
    path = write("extends: three-card-poker\nname: Table #4")
    (validated,) = run("validate", path, *JSON).json["files"][0]["warnings"]
    assert issue(run, path)["warnings"] == [validated["message"]]
    verified = run("verify", "c.json", *JSON).json
    assert verified["problems"] == []
    assert verified["verdict"] == "attention"
    assert validated["message"] in verified["warnings"][0]


@pytest.mark.slow
def test_the_first_page_of_every_report_has_the_verdict_and_why(run, write):
    reports = [f"--report=r.{suffix}" for suffix in ("pdf", "html", "xlsx")]
    run("certify", write(PLAYER_EDGE), *reports)
    summary = load_workbook("r.xlsx")["Summary"]
    html = Path("r.html").read_text("utf-8")
    cells = " ".join(str(cell.value) for cell in summary["A"])
    for text in (PdfReader("r.pdf").pages[0].extract_text(), html, cells):
        assert "ATTENTION" in text
        assert "The player has the edge" in text
    assert 'class="verdict doubtful"' in html
    assert summary["A3"].fill.fgColor.rgb == "FFFFF0D0"


@pytest.mark.parametrize(
    "bets",
    [
        "bets: {tie: {return: {minimum: 99%}}}",
        "bets: {ante: {return: {minimum: 90%}}, side: {return: {minimum: 99%}}}",
    ],
    ids=["none of them", "perhaps renamed"],
)
def test_a_profile_of_other_bets_needs_attention(run, write, bets):
    Path("p.yaml").write_text(f"{HEAD_OF_A_PROFILE}return: {{minimum: 80%}}\n{bets}")
    certified = run("certify", "three-card-poker", "--profile", "p.yaml", *JSON).json
    assert certified["verdict"] == "attention"
    assert "not applied" in certified["warnings"][0]


def test_a_short_cross_check_needs_attention(run):
    certificate = issue(run, "three-card-poker", "--cross-check", "--rounds", 1000)
    assert certificate["cross_check"]["rounds"] == 1000
    assert "only 1,000 rounds" in certificate["warnings"][0]
    verified = run("verify", "c.json")
    assert "ATTENTION" in verified.out
    assert "1,000 were played again" in verified.words


def test_a_certificate_records_a_profile_that_was_not_met(run):
    Path("p.yaml").write_text(f"{HEAD_OF_A_PROFILE}return: {{minimum: 97%}}")
    certificate = issue(run, "three-card-poker", "--profile", "p.yaml")
    Path("p.yaml").unlink()
    verified = run("verify", "c.json")
    assert verified.status == 0
    assert "FAILED: 1 of 2 requirements not met." in verified.words
    assert "VERIFIED" not in verified.out

    certificate["profile"]["passed"] = True
    certificate["profile"]["requirements"][0]["met"] = True
    assert verify_edited(run, certificate | {"verdict": "passed", "reasons": []}).status == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    "edit",
    [
        {"verdict": "passed"},
        {"warnings": []},
        {"verdict": "passed", "warnings": [], "reasons": []},
        {"left_out": ["ante"]},
        {"reasons": [1]},
        {"claims_left_out": 1},
        {"claims_left_out": [{"bet": "ante", "house-edge": "9.9%"}]},
        {"profile": "none"},
        {"cross_check": {"rounds": "many"}},
        {"edition": "two"},
    ],
    ids=lambda edit: " ".join(edit),
)
def test_an_edited_verdict_is_found_under_a_new_digest(run, write, edit):
    game = poker("house-edge: -0.94%", "paytables: {pair-plus: {straight: 7 to 1}}")
    result = verify_edited(run, issue(run, write(game)) | edit)
    assert result.status == 1
    assert result.json["verdict"] == "failed"


def test_a_certificate_with_some_of_its_additions_gone_is_not_sound(run):
    certificate = issue(run, "three-card-poker", "--bet", "pair-plus")
    for gone in ADDED_KEYS:
        rest = {key: value for key, value in certificate.items() if key != gone}
        assert verify_edited(run, rest).status == 1, gone


def test_the_additions_may_be_laid_out_afresh(run):
    for arguments in (["three-card-poker", "--profile", PROFILE], ["baccarat", "--bet", "tie"]):
        Path("c.json").write_text(json.dumps(issue(run, *arguments), sort_keys=True))
        assert run("verify", "c.json", *JSON).json["problems"] == []


def test_reworded_sentences_still_verify(run, write):
    certificate = issue(run, write(PLAYER_EDGE), "--profile", PROFILE)
    certificate["warnings"] = ["Other words." for _ in certificate["warnings"]]
    for reason in certificate["reasons"]:
        reason["why"] = "Other words."
    for finding in certificate["profile"]["requirements"]:
        finding["requirement"] = "Other words."
    assert verify_edited(run, certificate).json["problems"] == []


@pytest.mark.parametrize(
    ("game", "options", "verdict"),
    [
        (PLAYER_EDGE, [], "attention"),
        (SUBMISSION, ["--bet", "ante"], "partial"),
        (poker("house-edge: 2.31%"), [], "failed"),
    ],
    ids=["attention", "partial", "failed"],
)
def test_a_certificate_with_no_verdict_is_given_one(run, write, game, options, verdict):
    result = verify_edited(run, first_edition(issue(run, write(game), *options)))
    assert result.status == 0
    assert result.json["verdict"] == verdict


@pytest.mark.parametrize(
    ("file", "game"), [("rummy", "three-card-rummy"), ("baccarat", "baccarat")]
)
def test_meant_pays_and_small_chips_draw_no_warning_from_either_edition(run, file, game):
    released = run("verify", ISSUED / f"format-1-{file}.json", *JSON).json
    assert released["warnings"] == []
    issue(run, game)
    assert run("verify", "c.json", "--strict").status == 0


def test_verified_says_whether_it_is_known_who_issued_it(run):
    run("keygen", "lab")
    issue(run, "three-card-poker")
    assert run("verify", "c.json").out.endswith("VERIFIED, but not signed\n")
    issue(run, "three-card-poker", "--sign", "lab.key")
    assert run("verify", "c.json").out.endswith("but its signature was not checked\n")
    assert run("verify", "c.json", "--public-key", "lab.pub").out.endswith("\nVERIFIED\n")
