"""`tune` on a bet that pays money."""

from fractions import Fraction
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

JSON = ["--format", "json"]
GAME = """
extends: three-card-poker
bets:
  jackpot:
    stake: 5
    after-fold: live
    paytable: jackpot
    meter: {seed: 10000, contribution: 15%, fixed-prizes: from the house}
    envy: {paytable: envy}
paytables:
  jackpot:
    mini royal: 100% of meter
    straight flush: 70 for 1
    three of a kind: $200
    straight: $20
  envy: {mini royal: $100}
"""
HANDS = {"seed": 4, "straight flush": 44, "three of a kind": 52, "straight": 720}


def kept(changed=None, players=4):
    """The long-run share, from the number of each hand among the 22,100."""
    terms = {"seed": 10_000, "straight flush": 350, "three of a kind": 200, "straight": 20}
    terms |= {"contribution": 15, **(changed or {})}
    paid = sum(hands * terms[name] for name, hands in HANDS.items()) + (players - 1) * 4 * 100
    return 1 - Fraction(paid, 5 * 22_100) - Fraction(terms["contribution"], 100)


@pytest.fixture
def tune(run, write):
    def tune(*options, game=GAME):
        return run("tune", write(game, "today.yaml"), "--bet", "jackpot", *options)

    return tune


def test_each_term_is_tuned_alone_to_a_round_value(tune):
    found = tune("--edge", "14%-15%", *JSON).json
    assert Fraction(found["least_kept"]) == kept()
    changes = {each["term"]: (each["after"], each["least_kept"]) for each in found["changes"]}
    assert changes == {
        "contribution": ("12%", str(kept({"contribution": 12}))),
        "seed": ("$9,000", str(kept({"seed": 9000}))),
        "straight flush": ("55 for 1", str(kept({"straight flush": 275}))),
        "three of a kind": ("$130", str(kept({"three of a kind": 130}))),
        "straight": ("$15", str(kept({"straight": 15}))),
    }


def test_envy_goes_by_the_seats(tune):
    assert Fraction(tune("--seats", 7, *JSON).json["least_kept"]) == kept(players=7)


def test_held_terms_stay_and_no_hand_passes_a_better_one(tune):
    # To keep 20%, either of the two better lines would fall below the next one down.
    found = tune("--edge", "20%-21%", "--hold", "Seed", "--hold", "straight", *JSON).json
    assert [change["term"] for change in found["changes"]] == ["contribution"]


@pytest.mark.parametrize("source", ["from the house", "off the meter"])
def test_each_written_change_gives_the_figures_that_were_listed(run, tune, source):
    game = GAME.replace("from the house", source)
    aim = Fraction(tune(*JSON, game=game).json["least_kept"]) + Fraction(3, 100)
    target = ["--edge", f"{round(100 * aim) - 1}%-{round(100 * aim) + 1}%"]
    changes = tune(*target, *JSON, game=game).json["changes"]
    assert changes
    for number, change in enumerate(changes, start=1):
        file = f"tuned{number}.yaml"
        tune(*target, "--write", file, "--pick", number, game=game)
        after = run("diff", "today.yaml", file, *JSON).json["bets"]["jackpot"]["after"]
        # An hour is 30 rounds at 4 seats, each with $5.
        assert Fraction(after["win_per_hour"]) == round(600 * Fraction(change["least_kept"]), 2)
        assert run("certify", file, "--bet", "jackpot").status == 0


def test_a_target_out_of_reach_writes_nothing(tune):
    missed = tune("--edge", "90%", "--write", "tuned.yaml")
    assert missed.status == 1
    assert "No one change meets the target" in missed.err
    assert not Path("tuned.yaml").exists()


def test_prizes_without_a_meter_are_tuned_too(tune):
    game = GAME.replace("100% of meter", "$10000").replace("    meter:", "    #")
    words = tune("--edge", "29%-30%", game=game).words
    # 15 points more than with the contribution.
    assert "keeps 26.3348% of the stakes" in words
    assert "mini royal $10,000 $9,000 29.9548%" in words


def test_bounds_are_refused(tune):
    assert "takes no --bounds" in tune("--edge", "20%", "--bounds", "straight=1-5").err
