"""The referee as a state machine: it takes the steps in the order that a game gives them."""

from dataclasses import replace

import pytest

from rules.basics.errors import InputError
from rules.equipment.cards import UNSEEN, parse_cards
from rules.referee.checks import WrongDrawError
from rules.referee.settle import settle
from rules.referee.settlement import Round
from rules.referee.state import NeedsCards, NeedsChoice, Over
from rules.referee.wagers import opening_wagers
from rules.referee.walk import after_cards, after_choice, after_unseen_cards, run, start
from tests.support import GAMES, POKER

WAR = GAMES["casino-war"]
BACCARAT = GAMES["baccarat"]


def opened(game, **stakes):
    return start(game, opening_wagers(game, stakes))


def cards(**texts):
    return {place: parse_cards(text) for place, text in texts.items()}


def stop_there(state):
    return None


def stakes_in(state):
    return {name: wager.stake for name, wager in state.so_far.wagers.items()}


def test_a_round_asks_for_each_deal_and_then_for_its_choice():
    state = opened(POKER, ante=1000)
    assert (state.place, state.number) == ("player", 3)
    state = after_cards(POKER, state, parse_cards("7s 7h 7d"))
    assert (state.place, state.number) == ("dealer", 3)
    state = after_cards(POKER, state, parse_cards("Qs 4h 2d"))
    assert list(state.offered) == ["play", "fold"]
    assert isinstance(after_choice(POKER, state, state.offered["play"]), Over)


def test_a_state_can_be_gone_on_from_in_several_ways():
    dealt = cards(player="7s 7h 7d", dealer="Qs 4h 2d")
    asked = run(POKER, opened(POKER, ante=1000), dealt, stop_there)
    played = after_choice(POKER, asked, asked.offered["play"])
    folded = after_choice(POKER, asked, asked.offered["fold"])
    assert stakes_in(played) == {"ante": 1000, "ante-bonus": 1000, "play": 1000}
    assert stakes_in(folded) == {"ante": 1000, "ante-bonus": 1000}
    assert stakes_in(asked) == {"ante": 1000, "ante-bonus": 1000}
    assert asked.so_far.choices == ()


def test_a_seat_without_the_main_bet_is_asked_nothing():
    first = start(POKER, opening_wagers(POKER, {"pair-plus": 500}))
    dealt = cards(player="7s 7h 7d", dealer="Qs 4h 2d")
    assert isinstance(run(POKER, first, dealt, stop_there), Over)


@pytest.mark.parametrize(
    ("dealer", "stops_at"), [("9d", NeedsChoice), ("8d", Over)], ids=["a tie", "no tie"]
)
def test_a_decision_comes_up_only_when_its_condition_holds(dealer, stops_at):
    state = run(WAR, opened(WAR, main=1000), cards(player="9s", dealer=dealer), stop_there)
    assert isinstance(state, stops_at)


@pytest.mark.parametrize(("choice", "then"), [("war", NeedsCards), ("surrender", Over)])
def test_a_choice_can_call_for_more_cards(choice, then):
    asked = run(WAR, opened(WAR, main=1000), cards(player="9s", dealer="9d"), stop_there)
    assert isinstance(after_choice(WAR, asked, asked.offered[choice]), then)


def test_a_round_goes_on_past_cards_that_are_not_known():
    short = run(POKER, opened(POKER, ante=1000), cards(player="7s 7h 7d"), stop_there)
    asked = after_unseen_cards(POKER, short)
    assert isinstance(asked, NeedsChoice)
    assert asked.so_far.cards["dealer"] == (UNSEEN, UNSEEN, UNSEEN)


def test_each_turn_at_a_drawing_table_is_kept():
    dealt = cards(player="Kc 4d 8h", banker="Kd 3c 5s")
    over = run(BACCARAT, opened(BACCARAT, banker=1000), dealt, stop_there)
    turns = [(turn.draw.to, turn.draws) for turn in over.so_far.draws]
    assert turns == [("player", True), ("banker", False)]
    assert over.so_far.cards == cards(player="Kc 4d 8h", banker="Kd 3c")


def test_steps_are_taken_in_their_own_order_and_not_by_kind():
    """No file may yet put a draw before a deal, but the referee has no such rule."""
    to_player, to_banker, player_draws, _ = BACCARAT.steps
    on_its_own_score = replace(player_draws, rules=player_draws.rules[1:])
    game = replace(BACCARAT, steps=(to_player, on_its_own_score, to_banker))
    state = after_cards(game, opened(game, player=1000), parse_cards("Kc 4d"))
    assert (state.place, state.number) == ("player", 1)
    state = after_cards(game, state, parse_cards("5h"))
    assert (state.place, state.number) == ("banker", 2)


def test_a_decision_cannot_go_by_cards_that_were_left_out():
    with pytest.raises(InputError, match="The dealer's cards are needed"):
        settle(WAR, Round(cards(player="9s"), {"main": 1000}, ["surrender"]))


TWO_DRAWS = """
round:
  - {deal: 2, to: player, shared: true}
  - {deal: 2, to: banker, face: up}
  - {draw: player, table: [{draws-on: 0-5}]}
  - {draw: banker, table: [{draws-on: 0-2}]}
  - {draw: banker, table: [{draws-on: 0-5}]}
"""


@pytest.mark.parametrize(
    ("banker", "refusal"),
    [
        ("4s 4h 9c", "should not have drawn 9c: the banker has 8, and draws only on 0-5"),
        ("4s 4h 9c 2d", "should not have drawn 9c: the banker has 8, and draws only on 0-5"),
        ("2s 2h 3c 9d", "should not have drawn 9d: the banker has 4, and draws only on 0-2"),
        ("As Ah 5c 9d", "should not have drawn 9d: the banker has 7, and draws only on 0-5"),
        ("As Ah 2c", "should have drawn: the banker has 4, and draws on 0-5"),
    ],
)
def test_a_hand_with_two_turns_takes_only_the_cards_that_are_due(variant, banker, refusal):
    game = variant(TWO_DRAWS, "baccarat")
    with pytest.raises(WrongDrawError, match=refusal):
        settle(game, Round(cards(player="Kc 7d", banker=banker), {"player": 1000}))


@pytest.mark.parametrize(("banker", "net"), [("4s 4h", -10), ("2s 2h 3c", 0), ("As Ah 2c 2d", 10)])
def test_a_hand_with_two_turns_may_draw_at_either(variant, banker, net):
    game = variant(TWO_DRAWS, "baccarat")
    assert settle(game, Round(cards(player="Kc 7d", banker=banker), {"player": 1000})).net == net
