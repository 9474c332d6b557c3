"""Prizes beside larger prizes, equal odds and a profile's limits."""

import pytest

import pitbook
from certification.analysis.analyser import Analyser
from certification.checks.compliance import comply
from certification.checks.profiles import load_profile
from certification.checks.warnings.paytables import lines_that_never_come
from certification.checks.warnings.stakes import cap_below_top_award, wins_that_chips_cannot_make
from rules.model.pays import pay_text
from rules.model.paytables import line_of, pays_for
from rules.model.prizes.meters import at_meter
from tests.support import settled

GAME = "three-card-poker-progressive"


def prize_for(game, cards):
    dealt = settled(game, cards, "2c 5d 9h", "play", ante=10, progressive=1)
    return dealt.bets["progressive"].net + 1


def never_come(game):
    return [str(each) for each in lines_that_never_come(Analyser(game), game.bets["progressive"])]


@pytest.mark.parametrize("pay", ["$1001", "1000 to 1"])
def test_a_pay_above_the_seed_does_not_hide_a_narrower_share(variant, pay):
    game = variant(f"paytables: {{progressive: {{mini royal: {pay}}}}}", extends=GAME)
    assert prize_for(game, "As Ks Qs") == 1000
    assert prize_for(at_meter(game, 50_000_00), "As Ks Qs") == 50_000
    assert prize_for(game, "Ah Kh Qh") == 1001
    assert never_come(game) == []


def test_a_share_does_not_hide_a_narrower_prize_above_the_seed(variant):
    pays = "{mini royal in spades: $5000, mini royal: 100% of meter}"
    game = variant(f"paytables: {{progressive: {pays}}}", extends=GAME)
    assert (prize_for(game, "As Ks Qs"), prize_for(game, "Ah Kh Qh")) == (5000, 1000)


def test_a_share_that_is_still_hidden_gets_the_right_advice(variant):
    special = "rankings: {three-card: {specials: {all spades: {suit: spades, ranks: [A, K, Q]}}}}"
    pays = "{mini royal in spades: removed, all spades: 100% of meter, mini royal: $1001}"
    (warning,) = never_come(variant(f"{special}\npaytables: {{progressive: {pays}}}", extends=GAME))
    assert "Raise the seed" in warning
    assert "removed" not in warning.splitlines()[0]


def held_to(write, limits):
    heading = "jurisdiction: Test\nsource: A test\ndated: 2024-01-01"
    profile = load_profile(write(f"{heading}\nreturn: {limits}"))
    (finding,) = comply(Analyser(pitbook.load(GAME)), ["progressive"], {}, profile).findings
    return finding


@pytest.mark.parametrize(("maximum", "met"), [("60%", False), ("77.1%", False), ("77.2%", True)])
def test_a_maximum_is_held_to_the_long_run_at_a_full_table(write, maximum, met):
    # Prizes, contribution, reseeding and envy: (10,580 + 4,420 + 1,000 + 6 * 175) / 22,100.
    finding = held_to(write, f"{{maximum: {maximum}}}")
    assert finding.requirement.endswith("in the long run with 7 players")
    assert finding.found == "77.1493%; not checked at readings above the seed"
    assert finding.met is met


def test_a_minimum_is_held_to_the_seed_and_says_so(write):
    finding = held_to(write, "{minimum: 53%}")
    assert finding.requirement == "return at least 53% at the meter's seed with no envy"
    assert (finding.found, finding.met) == ("52.3982%", False)


def test_a_prize_does_not_hide_equal_odds_that_chips_cannot_make(variant):
    pays = "{straight: $2.01, flush: 1.01 to 1}"
    game = variant(f"paytables: {{progressive: {pays}}}", extends=GAME)
    (warning,) = wins_that_chips_cannot_make(game, game.bets["progressive"])
    assert "1.01 to 1" in str(warning)


def test_the_top_award_is_the_most_money_at_the_least_stake(variant):
    bet = "bets: {progressive: {stake: 5, cap: 600, limits: {minimum: 1, maximum: 5}}}"
    game = variant(bet + "\npaytables: {progressive: {mini royal: 300 to 1}}", extends=GAME)
    (warning,) = cap_below_top_award(game, game.bets["progressive"])
    assert "is $999" in str(warning)


def test_a_range_keeps_a_prize_apart_from_equal_odds(variant):
    text = """
bets: {low: {stake: 1, after-fold: live, paytable: low}}
paytables: {low: {1-3: $5, 4-6: 4 to 1}}
procedure: {order: [raise, ante, bonus, low]}
"""
    game = variant(text, extends="three-card-rummy")
    bet = game.bets["low"]
    pays = pays_for(game, bet, line_of(game, bet, "1-6"))
    assert sorted(map(pay_text, pays)) == ["$5", "4 to 1"]
