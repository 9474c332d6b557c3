"""A spot on dice may name a number twice, and two dice must then show it."""

from fractions import Fraction
from itertools import product

import pytest

import pitbook
from certification.analysis.analyser import Analyser
from rules.basics.errors import InputError
from rules.comparing.fingerprint import fingerprint
from rules.wording.bets.terms import spots_in_words


def with_spots(variant, spots, when="dice show all its numbers"):
    return variant(f"bets:\n  combo: {{spots: {spots}, when: {when}, pays: 50 to 1}}", "sic-bo")


@pytest.mark.parametrize(
    ("spots", "rolls"),
    [("[1-1-3, 2-2-5]", 3), ("{low: 1-1-3}", 3), ("[4-4]", 16), ("[6-6-6]", 1), ("[1-3]", 30)],
)
def test_the_analyser_counts_each_repeat(variant, spots, rolls):
    analysis = Analyser(with_spots(variant, spots)).analyse("combo")
    assert analysis.hit_frequency == Fraction(rolls, 216)


def test_the_referee_pays_only_two_ones_and_a_three(variant):
    game = with_spots(variant, "[1-1-3, 1-3-3]")
    winners = []
    for roll in map("".join, product("123456", repeat=3)):
        if pitbook.settle(game, cards={"dice": roll}, bets={"combo 3-1-1": 1}).net > 0:
            winners.append(roll)
    assert winners == ["113", "131", "311"]


def test_a_repeat_is_in_the_name_the_words_and_the_fingerprint(variant):
    game = with_spots(variant, "[1-1-3, 2-2-5]")
    assert spots_in_words(game.bets["combo"]) == ["It names 3 numbers: 1-1-3 or 2-2-5."]
    assert game.bet("combo 1-1-3").name == "combo 1-1-3"
    with pytest.raises(InputError, match="no Combo bet"):
        game.bet("combo 1-3")
    others = [with_spots(variant, spots) for spots in ("[1-3, 2-5]", "[1-3-3, 2-2-5]")]
    assert fingerprint(game) not in map(fingerprint, others)


def test_a_repeat_that_changes_no_result_leaves_the_fingerprint_alone(variant):
    twice = "dice show its number 2 or more times"
    repeated = with_spots(variant, "[1-1, 2-2]", twice)
    assert fingerprint(repeated) == fingerprint(with_spots(variant, "[1, 2]", twice))
