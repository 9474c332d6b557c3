"""Answers in the words that the lessons use, which a beginner types back."""

import pytest

from rules.basics.currency import USD
from rules.basics.errors import InputError
from rules.loading.loader import usual_words
from tests.support import RUMMY
from tests.trainer.test_questions import asked
from trainer.questions.answers import read_net, read_yes_or_no


def first(skill, fits):
    return next(question for question in asked(RUMMY, 40, skill) if fits(question))


@pytest.mark.parametrize(
    ("answer", "cents"),
    [
        ("take it", -5000),
        ("It loses.", -5000),
        ("it's a push", 0),
        ("it is a push", 0),
        ("it wins $25", 2500),
        ("10 ahead", 1000),
        ("the player is $20 behind", -2000),
    ],
)
def test_a_result_in_the_words_of_a_lesson(answer, cents):
    assert read_net(answer, 5000, currency=USD) == cents


@pytest.mark.parametrize("answer", ["pay it", "it wins", "it", "ahead", "-10 ahead"])
def test_a_result_that_leaves_the_amount_in_doubt_is_asked_again(answer):
    with pytest.raises(InputError, match="Give an amount"):
        read_net(answer, 5000, currency=USD)


@pytest.mark.parametrize(
    ("answer", "meaning"),
    [("yes it does", True), ("It does.", True), ("no, it doesn't", False), ("it doesn't", False)],
)
def test_yes_or_no_as_a_sentence(answer, meaning):
    assert read_yes_or_no(answer, usual_words()) is meaning


def test_odds_in_words():
    question = first("odds", lambda question: question.expected == "4 to 1")
    assert question.mark("Four to one").correct
    assert not question.mark("two to one").correct


def test_chips_counted_in_words():
    question = first("chips", lambda question: question.expected == "4 red")
    assert question.mark("four reds").correct
    assert question.mark("a red and three reds").correct
    assert not question.mark("a red").correct


def test_the_wrong_bet_in_a_sentence():
    question = first("error", lambda question: question.expected.lower() == "ante")
    assert question.mark("The ante is wrong.").correct
    assert not question.mark("none is wrong").correct


def test_a_choice_by_the_words_that_set_it_apart():
    question = first("procedure", lambda question: "which side" in question.prompt)
    assert question.mark("right").correct
    assert not question.mark("left").correct
