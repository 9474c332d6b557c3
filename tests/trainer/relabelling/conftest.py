"""Fixtures that these tests share."""

from itertools import count, islice
from random import Random

import pytest

from rules.keys.key import Key
from rules.loading.loader import load_game
from tests.release.pinned import unpack
from tests.trainer.quizzes import NOON, SAM, WRONG
from tests.trainer.relabelling.histories import LABELLED
from trainer.planner import Planner, syllabus
from trainer.records.database import open_records
from trainer.records.sitting import Answer, Mode, Sitting, new_sitting_id


@pytest.fixture
def db():
    with open_records(":memory:") as db:
        yield db


@pytest.fixture
def release_db(home):
    with open_records(unpack("training.sqlite3", home / "training.sqlite3")) as db:
        yield db


@pytest.fixture
def house(write):
    """Writes the house's one file afresh, and loads it."""

    def house(text, extends="three-card-poker"):
        return load_game(write(f"extends: {extends}\nname: House\n{text}", "house.yaml"))

    return house


@pytest.fixture
def drill(db):
    """One sitting, a little later than the last, with one question on each topic that is named."""
    times = count(NOON, 1000)

    def drill(game, *titles, skill="bet", right=False):
        topics = syllabus(game, [skill])
        if titles:
            topics = [topic for topic in topics if topic.name.title in titles]
            assert len(topics) == len(titles)
        now = next(times)
        sitting = Sitting(db, new_sitting_id(), SAM, game, Mode.PRACTICE, 1, now)
        questions = Planner(game, topics, 2, Random(1)).questions()
        for number, question in enumerate(islice(questions, len(topics)), start=1):
            given = question.expected if right else WRONG
            sitting.record(Answer(number, question, given, question.mark(given), 3000), now)

    return drill


@pytest.fixture
def old_drill(db, drill, monkeypatch):
    """As `drill`, stored as version 1 stored it: by label, with no titles and no labellings."""

    def old_drill(*arguments, **options):
        with monkeypatch.context() as patch:
            patch.setattr("trainer.records.sitting._VERSION", 1)
            patch.setattr(Key, "stable", LABELLED, raising=False)
            drill(*arguments, **options)
        db.execute("UPDATE schedule SET title = NULL")
        db.execute("DELETE FROM labellings")

    return old_drill
