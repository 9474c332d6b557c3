"""Questions on moves, on offers, and on a full table of hands."""

from random import Random

import pytest

from rules.basics.errors import InputError
from tests.support import GAMES
from tests.trainer.turns.blackjack_tables import (
    BLACKJACK,
    BOTH_DOWN,
    FREE_BET,
    SIX_TO_FIVE,
    TOPIC,
    asked,
    kind_of,
    seat,
)
from trainer.dealing.dealer import Dealer
from trainer.planner import syllabus
from trainer.questions.turns.table import TurnTableQuestion

SPANISH = GAMES["spanish-21"]
EUROPEAN = GAMES["european-blackjack"]


@pytest.mark.parametrize(
    ("game", "key", "right", "kind"),
    [
        (SPANISH, "surrender: after a hit", "no", "move-after-a-hit"),
        (SPANISH, "surrender: after double", "yes", "move-refused"),
        (SPANISH, "double: after a hit", "yes", "move-refused"),
        (BLACKJACK, "split: after a hit", "no", "move-after-a-hit"),
        (BLACKJACK, "split: on unlike ranks of equal points", "yes", "move-refused"),
        (BLACKJACK, "split: with the most hands", "no", "move-not-allowed"),
        (BLACKJACK, "hit: after double", "no", "move-not-allowed"),
        (BLACKJACK, "hit: when player split aces", "no", "move-not-allowed"),
        (EUROPEAN, "double: barred on the first cards", "no", "move-not-allowed"),
        (FREE_BET, "double: free", "yes", "free-stake-misjudged"),
        (FREE_BET, "split: not free", "no", "free-stake-misjudged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_whether_a_move_is_allowed(game, key, right, kind):
    question = asked(game, "move", key)
    assert question.expected == right
    assert kind_of(question, "no" if right == "yes" else "yes") == kind


def test_a_correction_on_a_free_move_says_only_when_it_is_free():
    assert asked(FREE_BET, "move", "double: free").why == (
        "If the hand has hard 9-11, the new stake is free: "
        "it can win, but costs nothing if it loses."
    )


def test_the_hole_card_is_not_shown_while_the_player_moves(variant):
    scene = asked(BLACKJACK, "move", "double: after a hit").scene
    assert len(scene.cards["dealer"]) == 1
    assert scene.face_down == {"dealer": 1}
    hidden = asked(variant(BOTH_DOWN, "blackjack"), "move", "double: after a hit").scene
    assert hidden.cards["dealer"] == ()
    assert hidden.face_down == {"dealer": 2}


def test_even_money_is_insurance_only_at_three_to_two(variant):
    key = "insurance: whether it equals even money"
    assert asked(BLACKJACK, "insurance", key).expected == "yes"
    at_six_to_five = asked(variant(SIX_TO_FIVE, "blackjack"), "insurance", key)
    assert kind_of(at_six_to_five, "yes") == "even-money-paid"


def test_insurance_is_half_the_bet_at_most():
    question = asked(BLACKJACK, "insurance", "insurance: the most that may be staked")
    stake = question.scene.stakes["main"] // 100
    assert question.expected == f"{stake // 2}.50"
    assert kind_of(question, str(stake)) == "insurance-too-large"
    assert kind_of(question, str(stake // 2)) == "half-dollar-dropped"


def test_insurance_is_not_offered_against_a_ten():
    question = asked(BLACKJACK, "insurance", "insurance: not offered")
    assert question.scene.cards["dealer"][0].rank in (10, 11, 12, 13)
    assert kind_of(question, "yes") == "move-not-allowed"


def test_a_surrender_hands_back_half(variant):
    game = variant("options: {surrender: late}", "blackjack")
    question = asked(game, "bet", "main: surrender, what is handed back")
    stake = question.scene.stakes["main"] // 100
    assert question.expected == f"{stake // 2}.50"
    assert kind_of(question, str(stake // 2)) == "half-dollar-dropped"
    assert kind_of(question, "0") == "half-missed"


@pytest.mark.parametrize("answer", ["lose 12.50", "-12.50", "push", "half"])
@pytest.mark.parametrize(
    ("skill", "key"),
    [
        ("bet", "main: surrender, what is handed back"),
        ("insurance", "insurance: the most that may be staked"),
    ],
)
def test_a_result_is_not_marked_where_a_sum_is_asked_for(skill, key, answer):
    with pytest.raises(InputError, match="Give the amount alone"):
        asked(SPANISH, skill, key).mark(answer)


def test_a_game_without_the_bet_has_no_questions_on_it(variant):
    with pytest.raises(InputError, match="has no insurance questions"):
        syllabus(variant("options: {insurance: no}", "blackjack"), ["insurance"])


def test_losing_insurance_is_listed_as_that():
    titles = {topic.name.title for topic in syllabus(BLACKJACK, ["bet"])}
    assert "Insurance: loses" in titles


def orders_of_paying(game):
    dealer = Dealer(game, 1, Random(1))
    questions = [topic.ask(dealer).asked for topic in syllabus(game, ["procedure"])]
    return [question.answer for question in questions if "which order" in question.ask]


def test_nobody_is_asked_to_pay_both_insurance_and_the_hand():
    assert orders_of_paying(BLACKJACK) == []


def test_side_bets_on_the_first_cards_are_paid_before_the_hand():
    order = "Perfect Pairs, 21+3, Lucky Ladies, Main, Buster"
    assert orders_of_paying(GAMES["blackjack-side-bets"]) == [order]


def test_busts_are_taken_in_the_order_of_play_and_the_rest_from_the_right():
    busts = 0
    for seed in range(12):
        seats = asked(BLACKJACK, "table", "main: dealer wins", seed, level=3).seats
        bust = [
            number
            for number in range(1, 8)
            if all(hand.hands["player"].points > 21 for hand in seats[number].by_hand)
        ]
        assert list(seats) == bust + [number for number in range(7, 0, -1) if number not in bust]
        busts += len(bust)
    assert busts > 6


def test_the_order_of_a_table_is_marked():
    def against_nineteen(player, *choices):
        return seat(SPANISH, player, "Kh 9h", *choices)

    seats = {
        2: against_nineteen("Kc 6d 9s", "hit"),
        5: against_nineteen("Kd 5d 8s", "hit"),
        6: against_nineteen("Qc Qd", "stand"),
        3: against_nineteen("Jc 6h", "surrender"),
    }
    question = TurnTableQuestion(TOPIC, seats)
    assert question.mark("2: -10; 5: -10; 6: 10; 3: -5").correct
    assert question.mark("2: -10; 3: -5; 5: -10; 6: 10").correct
    assert kind_of(question, "6: 10; 5: -10; 3: -5; 2: -10") == "bust-taken-late"
    assert kind_of(question, "5: -10; 2: -10; 6: 10; 3: -5") == "wrong-order"


def test_a_seat_that_loses_its_only_bet_needs_no_amount():
    seats = {
        2: seat(BLACKJACK, "Kc 6d 9s", "Ah 8h", "hit"),
        5: seat(BLACKJACK, "6d 5d 4s", "Ah 8h", "double"),
        3: seat(BLACKJACK, "Qc 8d", "Ah 8h", "insure", "stand"),
    }
    question = TurnTableQuestion(TOPIC, seats)
    assert question.mark("2: bust; 5: lose; 3: lose 15").correct
    with pytest.raises(InputError, match="Give an amount"):
        question.mark("2: bust; 5: lose; 3: lose")
