"""What an audit says of a return: how far out it is, and which other pays would fit it."""

from fractions import Fraction
from math import sqrt
from pathlib import Path

import pytest

FLUSH_AT_3 = "extends: three-card-poker\npaytables: {pair-plus: {flush: 3}}"
LETTERS = """
    extends: three-card-poker
    lettered-paytables:
      pair-plus:
        A: {straight flush: 40, three of a kind: 30, straight: 6, flush: 4, pair: 1}
        B: {based-on: A, flush: 3}
        C: {straight flush: 40, three of a kind: 30, straight: 6, flush: 4}
    in-play: {pair-plus: B}
"""
POKER = "round,player cards,dealer cards,choice,ante,pair-plus,net"


@pytest.fixture
def totals(run):
    def totals(game, net, bet="pair-plus", rounds=100_000, output="json"):
        given = ["--bet", bet, "--rounds", rounds, "--stake", 5, "--net", net]
        return run("audit", game, *given, "--format", output)

    return totals


@pytest.fixture
def audit(run):
    def audit(game, header, rows):
        Path("log.csv").write_text("\n".join([header, *rows]), "utf-8")
        return run("audit", game, "log.csv", "--format", "json").json["return"]

    return audit


def test_a_result_inside_the_band_is_placed_on_the_normal_curve(totals):
    # Pair Plus loses 128/5525 of its stake, with a standard deviation of 2.9106.
    net = round(5 * (-100_000 * 128 / 5525 + 1.645 * 2.9106 * sqrt(100_000)))
    returns = totals("three-card-poker", net).json["return"]
    assert float(returns["standard_deviations"]) == pytest.approx(1.645, abs=0.006)
    assert returns["chance"] == {"one_in": 10, "at_most": False}
    assert returns["fits"] == []
    assert "either way, about 1 time in 10." in totals("three-card-poker", net, output="text").words


def test_the_parents_table_is_named_first(totals, write):
    fits = totals(write(FLUSH_AT_3), -11_600).json["return"]["fits"]
    parent = {"paytable": "pair-plus", "parent": "three-card-poker", "theoretical": "5397/5525"}
    assert fits[0] == parent
    # There are 720 straights in 22,100 hands, and 1,096 flushes.
    assert (fits[1]["line"], fits[1]["pays"]) == ("pair", "6 to 5")
    assert (fits[2]["line"], fits[2]["pays"]) == ("straight", "7 to 1")
    assert Fraction(fits[2]["theoretical"]) == Fraction(5397, 5525) + Fraction(720 - 1096, 22_100)
    assert "flush" not in [fit.get("line") for fit in fits]


@pytest.mark.parametrize(
    ("net", "letter", "theory"),
    [(-11_600, "A", Fraction(5397, 5525)), (-181_000, "C", Fraction(21_588 - 2 * 3744, 22_100))],
    ids=["other odds", "other lines"],
)
def test_another_letter_is_named(totals, write, net, letter, theory):
    fits = totals(write(LETTERS), net).json["return"]["fits"]
    assert fits[0] == {"paytable": "pair-plus", "letter": letter, "theoretical": str(theory)}
    assert [fit for fit in fits[1:] if "line" not in fit] == []


def test_a_bet_with_one_pay_is_fitted_to_another(totals):
    result = totals("sic-bo", -1_527_778, bet="any-triple", rounds=10**6, output="text")
    assert "It would be inside the band with any-triple at 24 to 1 (69.44%)." in result.words
    assert "below it at most 1 time in 1,000,000,000." in result.words


def test_a_commission_that_was_not_taken(totals):
    # The Banker wins 45.8597% of rounds, and loses 44.6247%.
    result = totals("baccarat", 6175, bet="banker", output="text")
    assert "inside the band with no commission on banker (101.24%)." in result.words


def test_it_is_said_when_nothing_fits(totals):
    assert "No other paytable" in totals("three-card-poker", 5_000_000, output="text").words


def test_mispays_that_all_fit_one_pay(audit):
    rows = [f"{stake},2s 9s Js,,,,{stake},{3 * stake}" for stake in (5, 10, 25)]
    returns = audit("three-card-poker", POKER, [*rows, "1,2s 9s Js,,,,5,20", "2,2s 2d Js,,,,5,5"])
    line = {"paytable": "pair-plus", "line": "flush", "pays": "3 to 1", "in_place_of": "4 to 1"}
    assert returns["line_pays"] == [line | {"mispays": 3, "wins": 4}]
    assert "fit a pay of 3 to 1, in place of 4 to 1" in returns["notes"][0]


def test_mispays_that_fit_no_one_pay(audit):
    rows = [f"{stake},2s 9s Js,,,,{stake},{4 * stake - 5}" for stake in (5, 10, 25)]
    assert audit("three-card-poker", POKER, rows)["line_pays"] == []


def test_blackjacks_that_are_paid_6_to_5(audit, write):
    game = write("extends: blackjack\ndeck: {decks: 2, remove: [2, 3, 4]}")
    rows = [f"{stake},As Kd,9s Th,,{stake},{stake * 6 // 5}" for stake in (5, 10, 25)]
    (found,) = audit(game, "round,player cards,dealer cards,choices,main,net", rows)["line_pays"]
    assert (found["line"], found["pays"]) == ("blackjack", "6 to 5")


def test_a_few_rounds_at_high_stakes_are_not_taken_for_a_long_log(audit):
    rows = [f"{number},{1 + number % 2},5,{5 - 10 * (number % 2)}" for number in range(1000)]
    rows += [f"{number},1,10000,10000" for number in range(1000, 1005)]
    returns = audit("roulette-single-zero", "round,spin,red,net", rows)
    assert float(returns["standard_deviations"]) > 2
    assert not returns["alert"]


def test_an_alert_on_a_log_with_no_mispay_does_not_blame_the_pays(audit):
    rows = [f"{number},1,5,5" for number in range(1000)]
    returns = audit("roulette-single-zero", "round,spin,red,net", rows)
    assert returns["alert"]
    assert any("the pays are not the cause" in note for note in returns["notes"])
