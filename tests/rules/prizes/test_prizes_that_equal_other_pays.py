"""A prize is equal, as a number, to other pays that must not be taken for it."""

import pytest

import pitbook
from certification.analysis.lines_of_play import stake_matters
from rules.wording.bets.settling import pays_in_words
from rules.wording.caps import caps_in_brief
from tests.rules.prizes.progressives import seat, variant


@pytest.mark.parametrize("paid_by", ["best hand", "best line"])
@pytest.mark.parametrize("pay", ["$1000", "999 to 1"])
def test_the_jackpot_is_paid_where_another_line_equals_its_seed(write, pay, paid_by):
    game = variant(write, f"paytables: {{progressive: {{mini royal: {pay}, paid-by: {paid_by}}}}}")
    game = pitbook.at_meter(game, 5000)
    assert seat(game, "As Ks Qs", progressive=1).bets["progressive"].net == 4999
    assert seat(game, "Ah Kh Qh", progressive=1).bets["progressive"].net == 999


def test_lines_are_not_worded_together_for_being_equal_as_numbers(write):
    game = variant(write, "paytables: {progressive: {mini royal: $1000, straight: 89 to 1}}")
    [words] = pays_in_words(game, game.bets["progressive"])
    assert "100% of meter for mini royal in spades; $1,000 for mini royal;" in words
    assert "$90 for three of a kind; 89 to 1 for straight;" in words


def test_the_stake_matters_to_a_prize_that_equals_some_odds(write):
    pays = "{straight flush: 9 to 1, three of a kind: $10}"
    bet = "{side: {stake: 1, paytable: side, hand: player, after-fold: live}}"
    game = variant(write, f"bets: {bet}\npaytables: {{side: {pays}}}", "three-card-poker")
    assert stake_matters(game, game.bets["side"], 5_00)


@pytest.mark.parametrize(("cap", "is_in_full"), [("none", True), ("800", False)])
def test_a_capped_prize_is_not_said_to_be_paid_in_full(write, cap, is_in_full):
    terms = f"payouts: {{cap-per-hand: 5000}}\nbets: {{progressive: {{cap: {cap}}}}}"
    assert ("paid in full" in caps_in_brief(variant(write, terms))[-1]) is is_in_full
