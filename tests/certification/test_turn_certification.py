"""`certify`, `verify` and `validate` for a game with a turn."""

import json
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import pytest

import pitbook
from certification.analysis.analyser import Analyser
from certification.checks.claims.reproducing import check_claim
from rules.basics.numbers import percent, rounded_root
from rules.comparing.fingerprint import fingerprint
from rules.loading.loader import load_game, load_resolved
from rules.model.claims import FigureClaim, Measure
from rules.writing.resolved_rules import resolved_rules
from tests.certification.turn_games import SMALL
from tests.support import GAMES

JSON = ["--format", "json"]


@pytest.fixture(scope="module")
def blackjack():
    return Analyser(GAMES["blackjack"])


def checked(analyser, measure, figure):
    return check_claim(analyser, FigureClaim(bet="main", measure=measure, figure=Decimal(figure)))


@pytest.mark.slow
def test_the_terminal_gives_the_figures_and_says_what_is_missing(run):
    result = run("certify", "blackjack")
    for words in (
        "The house edge is 0.402870236115%, or exactly",
        "Hands per round",
        "Hit frequency not counted",
        "Standard deviation not counted slow to count: ask with --variance",
        "CDZ-",
        "one player, off the top of a fresh shoe",
        "The Insurance bet is never taken.",
        "chart of totals, the house edge is 0.4059%",
        "23/311, per Insurance bet",
    ):
        assert words in result.words
    assert max(map(len, result.out.splitlines())) <= 100


@pytest.mark.slow
def test_json_has_null_for_what_is_not_known_and_the_dealers_totals(run):
    bets = run("certify", "blackjack", *JSON).json["bets"]
    main = bets["main"]
    assert [main[key] for key in ("hit_frequency", "variance", "standard_deviation")] == [None] * 3
    assert [play["play"] for play in main["simple_play"]] == ["chart of totals"]
    lines = [Fraction(outcome["hands_per_round"]) for outcome in main["outcomes"]]
    assert sum(lines) == Fraction(main["hands_per_round"])
    totals = main["dealer_totals"]
    assert list(totals["shown"]) == [*"23456789", "10", "A"]
    assert totals["shown"]["A"]["blackjack"] == "96/311"
    assert Fraction(totals["overall"]["blackjack"]) == Fraction(2 * 24 * 96, 312 * 311)
    # The published chance that a dealer who stands on soft 17 busts, with six decks.
    assert percent(Fraction(totals["overall"]["bust"]), 2) == "28.19%"
    assert all(sum(map(Fraction, row.values())) == 1 for row in totals["shown"].values())
    assert (bets["insurance"]["combinations"], bets["insurance"]["per_bet_made"]) == (7464, True)


def test_with_no_split_every_figure_is_known(run, write):
    game = write(SMALL + "options: {split-hands: 1}")
    main = run("certify", game, *JSON).json["bets"]["main"]
    wins = sum(int(each["combinations"]) for each in main["outcomes"] if Fraction(each["net"]) > 0)
    assert Fraction(main["hit_frequency"]) == Fraction(wins, int(main["combinations"]))
    assert "not counted" not in run("certify", game).out


def test_suits_are_said_to_be_left_out_only_where_a_pay_turns_on_them(run, write):
    suited = """
rankings: {twenty-one: {specials: {suited 6-7-8: {ranks: [6, 7, 8], suited: yes}}}}
paytables: {main: {suited 6-7-8: 2 to 1}}
"""
    assert "not considered in choosing" in run("certify", write(SMALL + suited)).words
    assert "not considered in choosing" not in run("certify", write(SMALL)).words


@pytest.mark.slow
@pytest.mark.parametrize(
    ("measure", "figure", "explanation"),
    [
        (Measure.HOUSE_EDGE, "0.4059", "is true of play by the chart of totals"),
        (Measure.RETURN, "99.594", "is true of play by the chart of totals"),
        (Measure.HOUSE_EDGE, "0.426", "cut card may be the cause. That is not counted here"),
        (Measure.RETURN, "99.574", "cut card may be the cause. That is not counted here"),
        (Measure.HOUSE_EDGE, "0.356", "true of another measure: the house edge per total wagered"),
        (Measure.HIT_FREQUENCY, "42.4", "the chance that a whole round wins is not counted"),
    ],
)
def test_a_false_claim_is_explained(blackjack, measure, figure, explanation):
    check = checked(blackjack, measure, figure)
    assert not check.reproduced
    assert [sentence for sentence in check.explanations if explanation in sentence]


@pytest.mark.slow
@pytest.mark.parametrize("figure", ["0.300", "0.500"])
def test_a_cut_card_is_not_blamed_for_just_any_figure(blackjack, figure):
    assert checked(blackjack, Measure.HOUSE_EDGE, figure).explanations == ()


@pytest.mark.slow
def test_a_claim_for_3_to_2_is_found_out_at_a_6_to_5_table(variant):
    game = variant("paytables: {main: {blackjack: 6 to 5}}", extends="blackjack")
    (why,) = checked(Analyser(game), Measure.HOUSE_EDGE, "0.4029").explanations
    assert why == "0.4029% would hold if the Main blackjack paid 3 to 2, and not 6 to 5."


@pytest.mark.slow
def test_claims_that_cannot_be_counted_fail_and_line_claims_are_checked(run, write):
    claims = """
claims:
  - {bet: main, hit-frequency: 42%}
  - {bet: main, line: blackjack, combinations: 2304}
  - {bet: main, line: blackjack, pays: 3 to 2}
  - {bet: insurance, line: win, combinations: 2304}
"""
    game = write(SMALL + claims)
    found = [
        (each["reproduced"], each["found"]) for each in run("certify", game, *JSON).json["claims"]
    ]
    assert found == [(False, None), (False, None), (True, "3 to 2"), (True, "2,304")]
    result = run("certify", game, "--certificate", "c.json")
    assert result.status == 1
    assert "Main: hit frequency cannot be checked." in result.words
    assert run("verify", "c.json").status == 0


def test_a_claim_of_a_standard_deviation_has_it_counted(write):
    variance = pitbook.analyse(load_game(write(SMALL)), "main", variance=True).variance
    claim = f"claims: [{{bet: main, standard-deviation: {rounded_root(variance, 5)}}}]"
    certification = pitbook.certify(load_game(write(SMALL + claim)))
    assert certification.passed
    assert certification.bets["main"].variance == variance


def test_the_api_gives_a_variance_only_on_request(write):
    game = load_game(write(SMALL))
    assert pitbook.analyse(game, "main").variance is None
    assert pitbook.certify(game, variance=True).bets["main"].variance > 1
    assert pitbook.analyse(GAMES["blackjack"], "insurance").house_edge == Fraction(23, 311)


@pytest.mark.slow
def test_the_standard_deviation_is_the_references(run):
    main = run("certify", "blackjack", "--variance", *JSON).json["bets"]["main"]
    assert main["standard_deviation"] == "1.154025"


def test_a_profile_covers_the_offered_bet(run, write):
    profile = write("""
        jurisdiction: Nowhere
        dated: 2026-01-01
        source: A test.
        return: {minimum: 95%}
        bets: {insurance: {least-odds: {win: 2 to 1}}}
    """)
    found = run("certify", "blackjack", "--bet", "insurance", "--profile", profile, *JSON).json
    findings = [(each["found"], each["met"]) for each in found["profile"]["requirements"]]
    assert findings == [("92.6045%", False), ("2 to 1", True)]


@pytest.mark.slow
def test_a_certificate_carries_the_variance_and_the_definition_of_best_play(run, write):
    game = write(SMALL)
    run("certify", game, "--variance", "--certificate", "c.json")
    certificate = json.loads(Path("c.json").read_text())
    assert certificate["scope"]["variance"] is True
    assert certificate["bets"]["main"]["best_play_assumes"] == [
        "one player, off the top of a fresh shoe",
        "no insurance",
        "double for the full amount",
    ]
    verified = run("verify", "c.json", game)
    assert verified.status == 0
    assert "Best play is CDZ-" in verified.words

    certificate["bets"]["main"]["variance"] = "4/3"
    certificate["rules"]["moves"]["split"]["hands"] = "2"
    Path("c.json").write_text(json.dumps(certificate))
    problems = " ".join(run("verify", "c.json", *JSON).json["problems"])
    assert "bets.main.variance is given as" in problems
    assert "bets.main.house_edge is given as" in problems


@pytest.mark.parametrize(
    "options",
    [
        "{soft-17: hit, surrender: late, charlie: 5, double-on: 10-11}",
        "{hole-card: none, split-hands: 1, insurance: no, ties: dealer}",
        "{double-after-split: no, resplit-aces: yes, hit-split-aces: yes, split-hands: 3}",
    ],
)
@pytest.mark.parametrize("name", ["blackjack", "spanish-21", "free-bet-blackjack"])
def test_every_option_survives_in_a_certificates_rules(variant, name, options):
    game = variant(f"options: {options}", extends=name)
    again = load_resolved(json.dumps(resolved_rules(game, [])), "rules")
    assert fingerprint(again) == fingerprint(game)


WHOLE_DOLLARS = """
limits: {minimum: 5}
options: {surrender: late}
procedure: {chips: [{value: 1, colour: white}, {value: 5, colour: red}]}
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "warning"),
    [
        ("extends: blackjack\ndeck: {decks: 8}\noptions: {charlie: 5}", "the house loses 1.0913%"),
        (SMALL + "bets: {insurance: {pays: 3 to 1}}", "has the edge on the Insurance bet"),
        (SMALL + WHOLE_DOLLARS, "A $5 Main bet at 3 to 2 wins $7.50, which the chips cannot"),
        (SMALL + WHOLE_DOLLARS, "A $5 Main bet that loses half gets $2.50 back, which the chips"),
    ],
    ids=["charlie", "insurance", "3 to 2", "surrender"],
)
def test_validate_warns(run, write, rules, warning):
    result = run("validate", "--strict", write(rules))
    assert result.status == 1
    assert warning in result.err
