"""The cross-check and `simulate`, for a game with a turn."""

from fractions import Fraction

import pytest

from certification.analysis import pricing
from certification.analysis.analyser import Analyser
from certification.analysis.significance import chance_of_mean
from certification.analysis.turns.round_bounds import at_the_limits, widest_chances
from certification.checks.cross_check import SIGNIFICANCE, cross_check
from certification.playing import simulation
from certification.resources import Resources
from rules.loading.loader import load_game
from tests.certification.turn_games import SMALL, UNCOUNTABLE
from tests.support import GAMES

JSON = ["--format", "json"]


def checked(analyser, rounds, stakes=None):
    return cross_check(analyser, analyser.game.counted_bets, stakes or {}, rounds=rounds, seed=1)


def failures(check):
    return [comparison.name for comparison in check.failures]


@pytest.mark.slow
def test_hands_insurance_and_rounding_are_all_compared(write):
    game = load_game(write(SMALL + "payouts: {smallest-chip: 1}"))
    check = checked(Analyser(game), 3000, {"main": 500, "insurance": 200})
    compared = {(comparison.bet, comparison.name) for comparison in check.comparisons}
    assert ("main", "split: dealer wins") in compared
    assert ("insurance", "dealer has blackjack") in compared
    assert failures(check) == []


@pytest.mark.slow
def test_any_number_of_cores_gives_the_same_result(monkeypatch, write):
    monkeypatch.setattr(simulation, "BATCH", 400)
    game = load_game(write(SMALL))
    alone, shared = (checked(Analyser(game, Resources(cores=cores)), 1000) for cores in (1, 2))
    assert alone == shared


@pytest.mark.slow
@pytest.mark.parametrize(
    ("counted_as", "caught_at"),
    [
        ("paytables: {main: {blackjack: 6 to 5}}", "player wins; blackjack"),
        ("options: {split-hands: 1}", "split: dealer wins, at -1"),
        ("options: {ties: dealer}", "dealer wins"),
    ],
    ids=["6 to 5", "no split", "ties"],
)
def test_figures_of_other_rules_are_caught(write, monkeypatch, counted_as, caught_at):
    analyser = Analyser(load_game(write(SMALL)))
    monkeypatch.setattr(analyser, "analyse", Analyser(load_game(write(SMALL + counted_as))).analyse)
    assert caught_at in failures(checked(analyser, 3000))


@pytest.mark.slow
def test_doubles_that_are_counted_too_seldom_are_caught(variant, monkeypatch):
    """Every outcome and net is a real one here, so only the frequencies can tell."""
    analyser = Analyser(GAMES["blackjack"])
    fewer = Analyser(variant("options: {double-on: 10-11}", extends="blackjack"))
    monkeypatch.setattr(analyser, "analyse", fewer.analyse)
    assert "double: dealer wins" in failures(checked(analyser, 20_000))


@pytest.mark.slow
def test_a_double_that_is_paid_on_the_first_stake_is_caught(write, monkeypatch):
    analyser = Analyser(load_game(write(SMALL + "moves: {double: {totals: any}}")))
    analyser.strategy().solution.policy()
    monkeypatch.setattr(pricing, "units_paid_on", lambda ruling, play: 1)
    assert any(name.startswith("double") for name in failures(checked(analyser, 3000)))


@pytest.mark.slow
def test_the_bound_on_the_return_is_true_and_not_too_slack():
    game = GAMES["blackjack"]
    figures = Analyser(game).analyse("main")
    chances = widest_chances(game, figures)
    mean = sum(net * chance for net, chance in chances.items())
    variance = sum((net - mean) ** 2 * chance for net, chance in chances.items())
    assert sum(chances.values()) == 1
    assert mean == -figures.house_edge
    # Four doubled hands; and the reference's standard deviation, of 1.1540.
    assert (min(chances), max(chances)) == (-8, 8)
    assert Fraction("1.1540") ** 2 < variance < Fraction("1.75") ** 2
    at_6_to_5 = mean - Fraction("0.0136")
    assert chance_of_mean(chances, at_6_to_5, 500_000) < SIGNIFICANCE / 50


@pytest.mark.parametrize("hands", [0, 2, 20, 30])
def test_the_bound_on_a_count_of_hands_is_never_below_a_true_tail(hands):
    """Twenty rounds, in each of which an outcome comes to no hand, or one, or three."""
    in_a_round = {0: Fraction(7, 10), 1: Fraction(2, 10), 3: Fraction(1, 10)}
    totals = {0: Fraction(1)}
    for _ in range(20):
        before, totals = totals, {}
        for total, chance in before.items():
            for more, its_chance in in_a_round.items():
                totals[total + more] = totals.get(total + more, 0) + chance * its_chance
    side = 1 if hands > 10 else -1
    tail = sum(chance for total, chance in totals.items() if side * total >= side * hands)
    widest = at_the_limits(Fraction(1, 2), Fraction(0), Fraction(4))
    assert tail <= chance_of_mean(widest, Fraction(hands, 20), 20)


@pytest.mark.slow
def test_simulate_uses_best_play_and_comes_near_the_exact_edges(run, write):
    game = write(SMALL)
    found = run("simulate", game, "--rounds", 4000, *JSON).json
    assert (found["play"], found["best_play"]) == ("follow best play (CDZ-)", True)
    for name, exact in run("certify", game, *JSON).json["bets"].items():
        estimate = found["bets"][name]
        gap = abs(Fraction(estimate["house_edge"]) - Fraction(exact["house_edge"]))
        assert gap < 2 * Fraction(estimate["margin"])


def test_simulate_names_a_plain_play_where_best_play_cannot_be_found(run, write):
    game = write(UNCOUNTABLE)
    assert run("certify", game).status == 2
    result = run("simulate", game, "--rounds", 1000)
    assert "The play was to take a card on 16 or less, and otherwise stand." in result.words


def test_a_turn_has_no_threshold(run):
    assert "no fold" in run("simulate", "blackjack", "--threshold", "17").err
