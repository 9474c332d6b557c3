"""Carries records between PCs. Doing it twice changes nothing."""

import sqlite3
from pathlib import Path
from typing import NamedTuple

from trainer.records.database import open_copy, open_records, transaction
from trainer.records.people.erasing import Erased, share_erasures, wipe_free_pages
from trainer.records.people.joining import follow_joins
from trainer.records.people.tables import KEEP_THE_LATER_REVIEW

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
    "details",
    "lessons",
]
# How long to wait for a lock. It is short, since a transfer can simply be run again.
_WAIT_SECONDS = 10


class Added(NamedTuple):
    """How much was new to the records that were added to."""

    answers: int
    exams: int
    # What the source had of erased trainees, and what the target lost to its tombstones.
    left_out: Erased
    erased: Erased


def transfer(source: Path, target: Path) -> Added:
    """Adds to one file of records what it lacks of another's, all or nothing.

    Renames, merges and erasures are carried too.
    The source is never changed. Drills and exams that are under way cannot be resumed from a copy.
    """
    added = {}
    with open_copy(source, _WAIT_SECONDS) as copy, open_records(target, _WAIT_SECONDS) as db:
        with transaction(copy), transaction(db):
            left_out, erased = share_erasures(copy, db)
            for table in _APPEND_ONLY:
                added[table] = _copy_rows(copy, db, table, on_conflict="DO NOTHING")
            _copy_rows(copy, db, "schedule", on_conflict=KEEP_THE_LATER_REVIEW)
            follow_joins(copy, db)
        if erased.trainees:
            wipe_free_pages(db)
    return Added(added["answers"], added["exams"], left_out, erased)


def _copy_rows(
    source: sqlite3.Connection, target: sqlite3.Connection, table: str, on_conflict: str
) -> int:
    """Copies a table, and gives the number of rows that were written."""
    rows = source.execute(f"SELECT * FROM {table}")
    blanks = ",".join("?" * len(rows.description))
    statement = f"INSERT INTO {table} VALUES ({blanks}) ON CONFLICT {on_conflict}"
    return target.executemany(statement, rows).rowcount
