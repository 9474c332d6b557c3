"""Carries records between PCs. Doing it twice changes nothing."""

import sqlite3

from trainer.records.database import transaction
from trainer.schedule import Memory

# Parents come before the tables that refer to them.
_APPEND_ONLY = ["trainees", "games", "sittings", "answers", "payments", "exams", "verdicts"]
_LATER_REVIEW_WINS = (
    "(trainee, game, skill, topic) DO UPDATE SET "
    + ", ".join(f"{field} = excluded.{field}" for field in Memory._fields)
    + " WHERE excluded.reviewed > reviewed"
)


def merge(source: sqlite3.Connection, target: sqlite3.Connection) -> dict[str, int]:
    """Adds to `target` what it lacks, all or nothing. Returns the new rows of each table."""
    added = {}
    with transaction(target):
        for table in [*_APPEND_ONLY, "schedule"]:
            rows = source.execute(f"SELECT * FROM {table}")
            values = ",".join("?" * len(rows.description))
            conflict = _LATER_REVIEW_WINS if table == "schedule" else "DO NOTHING"
            statement = f"INSERT INTO {table} VALUES ({values}) ON CONFLICT {conflict}"
            added[table] = target.executemany(statement, rows).rowcount
    return added
