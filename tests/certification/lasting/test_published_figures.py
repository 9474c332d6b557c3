"""The published figures of craps, crapless craps and the prison rule, as exact fractions."""

from fractions import Fraction

import pytest

import pitbook
from certification.analysis.analyser import Analyser
from rules.basics.numbers import percent, rounded, rounded_root
from rules.model.claims import Per
from tests.certification.lasting.dice_games import CRAPLESS, CRAPS, CRAPS_NAME, PRISON

ANALYSER = Analyser(CRAPS)
NUMBERS = [(4, 10), (5, 9), (6, 8)]


def by_number(bet, *edges):
    cases = []
    for pair, edge in zip(NUMBERS, edges, strict=True):
        cases += [(f"{bet} {number}", edge) for number in pair]
    return cases


def each(edge, *bets):
    return [(bet, edge) for bet in bets]


EDGES = [
    *each("7/495", "pass", "come"),
    *each("3/220", "dont-pass", "dont-come"),
    *by_number("put", "1/3", "1/5", "1/11"),
    *each("0", "pass-odds", "dont-pass-odds"),
    *by_number("come-odds", "0", "0", "0"),
    *by_number("put-odds", "0", "0", "0"),
    *by_number("dont-come-odds", "0", "0", "0"),
    *by_number("place", "1/15", "1/25", "1/66"),
    *by_number("place-to-lose", "1/33", "1/40", "1/55"),
    *by_number("buy", "1/60", "1/50", "1/44"),
    *by_number("lay", "1/60", "1/50", "1/44"),
    *each("1/11", "big 6", "big 8", "hard 6", "hard 8"),
    *each("1/9", "hard 4", "hard 10", "any-craps", "three", "eleven", "hop 2-3", "c-and-e"),
    *each("5/36", "two", "twelve", "hop 3-3"),
    *each("23/180", "horn-high 2", "horn-high 12"),
    *each("11/90", "horn-high 3", "horn-high 11"),
    *each("139241/760760", "all-small", "all-tall"),
    ("field", "1/36"),
    ("any-seven", "1/6"),
    ("horn", "1/8"),
    ("world", "2/15"),
]


@pytest.mark.parametrize(("bet", "edge"), EDGES)
def test_the_edge_per_bet_made(bet, edge):
    assert ANALYSER.analyse(bet).house_edge == Fraction(edge)


@pytest.mark.parametrize(
    ("bet", "per", "edge"),
    [
        ("pass", Per.ROLL, "7/1671"),
        ("dont-pass", Per.RESOLVED, "27/1925"),
        ("place 6", Per.ROLL, "1/216"),
        ("hard 8", Per.ROLL, "1/36"),
        ("field", Per.ROLL, "1/36"),
    ],
)
def test_the_edge_on_other_bases(bet, per, edge):
    assert ANALYSER.analyse(bet).edge_per(per) == Fraction(edge)


def test_the_variance_on_each_basis():
    # Of 36 rolls, 5 win 7 to 6 and 6 lose.
    place = ANALYSER.analyse("place 6")
    squares = 5 * Fraction(7, 6) ** 2 + 6
    assert place.variance == squares / 11 - Fraction(1, 66) ** 2
    assert place.variance_per(Per.ROLL) == squares / 36 - Fraction(1, 216) ** 2
    assert ANALYSER.analyse("dont-pass").variance_per(Per.RESOLVED) == 1 - Fraction(27, 1925) ** 2


def test_the_fire_bet():
    fire = ANALYSER.analyse("fire")
    assert percent(fire.house_edge) == "20.7628%"
    assert str(rounded(fire.chances[24], 12)) == "0.008798178440"


def test_the_all_bet():
    assert percent(ANALYSER.analyse("all").house_edge) == "20.6087%"


@pytest.mark.parametrize(
    ("bet", "edge", "deviation"),
    [("pass", "7/1870", "4.915632"), ("dont-pass", "3/1100", "4.912807")],
)
def test_a_line_bet_with_full_odds(bet, edge, deviation):
    (both,) = ANALYSER.with_most_behind(ANALYSER.analyse(bet))
    assert both.edge == Fraction(edge)
    assert str(rounded_root(both.variance, 6)) == deviation


def test_a_commission_paid_first_is_part_of_what_is_staked(variant):
    analyser = Analyser(variant("options: {commission-due: when bet}", extends=CRAPS_NAME))
    edges = [*by_number("buy", "1/21", "1/21", "1/21"), *by_number("lay", "1/41", "1/31", "1/25")]
    for bet, edge in edges:
        assert analyser.analyse(bet).house_edge == Fraction(edge), bet
    # $1 is paid with $25, and is all that the house keeps.
    assert analyser.analyse("buy 4", {"buy 4": 25_00}).house_edge == Fraction(1, 26)


def test_a_field_that_pays_double_on_twelve(variant):
    game = variant("options: {field-12: 2 to 1}", extends=CRAPS_NAME)
    assert pitbook.analyse(game, "field").house_edge == Fraction(1, 18)


@pytest.mark.parametrize(
    ("bet", "stake", "edge"),
    [
        ("place 6", 30, Fraction(1, 66)),
        ("place 6", 25, Fraction(6 * 25 - 5 * 29, 11 * 25)),
        ("place 6", 5, Fraction(1, 11)),
        ("buy 4", 25, Fraction(2 * 25 - 49, 3 * 25)),
        ("buy 4", 10, Fraction(2 * 10 - 19, 3 * 10)),
        ("lay 4", 40, Fraction(40 - 2 * 19, 3 * 40)),
    ],
)
def test_what_rounding_does_at_a_stake(bet, stake, edge):
    assert pitbook.analyse(CRAPS, bet, stake=stake).house_edge == edge


@pytest.mark.parametrize(
    ("bet", "edge"),
    [("pass", "373/6930"), ("pass-odds", "0"), ("place 2", "1/14"), ("place 11", "1/16")],
)
def test_crapless_craps(bet, edge):
    assert pitbook.analyse(CRAPLESS, bet).house_edge == Fraction(edge)


@pytest.mark.parametrize("bet", ["red", "black", "odd", "even", "low", "high"])
def test_prison(bet):
    figures = pitbook.analyse(PRISON, bet)
    assert figures.house_edge == Fraction(19, 1369)
    assert figures.mean_rolls == Fraction(38, 37)
