"""The figures of progressives and envy, against published ones and against plain arithmetic."""

from fractions import Fraction
from math import comb
from random import Random

import pytest

import pitbook
from certification.analysis.prizes.top_ups import most_topped_up
from rules.basics.errors import InputError
from rules.basics.numbers import percent
from tests.support import GAMES

THREE_CARD = GAMES["three-card-poker-progressive"]
STUD = GAMES["caribbean-stud-progressive"]
HANDS = comb(52, 3)

ENVIED_PAIR_PLUS = """
bets:
  pair-plus: {after-fold: live, envy: {paytable: envy, from-stake: 5}}
paytables:
  envy: {mini royal: $50, three of a kind: $5}
"""


def returns_of(game, **terms):
    return pitbook.analyse(game, "progressive", **terms).prizes


def with_meter(variant, terms):
    text = f"bets: {{progressive: {{meter: {{{terms}}}}}}}"
    return variant(text, extends="three-card-poker-progressive")


def test_three_card_poker_has_its_published_figures():
    returns = returns_of(THREE_CARD)
    assert returns.fixed == Fraction(529, 1105)
    assert percent(returns.fixed) == "47.8733%"
    assert returns.per_step == Fraction(10_000, HANDS)
    assert percent(returns.per_step) == "45.2489%"
    assert returns.meter.reading == 1_000_00


@pytest.mark.parametrize("players", range(1, 8))
def test_each_other_player_takes_175_off_the_break_even_meter(players):
    meter = 11_520 - 175 * (players - 1)
    assert returns_of(THREE_CARD, players=players).break_even == 100 * meter
    assert pitbook.analyse(THREE_CARD, "progressive", meter=meter, players=players).house_edge == 0


@pytest.mark.slow
def test_caribbean_stud_has_its_published_figures():
    returns = returns_of(STUD)
    assert returns.fixed == Fraction(1385, 3822)
    assert percent(returns.fixed) == "36.2376%"
    assert percent(returns.per_step) == "2.9242%"
    assert round(returns.break_even) == 218_047_37
    assert returns.meter.reading == 10_000_00
    assert returns.among(7).total == returns.total
    # Its fixed prizes come off the meter, so the contribution of 70% pays for them.
    assert returns.long_run.least == Fraction(7, 10) + Fraction(4 * 10_000, comb(52, 5))
    assert returns.long_run.exact is None


def test_the_long_run_adds_the_contribution_reseeding_and_envy():
    long_run = returns_of(THREE_CARD, players=6, meter=50_000).long_run
    assert long_run.exact == Fraction(10_580 + 1_000 + 5 * 175, HANDS) + Fraction(1, 5)


def test_the_mean_meter_is_the_seed_and_what_goes_on_between_two_wins():
    assert returns_of(THREE_CARD).mean_meter == 1_000_00 + 20 * HANDS


def test_a_meter_that_cannot_pay_its_fixed_prizes_returns_at_least_as_at_its_seed(variant):
    returns = returns_of(with_meter(variant, "fixed-prizes: off the meter"))
    assert returns.long_run.least == Fraction(10_580 + 1_000, HANDS)
    assert returns.long_run.exact is None


@pytest.mark.parametrize("fixed", [{}, {300: Fraction(1, 20)}, {300: Fraction(1, 4)}])
def test_a_meter_that_is_played_out_is_topped_up_by_no_more_than_the_bound(fixed):
    seed, step, bets = 5_000, 50, 100_000
    shares = {Fraction(1): Fraction(1, 200), Fraction(1, 4): Fraction(1, 200)}
    prizes = [("share", share) for share in shares] + [("fixed", amount) for amount in fixed]
    chances = [float(chance) for chance in (*shares.values(), *fixed.values())]
    drawn = Random(1).choices([*prizes, ("fixed", 0)], [*chances, 1 - sum(chances)], k=bets)
    meter = seed
    topped_up = 0
    for kind, size in drawn:
        meter += step
        meter -= int(meter * size) if kind == "share" else size
        if meter < seed and (kind, size) != ("share", 1):
            topped_up += seed - meter
        meter = max(meter, seed)
    bound = most_topped_up(seed, Fraction(step), shares, fixed)
    assert bound / 20 < Fraction(topped_up, bets) <= bound


def test_envy_changes_the_edge_and_not_the_spread_of_the_own_hand():
    alone = pitbook.analyse(THREE_CARD, "progressive")
    among = pitbook.analyse(THREE_CARD, "progressive", players=4)
    assert alone.house_edge - among.house_edge == Fraction(3 * 175, HANDS)
    mean_square = Fraction(1_000**2 + 3 * 500**2 + 44 * 100**2 + 52 * 90**2, HANDS)
    assert among.variance == mean_square - Fraction(11_580, HANDS) ** 2
    assert among.hit_frequency == Fraction(100, HANDS)


@pytest.mark.parametrize(
    ("stake", "envy"),
    [(None, Fraction(460, 5)), (5, Fraction(460, 5)), (25, Fraction(460, 25)), (4, 0)],
)
def test_envy_with_no_meter_is_a_share_of_the_stake_that_draws_it(variant, stake, envy):
    figures = pitbook.analyse(variant(ENVIED_PAIR_PLUS), "pair-plus", stake=stake, players=3)
    assert figures.house_edge == Fraction(128, 5525) - 2 * envy / Fraction(HANDS)


@pytest.mark.slow
def test_the_referee_confirms_envy_that_needs_a_least_stake(run, write):
    game = write(f"extends: three-card-poker\n{ENVIED_PAIR_PLUS}")
    options = ["--bet", "pair-plus", "--cross-check", "--rounds", 5000, "--cores", 1]
    result = run("certify", game, *options, "--format", "json").json["cross_check"]
    (envy,) = [each for each in result["comparisons"] if each["what"] == "envy"]
    assert Fraction(envy["exact"]) == Fraction(92, HANDS)
    assert Fraction(envy["simulated"]) > 0
    assert result["passed"]


@pytest.mark.parametrize(
    ("terms", "message"),
    [
        ({"players": 0}, "from 1 to 16"),
        ({"players": 17}, "from 1 to 16"),
        ({"players": 2.0}, "whole number"),
        ({"meter": -1}, "cannot stand at"),
        ({"meter": 1000.5}, "must be exact"),
    ],
)
def test_a_table_that_cannot_be_is_refused(terms, message):
    with pytest.raises(InputError, match=message):
        pitbook.analyse(THREE_CARD, "progressive", **terms)
    with pytest.raises(InputError, match=message):
        pitbook.certify(THREE_CARD, **terms)
