"""Drills on where a call bet's chips go, and on what it wins."""

from random import Random

import pytest

import pitbook
from tests.support import GAMES
from trainer.dealing.dealer import Dealer
from trainer.learning.outline import steps_of
from trainer.planner import every_topic
from trainer.questions.calls.paying import CallPayQuestion
from trainer.questions.calls.placing import PlacingQuestion
from trainer.questions.settling.seat import SettleQuestion
from trainer.reference import reference_for

FRENCH = GAMES["french-roulette"]
TOPICS = every_topic(FRENCH, ["call"])


def placing(bet):
    return PlacingQuestion(TOPICS[0].name, FRENCH, FRENCH.bet(bet))


@pytest.mark.parametrize(
    ("bet", "answer"),
    [
        ("voisins", "2 on 0-2-3, 4-7, 12-15, 18-21, 19-22, 32-35, 2 x 25/26/28/29"),
        ("voisins", "0-2-3; 3-2-0; 7-4; 12-15; 18-21; 19-22; 32-35; 2 chips on corner 25-26-28-29"),
        ("jeu-zero", "Straight 26, split 0-3, 12-15 and 32-35."),
        ("neighbours 17", "2 25 17 34 6"),
        ("neighbours 0", "0, 3, 15, 26, 32"),
    ],
)
def test_the_spots_may_be_given_in_any_order(bet, answer):
    assert placing(bet).mark(answer).correct


@pytest.mark.parametrize(
    ("bet", "answer", "diagnosis"),
    [
        ("neighbours 17", "15 16 17 25 34", "You put chips on 15 and 16; left out 2 and 6."),
        ("jeu-zero", "2 on 26, 0-3, 12-15, 32-35", "You put 2 chips on 26, not 1."),
    ],
)
def test_a_misplaced_chip_is_named(bet, answer, diagnosis):
    assert placing(bet).mark(answer).diagnosis == diagnosis


@pytest.mark.parametrize("answer", ["round the zero", "26, 0-37", ","])
def test_an_answer_that_cannot_be_read_is_asked_again(answer):
    with pytest.raises(pitbook.InputError, match="by its numbers"):
        placing("jeu-zero").mark(answer)


@pytest.mark.parametrize(
    ("bet", "stake", "spin", "answer", "kind"),
    [
        ("voisins", 9, "0", "22", "losing-shares-forgotten"),
        ("voisins", 9, "0", "13", "winner-taken"),
        ("voisins", 9, "0", "3", "chip-miscounted"),
        ("tiers", 6, "5", "102", "wrong-stake"),
        ("orphelins", 5, "17", "13", "win-not-paid"),
    ],
)
def test_a_wrong_win_is_named(bet, stake, spin, answer, kind):
    dealt = pitbook.settle(FRENCH, {"wheel": spin}, {bet: stake})
    marking = CallPayQuestion(TOPICS[1].name, dealt).mark(answer)
    assert [mistake.kind for mistake in marking.mistakes] == [kind]


@pytest.mark.parametrize("level", [1, 2, 3])
def test_every_call_is_asked_at_a_proper_stake_and_has_a_reference(level):
    dealer = Dealer(FRENCH, level, Random(level))
    assert len(TOPICS) == 10
    for topic in TOPICS:
        question = topic.ask(dealer)
        assert question.mark(question.expected).correct
        assert reference_for(FRENCH, question)
        assert not any(dealt.warnings for dealt in question.working.values())


def test_the_course_has_a_step_on_call_bets():
    (step,) = [step for step in steps_of(FRENCH) if step.key == "calls"]
    assert [topic.id for topic in step.topics] == [topic.id for topic in TOPICS]


@pytest.mark.parametrize("skill", ["settle", "payout", "error"])
def test_a_seat_is_settled_with_each_call_bet_winning_at_a_proper_stake(skill):
    dealer = Dealer(FRENCH, 3, Random(1))
    won = set()
    for topic in every_topic(FRENCH, [skill]):
        question = topic.ask(dealer)
        assert question.mark(question.expected).correct
        assert not question.dealt.warnings
        calls = [result for result in question.dealt.bets.values() if result.shares]
        won |= {result.bet.kind for result in calls if result.net_cents > 0}
    assert won == {"voisins", "tiers", "orphelins", "jeu-zero", "neighbours"}


def test_forgetting_the_losing_chips_is_named_at_a_seat():
    dealt = pitbook.settle(FRENCH, {"wheel": "19"}, {"voisins": 18, "red": 10})
    marking = SettleQuestion(TOPICS[1].name, dealt).mark("red 10, voisins 34")
    assert [mistake.kind for mistake in marking.mistakes] == ["losing-shares-forgotten"]
