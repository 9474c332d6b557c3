"""Taking a course: mastering a step, and what the records remember."""

import json

import pytest

from pitbook.cli.training.course_screens import CourseScreens
from pitbook.cli.training.pager import Pager
from pitbook.cli.views.look import Look
from pitbook.home import records_file
from rules.loading.loader import load_game
from tests.support import GAMES, POKER, RUMMY, every_game
from tests.trainer.quizzes import NOON, SAM, WRONG
from trainer.learning.course import Course, resume_lesson
from trainer.learning.standing import Standing, Standings
from trainer.records.database import open_records
from trainer.records.identity import Trainee
from trainer.records.transfer import transfer


@pytest.fixture
def db(tmp_path):
    with open_records(tmp_path / "records.db") as records:
        records.execute("PRAGMA synchronous = OFF")
        yield records


def lesson_on(course, key):
    return course.lesson(1 + [step.key for step in course.steps].index(key), seed=3)


def finish(lesson, now=NOON):
    quiz = lesson.begin(now)
    while quiz.question:
        quiz.submit(quiz.question.expected, now)
    return lesson.conclude(now)


def master_all(db, game):
    standings = Standings(db, SAM, game)
    for step in Course(game, SAM, db).steps:
        standings.master(step, NOON)


def still_open(db, game):
    course = Course(game, SAM, db)
    pairs = zip(course.steps, course.standings(), strict=True)
    return [step.key for step, standing in pairs if standing is not Standing.MASTERED]


@every_game(long=True)
def test_right_answers_finish_the_course(db, name):
    course = Course(GAMES[name], SAM, db)
    for number in range(1, len(course.steps) + 1):
        assert course.next_number() == number
        assert finish(course.lesson(number, seed=number))
    assert course.next_number() is None


def test_a_step_asks_each_of_its_topics(db):
    lesson = lesson_on(Course(POKER, SAM, db), "odds: pair-plus")
    finish(lesson)
    answers = [answer.given for answer in lesson.quiz.feedback_so_far]
    assert sorted(answers) == ["1 to 1", "30 to 1", "4 to 1", "40 to 1", "6 to 1"]


def test_the_streak_that_a_lesson_shows_ends_with_a_look_at_the_rules(db):
    quiz = lesson_on(Course(POKER, SAM, db), "odds: pair-plus").begin(NOON)
    quiz.submit(quiz.question.expected, NOON)
    assert quiz.status(NOON).streak == 1
    quiz.submit("?", NOON)
    quiz.submit(quiz.question.expected, NOON)
    assert quiz.status(NOON).streak == 0


@pytest.mark.parametrize("typed", [[WRONG], ["show"], ["?", None]], ids=["miss", "show", "peek"])
def test_a_topic_that_did_not_count_comes_back(db, typed):
    lesson = lesson_on(Course(POKER, SAM, db), "odds: pair-plus")
    quiz = lesson.begin(NOON)
    first = quiz.question
    for text in typed:
        quiz.submit(text or first.expected, NOON)
    assert quiz.question.topic_id != first.topic_id
    finish(lesson)
    assert [answer.question.topic_id for answer in quiz.feedback_so_far].count(first.topic_id) == 2


def test_every_second_miss_brings_the_rule_back(db):
    lesson = lesson_on(Course(RUMMY, SAM, db), "melds: player")
    quiz = lesson.begin(NOON)
    needs = []
    for is_right in (False, True, False, True, False, False):
        quiz.submit(quiz.question.expected if is_right else "99", NOON)
        needs.append(lesson.needs_the_rule_again)
    assert needs == [False, False, True, False, False, True]


@pytest.mark.slow
def test_a_miss_starts_the_clean_drill_again(db):
    lesson = lesson_on(Course(RUMMY, SAM, db), "drill")
    quiz = lesson.begin(NOON)
    for _ in range(14):
        quiz.submit(quiz.question.expected, NOON)
    quiz.submit("show", NOON)
    finish(lesson)
    assert len(quiz.feedback_so_far) == 14 + 1 + 15


def test_a_step_that_is_left_is_not_mastered(db):
    course = Course(RUMMY, SAM, db)
    lesson = lesson_on(course, "melds: player")
    assert not lesson.conclude(NOON)
    lesson.begin(NOON).submit("q", NOON)
    assert not lesson.conclude(NOON)
    assert set(course.standings()) == {Standing.TO_DO}


def test_a_lesson_is_resumed_at_its_question(db):
    lesson = lesson_on(Course(RUMMY, SAM, db), "qualifier")
    quiz = lesson.begin(NOON)
    quiz.submit("show", NOON)
    quiz.submit("show", NOON)
    resumed = resume_lesson(db, quiz.id, NOON)
    assert resumed.quiz.question.scene == quiz.question.scene
    assert resumed.example.question.scene == lesson.example.question.scene
    assert resumed.needs_the_rule_again
    assert finish(resumed)
    assert "qualifier" not in still_open(db, RUMMY)


def test_each_trainee_and_each_game_has_its_own_place(db):
    master_all(db, POKER)
    assert Course(POKER, Trainee.named("Alex"), db).next_number() == 1
    assert Course(RUMMY, SAM, db).next_number() == 1


@pytest.mark.parametrize(
    ("change", "reopened"),
    [
        ("bets: {pair-plus: {label: Lucky Pair}, ante: {label: Opener}}", []),
        ("bets: {ante: {limits: {minimum: 10}}}", []),
        ("paytables: {pair-plus: {flush: 3 to 1}}", ["odds: pair-plus", "bet: pair-plus"]),
        ("options: {qualifier: K high}", ["qualifier"]),
        ("procedure: {start: dealer's left}", ["order"]),
    ],
    ids=["labels", "limits", "pay", "qualifier", "side"],
)
def test_a_changed_rule_reopens_only_its_steps(db, write, change, reopened):
    start = "extends: three-card-poker\nname: House\n"
    master_all(db, load_game(write(start, "before.yaml")))
    assert still_open(db, load_game(write(start + change, "after.yaml"))) == reopened


def test_a_place_and_a_restart_travel_with_the_records(tmp_path):
    here, there = tmp_path / "here.db", tmp_path / "there.db"
    with open_records(here) as db:
        assert finish(Course(RUMMY, SAM, db).lesson(1))
    transfer(here, there)
    with open_records(there) as db:
        course = Course(RUMMY, SAM, db)
        assert course.next_number() == 2
        # This PC's clock is behind.
        course.restart(NOON - 5000)
    transfer(here, there)
    transfer(there, here)
    for path in (here, there):
        with open_records(path) as db:
            assert Course(RUMMY, SAM, db).next_number() == 1


def lines_of(result):
    return [json.loads(line) for line in result.out.splitlines()]


def test_the_command_keeps_a_place_and_restarts(run):
    learn = ("learn", "three-card-rummy", "--trainee", "Sam", "--format", "json")
    lines = lines_of(run(*learn, answers=["99", "99"]))
    assert [line["type"] for line in lines] == [
        *("step", "mastered"),
        *("step", "example", "mastered"),
        *("step", "example", "question", "feedback", "question", "feedback"),
        *("step", "question", "course"),
    ]
    assert lines_of(run(*learn))[0]["step"] == 3
    assert lines_of(run(*learn, "--list"))[0]["next"] == 3
    assert lines_of(run(*learn, "--restart"))[0]["step"] == 1


def test_the_command_goes_over_one_step(run):
    result = run("learn", "three-card-poker", "--trainee", "Sam", "--step", 1)
    assert "Step 1 of" in result.out
    assert "Step 2 of" not in result.out
    listed = run("learn", "three-card-poker", "--trainee", "Sam", "--list").out.splitlines()
    assert listed[1].endswith("done")
    assert listed[2].endswith("next")


@pytest.mark.parametrize(
    ("options", "message"),
    [(["--step", "99"], "There is no step 99"), (["--list", "--restart"], "Give only one of")],
)
def test_the_command_refuses(run, options, message):
    result = run("learn", "three-card-poker", "--trainee", "Sam", *options)
    assert result.status == 2
    assert message in result.err


@every_game(long=True)
def test_every_rule_and_example_is_drawn_within_80_columns(db, capsys, name):
    course = Course(GAMES[name], SAM, db)
    screens = CourseScreens(course, Look.detect(ascii_only=True), Pager())
    for number in range(1, len(course.steps) + 1):
        lesson = course.lesson(number, seed=2)
        assert screens.rule(lesson, again=False)
        assert screens.example(lesson)
    shown = capsys.readouterr().out
    assert "You would type:" in shown
    assert shown.isascii()
    assert max(map(len, shown.splitlines())) <= 80


def test_a_place_follows_a_trainee_who_is_renamed_during_a_lesson(run):
    run("learn", "three-card-rummy", "--trainee", "Sam", "--step", 1)
    with open_records(records_file()) as db:
        lesson = Course(RUMMY, SAM, db).lesson(2)
        assert run("trainees", "rename", "Sam", "Samira").status == 0
        assert finish(lesson)
        assert Course(RUMMY, Trainee.named("Samira"), db).next_number() == 3
        assert db.execute("SELECT name FROM trainees").fetchall() == [("Samira",)]
