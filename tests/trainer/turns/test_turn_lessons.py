"""What a course tells a newcomer about turns, offers and hands that can bust."""

import pytest

from rules.loading.loader import load_game
from tests.support import GAMES
from trainer.learning.examples import example_for
from trainer.learning.outline import steps_of

BLACKJACK = GAMES["blackjack"]


def step_of(game, key):
    return next(step for step in steps_of(game) if step.key == key)


def told(game, key):
    return " ".join(part.as_paragraph for part in step_of(game, key).rule)


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ("values: player", "Each A counts its higher value, unless that would bust the hand."),
        ("values: player", "A split makes two hands out of one."),
        ("winner", "even if the dealer busts later"),
        ("moves", "if the up card (the face-up one) is 10, J, Q, K or A."),
        ("move: hit", '"$10 + $10 double"'),
        ("move: hit", "The first card of each hand shows what was parted."),
        ("move: hit", "After a double, the hand is finished."),
        ("move: split", "Any two of 10, J, Q and K are of equal value"),
        ("draw: dealer", "turn the face-down card up"),
        ("draw: dealer", "has bust or is blackjack"),
        ("offer: insurance", "Offer it before you peek"),
        ("offer: insurance", 'A player with blackjack may ask for "even money"'),
    ],
)
def test_a_step_tells_what_its_questions_need(key, words):
    assert words in told(BLACKJACK, key)


def test_a_game_with_no_hole_card_is_not_told_of_one():
    for key in ("moves", "draw: dealer", "offer: insurance"):
        text = told(GAMES["european-blackjack"], key).lower()
        assert "peek" not in text
        assert "face-down" not in text


def test_a_shoe_with_no_tens_is_not_told_of_them():
    assert " is J, Q, K or A." in told(GAMES["spanish-21"], "moves")
    assert "Any two of J, Q and K" in told(GAMES["spanish-21"], "move: split")


def test_only_a_side_bet_on_the_dealers_draw_keeps_it_going():
    assert "may still need" not in told(BLACKJACK, "draw: dealer")
    text = told(GAMES["blackjack-side-bets"], "draw: dealer")
    assert text.count("may still need") == 1
    assert "Buster" in text


@pytest.mark.parametrize(("pay", "wins"), [("3 to 2", "$15"), ("6 to 5", "$12")])
def test_even_money_is_worked_out_bet_by_bet(write, pay, wins):
    house = "extends: blackjack\nname: House\nbets: {main: {limits: {minimum: 10, maximum: 10}}}\n"
    game = load_game(write(house + f"paytables: {{main: {{blackjack: {pay}}}}}"))
    why = example_for(game, step_of(game, "offer: insurance"), seed=1).question.why
    assert "wins: Main $0 and Insurance +$10 make +$10." in why
    assert f"loses: Main +{wins} and Insurance -$5 make" in why
