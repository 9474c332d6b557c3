"""Figures for the larger games: published ones, and those of a special-purpose program."""

from fractions import Fraction
from math import perm

import pytest

import pitbook
from rules.basics.numbers import percent
from tests.support import GAMES, compiled

pytestmark = pytest.mark.usefixtures("warm")


def edge(game, bet):
    return pitbook.analyse(GAMES.get(game, game), bet).house_edge


@pytest.mark.parametrize(
    ("game", "bet", "exact"),
    [
        compiled("caribbean-stud", "ante", "1041372912372/19933230517200"),
        ("let-it-ride", "main", "37963/1082900"),
        ("mississippi-stud", "ante", "53223/1082900"),
        compiled("casino-holdem", "ante", "1200247027760/55627620048000"),
        compiled("ultimate-texas-holdem", "ante", "1215447575352/55627620048000"),
        ("casino-war", "main", "23138/993023"),
        ("roulette-single-zero", "straight", "1/37"),
        ("roulette-double-zero", "split", "1/19"),
        ("roulette-triple-zero", "red", "1/13"),
        ("roulette-double-zero", "five-number", "3/38"),
    ],
)
def test_exact_edges(game, bet, exact):
    assert edge(game, bet) == Fraction(exact)


@pytest.mark.compiled
def test_the_numbers_of_deals():
    assert pitbook.analyse(GAMES["caribbean-stud"], "ante").combinations == 19_933_230_517_200
    assert pitbook.analyse(GAMES["casino-holdem"], "ante").combinations == 27_813_810_024_000


@pytest.mark.parametrize(
    ("parent", "table", "pays", "exact"),
    [
        ("caribbean-stud", "raise", "800 200 25 10 7 5 3 2", "667720157372/19933230517200"),
        ("casino-holdem", "ante", "50 25 12 4 3 2", "-3400305995160/55627620048000"),
        ("ultimate-texas-holdem", "blind", "200 60 15 4 2.5 1.5", "-2565291765112/55627620048000"),
    ],
)
@pytest.mark.compiled
def test_other_paytables(variant, parent, table, pays, exact):
    hands = [
        "royal flush",
        "straight flush",
        "quads",
        "full house",
        "flush",
        "straight",
        "trips",
        "two pair",
    ]
    lines = ", ".join(f"{hand}: {pay}" for hand, pay in zip(hands, pays.split(), strict=False))
    assert edge(variant(f"paytables: {{{table}: {{{lines}}}}}", parent), "ante") == Fraction(exact)


def test_the_baccarat_counts_to_the_last_digit():
    outcomes = pitbook.analyse(GAMES["baccarat"], "banker").by_net
    assert outcomes == {
        Fraction("0.95"): 2_292_252_566_437_888,
        0: 475_627_426_473_216,
        -1: 2_230_518_282_592_256,
    }
    assert pitbook.analyse(GAMES["baccarat"], "player-pair").combinations == perm(416, 6)


@pytest.mark.parametrize(
    ("decks", "published"), [(1, ["1.01%", "1.29%", "15.75%"]), (6, ["1.06%", "1.24%", "14.44%"])]
)
def test_baccarat_from_smaller_shoes(variant, decks, published):
    game = variant(f"deck: {{decks: {decks}}}", "baccarat")
    assert [percent(edge(game, bet), 2) for bet in ("banker", "player", "tie")] == published


@pytest.mark.slow
@pytest.mark.parametrize("decks", range(1, 9))
def test_every_shoe_from_one_deck_to_eight(variant, decks):
    """A second card matches the first in 4d - 1 ways of 52d - 1."""
    match, shoe = Fraction(4 * decks - 1, 52 * decks - 1), f"deck: {{decks: {decks}}}"
    certified = pitbook.certify(variant(shoe, "baccarat")).bets
    assert {bet.combinations for bet in certified.values()} == {perm(52 * decks, 6)}
    assert certified["banker-pair"].house_edge == 1 - 12 * match
    assert edge(variant(shoe, "dragon-tiger"), "tiger") == match / 2
    assert edge(variant(shoe, "casino-war"), "tie") == 1 - 11 * match


def test_the_published_variants(variant):
    assert (
        percent(edge(variant("options: {second-tie: 1 to 1}", "casino-war"), "main"), 2) == "2.88%"
    )
    half_back = variant("options: {even-money-on-zero: loses half}", "roulette-single-zero")
    assert (edge(half_back, "odd"), edge(half_back, "corner")) == (Fraction(1, 74), Fraction(1, 37))


def test_commission_that_is_rounded_up_costs_more_on_a_small_stake(variant):
    game = variant("bets: {banker: {commission-rounding: up to 0.25}}", "baccarat")
    assert max(pitbook.analyse(game, "banker", stake=6).by_net) == Fraction(550, 600)
    assert pitbook.analyse(game, "banker", stake=5).house_edge == edge("baccarat", "banker")
