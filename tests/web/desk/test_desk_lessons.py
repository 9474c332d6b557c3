"""A course at a desk."""

import re

import pytest

from tests.support import GAMES, POKER, every_game, slow
from tests.trainer.quizzes import SAM
from tests.web.desk_phones import GAME, Phone
from trainer.learning.course import Course


def first_step_to_drill(phone):
    steps = Course(POKER, SAM, phone.records).steps
    return next(number for number, step in enumerate(steps, 1) if len(step.topics) > 2)


@pytest.mark.parametrize("name", [slow(name) for name in GAMES])
def test_each_games_course_is_finished_by_following_the_buttons(records, name):
    phone = Phone(records, GAMES[name])
    screen = phone.send("lesson", game=GAME, step=1)
    while screen["screen"] != "course":
        if screen["screen"] == "lesson":
            screen = phone.finish(phone.start("learn", step=screen["step"]))
        else:
            screen = phone.send(screen["again"][0]["action"], **screen["again"][0]["arguments"])
    assert screen["next"] is None
    assert Course(GAMES[name], SAM, records).next_number() is None


@every_game(long=True)
def test_no_lesson_speaks_of_typing_and_no_example_of_tapping(records, name):
    phone = Phone(records, GAMES[name])
    for step in phone.send("course", game=GAME)["steps"]:
        lesson = phone.send("lesson", game=GAME, step=step["number"])
        assert lesson["references"]
        assert not re.search(r"\btype\b|to a line", str(lesson["references"]), re.IGNORECASE)
        assert not re.search(r"\b(tap|type)\b", str(lesson["example"]), re.IGNORECASE)


def test_a_review_of_a_miss_does_not_say_what_to_tap(records):
    phone = Phone(records, GAMES["pai-gow-poker"])
    question = phone.start(kind="set")
    assert question["prompt"] == "Set it the house way. Tap the 2 cards of the low hand."
    phone.answer(question, "show")
    (miss,) = phone.send("leave", quiz=question["quiz"])["misses"]
    assert miss["prompt"] == "Set it the house way."


def test_a_step_that_is_only_read_leads_to_the_next(phone):
    arguments = {"game": GAME, "mode": "learn", "step": 1, "request": "a"}
    second = phone.send("start", **arguments)
    assert second["step"] == 2
    assert phone.send("start", **arguments) == second
    assert phone.send("course", game=GAME)["next"] == 2


def test_the_page_that_is_being_read_outlives_a_restart(phone):
    step = first_step_to_drill(phone)
    lesson = phone.send("lesson", game=GAME, step=step)
    assert lesson["example"]["answer"]
    assert phone.send("lesson", game=GAME, step=step) == lesson
    phone.restart()
    assert phone.send("state") == lesson
    assert phone.desk.activity(phone.now).doing == "Reading"
    phone.restart({"rummy": GAMES["three-card-rummy"]})
    assert phone.send("state")["screen"] == "home"


def test_the_rule_comes_again_after_two_misses_and_the_lesson_goes_on(phone):
    step = first_step_to_drill(phone)
    first = phone.start("learn", step=step)
    phone.answer(first, "show")
    phone.answer(phone.next(first), "show")
    phone.restart()
    assert phone.next(first)["again"]
    third = phone.start("learn", step=step)
    assert (third["quiz"], third["number"]) == (first["quiz"], 3)
    assert phone.finish(third)["sentences"][0] == f"Step {step} is mastered."
    assert phone.rows("lessons") == 1


def test_a_lesson_that_is_left_is_not_mastered(phone):
    question = phone.start("learn", step=first_step_to_drill(phone))
    phone.answer(question)
    phone.send("leave", quiz=question["quiz"])
    assert phone.rows("lessons") == 0
