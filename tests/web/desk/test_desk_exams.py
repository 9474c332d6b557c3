"""Exams at a desk: their clocks, their secrets and their results."""

import json
from dataclasses import replace

import pytest

from pitbook.web.desk import Desk
from pitbook.web.instructor.today import recent_exams
from rules.loading.loader import load_game
from tests.support import GAMES, POKER, every_game, pdf_text
from tests.trainer.quizzes import FOUR_PAYOUTS, MINUTE, SAM, SECOND, WRONG
from tests.web.desk_phones import GAME, Phone
from trainer.exams.blueprint import default_exam

TEN_SECONDS_EACH = replace(FOUR_PAYOUTS, seconds_a_question=10)
MARKS = {"seed", "correct", "expected", "answer", "right", "why", "pages", "misses", "passed"}


def keys_in(value):
    if isinstance(value, dict):
        return set(value) | keys_in(list(value.values()))
    if isinstance(value, list):
        return set().union(*map(keys_in, value))
    return set()


def verdicts(phone):
    return phone.records.execute("SELECT passed, reason FROM verdicts").fetchall()


@every_game(long=True)
def test_each_games_exam_is_passed_through_a_restart_and_gives_nothing_away(records, name):
    phone = Phone(records, GAMES[name])
    screen = phone.sit(default_exam())
    seed = phone.quiz(screen).plan.seed
    assert seed > 2**40
    while screen["screen"] == "question":
        assert not keys_in(screen) & MARKS
        assert screen["streak"] is None
        assert str(seed) not in json.dumps(screen)
        if screen["number"] == 10:
            phone.restart()
            assert phone.send("state")["table"] == screen["table"]
        screen = phone.answer(screen)
    assert screen["passed"] is True
    assert screen["sentences"] == ["25 of 25 right meets the pass mark of 90%."]
    assert str(seed) not in json.dumps(screen)


def test_the_screens_are_the_same_after_right_answers_and_wrong_ones(records, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda _: 2**62)
    seen = []
    for text in (None, WRONG):
        phone = Phone(records)
        screens = [phone.sit(FOUR_PAYOUTS)]
        for _ in range(3):
            screens.append(phone.answer(screens[-1], text))
        screens += [phone.answer(screens[0], "0"), phone.next(screens[0]), phone.send("state")]
        screens.append(phone.send("leave", quiz=screens[0]["quiz"]))
        seen.append([{**screen, "quiz": None} for screen in screens])
    assert seen[0] == seen[1]


def test_no_amount_that_is_due_is_on_a_questions_screen(phone):
    question = phone.sit(replace(FOUR_PAYOUTS, questions=12, skills={"payout": 12}, seconds=600))
    for asked in phone.quiz(question).plan.paper:
        assert asked.solution not in json.dumps(question, ensure_ascii=False)
        question = phone.answer(question)


def test_the_clock_starts_only_when_the_exam_is_begun(phone):
    phone.desk.set_exam(POKER, FOUR_PAYOUTS, phone.now)
    terms = phone.send("state")
    assert terms["terms"][0] == "4 questions in 1:00, pass mark 75%."
    phone.now += 10 * MINUTE
    phone.restart()
    assert phone.next(terms) == terms
    assert phone.answer({**terms, "number": 1}, WRONG) == terms
    assert phone.send("help", quiz=terms["quiz"], number=1) == terms
    assert phone.send("begin-exam", quiz=terms["quiz"])["millis_left"] == MINUTE
    phone.now += 20 * SECOND
    phone.restart()
    assert phone.send("begin-exam", quiz=terms["quiz"])["millis_left"] == 39 * SECOND


def test_an_exam_takes_the_place_of_a_drill_and_bars_all_else(phone):
    drill = phone.start()
    phone.desk.set_exam(POKER, FOUR_PAYOUTS, phone.now)
    assert phone.answer(drill, "show")["screen"] == "exam"
    question = phone.send("begin-exam", quiz=phone.send("state")["quiz"])
    screens = [
        phone.start(),
        phone.start("learn", step=3),
        phone.send("home"),
        phone.send("course", game=GAME),
        phone.send("lesson", game=GAME, step=3),
        phone.send("progress", game=GAME),
        phone.send("help", quiz=drill["quiz"], number=1),
        phone.send("help", quiz=question["quiz"], number=1),
        phone.answer(question, "?"),
        phone.answer(question, "show"),
    ]
    assert {(screen["screen"], screen["quiz"]) for screen in screens} == {
        ("question", question["quiz"])
    }
    assert not phone.desk.set_exam(POKER, FOUR_PAYOUTS, phone.now)
    assert phone.rows("answers") == 0
    assert phone.rows("exams") == 1


def test_an_answer_that_is_sent_twice_does_not_answer_the_next_question(phone):
    question = phone.sit(FOUR_PAYOUTS)
    phone.answer(question, WRONG)
    assert phone.answer(question, WRONG)["number"] == 2
    assert phone.rows("answers") == 1


@pytest.mark.parametrize("is_answered_late", [False, True])
def test_a_questions_own_time_runs_on_through_a_restart(phone, is_answered_late):
    first = phone.sit(TEN_SECONDS_EACH)
    second = phone.answer(first)
    right = phone.quiz(second).question.expected
    phone.restart()
    assert phone.send("state")["question_millis_left"] == 9 * SECOND
    phone.now += 25 * SECOND
    phone.restart()
    third = phone.answer(second, right) if is_answered_late else phone.send("state")
    assert third["number"] == 3
    assert third["message"] == "Time is up for question 2, which counts as wrong."
    assert third["question_millis_left"] == 10 * SECOND
    summary = phone.finish(third)
    assert [miss["given"] for miss in summary["misses"]] == ["(out of time)"]


def test_an_exam_whose_phone_is_away_ends_when_the_instructor_looks(phone):
    phone.answer(phone.sit(FOUR_PAYOUTS))
    activity = phone.desk.activity(phone.now)
    assert (activity.doing, activity.number, activity.total) == ("Exam", 2, 4)
    phone.now += MINUTE
    assert phone.desk.activity(phone.now).doing == "Exam is over"
    reason = "1 of 4 right is below the pass mark of 75%. Time ran out with 3 questions left."
    assert verdicts(phone) == [(0, reason)]
    assert phone.send("home")["sentences"] == [reason]
    assert phone.send("home")["screen"] == "home"


def test_an_exam_that_is_left_is_abandoned_and_shows_no_marks(phone):
    question = phone.answer(phone.sit(FOUR_PAYOUTS), WRONG)
    summary = phone.send("leave", quiz=question["quiz"])
    assert summary["sentences"] == ["It was left before the end."]
    assert summary["misses"] == []
    assert verdicts(phone) == []


@pytest.mark.parametrize(("is_finished", "state"), [(False, "abandoned"), (True, "passed")])
def test_an_exam_whose_rules_have_changed_is_over(records, write, is_finished, state):
    house = "extends: three-card-poker\nname: Harbour\n"
    phone = Phone(records, load_game(write(house, "harbour.yaml")))
    question = phone.sit(FOUR_PAYOUTS)
    if is_finished:
        phone.finish(question)
    changed = house + "paytables: {pair-plus: {flush: 2 to 1}}\n"
    phone.restart({GAME: load_game(write(changed, "harbour.yaml"))})
    assert phone.send("state")["screen"] == "home"
    assert [exam.state for exam in recent_exams(records, phone.now)] == [state]


def test_the_result_is_saved_though_the_server_stopped_before_it_was_drawn(phone, home):
    summary = phone.finish(phone.sit(FOUR_PAYOUTS))
    phone.send("state")
    assert len(phone.printing) == 1
    Desk(phone.games, phone.records, SAM).act("state", {}, phone.now)
    (pdf,) = (home / "exams").iterdir()
    assert pdf.name.startswith("2023-11-1")
    assert pdf.name.endswith(f"-{summary['quiz']}.pdf")
    assert "4 of 4 right" in pdf_text(pdf)


def test_a_result_that_cannot_be_saved_is_still_told(phone, home, caplog):
    home.mkdir()
    (home / "exams").write_text("A file is in the folder's way.")
    phone.desk = Desk(phone.games, phone.records, SAM)
    assert phone.finish(phone.sit(FOUR_PAYOUTS))["passed"]
    assert "is on record, but has no PDF" in caplog.text
