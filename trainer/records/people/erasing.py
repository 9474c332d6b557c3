"""Erases a trainee for good, here and in every file of records that these are merged with.

A tombstone stands for one of the trainee's keys and the time of the erasure. Each file acts on a
tombstone once, when it first gets it, and deletes what that trainee did until then. Whatever is
done under the name afterwards is a new trainee's.
"""

import hashlib
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from trainer.records.database import transaction
from trainer.records.identity import Trainee
from trainer.records.people.directory import (
    Field,
    Person,
    filed_under,
    find_person,
    look_up,
    staff_keys,
)
from trainer.records.people.joining import keys_with
from trainer.records.people.tables import move_rows, tables_with, times_of, trainee_tables


class _Tombstone(NamedTuple):
    """The mark that is left for one key of an erased trainee."""

    digest: str
    at: int
    # Whether they had a staff number.
    numbered: bool


@dataclass
class Erased:
    """What was deleted from one file of records."""

    trainees: int = 0
    answers: int = 0
    # The ids of the attempts.
    exams: list[str] = field(default_factory=list)


def person_to_erase(db: sqlite3.Connection, typed: str) -> Person:
    """A trainee on record, or one who began a drill and left only their name in it."""
    named = Trainee.named(typed)
    if look_up(db, typed) is None and times_of(db, named.key):
        return Person(*named, None, None, is_enrolled=False, keys=frozenset([named.key]))
    return find_person(db, typed)


def records_of(db: sqlite3.Connection, key: str, until: int | None = None) -> Erased:
    """What erasing a trainee would delete: all, or what was begun until some time."""
    sittings = "SELECT id FROM sittings WHERE trainee = ? AND started <= coalesce(?, started)"
    values = (key, until)
    count = f"SELECT count(*) FROM answers WHERE sitting IN ({sittings})"
    (answers,) = db.execute(count, values).fetchone()
    exams = db.execute(f"SELECT sitting FROM exams WHERE sitting IN ({sittings})", values)
    return Erased(1, answers, [attempt for (attempt,) in exams])


def erase(db: sqlite3.Connection, person: Person, now: int) -> Erased:
    """Erases a trainee in a transaction of its own, and leaves no trace in the file."""
    erased = Erased()
    with transaction(db):
        key = filed_under(db, person.key)
        # Another PC's clock may have run ahead of this one.
        _erase_until(db, key, max([now, *times_of(db, key)]), erased)
    wipe_free_pages(db)
    return erased


def wipe_free_pages(db: sqlite3.Connection) -> None:
    """Writes the file afresh, since deleted rows stay legible in it. Not for a transaction."""
    db.execute("VACUUM")


def share_erasures(one: sqlite3.Connection, other: sqlite3.Connection) -> tuple[Erased, Erased]:
    """Has each of two files act on the other's tombstones, and gives what each has lost.

    One may know more of an erased trainee's keys, and so make tombstones that the other lacks.
    """
    lost = (Erased(), Erased())
    while _tombstones(one) != _tombstones(other):
        _act_on(one, _tombstones(other) - _tombstones(one), lost[0])
        _act_on(other, _tombstones(one) - _tombstones(other), lost[1])
    return lost


def _tombstones(db: sqlite3.Connection) -> set[_Tombstone]:
    return set(map(_Tombstone._make, db.execute("SELECT digest, at, numbered FROM tombstones")))


def _digest(key: str, at: int) -> str:
    return hashlib.sha256(f"{at} {key}".encode()).hexdigest()


def _store(db: sqlite3.Connection, tombstones: Iterable[_Tombstone]) -> None:
    db.executemany("INSERT OR IGNORE INTO tombstones VALUES (?, ?, ?)", tombstones)


def _act_on(db: sqlite3.Connection, tombstones: set[_Tombstone], erased: Erased) -> None:
    _store(db, tombstones)
    every_key = (
        "SELECT key FROM trainees UNION SELECT key FROM aliases UNION SELECT trainee FROM quizzes"
    )
    keys = [key for (key,) in db.execute(every_key)]
    for at in sorted({tombstone.at for tombstone in tombstones}):
        for key in keys:
            digest = _digest(key, at)
            for numbered in (False, True):
                tombstone = _Tombstone(digest, at, numbered)
                if tombstone in tombstones and _is_meant(db, key, tombstone):
                    _erase_until(db, filed_under(db, key), at, erased)


def _is_meant(db: sqlite3.Connection, key: str, tombstone: _Tombstone) -> bool:
    """Whether the trainee who has a key here is the one who was erased, and not a namesake."""
    is_a_name = not staff_keys([key])
    if is_a_name and tombstone.numbered and staff_keys(keys_with(db, key)):
        return False
    trainee = filed_under(db, key)
    was_here_then = any(time <= tombstone.at for time in times_of(db, trainee))
    return was_here_then and key not in _keys_gained_after(db, trainee, tombstone.at)


def _keys_gained_after(db: sqlite3.Connection, trainee: str, at: int) -> set[str]:
    rows = db.execute("SELECT key FROM aliases WHERE trainee = ? AND at > ?", (trainee, at))
    return {key for (key,) in rows}


def _erase_until(db: sqlite3.Connection, trainee: str, at: int, erased: Erased) -> None:
    keys = keys_with(db, trainee)
    later_keys = _keys_gained_after(db, trainee, at)
    numbered = bool(staff_keys(keys - later_keys))
    _store(db, (_Tombstone(_digest(key, at), at, numbered) for key in keys - later_keys))
    going = records_of(db, trainee, at)
    erased.trainees += 1
    erased.answers += going.answers
    erased.exams += going.exams
    _delete_until(db, trainee, at)
    if _came_again(db, trainee):
        _start_afresh(db, trainee, later_keys)
        return
    for table in trainee_tables(db):
        db.execute(f"DELETE FROM {table} WHERE trainee = ?", [trainee])
    db.execute("DELETE FROM trainees WHERE key = ?", [trainee])


def _delete_until(db: sqlite3.Connection, trainee: str, at: int) -> None:
    # So that the tables can be emptied in any order. It lasts until the transaction ends.
    db.execute("PRAGMA defer_foreign_keys = ON")
    sittings = "SELECT id FROM sittings WHERE trainee = ? AND started <= ?"
    for table in tables_with(db, "sitting"):
        db.execute(f"DELETE FROM {table} WHERE sitting IN ({sittings})", (trainee, at))
    for table, time in trainee_tables(db).items():
        db.execute(f"DELETE FROM {table} WHERE trainee = ? AND {time} <= ?", (trainee, at))


def _came_again(db: sqlite3.Connection, trainee: str) -> bool:
    """Whether someone has trained or been enrolled under the key since its erasure."""
    row = db.execute(
        "SELECT 1 FROM sittings WHERE trainee = :key"
        " UNION SELECT 1 FROM details WHERE trainee = :key AND field = :enrolled",
        {"key": trainee, "enrolled": Field.ENROLLED},
    ).fetchone()
    return row is not None


def _start_afresh(db: sqlite3.Connection, trainee: str, later_keys: set[str]) -> None:
    """Files what is left as a new trainee's, with none of the erased one's other keys."""
    (name,) = db.execute("SELECT name FROM trainees WHERE key = ?", [trainee]).fetchone()
    name_key = Trainee.named(name).key
    is_name_free = filed_under(db, name_key) == name_key and not times_of(db, name_key)
    if later_keys:
        move_rows(db, trainee, min(later_keys))
    elif is_name_free:
        move_rows(db, trainee, name_key)
