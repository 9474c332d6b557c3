"""Rounds and positions that no method can count rightly are refused."""

from dataclasses import replace

import pytest

from certification.analysis.analyser import Analyser
from certification.counting.errors import TooLargeError
from certification.counting.questions import Questions
from certification.methods.choosing import FULL_EFFORT, choose_method
from certification.methods.method import HandsAlone, RoundAtDecision
from certification.playing.advice import advise
from certification.resources import UNWATCHED
from rules.basics.errors import InputError
from rules.equipment.cards import parse_cards
from rules.loading.loader import load_game
from tests.certification.every_deal import assert_the_analyser_agrees, best_played_rounds
from tests.support import GAMES

DRAW_AFTER_A_CHOICE = """
format: 1
name: Peek
deck: {decks: 1, cards: [Ac 2d 3h 4s 5c 9d Th]}
rankings:
  nine: {points: {A: 1, 10: 0, J: 0, Q: 0, K: 0}, modulo: 10, wins: high}
round:
  - {deal: 1, to: player}
  - {deal: 1, to: banker}
  - decide: {stay: {}, peek: {forfeits: half of main}}
  - {deal: 1, to: extra, when: player chose peek}
  - draw: banker
    table:
      - {when: STANDS, draws-on: nothing}
      - {draws-on: 0-9}
hands:
  player: {ranking: nine}
  banker: {ranking: nine}
  extra: {cards: extra 1, ranking: nine}
bets:
  main: {when: player has 5-9, pays: 1 to 1}
  side: {when: banker drew, pays: 1 to 1, after-fold: live}
"""

ASKED_EARLY_ONLY_WITH_A_PAIR = """
deck: {decks: 1, cards: [As Ah Ad Ac Ks Kh Kd Kc Qs Qh Qd Qc 7s 7h 7d 7c 2s 2h 2d 2c 4s 4h 4d 4c]}
rankings:
  two-card: {best-of: 2, ace: high, hands: [{name: pair, sets: [2]}, {name: no pair}]}
hands:
  hole: {cards: player, ranking: two-card}
round:
  - {deal: 2, to: player}
  - {deal: 2, to: dealer}
  - {when: hole has a pair, decide: {call: {bet: call, times: 4}, check: {}}}
  - {when: call is not bet, decide: {call: {bet: call, times: 2}, fold: {forfeits: ante}}}
  - {deal: 3, to: board, face: up}
  - {deal: 2, to: board, face: up}
"""


@pytest.fixture
def banker_stands(write):
    def game(when):
        return load_game(write(DRAW_AFTER_A_CHOICE.replace("STANDS", when)))

    return game


def test_a_table_that_no_choice_bears_on_is_counted(banker_stands):
    """The banker draws unless the player has one of the five cards that count 0 to 4."""
    side = Analyser(banker_stands("player has 0-4")).analyse("side")
    assert 7 * side.hit_frequency == 2


@pytest.mark.parametrize("when", ["extra has 0-4", "player chose peek"])
def test_a_table_that_a_choice_bears_on_is_counted(banker_stands, when):
    game = banker_stands(when)
    assert_the_analyser_agrees(Analyser(game), best_played_rounds(game))
    request = HandsAlone(Questions.asked_by(game, [game.bets["side"]]), ())
    with pytest.raises(TooLargeError):
        choose_method(game, request, FULL_EFFORT, UNWATCHED)


@pytest.mark.parametrize("moved", [2, 3], ids=["a decision", "a deal"])
def test_a_step_after_a_draw_is_refused(banker_stands, moved):
    """No file can say this, since the loader refuses it too."""
    game = banker_stands("player has 0-4")
    steps = list(game.steps)
    steps.append(steps.pop(moved))
    with pytest.raises(TooLargeError):
        Analyser(replace(game, steps=tuple(steps))).analyse("side")


def test_the_first_decisions_worths_are_not_given_for_a_later_one(variant):
    rules = """
    deck: {decks: 1, cards: [As Ah Ks Kh 7s 7h 2s]}
    rankings:
      two-card: {best-of: 2, ace: high, hands: [{name: pair, sets: [2]}, {name: no pair}]}
    hands:
      hole: {cards: player, ranking: two-card}
    round:
      - {deal: 2, to: player}
      - {when: hole has a pair, decide: {ride: {}, pull: {pulls: first}}}
      - {deal: 1, to: board, face: up}
      - decide: {ride: {}, pull: {pulls: second}}
      - {deal: 2, to: board, face: up}
    """
    game = variant(rules, "let-it-ride")
    cards = {"player": parse_cards("As Kh"), "board": parse_cards("2s")}
    solution = Analyser(game).strategy().solution
    with pytest.raises(TooLargeError):
        solution.worth_of_choices(RoundAtDecision(game.decisions[1], (), cards))


@pytest.mark.compiled
def test_advice_from_the_whole_game_is_only_for_its_first_decision(variant, warm):
    analyser = Analyser(variant(ASKED_EARLY_ONLY_WITH_A_PAIR, "casino-holdem"), warm)
    assert advise(analyser, {"player": parse_cards("As Ah")}, []).decision.turn == 0
    with pytest.raises(TooLargeError):
        advise(analyser, {"player": parse_cards("As Kh")}, [])


def test_a_game_with_no_decisions_has_no_strategy_and_no_advice():
    analyser = Analyser(GAMES["baccarat"])
    with pytest.raises(InputError, match="In Baccarat the player has nothing to decide"):
        analyser.strategy()
    with pytest.raises(InputError, match="In Baccarat the player has nothing to decide"):
        advise(analyser, {}, [])
