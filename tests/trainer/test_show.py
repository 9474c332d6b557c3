"""Asking to be shown the answer, which a drill counts as a miss and an exam refuses."""

import pytest

from tests.trainer.quizzes import NOON, SECOND, answer, drill, exam, rows
from trainer.quiz.quiz import Quiz
from trainer.quiz.replies import Retry
from trainer.records.database import open_records


@pytest.fixture
def db():
    with open_records(":memory:") as db:
        yield db


@pytest.mark.parametrize("typed", ["show", " Show\n", "SHOW"])
def test_show_is_a_miss_with_no_diagnosis_and_no_cost(db, typed):
    quiz = Quiz.start(drill(seed=1), db, NOON)
    shown = quiz.submit(typed, NOON + SECOND).answer
    assert shown.was_shown
    stored = db.execute("SELECT correct, given, mistake, overpaid FROM answers").fetchall()
    assert list(map(tuple, stored)) == [(0, "show", None, 0)]
    assert rows(db, "payments") == 0
    assert db.execute("SELECT missed FROM schedule").fetchone()[0] == 1


def test_show_ends_a_streak_and_survives_a_resume(db):
    quiz = Quiz.start(drill(seed=1, count=3), db, NOON)
    answer(quiz, True)
    quiz.submit("show", NOON)
    resumed = Quiz.resume(db, quiz.id, NOON)
    assert resumed.status(NOON).streak == 0
    assert resumed.submit("1", NOON, number=2).answer.was_shown
    answer(resumed, True)
    assert resumed.summary.correct == 2


def test_show_takes_the_place_of_half_an_answer(db):
    quiz = Quiz.start(drill(skills=("table",), seed=1), db, NOON)
    first_seat = quiz.question.expected.split(";")[0]
    assert isinstance(quiz.submit(first_seat, NOON), Retry)
    assert quiz.submit("show", NOON).answer.was_shown


def test_an_exam_refuses_show(db):
    quiz = Quiz.start(exam(), db, NOON)
    assert quiz.submit("show", NOON) == Retry("The answer is not shown in an exam.")
    assert rows(db, "answers") == 0


def test_show_in_json_lines(run):
    arguments = ["three-card-rummy", "--kind", "payout", "--count", 1, "--format", "json"]
    _, feedback, summary = run("drill", *arguments, answers=["show"]).lines
    assert feedback.items() >= {"correct": False, "shown": True, "mistake": None}.items()
    assert feedback["overpaid"] == "0.00"
    assert feedback["why"]
    assert summary["correct"] == 0


def test_show_gives_a_program_each_bet(run):
    arguments = ["three-card-rummy", "--kind", "settle", "--seed", 3, "--format", "json"]
    question, feedback, _ = run("drill", *arguments, answers=["show"]).lines[:3]
    cards = [f"--cards={place}={' '.join(held)}" for place, held in question["cards"].items()]
    bets = [f"--bet={bet}={stake}" for bet, stake in question["bets"].items()]
    choices = [f"--choose={choice}" for choice in question.get("choices", [])]
    settled = run("settle", "three-card-rummy", *cards, *bets, *choices, "--format", "json").json
    right = {bet: result["net"] for bet, result in settled["bets"].items()}
    assert feedback["bets"] == {
        bet: {"correct": False, "expected": net} for bet, net in right.items()
    }
