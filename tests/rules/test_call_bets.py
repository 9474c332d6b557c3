"""French roulette's call bets, on every pocket."""

from fractions import Fraction

import pytest

import pitbook
from certification.analysis.analyser import Analyser
from tests.support import GAMES

FRENCH = GAMES["french-roulette"]
# Each call's chips, and its net win in chips on each pocket of its arc of the wheel.
CALLS = {
    "voisins": (9, {15: "0 2 3", 9: "22 18 29 7 28 12 35 26 32 15 19 4 21 25"}),
    "tiers": (6, {12: "27 13 36 11 30 8 23 10 5 24 16 33"}),
    "orphelins": (5, {31: "1 17", 13: "34 6 20 14 31 9"}),
    "jeu-zero": (4, {32: "26", 14: "12 35 3 0 32 15"}),
    "neighbours 17": (5, {31: "2 25 17 34 6"}),
    "neighbours 0": (5, {31: "3 26 0 32 15"}),
}


@pytest.mark.parametrize("call", CALLS)
def test_a_call_wins_on_its_arc_and_nowhere_else(call):
    chips, wins = CALLS[call]
    expected = dict.fromkeys(map(str, range(37)), -chips)
    for net, pockets in wins.items():
        expected |= dict.fromkeys(pockets.split(), net)
    for pocket, net in expected.items():
        assert pitbook.settle(FRENCH, {"wheel": pocket}, {call: chips}).net == net
    assert Analyser(FRENCH).analyse(call).house_edge == Fraction(1, 37)


def test_half_back_halves_the_edge():
    assert Analyser(FRENCH).analyse("red").house_edge == Fraction(1, 74)
