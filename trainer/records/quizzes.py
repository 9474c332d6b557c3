"""Stores the drills and exams that are under way, so that they can be resumed.

Each function that writes does so within the caller's transaction.
"""

import sqlite3
from typing import NamedTuple

from rules.basics.errors import InputError
from rules.basics.words import quoted


class QuizEndedError(InputError):
    """A drill or an exam is not under way, so nothing more can be done with it."""

    def __init__(self, quiz_id: str) -> None:
        super().__init__(
            f"The drill or exam {quoted(quiz_id)} has ended, or was not begun on these records."
        )


class OpenQuiz(NamedTuple):
    """A drill or an exam that is under way."""

    id: str
    started: int
    # The plan as JSON.
    plan: str


class QuizTurn(NamedTuple):
    """One question of a quiz, and what the trainee has done with it so far."""

    number: int
    # Tells whether a question that is dealt again is the same one.
    digest: str
    # When the question was first shown.
    shown: float
    peeked: bool = False
    # The whole answer, or as much of it as has been given.
    given: str | None = None
    # When the answer was complete, and whether it was right. Both are None until then.
    answered: float | None = None
    correct: bool | None = None


def add_quiz(db: sqlite3.Connection, quiz: OpenQuiz) -> None:
    db.execute("INSERT INTO open_quizzes VALUES (?, ?, ?)", quiz)


def find_quiz(db: sqlite3.Connection, quiz_id: str) -> OpenQuiz:
    """Raises QuizEndedError if the quiz is not under way."""
    query = "SELECT id, started, plan FROM open_quizzes WHERE id = ?"
    row = db.execute(query, [quiz_id]).fetchone()
    if row is None:
        raise QuizEndedError(quiz_id)
    return OpenQuiz(*row)


def remove_quiz(db: sqlite3.Connection, quiz_id: str) -> None:
    """Removes a quiz that has ended, and its turns. Its sitting and its answers stay."""
    db.execute("DELETE FROM open_quizzes WHERE id = ?", [quiz_id])


def add_turn(db: sqlite3.Connection, quiz_id: str, turn: QuizTurn) -> bool:
    """Stores a turn unless its number has one already, and says whether it did."""
    find_quiz(db, quiz_id)
    statement = "INSERT OR IGNORE INTO turns VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    return db.execute(statement, (quiz_id, *turn)).rowcount == 1


def update_turn(db: sqlite3.Connection, quiz_id: str, turn: QuizTurn) -> None:
    db.execute("REPLACE INTO turns VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (quiz_id, *turn))


def turns_from(db: sqlite3.Connection, quiz_id: str, first: int) -> list[QuizTurn]:
    """A quiz's turns from one number on. Raises QuizEndedError if it is not under way."""
    rows = db.execute(
        f"SELECT {', '.join(QuizTurn._fields)} FROM turns"
        " WHERE quiz = ? AND number >= ? ORDER BY number",
        (quiz_id, first),
    ).fetchall()
    if not rows:
        find_quiz(db, quiz_id)
    return [_turn_of(row) for row in rows]


def _turn_of(row: tuple[object, ...]) -> QuizTurn:
    """SQLite gives back truth values as numbers."""
    turn = QuizTurn._make(row)
    turn = turn._replace(peeked=bool(turn.peeked))
    if turn.answered is None:
        return turn
    return turn._replace(correct=bool(turn.correct))
