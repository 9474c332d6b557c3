"""Stores what each trainee has on their phone, so that it is there again after a restart.

Each function that writes does so within the caller's transaction.
"""

import sqlite3
from enum import StrEnum
from typing import NamedTuple

from trainer.records.sitting import Mode


class Stage(StrEnum):
    """How far a trainee has read in a quiz. The records keep these spellings."""

    # Even once it has ended, its last correction may be unread.
    OPEN = "open"
    AT_SUMMARY = "at summary"
    PUT_AWAY = "put away"


class DeskQuiz(NamedTuple):
    """A quiz that was begun from a phone, or set for one."""

    id: str
    stage: Stage


class Page(NamedTuple):
    """A screen that is only read."""

    screen: str
    # The id under which the game is served.
    game: str
    # For a lesson, its step's number and the seed of its example.
    step: int | None = None
    seed: int | None = None


_OF_TRAINEE = "FROM desk_quizzes JOIN quizzes ON quiz = id WHERE trainee = ?"


def add_quiz(db: sqlite3.Connection, quiz_id: str, request: str | None) -> None:
    db.execute("INSERT INTO desk_quizzes VALUES (?, ?, ?)", (quiz_id, request, Stage.OPEN))


def set_stage(db: sqlite3.Connection, quiz_id: str, stage: Stage) -> None:
    db.execute("UPDATE desk_quizzes SET stage = ? WHERE quiz = ?", (stage, quiz_id))


def quiz_in_hand(db: sqlite3.Connection, key: str) -> DeskQuiz | None:
    """The quiz that a trainee has not put away. Of two, as a merger leaves, an exam comes first."""
    row = db.execute(
        f"""
        SELECT id, stage {_OF_TRAINEE} AND stage != ?
        ORDER BY mode = ? AND ending IS NULL DESC, desk_quizzes.rowid DESC LIMIT 1
        """,
        (key, Stage.PUT_AWAY, Mode.EXAM),
    ).fetchone()
    if row is None:
        return None
    return DeskQuiz(row[0], Stage(row[1]))


def has_had_quiz(db: sqlite3.Connection, key: str, quiz_id: str) -> bool:
    """Whether a quiz is this trainee's, and was on their phone."""
    return bool(db.execute(f"SELECT 1 {_OF_TRAINEE} AND id = ?", (key, quiz_id)).fetchone())


def has_made_request(db: sqlite3.Connection, key: str, request: str) -> bool:
    """Whether a request of this trainee's has already begun a quiz."""
    return bool(db.execute(f"SELECT 1 {_OF_TRAINEE} AND request = ?", (key, request)).fetchone())


def open_page(db: sqlite3.Connection, key: str) -> Page | None:
    query = "SELECT screen, served_as, step, seed FROM desk_pages WHERE trainee = ?"
    row = db.execute(query, [key]).fetchone()
    if row is None:
        return None
    return Page(*row)


def turn_to_page(db: sqlite3.Connection, key: str, page: Page | None, now: float) -> None:
    """Notes the page that a trainee is reading, or that they are reading none."""
    if page is None:
        db.execute("DELETE FROM desk_pages WHERE trainee = ?", [key])
    else:
        db.execute("REPLACE INTO desk_pages VALUES (?, ?, ?, ?, ?, ?)", (key, int(now), *page))
