"""Commission of the stake or of the win, with a least amount."""

from fractions import Fraction

import pytest

import pitbook
from certification.analysis.analyser import Analyser
from certification.checks.cross_check import cross_check
from rules.comparing.digest import rules_digest
from rules.comparing.fingerprint import fingerprint
from rules.model.rounding import Commission, Rounding

JSON = ["--format", "json"]
DOLLAR = Rounding(100)
# Nine pockets are the nine rolls that decide a bet on the 4: three win, and six lose.
GAME = """
wheel: {pockets: 1 to 9}
payouts: {smallest-chip: 1}
round: [{spin: wheel}]
bets:
  buy:
    when: wheel shows 1 to 3
    pays: 2 to 1
    commission: {rate: 5%, of: the stake, at-least: 1}
    commission-rounding: down to 1
  lay:
    when: wheel shows 4 to 9
    pays: 1 to 2
    commission: {rate: 5%, of: the win, at-least: 1}
    commission-rounding: down to 1
"""


@pytest.mark.parametrize(
    ("bet", "stake", "spin", "net"),
    [
        ("buy", 25, "1", 49),
        ("buy", 40, "1", 78),
        ("buy", 5, "1", 9),
        ("buy", 25, "9", -25),
        ("lay", 40, "9", 19),
        ("lay", 100, "9", 48),
        ("lay", 1, "9", 0),
    ],
)
def test_a_win_is_paid_less_its_commission(write, bet, stake, spin, net):
    assert pitbook.settle(pitbook.load(write(GAME)), {"wheel": spin}, {bet: stake}).net == net


def test_the_edges_are_the_published_ones(run, write):
    bets = run("certify", write(GAME), *JSON).json["bets"]
    assert bets["buy"]["house_edge"] == "1/60"
    assert bets["lay"]["house_edge"] == "1/60"


def test_a_simulation_needs_no_rounding_of_the_commission(write):
    analyser = Analyser(pitbook.load(write(GAME)))
    assert cross_check(analyser, ["buy", "lay"], {}, rounds=500, seed=1).passed


def test_the_least_commission_counts_at_a_stake(run, write):
    bets = run("certify", write(GAME), "--bet", "buy", "--stake", "buy=5", *JSON).json["bets"]
    assert Fraction(bets["buy"]["house_edge"]) == Fraction(6 * 5 - 3 * 9, 9 * 5)


def test_tuning_keeps_a_commission_of_the_stake_fixed(run, write):
    options = ["--bet", "buy", "--edge", "30%-40%", "--bounds", "win=1"]
    tables = run("tune", write(GAME), *options, *JSON).json["tables"]
    assert Fraction(tables[0]["house_edge"]) == (6 - 3 * Fraction(95, 100)) / 9


def test_a_commission_that_is_paid_first_is_of_what_the_bet_stands_to_win():
    commission = Commission(Fraction(1, 20), DOLLAR, when_bet=True, least=100)
    assert commission.amount(12000, Fraction(1, 2), DOLLAR) == 300


def test_a_bet_of_one_round_cannot_pay_its_commission_first(run, write):
    result = run("validate", write(GAME.replace("at-least: 1", "due: when bet")))
    assert "Only a bet that lasts" in result.out + result.err


@pytest.mark.parametrize("change", [("the stake", "the win"), ("at-least: 1", "at-least: 2")])
def test_each_term_is_in_the_fingerprint_and_the_digest(write, change):
    game = pitbook.load(write(GAME))
    other = pitbook.load(write(GAME.replace(*change)))
    assert fingerprint(game) != fingerprint(other)
    assert rules_digest(game) != rules_digest(other)
