"""Several lettered paytables for one bet. The edges are those published for Three Card Poker."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

import pitbook
from certification.analysis.counts import Counts
from certification.certificates.certificate import digest
from rules.basics.errors import InputError
from rules.comparing.digest import rules_digest
from rules.comparing.fingerprint import fingerprint
from rules.loading.loader import load_submission
from rules.model.versions import all_claims, version_of
from tests.support import POKER, SCENARIOS, pdf_text

SUBMISSION = SCENARIOS / "variants" / "lettered-submission.yaml"
TWO = """
extends: three-card-poker
lettered-paytables:
  pair-plus:
    A: {based-on: pair-plus}
    B: {based-on: A, flush: 3 to 1}
"""
BOTH_BETS = (
    TWO
    + """\
  ante-bonus:
    X: {straight flush: 5, three of a kind: 4, straight: 1}
    Y: {straight flush: 3, three of a kind: 2, straight: 1}
"""
)


def claiming(*claims):
    return "claims:\n" + "".join(f"  - {{{claim}}}\n" for claim in claims)


ANTE = "bet: ante, house-edge: 3.37%"
OF_A = "bet: pair-plus, paytable: A, house-edge: 2.32%"
OF_B = "bet: pair-plus, paytable: B, house-edge: 7.28%"


def edges(result, bet):
    found = {}
    for version in result.json["lettered_paytables"]["versions"]:
        if bet in version["bets"]:
            edge = Fraction(version["bets"][bet]["house_edge"])
            found["".join(version["paytables"].values())] = f"{float(100 * edge):.2f}"
    return found


def pair_plus_pay(game, cards):
    return pitbook.settle(game, {"player": cards}, {"pair-plus": 10}).net / 10


# The language.


def test_a_letter_is_the_same_game_as_its_table_written_plainly(variant):
    plain = variant("paytables: {pair-plus: {flush: 3, mini royal: 200}}")
    floor = variant("in-play: {pair-plus: e}", extends=SUBMISSION)
    assert fingerprint(floor) == fingerprint(plain)
    assert rules_digest(floor) == rules_digest(plain)
    assert fingerprint(version_of(floor, {"pair-plus": "A"})) == fingerprint(POKER)


def test_a_whole_table_inherits_no_line(variant):
    game = variant("lettered-paytables: {pair-plus: {A: {flush: 9}}}\nin-play: {pair-plus: A}")
    assert pair_plus_pay(game, "2h 7h 9h") == 9
    assert pair_plus_pay(game, "2h 2d 9h") == -1


def test_a_variant_that_changes_a_line_changes_the_table_in_play(variant):
    game = variant("in-play: {pair-plus: D}\npaytables: {pair-plus: {pair: 2}}", SUBMISSION)
    assert pair_plus_pay(game, "2h 7h 9h") == 3
    assert pair_plus_pay(game, "2h 2d 9h") == 2
    assert game.lettering is None


def test_only_an_unchanged_letter_inherits_a_claim(write):
    claims = all_claims(load_submission(write(TWO)))
    assert [claim.letters for claim in claims if claim.bet == "pair-plus"] == [
        (("pair-plus", "A"),)
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("in-play: {pair-plus: Z}", "not one of the letters of pair-plus: A or B"),
        ("in-play: {ante-bonus: A}", 'not a paytable under "lettered-paytables"'),
        ("paytables: {pair-plus: {pair: 2}}", "say which one this changes"),
        ("lettered-paytables: {pair-plos: {A: {pair: 1}}}", 'Did you mean "pair-plus"'),
        ("lettered-paytables: {pair-plus: {flush: 3 to 1}}", "is read as a table's letter"),
        ("lettered-paytables: {pair-plus: {C: {based-on: D}}}", "one of the tables above"),
        ("lettered-paytables: {pair-plus: {C: {pair: removed}}}", "has nothing to remove"),
        ("lettered-paytables: {pair-plus: {C: {stright: 6}}}", 'Did you mean "straight"'),
        ("lettered-paytables: {pair-plus: {in-play: B}}", "is a section of its own"),
        (
            "paytables: {ante-bonus: {flush: 1}}\nlettered-paytables: {ante-bonus: {A: {pair: 1}}}",
            "these lines change nothing",
        ),
        ("claims: [{bet: pair-plus, house-edge: 2.32%}]", "Say which this claim is about"),
        ("claims: [{bet: pair-plus, paytable: Z, return: 97%}]", "not one of the letters"),
        ("claims: [{bet: ante, paytable: A, return: 97%}]", "This bet has no table under"),
    ],
)
def test_slips_are_named(write, text, message):
    write(TWO, "parent.yaml")
    with pytest.raises(InputError, match=message):
        load_submission(write(f"extends: parent.yaml\n{text}"))


@pytest.mark.parametrize(
    "command",
    [
        ["settle", "GAME", "--cards", "player=2h 7h 9h", "--bet", "pair-plus=10"],
        ["drill", "GAME"],
        ["audit", "GAME", SCENARIOS / "logs" / "three-card-poker.csv"],
        ["rack-card", "GAME"],
        ["tune", "GAME", "--bet", "pair-plus"],
        ["diff", "three-card-poker", "GAME"],
    ],
    ids=lambda command: command[0],
)
def test_no_command_picks_a_table_in_silence(run, command):
    result = run(*(SUBMISSION if word == "GAME" else word for word in command))
    assert result.status == 2
    assert "none is said to be in play" in result.err


def test_nor_does_the_api():
    with pytest.raises(InputError, match="in play"):
        pair_plus_pay(pitbook.load(SUBMISSION), "2h 7h 9h")
    with pytest.raises(InputError, match="in play"):
        pitbook.analyse(pitbook.load(SUBMISSION), "pair-plus")


@pytest.mark.slow
def test_diff_and_tune_take_a_letter(run):
    letter = ["--paytable", "pair-plus=D"]
    assert "7.27" in run("diff", "three-card-poker", SUBMISSION, *letter).out
    target = ["--bet", "pair-plus", "--edge", "5%-6%", "--write", "tuned.yaml"]
    assert run("tune", SUBMISSION, *letter, *target).status == 0
    assert run("certify", "tuned.yaml").status == 0


def test_diff_does_not_call_games_alike_whose_other_letters_differ(run, write):
    before = write(TWO + "in-play: {pair-plus: A}\n")
    after = write(before.read_text().replace("flush: 3 to 1", "flush: 2 to 1"))
    said = run("diff", before, after).words
    assert "Their other letters are not compared" in said
    assert "settle every round alike" not in said


def test_a_new_variant_offers_the_choice(run):
    assert run("new", SUBMISSION, "floor.yaml").status == 0
    floor = Path("floor.yaml")
    floor.write_text(floor.read_text().replace("#pair-plus: A", "pair-plus: D"))
    assert pair_plus_pay(pitbook.load(floor), "2h 7h 9h") == 3


# Certifying.


def test_one_run_certifies_every_letter(run):
    result = run("certify", SUBMISSION, "--strict", "--format", "json")
    assert result.status == 0
    assert len(result.json["claims"]) == 6
    published = {"A": "2.32", "B": "3.49", "C": "5.57", "D": "7.28", "E": "4.38"}
    assert edges(result, "pair-plus") == published


def test_letters_with_the_same_lines_are_counted_once(run, write, monkeypatch):
    counted = []
    count = Counts._count_or_read
    monkeypatch.setattr(
        Counts, "_count_or_read", lambda self, bet: counted.append(bet.name) or count(self, bet)
    )
    run("certify", write(BOTH_BETS), "--no-cache")
    assert counted == ["pair-plus"]


def test_two_bets_have_letters(run, write):
    result = run("certify", write(BOTH_BETS), "--format", "json")
    assert edges(result, "ante") == {"AX": "3.37", "AY": "4.28"}
    assert edges(result, "pair-plus") == {"AX": "2.32", "AY": "2.32", "BX": "7.28", "BY": "7.28"}


def test_the_main_bet_is_solved_again_for_each_letter(write):
    tables = "{A: {based-on: ante-bonus}, B: {based-on: A, high card: 2 to 1}}"
    game = pitbook.load(
        write(f"extends: three-card-poker\nlettered-paytables: {{ante-bonus: {tables}}}")
    )
    first, second = (
        version.certification.bets["ante"] for version in pitbook.certify(game).versions
    )
    assert "Q-6-4" in first.best_play
    # With 2 on any high card, playing the worst hand still beats folding it.
    assert second.mean_wager == 2


def test_a_bet_with_its_own_pay_has_letters(run, write):
    file = write("extends: roulette-single-zero\nlettered-paytables: {straight: {A: 35, B: 34}}")
    result = run("certify", file, "--certificate", "c.json", "--format", "json")
    assert edges(result, "straight") == {"A": "2.70", "B": "5.41"}
    assert run("verify", "c.json", "--format", "json").json["problems"] == []


@pytest.mark.parametrize(
    ("text", "verdict", "reason"),
    [
        (TWO + claiming(ANTE, OF_A), "attention", "table B: The Pair Plus bet has no claim"),
        (TWO + claiming(ANTE, OF_A, OF_B.replace("7.28", "2.32")), "failed", "1 of 3 claims"),
        (
            TWO.replace("flush: 3", "straight: 7")
            + claiming(ANTE, OF_A, OF_B.replace("7.28", "-0.94")),
            "attention",
            "With Pair Plus table B: ",
        ),
    ],
    ids=["no claim", "false claim", "player's edge"],
)
def test_a_letter_that_is_not_in_play_still_counts(run, write, text, verdict, reason):
    file = write(f"{text}in-play: {{pair-plus: A}}")
    result = run("certify", file, "--certificate", "c.json", "--format", "json").json
    assert result["verdict"] == verdict
    assert any(reason in given["why"] for given in result["reasons"])
    verified = run("verify", "c.json", "--format", "json").json
    assert verified["problems"] == []
    assert verified["verdict"] == verdict


def test_validate_looks_at_every_letter(run, write):
    result = run("validate", write(TWO.replace("flush: 3", "straight: 7")), "--strict")
    assert result.status == 1
    assert "With Pair Plus table B: " in result.err


def test_a_letters_own_pay_is_read_as_any_other(run, write):
    file = write("extends: roulette-single-zero\nlettered-paytables: {split: {A: 17, B: 1 to 17}}")
    assert "With Split table B: " in run("validate", file).err


@pytest.mark.slow
def test_a_profile_and_a_cross_check_cover_every_letter(run, write):
    profile = write(
        """
        jurisdiction: Nowhere
        dated: 2020-01-01
        source: A test
        bets: {pair-plus: {return: {minimum: 95%}}}
        """
    )
    checks = ["--profile", profile, "--cross-check", "--rounds", 1000, "--certificate", "c.json"]
    result = run("certify", write(TWO), *checks, "--format", "json").json
    met = {one["paytables"]["pair-plus"]: one["met"] for one in result["profile"]["requirements"]}
    assert met == {"A": True, "B": False}
    assert result["verdict"] == "failed"
    compared = [one for one in result["cross_check"]["comparisons"] if one["bet"] == "pair-plus"]
    assert {one["paytables"]["pair-plus"] for one in compared} == {"A", "B"}
    assert run("verify", "c.json", "--format", "json").json["problems"] == []


def test_they_are_shown_side_by_side(run, write):
    result = run("certify", write(TWO))
    assert "Flush 4 to 1 3 to 1" in result.words
    assert "Pair Plus: house edge 2.3167% 7.2760%" in result.words


@pytest.mark.slow
def test_the_printed_reports_have_them_too(run):
    assert run("certify", SUBMISSION, "--report", "r.pdf", "--report", "r.xlsx").status == 0
    assert "2.3167% 3.4932% 5.5747% 7.2760% 4.3801%" in pdf_text("r.pdf")
    assert "Pair Plus, table E" in pdf_text("r.pdf")


# Verifying.


@pytest.fixture
def certificate(run, write):
    run("certify", write(TWO + claiming(ANTE, OF_A, OF_B), "two.yaml"), "--certificate", "c.json")
    return json.loads(Path("c.json").read_text())


@pytest.mark.slow
@pytest.mark.usefixtures("certificate")
@pytest.mark.parametrize(
    ("floor", "letters"),
    [
        ("extends: three-card-poker\npaytables: {pair-plus: {flush: 3}}", ["B"]),
        ("extends: two.yaml\nin-play: {pair-plus: B}", ["B"]),
        ("extends: two.yaml", ["A", "B"]),
        ("extends: three-card-poker\npaytables: {pair-plus: {flush: 2}}", []),
        ("extends: two.yaml\nin-play: {pair-plus: B}\noptions: {ties: dealer}", []),
        ("extends: two.yaml\nlettered-paytables: {pair-plus: {B: {based-on: B, pair: 2}}}", []),
    ],
)
def test_a_floor_may_use_any_certified_letter(run, write, floor, letters):
    result = run("verify", "c.json", write(floor), "--strict", "--format", "json")
    assert result.status == (0 if letters else 1)
    assert [used["pair-plus"] for used in result.json["paytables_used"]] == letters


def test_every_letter_is_worked_out_again(run, certificate):
    certificate["lettered_paytables"]["versions"][1]["bets"]["pair-plus"]["house_edge"] = "1/50"
    certificate["digest"] = digest(certificate)
    Path("c.json").write_text(json.dumps(certificate))
    result = run("verify", "c.json")
    assert result.status == 1
    assert "versions[1].bets.pair-plus.house_edge" in result.out


def test_a_certificate_may_have_its_keys_sorted(run, write):
    run("certify", write(BOTH_BETS.replace("X:", "Z:")), "--certificate", "c.json")
    Path("c.json").write_text(json.dumps(json.loads(Path("c.json").read_text()), sort_keys=True))
    assert run("verify", "c.json", "--format", "json").json["problems"] == []


def test_a_certificate_of_one_bet_keeps_the_other_claims(run):
    run("certify", SUBMISSION, "--bet", "ante", "--certificate", "c.json")
    verified = run("verify", "c.json", "--format", "json").json
    assert verified["problems"] == []
    assert verified["verdict"] == "partial"
    assert len(verified["claims_left_out"]) == 5
