"""A database of version 1, as the pinned fixtures hold it, is brought up to date."""

import sqlite3
from contextlib import closing

import pytest

from rules.basics.errors import InputError
from tests.release.pinned import unpack
from tests.trainer.quizzes import NOON, drill, rows
from trainer.quiz.quiz import Quiz
from trainer.records import database
from trainer.records.database import open_records

TABLES = ["trainees", "games", "sittings", "answers", "payments", "exams", "verdicts", "schedule"]


def contents(db):
    return {table: db.execute(f"SELECT * FROM {table}").fetchall() for table in TABLES}


@pytest.mark.parametrize("fixture", ["training.sqlite3", "class.pitbook"])
def test_every_row_comes_through_the_migration(tmp_path, fixture):
    path = unpack(fixture, tmp_path / "records")
    with closing(sqlite3.connect(path)) as db:
        before = contents(db)
    with open_records(path) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (2,)
        # The schedule has gained a title, which old rows lack, and each sitting its version.
        # Old sittings have no level or digest, and old exams no names or question clock.
        before["schedule"] = [(*row, None) for row in before["schedule"]]
        before["sittings"] = [(*row, 1, None, "USD", None) for row in before["sittings"]]
        before["exams"] = [(*row, None, None) for row in before["exams"]]
        assert contents(db) == before


def test_an_old_database_that_is_read_only_can_be_read_and_not_written(tmp_path, monkeypatch):
    path = unpack("training.sqlite3", tmp_path / "records")
    connect = sqlite3.connect

    # A file's permissions would not stop tests that run as root.
    def connect_read_only(file, **options):
        if file == path:
            return connect(f"{path.as_uri()}?mode=ro", uri=True, **options)
        return connect(file, **options)

    monkeypatch.setattr(database.sqlite3, "connect", connect_read_only)
    with open_records(path) as db:
        assert rows(db, "answers") == 270
    with pytest.raises(InputError, match="cannot be used now"), open_records(path) as db:
        Quiz.start(drill(), db, NOON)
