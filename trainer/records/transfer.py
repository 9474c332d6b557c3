"""Carries records between PCs. Doing it twice changes nothing."""

import sqlite3
from pathlib import Path
from typing import NamedTuple

from trainer.records.database import open_copy, open_records, transaction
from trainer.schedule import Memory

# Rows of these never change once written. Parents come before the tables that refer to them.
_APPEND_ONLY = [
    "trainees",
    "games",
    "sittings",
    "answers",
    "payments",
    "exams",
    "verdicts",
    "labellings",
    "lessons",
]
# How long to wait for a lock. It is short, since a transfer can simply be run again.
_WAIT_SECONDS = 10


class Added(NamedTuple):
    """How much was new to the records that were added to."""

    answers: int
    exams: int


def transfer(source: Path, target: Path) -> Added:
    """Adds to one file of records what it lacks of another's, all or nothing.

    The source is never changed. Drills and exams that are under way cannot be resumed from a copy.
    """
    added = {}
    with (
        open_copy(source, _WAIT_SECONDS) as copy,
        open_records(target, _WAIT_SECONDS) as db,
        transaction(db),
    ):
        for table in _APPEND_ONLY:
            added[table] = _copy_rows(copy, db, table, on_conflict="DO NOTHING")
        _copy_rows(copy, db, "schedule", on_conflict=_keep_the_later_review())
    return Added(added["answers"], added["exams"])


def _copy_rows(
    source: sqlite3.Connection, target: sqlite3.Connection, table: str, on_conflict: str
) -> int:
    """Copies a table, and gives the number of rows that were written."""
    rows = source.execute(f"SELECT * FROM {table}")
    blanks = ",".join("?" * len(rows.description))
    statement = f"INSERT INTO {table} VALUES ({blanks}) ON CONFLICT {on_conflict}"
    return target.executemany(statement, rows).rowcount


def _keep_the_later_review() -> str:
    """The SQL that settles a topic which both PCs have scheduled."""
    updates = ", ".join(f"{field} = excluded.{field}" for field in [*Memory._fields, "title"])
    return (
        f"(trainee, game, skill, topic) DO UPDATE SET {updates} WHERE excluded.reviewed > reviewed"
    )
