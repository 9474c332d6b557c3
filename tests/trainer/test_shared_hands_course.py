"""What a beginner is told at a table of drawing rules, commission and shared hands."""

from random import Random

import pytest

from rules.basics.errors import InputError
from rules.model.pays import Pay
from tests.support import GAMES, POKER, ruled
from trainer.dealing.dealer import Dealer
from trainer.learning.outline import steps_of
from trainer.planner import every_topic
from trainer.questions.commission import CommissionQuestion
from trainer.questions.drawing import DrawQuestion
from trainer.questions.hands import HandQuestion

BACCARAT = GAMES["baccarat"]


def coup(player, banker):
    return ruled(BACCARAT, {"player": 10}, player=player, banker=banker)


def who_draws(player, banker, turns_past=0):
    dealt = coup(player, banker)
    return DrawQuestion(None, dealt, dealt.history.draws[turns_past:])


def told(key, game=BACCARAT):
    step = next(step for step in steps_of(game) if step.key == key)
    return " ".join(part.as_paragraph for part in step.rule)


def first_asked(skill, game=BACCARAT):
    topic = next(topic for topic in every_topic(game) if topic.skill == skill)
    return topic.ask(Dealer(game, 1, Random(1)))


def test_the_chart_waits_for_the_step_that_asks_about_it():
    assert "if the player stood, the banker draws on 0-5" in told("draw: player")
    assert "any card but 8" not in told("draw: player")
    assert "any card but 8" in told("draw: banker")
    assert "not against the player's total" in told("draw: banker")
    assert "judged with its new card" not in told("draw: banker")


@pytest.mark.parametrize(
    ("player", "banker", "why"),
    [
        (
            "7h 4c",
            "6c 3h",
            "The banker has a natural, so the player stands. The banker stands on its natural.",
        ),
        (
            "7c Ah",
            "Qh Th",
            "The player stands on its natural. The player has a natural, so the banker stands.",
        ),
    ],
)
def test_a_natural_is_not_explained_as_a_total(player, banker, why):
    assert who_draws(player, banker).why == why


def test_the_last_hand_to_decide_may_be_said_to_stand():
    assert who_draws("2c 9d Js", "4d Jd", turns_past=1).mark("banker stands").correct
    assert not who_draws("7h 4s 2d", "4c Jd 5c", turns_past=1).mark("banker stands").correct


@pytest.mark.parametrize("answer", ["player stands", "banker stands", "both"])
def test_half_an_answer_on_two_hands_is_asked_again(answer):
    with pytest.raises(InputError, match="the very next card"):
        who_draws("6c Jh", "4d Th 2c").mark(answer)


@pytest.mark.parametrize(
    ("for_the_net", "answer", "remark", "overpaid"),
    [
        (False, "61.75", "You gave what is paid, and not the commission.", -5850),
        (False, "6.50", "You kept back $6.50, which is $3.25 too much.", -325),
        (False, "3", "You kept back $3, which is $0.25 too little.", 25),
        (True, "3.25", "You gave the commission, and not what is paid.", -5850),
        (True, "65", "You paid $65, which is $3.25 too much.", 325),
    ],
)
def test_a_wrong_commission_is_told_as_it_was_asked(for_the_net, answer, remark, overpaid):
    bet = BACCARAT.bets["banker"]
    marking = CommissionQuestion(None, BACCARAT, bet, 6500, Pay(1), for_the_net).mark(answer)
    assert (marking.correct, marking.remark, marking.overpaid) == (False, remark, overpaid)


@pytest.mark.parametrize(
    ("player", "banker", "ending"),
    [
        ("9s 2d 4s", "Ks 7d", "4s counts 4, which makes 15, and 10 is dropped."),
        ("9s 6d 5s", "Ks 7d", "5s counts 5, which makes 20, and 20 is dropped."),
        ("Ks 9d", "Ks 7d", "9d counts 9."),
    ],
)
def test_the_working_of_a_total_shows_the_tens_that_are_dropped(player, banker, ending):
    assert HandQuestion(None, coup(player, banker), BACCARAT.hands["player"]).why.endswith(ending)


def test_a_pair_is_taught_as_going_by_rank():
    assert "count the same, but are different ranks" in told("hands: player-pair")


def test_a_hand_called_the_player_is_kept_apart_from_the_bet_and_the_bettor():
    assert "not of anyone who has bet" in told("round")
    assert first_asked("bet").prompt == "What does the Player bet alone win or lose?"
    assert first_asked("payout").prompt == "What is the customer's net result, over all bets?"
    assert first_asked("payout").solution.startswith("the customer ")
    assert first_asked("payout", POKER).prompt == "What is the player's net result, over all bets?"


def test_a_lessons_own_words_for_a_loss_are_understood():
    assert "Otherwise, take it." in told("bet: player")
    topics = [topic for topic in every_topic(BACCARAT) if topic.skill == "bet"]
    for topic in topics[:3]:
        question = topic.ask(Dealer(BACCARAT, 1, Random(1)))
        assert question.mark("take it").correct == question.expected.startswith("-")
