"""Any small round is counted, whatever its shape, and agrees with the referee."""

import os
from random import Random

import pytest

from certification.analysis.analyser import Analyser
from certification.methods import by_shape
from certification.playing.players import best_player
from certification.playing.rounds import plays_best
from rules.loading.loader import load_game
from tests.certification.every_deal import assert_the_analyser_agrees, best_played_rounds
from tests.certification.random_rounds import random_game

SEEDS = range(int(os.environ.get("ROUNDS", "25")))

BOARD = """
name: Small Board
deck: {cards: [3d, As, 4d, 2d, 4s, Ah, Ad]}
rankings:
  four:
    best-of: 4
    ace: high or low
    hands: [{name: pair, sets: [2]}, {name: flush, suited: true}, {name: high card}]
    specials: {reds: {colour: red}}
hands:
  player: {ranking: four, cards: [player, board]}
  dealer: {ranking: four, cards: [dealer, board]}
showdown: {between: [player, dealer]}
round:
  - {deal: 2, to: player}
  - {deal: 2, to: dealer}
  - {deal: 1, to: board, face: up}
  - STEPS
bets:
  ante: {when: player wins, pays: 1 to 1}
  play: {follows: ante, when: player wins, pays: 2 to 1}
  side: {when: player has reds, pays: 10 to 1, after-fold: forfeited}
"""
DECIDE = "decide: {play: {bet: play, times: 1 or 2}, fold: {forfeits: ante}}"


def assert_counted_rightly(game):
    rounds = best_played_rounds(game)
    analyser = Analyser(game)
    assert_the_analyser_agrees(analyser, rounds)
    player = best_player(analyser, {})
    assert all(plays_best(player, dealt) for dealt, _ in rounds[::11])


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_small_round(write, monkeypatch, seed):
    monkeypatch.setattr(by_shape, "board_shape", lambda *_: None)
    assert_counted_rightly(load_game(write(random_game(Random(seed)))))


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_small_round_by_its_plain_form_and_the_last_resort(write, monkeypatch, seed):
    monkeypatch.setattr(by_shape, "board_shape", lambda *_: None)
    for method in (by_shape.exhaustive, by_shape.hidden_hand, by_shape.drawing_tables):
        monkeypatch.setattr(method, "can_count", lambda *_: False)
    assert_counted_rightly(load_game(write(random_game(Random(f"plain {seed}")))))


@pytest.mark.compiled
@pytest.mark.parametrize(
    "steps",
    [
        f"{{deal: 2, to: board, face: up}}\n  - {DECIDE}",
        f"{DECIDE}\n  - {{deal: 1, to: board, face: up}}",
    ],
    ids=["on the whole board", "on part of the board"],
)
def test_a_fold_forfeits_a_side_bet_that_names_a_colour(write, warm, steps):
    game = load_game(write(BOARD.replace("STEPS", steps)))
    assert_the_analyser_agrees(Analyser(game, warm), best_played_rounds(game))
