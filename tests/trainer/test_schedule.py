"""When topics come back, and how a level is earned."""

import time
from dataclasses import replace
from datetime import datetime

import pytest

from tests.release.pinned import unpack
from tests.support import POKER
from tests.trainer.quizzes import DAY, MINUTE, SAM, answer, drill
from trainer.quiz.quiz import Quiz
from trainer.records.database import open_records
from trainer.records.history import History
from trainer.records.identity import Trainee
from trainer.schedule import Grade, reviewed

MORNING = 1000 * int(datetime(2026, 3, 4, 9).timestamp())


@pytest.fixture
def db():
    with open_records(":memory:") as db:
        yield db


def test_repeats_on_one_day_change_nothing():
    first = reviewed(None, Grade.FLUENT, MORNING)
    assert reviewed(first, Grade.FLUENT, MORNING + 600 * MINUTE) == first


def test_the_first_answer_of_the_next_day_counts():
    first = reviewed(None, Grade.FLUENT, MORNING)
    assert reviewed(first, Grade.FLUENT, MORNING + DAY).stability > first.stability


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="The time zone cannot be set.")
def test_the_day_is_the_local_one(monkeypatch):
    # 07:30 on 2 January 1970 in Hong Kong, where UTC's midnight comes half an hour later.
    early = DAY - 30 * MINUTE
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "HKT-8")
        time.tzset()
        first = reviewed(None, Grade.SOUND, early)
        second = reviewed(first, Grade.SOUND, early + 60 * MINUTE)
    time.tzset()
    assert second == first


def test_a_miss_always_counts_and_putting_it_right_lasts_a_day():
    known = reviewed(None, Grade.FLUENT, MORNING)
    missed = reviewed(known, Grade.WRONG, MORNING + MINUTE)
    assert missed.due == MORNING + MINUTE
    assert missed.stability < known.stability
    put_right = reviewed(missed, Grade.FLUENT, MORNING + 2 * MINUTE)
    assert not put_right.missed
    assert put_right.due == MORNING + 2 * MINUTE + DAY
    assert put_right.stability == missed.stability


def test_a_slow_answer_after_a_miss_is_not_due_at_once():
    missed = reviewed(None, Grade.WRONG, MORNING)
    assert reviewed(missed, Grade.SLOW_OR_LOOKED_UP, MORNING + DAY).due >= MORNING + 2 * DAY


def test_two_fluent_drills_put_nothing_off_for_long(db):
    for _ in range(2):
        answer(Quiz.start(drill(count=30), db, MORNING), *[True] * 30, now=MORNING)
    memories = History.at(db, SAM, POKER).memories().values()
    assert max(memory.due for memory in memories) < MORNING + 10 * DAY


def test_a_miss_that_is_put_right_leaves_the_misses(db):
    answer(Quiz.start(drill(count=1), db, MORNING), False, now=MORNING)
    assert len(History.at(db, SAM, POKER).misses()) == 1
    answer(Quiz.start(drill(misses=True), db, MORNING), True, now=MORNING)
    assert History.at(db, SAM, POKER).misses() == set()


@pytest.mark.parametrize(
    ("drills", "level"),
    [
        pytest.param([(1, "-" * 25 + "+" * 15)], 1, id="15 of 40"),
        pytest.param([(1, "+" * 9 + "---" + "+" * 8)], 1, id="17 of 20"),
        pytest.param([(1, "+" * 9 + "-"), (1, "-" + "+" * 9)], 2, id="18 of 20"),
        pytest.param([(1, "+" * 20), (1, "+" * 20)], 2, id="easy answers earn no more"),
        pytest.param([(1, "+" * 20), (2, "+" * 17)], 2, id="the count starts again"),
        pytest.param([(1, "+" * 20), (2, "+" * 18)], 3, id="the top"),
        pytest.param([(1, "+" * 20), (2, "-" * 20)], 2, id="never lost"),
    ],
)
def test_a_level_takes_18_right_of_the_last_20(db, drills, level):
    for number, (dealt_at, marks) in enumerate(drills):
        now = MORNING + number * MINUTE
        quiz = Quiz.start(drill(count=len(marks), level=dealt_at), db, now)
        answer(quiz, *[mark == "+" for mark in marks], now=now)
    assert History.at(db, SAM, POKER).level() == level


@pytest.mark.parametrize("skill", ["settle", "settle-table"])
@pytest.mark.parametrize(("right", "level"), [(17, 1), (18, 2)])
def test_settling_bet_by_bet_earns_a_level(db, skill, right, level):
    quiz = Quiz.start(drill(skills=[skill], count=20, seed=1), db, MORNING)
    for _ in range(20 - right):
        quiz.submit("show", MORNING)
    answer(quiz, *[True] * right, now=MORNING)
    assert History.at(db, SAM, POKER).level() == level


@pytest.mark.parametrize("misses", [False, True], ids=["mixed", "misses"])
@pytest.mark.parametrize(("net", "asked_as"), [("payout", "settle"), ("table", "settle-table")])
def test_a_missed_net_comes_back_bet_by_bet_until_it_is_right(db, net, asked_as, misses):
    quiz = Quiz.start(drill(skills=[net], count=1, seed=1), db, MORNING)
    missed = quiz.question.topic_id
    quiz.submit("show", MORNING)
    history = History.at(db, SAM, POKER)
    again = drill(skills=(), count=1, misses=misses, bet_by_bet=True, seed=2)

    Quiz.start(again, db, MORNING).submit("show", MORNING)
    assert missed in history.due(MORNING)

    quiz = Quiz.start(again, db, MORNING)
    assert quiz.question.topic_id == (asked_as, missed.key)
    answer(quiz, True, now=MORNING)
    assert history.due(MORNING) == []
    assert history.misses() == set()


def test_the_nets_that_version_1_left_due_can_all_be_cleared(tmp_path):
    trainee = Trainee.named("Trainee A")
    later = 1000 * int(datetime(2040, 1, 1, 9).timestamp())
    with open_records(unpack("training.sqlite3", tmp_path / "records")) as db:
        history = History.at(db, trainee, POKER)
        nets = {topic for topic in history.due(later) if topic.skill == "payout"}
        assert nets
        plan = drill(skills=["settle"], count=3 * len(history.due(later)), seed=1)
        quiz = Quiz.start(replace(plan, trainee=trainee), db, later)
        while quiz.question and not nets.isdisjoint(history.due(later)):
            answer(quiz, True, now=later)
        assert nets.isdisjoint(history.due(later))


def test_a_level_from_version_1_is_kept_through_a_bad_drill(tmp_path):
    trainee = Trainee.named("Trainee A")
    with open_records(unpack("training.sqlite3", tmp_path / "records")) as db:
        assert History.at(db, trainee, POKER).level() == 2
        plan = replace(drill(count=20), trainee=trainee)
        answer(Quiz.start(plan, db, MORNING), *[False] * 20, now=MORNING)
        assert History.at(db, trainee, POKER).level() == 2
