"""Makes several keys one trainee, and learns of the keys that another PC has joined."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Mapping

from trainer.records.people.directory import Field, filed_under, staff_keys
from trainer.records.people.tables import move_rows, times_of


def keys_with(db: sqlite3.Connection, key: str) -> set[str]:
    """Every key of whoever has this one."""
    rows = db.execute("SELECT key FROM aliases WHERE trainee = ?", [filed_under(db, key)])
    return {key, *(alias for (alias,) in rows)}


def join(db: sqlite3.Connection, keys: Iterable[str], now: int) -> str:
    """Makes one trainee of all who have these keys, and gives the key of their rows.

    At least one of the keys must be a trainee's already.
    """
    return _join(db, {key: _first_used(db, key, now) for key in keys})


def follow_joins(source: sqlite3.Connection, db: sqlite3.Connection) -> None:
    """Puts each trainee together, once another file's rows have been added to these records."""
    groups: dict[str, dict[str, int]] = defaultdict(dict)
    for key, trainee, since in source.execute("SELECT key, trainee, at FROM aliases ORDER BY key"):
        groups[trainee][key] = since
    for group in groups.values():
        _join(db, {key: _first_used(db, key, group[key]) for key in _undisputed(db, group)})
    # The other file may have had rows under keys that it did not know to be joined.
    strays = "SELECT key, trainee FROM aliases JOIN trainees USING (key) WHERE key != trainee"
    for key, trainee in db.execute(strays).fetchall():
        move_rows(db, key, trainee)
    db.execute(
        """
        UPDATE trainees SET name = coalesce((
            SELECT value FROM details WHERE trainee = key AND field = ?
            ORDER BY at DESC, value DESC LIMIT 1
        ), name)
        """,
        [Field.NAME],
    )


def _undisputed(db: sqlite3.Connection, group: Mapping[str, int]) -> list[str]:
    """A trainee's keys, less any name that here belongs to someone of another staff number."""
    numbers = staff_keys(group)
    kept = []
    for key in group:
        numbers_here = staff_keys(keys_with(db, key))
        if numbers and numbers_here and numbers.isdisjoint(numbers_here):
            continue
        numbers |= numbers_here
        kept.append(key)
    return kept


def _first_used(db: sqlite3.Connection, key: str, at_latest: int) -> int:
    row = db.execute("SELECT at FROM aliases WHERE key = ?", [key]).fetchone()
    times = list(row) if row else times_of(db, key)
    return int(min([at_latest, *times]))


def _join(db: sqlite3.Connection, first_used: Mapping[str, int]) -> str:
    keys: set[str] = set()
    for key in first_used:
        keys |= keys_with(db, key)
    first = min(keys)
    for key in sorted(keys):
        if db.execute("SELECT 1 FROM trainees WHERE key = ?", [key]).fetchone():
            move_rows(db, key, first)
    # A key that is not yet a trainee's may have a phone, or a drill with no answer.
    for key in keys:
        move_rows(db, key, first)
    for key, since in first_used.items():
        db.execute("REPLACE INTO aliases VALUES (?, ?, ?)", (key, first, since))
    return first
