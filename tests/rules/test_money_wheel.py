"""A wheel of signs that repeat, against the published edges of the Big Six wheel."""

from fractions import Fraction
from pathlib import Path

import pytest

import pitbook
from certification.analysis.analyser import Analyser
from certification.checks.cross_check import cross_check
from rules.basics.numbers import percent
from rules.comparing.digest import rules_digest
from rules.comparing.fingerprint import fingerprint

JSON = ["--format", "json"]
BIG_SIX = """
name: Big Six
wheel:
  pockets: {$1: 24, $2: 15, $5: 7, $10: 4, $20: 2, joker: 1, logo: 1}
round:
  - {spin: wheel}
bets:
  one: {when: wheel shows $1, pays: 1 to 1}
  two: {when: wheel shows $2, pays: 2 to 1}
  five: {when: wheel shows $5, pays: 5 to 1}
  ten: {when: wheel shows $10, pays: 10 to 1}
  twenty: {when: wheel shows $20, pays: 20 to 1}
  joker: {when: wheel shows joker, pays: 40 to 1}
  logo: {when: wheel shows logo, pays: 40 to 1}
"""
POCKETS = ["$1"] * 24 + ["$2"] * 15 + ["$5"] * 7 + ["$10"] * 4 + ["$20"] * 2 + ["joker", "logo"]
EDGES = {
    "one": "11.1111%",
    "two": "16.6667%",
    "five": "22.2222%",
    "ten": "18.5185%",
    "twenty": "22.2222%",
    "joker": "24.0741%",
    "logo": "24.0741%",
}


def test_both_engines_give_the_published_edges(run, write):
    path = write(BIG_SIX)
    game = pitbook.load(path)
    options = ["--certificate", "c.json"]
    bets = run("certify", path, *options, *JSON).json["bets"]
    for bet, edge in EDGES.items():
        lost = -sum(pitbook.settle(game, {"wheel": sign}, {bet: 1}).net for sign in POCKETS)
        assert percent(Fraction(lost) / 54) == edge
        assert Fraction(bets[bet]["house_edge"]) == Fraction(lost) / 54
    assert cross_check(Analyser(game), EDGES, {}, rounds=1000, seed=1).passed
    assert run("verify", "c.json", path, *JSON).json["problems"] == []


@pytest.mark.parametrize(("spin", "net"), [("$5", 4), ("5", 4), ("Joker", 39), (" $20 ", -2)])
def test_a_sign_is_read_as_people_type_it(write, spin, net):
    game = pitbook.load(write(BIG_SIX))
    assert pitbook.settle(game, {"wheel": spin}, {"five": 1, "joker": 1}).net == net


def test_a_sign_that_the_wheel_lacks_is_refused(write):
    with pytest.raises(pitbook.InputError, match="not a pocket of this wheel"):
        pitbook.settle(pitbook.load(write(BIG_SIX)), {"wheel": "$3"}, {"five": 1})


def test_a_variant_changes_how_often_a_sign_comes(run, write):
    parent = write(BIG_SIX)
    variant = write(f"extends: {parent}\nwheel: {{pockets: {{$1: 23, $5: 8}}}}")
    one, other = map(pitbook.load, (parent, variant))
    assert fingerprint(one) != fingerprint(other)
    assert rules_digest(one) != rules_digest(other)
    _, after = run("diff", parent, variant, *JSON).json["bets"]["one"].values()
    assert after["house_edge"] == "4/27"


def test_it_can_be_audited_and_drilled(run, write):
    path = write(BIG_SIX)
    Path("log.csv").write_text("round,spin,five,net\n1,$5,10,50\n2,joker,10,-10\n3,$5,10,40\n")
    assert [each["round"] for each in run("audit", path, "log.csv", *JSON).json["mispays"]] == ["3"]
    assert (
        " 12 of 12: " in run("drill", path, "--count", 12, "--seed", 1, answers=["show"] * 40).out
    )


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("shows logo", "shows flag"), "not a pocket of this wheel"),
        (("shows logo", "total 5"), "no numbers to pay on"),
        (("logo: 1}", "logo: 120}"), "150 pockets at most"),
        (("wheel shows logo", "wheel shows its number, spots: any 1"), "has no numbers"),
        (("wheel:", "wheel:\n  order: $1"), "Only a wheel of numbers"),
    ],
)
def test_what_needs_numbers_is_refused(write, change, message):
    with pytest.raises(pitbook.InputError, match=message):
        pitbook.load(write(BIG_SIX.replace(*change)))
