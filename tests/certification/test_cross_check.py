import os
import signal
import subprocess
from fractions import Fraction
from math import comb

import pytest

from certification.analysis.significance import chance_of_mean
from certification.certify import Scope, certify
from certification.checks.cross_check import cross_check
from certification.counting import grading, pattern_tables
from certification.playing import simulation
from certification.resources import Resources
from rules.loading.loader import load_game
from rules.rankings.shapes import Ace
from tests.support import COMMAND, GAMES, SCENARIOS, hear_ctrl_c, slow


def checked(game, rounds, workers=1, **scope):
    found = certify(game, Scope(**scope), Resources(cores=workers))
    return cross_check(found.analyser, found.bets, found.scope.stakes, rounds=rounds, seed=1)


@pytest.mark.slow
def test_caps_rounding_and_an_exposed_card_are_simulated_too():
    game = load_game(SCENARIOS / "variants" / "capped.yaml")
    assert checked(game, 10_000, stakes={"pair-plus": 300}, expose={"dealer": 1}).passed


@pytest.mark.slow
@pytest.mark.parametrize("batch", [400, slow(simulation.BATCH)])
def test_any_number_of_cores_gives_the_same_result(monkeypatch, batch):
    monkeypatch.setattr(simulation, "BATCH", batch)
    game = GAMES["three-card-poker"]
    rounds = 2 * batch + batch // 2
    assert checked(game, rounds, workers=1) == checked(game, rounds, workers=3)


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="signals a process group")
def test_ctrl_c_stops_the_workers_quietly():
    command = [*COMMAND, "certify", "three-card-poker", "--cross-check", "--cores", "2"]
    options = {"stderr": subprocess.PIPE, "start_new_session": True, "preexec_fn": hear_ctrl_c}
    with subprocess.Popen(command, **options) as run:
        assert run.stderr.readline() == b"Simulating\n"
        os.killpg(run.pid, signal.SIGINT)
        assert (run.stderr.read().strip(), run.wait()) == (b"", 130)


SHORT_DECK = """
deck: {remove: [7, 8, 9, 10, J, Q, K]}
bets: {pair-plus: {after-fold: live}}
"""


@pytest.mark.parametrize(
    ("changes", "rounds"), [(SHORT_DECK, 3000), slow("", 120_000)], ids=["24 cards", "52 cards"]
)
def test_a_fault_planted_in_the_analyser_is_caught(run, write, monkeypatch, changes, rounds):
    """The analyser is made to miss A-2-3, which is 64 hands in 2,024, or in 22,100."""
    game = write(f"extends: three-card-poker\n{changes}")
    runs = pattern_tables._runs
    monkeypatch.setattr(pattern_tables, "_runs", lambda size, _: runs(size, Ace.HIGH))
    monkeypatch.setattr(pattern_tables, "shape_table", pattern_tables.shape_table.__wrapped__)
    monkeypatch.setattr(grading, "pattern_table", grading.pattern_table.__wrapped__)
    options = ["--cross-check", "--rounds", rounds, "--format", "json"]
    result = run("certify", game, "--bet", "pair-plus", *options)
    failed = [
        each["what"] for each in result.json["cross_check"]["comparisons"] if not each["agrees"]
    ]
    assert (result.status, result.json["cross_check"]["passed"]) == (1, False)
    assert "straight" in failed


@pytest.mark.parametrize("wins", [0, 3, 10, 17, 25, 100])
def test_the_bound_is_never_below_the_exact_binomial_tail(wins):
    chance = Fraction(1, 10)
    side = range(wins + 1) if wins < 10 else range(wins, 101)
    tail = sum(comb(100, n) * chance**n * (1 - chance) ** (100 - n) for n in side)
    bound = chance_of_mean({Fraction(1): chance, Fraction(0): 1 - chance}, Fraction(wins, 100), 100)
    assert tail <= bound <= 30 * tail


def test_an_outcome_that_cannot_happen_has_no_chance():
    assert (
        chance_of_mean({Fraction(1): Fraction(0), Fraction(0): Fraction(1)}, Fraction(1, 9), 9) == 0
    )
