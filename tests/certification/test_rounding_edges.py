"""Rounding that favours the player is found at whichever allowed stake it does so."""

import pytest

import pitbook

pytestmark = pytest.mark.usefixtures("warm")


def baccarat(minimum, maximum):
    return f"""
extends: baccarat
limits: {{minimum: {minimum}, maximum: {maximum}}}
bets: {{banker: {{commission-rounding: down to 1}}}}
"""


def about_rounding(path):
    warnings = pitbook.certify(pitbook.load(path)).warnings
    return [warning for warning in warnings if "gives the player the edge" in warning]


def test_a_stake_far_above_the_minimum_is_found(write):
    # Banker wins 45.8597% and loses 44.6247%, so it gains with a commission under 2.693%.
    # From $20 to $39 the commission is $1, and 1/38 is the first share under that.
    (warning,) = about_rounding(write(baccarat(20, 500)))
    assert "on a $38 Banker bet" in warning


@pytest.mark.parametrize(("minimum", "maximum"), [(20, 37), (40, "none")])
def test_stakes_that_the_limits_rule_out_draw_no_warning(write, minimum, maximum):
    assert about_rounding(write(baccarat(minimum, maximum))) == []


def test_too_many_ways_to_round_are_said_to_be_unchecked(write):
    game = """
wheel: {pockets: 1 to 4}
round: [{spin: wheel}]
limits: {minimum: 100}
payouts: {smallest-chip: 1, round: up}
bets: {one: {when: wheel shows 1, pays: 20001 to 10000}}
"""
    (warning,) = about_rounding(write(game))
    assert warning.startswith("It is not known")
    assert "$2,100 or more" in warning
