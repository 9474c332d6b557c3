"""Stores who may enter the classroom, so that it outlives a restart of the server.

A phone or an instructor's browser is known by a hash of its secret, so reading the records does
not let anyone pass for one. Each function that writes does so within the caller's transaction.
"""

import hashlib
import secrets
import sqlite3
from typing import NamedTuple

from trainer.records.identity import Trainee

# The keys are kept for this long after the class last met, and an instructor's browser for this
# long after it was let in.
DAYS_KEPT = 14
CODE_DIGITS = 8

_MILLIS_KEPT = DAYS_KEPT * 86_400_000
_SECRET_BYTES = 16
_SELECT_PHONES = """
    SELECT digest, trainee, coalesce(name, typed), typed, admitted, at
    FROM phones LEFT JOIN trainees ON key = trainee
"""


class ClassKeys(NamedTuple):
    """What lets a phone in: the token in the QR code, or the short code that is typed."""

    token: str
    short_code: str


class StoredPhone(NamedTuple):
    """A phone that has a trainee's name, or has asked the instructor for it."""

    digest: str
    trainee: Trainee
    # The name or staff number that the phone gave.
    typed: str
    is_admitted: bool
    since: int


def new_secret() -> str:
    return secrets.token_urlsafe(_SECRET_BYTES)


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def open_class(db: sqlite3.Connection, now: int) -> ClassKeys:
    """The keys of the class that last met, or those of a new one if that was long ago."""
    query = "SELECT token, short_code FROM class_keys WHERE last_opened >= ?"
    if row := db.execute(query, [now - _MILLIS_KEPT]).fetchone():
        note_meeting(db, now)
        return ClassKeys(*row)
    end_class(db)
    keys = ClassKeys(new_secret(), f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}")
    db.execute("INSERT INTO class_keys VALUES (?, ?, ?)", (*keys, now))
    return keys


def note_meeting(db: sqlite3.Connection, now: int) -> None:
    db.execute("UPDATE class_keys SET last_opened = ?", [now])


def end_class(db: sqlite3.Connection) -> None:
    """Shuts out every phone and browser. No one's training is touched."""
    for table in ("class_keys", "instructors", "phones"):
        db.execute(f"DELETE FROM {table}")


def add_instructor(db: sqlite3.Connection, digest: str, now: int) -> None:
    db.execute("DELETE FROM instructors WHERE since < ?", [now - _MILLIS_KEPT])
    db.execute("INSERT INTO instructors VALUES (?, ?)", (digest, now))


def is_instructor(db: sqlite3.Connection, digest: str, now: int) -> bool:
    query = "SELECT 1 FROM instructors WHERE digest = ? AND since >= ?"
    return db.execute(query, (digest, now - _MILLIS_KEPT)).fetchone() is not None


def add_phone(db: sqlite3.Connection, phone: StoredPhone) -> None:
    """Stores a phone, in place of whatever was known of it."""
    row = (phone.digest, phone.trainee.key, phone.typed, phone.is_admitted, phone.since)
    db.execute("REPLACE INTO phones VALUES (?, ?, ?, ?, ?)", row)


def find_phone(db: sqlite3.Connection, digest: str) -> StoredPhone | None:
    row = db.execute(f"{_SELECT_PHONES} WHERE digest = ?", [digest]).fetchone()
    return _phone_of(*row) if row else None


def all_phones(db: sqlite3.Connection) -> list[StoredPhone]:
    """Every phone, the earliest first."""
    return [_phone_of(*row) for row in db.execute(f"{_SELECT_PHONES} ORDER BY at, digest")]


def remove_phone(db: sqlite3.Connection, digest: str) -> None:
    db.execute("DELETE FROM phones WHERE digest = ?", [digest])


def _phone_of(digest: str, key: str, name: str, typed: str, admitted: int, at: int) -> StoredPhone:
    return StoredPhone(digest, Trainee(key, name), typed, bool(admitted), at)
