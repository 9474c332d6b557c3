"""An exam's limit on the seconds for each question."""

import json

import pytest

from pitbook.cli.training import conversation
from rules.basics.errors import InputError
from tests.support import POKER
from tests.trainer.quizzes import NOON, SAM, SECOND, exam
from trainer.exams.blueprint import load_blueprint
from trainer.quiz.plans import plan_exam
from trainer.quiz.quiz import Quiz
from trainer.quiz.replies import Noted, OutOfTime, QuizEnding
from trainer.records.database import open_records


@pytest.fixture
def records(tmp_path):
    with open_records(tmp_path / "records.sqlite3") as db:
        yield db


def begun(records, **changes):
    quiz = Quiz.start(exam(seconds_a_question=10, **changes), records, NOON)
    quiz.mark_shown(NOON)
    return quiz


def test_an_answer_in_time_is_marked(records):
    quiz = begun(records)
    assert quiz.status(NOON + 4 * SECOND).question_seconds_left == 6
    assert quiz.submit(quiz.question.expected, NOON + 9999) == Noted(1)


def test_a_right_answer_that_comes_late_is_wrong(records):
    quiz = begun(records, questions=1, skills={"payout": 1})
    summary = quiz.submit(quiz.question.expected, NOON + 10 * SECOND)
    assert summary.attempt.result == "failed"
    assert summary.attempt.seconds_a_question == 10
    assert summary.marked[0].given == "(out of time)"


@pytest.mark.parametrize("number", [None, 1], ids=["unnumbered", "numbered"])
def test_a_late_answer_is_not_taken_for_the_next_question(records, number):
    quiz = begun(records)
    quiz.check_time(NOON + 10 * SECOND)
    assert quiz.submit("25", NOON + 11 * SECOND, number=number) == OutOfTime(1)
    assert quiz.status(NOON + 11 * SECOND).number == 2


def test_the_next_question_gets_its_whole_time_from_when_it_is_shown(records):
    quiz = begun(records)
    quiz.check_time(NOON + 30 * SECOND)
    quiz.mark_shown(NOON + 30 * SECOND)
    assert quiz.submit(quiz.question.expected, NOON + 39 * SECOND) == Noted(2)


def test_resuming_wins_no_time(records):
    quiz = begun(records)
    quiz.submit(quiz.question.expected, NOON + SECOND)
    quiz.mark_shown(NOON + SECOND, commit=False)
    now = NOON + 8 * SECOND
    assert Quiz.resume(records, quiz.id, now).status(now).question_seconds_left == 3
    now = NOON + 40 * SECOND
    assert Quiz.resume(records, quiz.id, now).status(now).number == 3
    assert Quiz.resume(records, quiz.id, now).submit("25", now, number=2) == OutOfTime(2)


def test_a_full_table_gets_the_time_for_each_seat(records):
    quiz = begun(records, skills={"table": 4}, level=1)
    assert len(quiz.question.scene.seats) == 3
    assert quiz.status(NOON).question_seconds_left == 30


def test_the_exams_own_time_may_end_first(records):
    summary = begun(records, seconds=5).check_time(NOON + 20 * SECOND)
    assert summary.ending is QuizEnding.TIME_UP
    assert summary.attempt.answered == 0


ONE_SEAT = """
rounds:
  - {cards: {player: 5s 6h 7d, dealer: Js 9d 3c}, bets: {ante: 25}, choose: play}
"""
TWO_SEATS = """
rounds:
  - cards: {dealer: Js 9d 3c}
    seats:
      1: {cards: Kh 9c 4d, bets: {ante: 25}, choose: play}
      2: {cards: 5s 6h 7d, bets: {ante: 25}, choose: play}
"""


@pytest.mark.parametrize("clock", ["seconds-a-question: 10", "minutes: 1"])
@pytest.mark.parametrize(
    ("rounds", "piece", "passed"),
    [
        pytest.param(ONE_SEAT, "play 25", False, id="a push is paid"),
        pytest.param(ONE_SEAT, "ante 25", True, id="the bonus is not reached"),
        pytest.param(TWO_SEATS, "2: ante 25, play 25", False, id="a push is paid at a table"),
        pytest.param(TWO_SEATS, "2: ante 25, play push", True, id="a seat is not reached"),
    ],
)
def test_what_was_done_before_the_time_ran_out_can_fail_outright(
    records, write, clock, rounds, piece, passed
):
    write(rounds, "rounds.yaml")
    fatal = "fails-outright: [push-paid, bonus-left-out, any-underpay]"
    blueprint = load_blueprint(write(f"rounds: rounds.yaml\npass-mark: 0%\n{fatal}\n{clock}"))
    quiz = Quiz.start(plan_exam(POKER, SAM, blueprint), records, NOON)
    quiz.submit(piece, NOON + SECOND)
    attempt = Quiz.resume(records, quiz.id, NOON + 61 * SECOND).summary.attempt
    assert attempt.passed == passed
    assert ("paying a push" in attempt.reason) != passed


def test_a_net_that_was_overpaid_before_the_time_ran_out_fails_outright(records):
    fatal = frozenset({"any-overpay"})
    quiz = begun(records, questions=1, skills={"table": 1}, fails_outright=fatal)
    quiz.submit(f"{min(quiz.question.seats)}: 987654", NOON + SECOND)
    assert "failed outright" in quiz.check_time(NOON + 55 * SECOND).attempt.reason


@pytest.mark.parametrize("seconds", ["0", "-3", "2.5", "ten", "3601"])
def test_a_limit_must_be_whole_seconds(tmp_path, seconds):
    path = tmp_path / "final.yaml"
    path.write_text(f"seconds-a-question: {seconds}\n")
    with pytest.raises(InputError, match=r"final\.yaml:1"):
        load_blueprint(path)


@pytest.fixture
def sit_slowly(run, write, monkeypatch):
    """Sits two questions. Each one's time runs out, and a late line comes between them."""
    now = NOON
    steps = iter([TimeoutError, "25", TimeoutError])

    def read_line(prompt, millis):
        nonlocal now
        step = next(steps)
        if step is TimeoutError:
            now += millis
            raise TimeoutError
        return step

    def sit(skill, *options):
        monkeypatch.setattr(conversation, "read_line", read_line)
        monkeypatch.setattr(conversation.SteadyClock, "now", lambda _: now)
        blueprint = write(f"skills: {{{skill}: 2}}\nseconds-a-question: 10")
        return run("exam", "three-card-rummy", "--blueprint", blueprint, *options)

    return sit


def test_json_lines_pass_over_a_late_answer(sit_slowly):
    lines = list(map(json.loads, sit_slowly("payout", "--format=json").out.splitlines()))
    types = [line["type"] for line in lines]
    assert types == ["question", "time-up", "question", "feedback", "feedback", "summary"]
    assert lines[2]["question_seconds_left"] == 10


@pytest.mark.slow
@pytest.mark.parametrize("skill", ["settle", "settle-table"])
def test_the_terminal_shows_the_answer_to_a_question_that_ran_out(sit_slowly, skill):
    result = sit_slowly(skill)
    assert "Time is up for question 1" in result.out
    assert result.out.count("Answer:") == 2
    assert "FAILED" in result.out
