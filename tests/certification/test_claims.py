"""Failed claims are explained, and a submitted paytable is checked line by line."""

from fractions import Fraction

import pytest

import pitbook
from rules.basics.numbers import percent
from tests.support import SCENARIOS

SIX = "three-card-poker-six-card-bonus"


def check(game):
    (only,) = pitbook.certify(game).claims
    return only


@pytest.mark.parametrize(
    ("rules", "claim", "explanation"),
    [
        (
            "",
            "six-card-bonus, house-edge: 10.23%",
            "off in the last digit: to these digits the figure is 10.22%",
        ),
        (
            "",
            "ante, house-edge: 2.01%",
            "true of another measure: the house edge per total wagered",
        ),
        ("", "pair-plus, house-edge: 97.68%", "the return per Pair Plus bet"),
        ("", "pair-plus, house-edge: -2.32%", "sign is the wrong way round"),
        (
            "limits: {maximum: 100}\npayouts: {cap: 15000}",
            "six-card-bonus, house-edge: 11.4164%",
            "true at a stake of $100",
        ),
        ("", "six-card-bonus, line: royal flush, pays: 1000 for 1", '"for 1" and "to 1"'),
        ("", "six-card-bonus, line: sf, combinations: 1844", "counts in the special hands"),
        ("", "ante, house-edge: 3.61%", "if the Ante Bonus three of a kind paid 3 to 1"),
        (
            "paytables: {pair-plus: {flush: 3}}",
            "pair-plus, house-edge: 2.32%",
            "2.32% would hold if the Pair Plus flush paid 4 to 1",
        ),
    ],
)
def test_explanations(variant, rules, claim, explanation):
    found = check(variant(f"{rules}\nclaims: [{{bet: {claim}}}]", SIX))
    assert not found.reproduced
    assert any(explanation in each for each in found.explanations)


def test_a_claim_that_nothing_explains_gets_no_story(variant):
    assert check(variant("claims: [{bet: ante, house-edge: 1.5%}]")).explanations == ()


@pytest.mark.parametrize(
    ("parent", "claim", "reproduced", "found"),
    [
        (SIX, "pair-plus, line: flush, pays: 4:1", True, "4 to 1"),
        (SIX, "pair-plus, line: flush, pays: 3 to 1", False, "4 to 1"),
        (SIX, "pair-plus, line: mini royal, pays: 200", False, "40 to 1"),
        (SIX, "pair-plus, line: flush, combinations: 1,096", True, "1,096"),
        (SIX, "pair-plus, line: high card, combinations: 16440", True, "16,440"),
        (SIX, "pair-plus, line: mini royal, combinations: 4", True, "4"),
        (SIX, "ante-bonus, line: trips, combinations: 52", True, "52"),
        # 52 hands, each against 18,424 of the dealer's.
        (SIX, "ante-bonus, line: trips, combinations: 958048", True, "958,048"),
        (SIX, "six-card-bonus, line: straight flush, combinations: 1844", False, "1,656"),
        ("three-card-rummy", "bonus, line: 0, combinations: 92", True, "92"),
        ("three-card-rummy", "raise, line: 1-6, pays: 2", False, "1 to 1 and 2 to 1"),
    ],
)
def test_line_claims(variant, parent, claim, reproduced, found):
    checked = check(variant(f"claims: [{{bet: {claim}}}]", parent))
    assert (checked.reproduced, checked.found) == (reproduced, found)


def edges(run, game, *options):
    ante = run("certify", game, "--bet", "ante", "--format", "json", *options).json["bets"]["ante"]
    return ante, {each["play"]: Fraction(each["house_edge"]) for each in ante["simple_play"]}


def test_simple_play(run):
    plays = edges(run, "three-card-poker")[1]
    assert {name: percent(edge, 2) for name, edge in plays.items()} == {
        "never fold": "7.65%",
        "play queen high or better": "3.45%",
    }


@pytest.mark.parametrize(
    ("bet", "unqualified", "edge"),
    [("play", "1 to 1", "-17.62%"), ("ante", "push", "24.37%"), (None, None, "8.66%")],
)
def test_what_a_mistake_does_against_fixed_play(run, write, bet, unqualified, edge):
    lines = (
        f"{{when: dealer does not qualify, pays: {unqualified}}}, {{when: player wins, pays: 1}}"
    )
    change = f"{bet}: {{settle: [{lines}, {{when: tie, pays: push}}, {{pays: loses}}]}}"
    path = write(f"extends: three-card-poker\nbets: {{{change if bet else 'ante-bonus: removed'}}}")
    assert percent(edges(run, path, "--threshold", "Q-6-4")[1]["play Q-6-4 or better"], 2) == edge


def test_an_exposed_card(run):
    ante, _ = edges(run, "three-card-poker", "--expose", "dealer=1")
    assert percent(Fraction(ante["house_edge"])) == "-3.4829%"
    assert ante["unexposed_house_edge"] == "686689/20358520"
    assert (
        "shows 2 to J, always play. If the dealer shows Q, play Q-9-2 or better"
        in ante["best_play"]
    )


@pytest.mark.parametrize(
    ("exposure", "cause"),
    [
        ("dealer=4", "3 hidden cards"),
        ("player=1", "0 hidden cards"),
        ("dealer=x", "whole number"),
        ("board=1", "is not dealt"),
    ],
)
def test_cards_that_cannot_be_exposed(run, exposure, cause):
    result = run("certify", "three-card-poker", "--expose", exposure)
    assert (result.status, cause in result.err) == (2, True)


PROFILE = SCENARIOS / "profiles" / "example.yaml"


@pytest.mark.parametrize(
    ("rules", "unmet", "words"),
    [
        ("", [], "matches Table A"),
        ("paytables: {pair-plus: {flush: 3, mini royal: 200}}", [], "matches Table C"),
        (
            "paytables: {pair-plus: {trips: 25}}",
            ["an approved paytable"],
            "Table A, has three of a kind 30 to 1, not 25 to 1",
        ),
        (
            "paytables: {pair-plus: {straight: 7}}",
            ["return at most 100%", "an approved paytable"],
            "100.9412%",
        ),
        ("paytables: {ante-bonus: {straight: removed}}", ["straight at least 1 to 1"], "no bonus"),
        ("bets: {pair-plus: {cap: 4999}}", ["no cap below $5,000"], "$4,999"),
    ],
)
def test_a_profile(run, write, rules, unmet, words):
    result = run(
        "certify",
        write(f"extends: three-card-poker\n{rules}"),
        "--profile",
        PROFILE,
        "--format",
        "json",
    )
    findings = result.json["profile"]["requirements"]
    assert [each["requirement"] for each in findings if not each["met"]] == unmet
    assert any(words in each["found"] for each in findings)
    assert (result.status, result.json["passed"]) == (bool(unmet), not unmet)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("bets: {pairplus: {least-cap: 5}}", 'Did you mean "pair-plus"?'),
        ("bets: {pair-plus: {least-odds: {flsh: 3}}}", 'Did you mean "flush"?'),
        ("bets: {play: {approved: {A: {flush: 3}}}}", "is not paid from one paytable"),
        ("bets: {trips: {least-cap: 5}}", "requires nothing of these bets"),
    ],
)
def test_a_profile_that_cannot_be_applied(run, write, text, cause):
    profile = write(f"jurisdiction: X\ndated: 2026-01-01\nsource: Y\n{text}")
    result = run("certify", "three-card-poker", "--profile", profile)
    assert (result.status, cause in result.err) == (2, True)
