"""Stores recent drills and exams, so that one can be resumed, or its last reply repeated.

Each function that writes does so within the caller's transaction.
"""

import sqlite3
from typing import NamedTuple

from rules.basics.errors import InputError
from rules.basics.words import quoted
from trainer.records.identity import Trainee

# A quiz is kept for this long after its last step, whether it has ended or not.
DAYS_KEPT = 7
_MILLIS_IN_A_DAY = 86_400_000


class UnknownQuizError(InputError):
    """The records do not hold a drill or an exam, so it cannot be resumed."""

    def __init__(self, quiz_id: str) -> None:
        super().__init__(
            f"The drill or exam {quoted(quiz_id)} was not begun on these records, or was last "
            f"used more than {DAYS_KEPT} days ago."
        )


class StoredQuiz(NamedTuple):
    """A drill or an exam as the records list it. All of it may be shown to the trainee."""

    id: str
    # The trainee's key, and the game's name.
    trainee: str
    game: str
    # The spelling of its `Mode`.
    mode: str
    started: int
    # When it was last written to.
    last_step: int
    # The spelling of its `QuizEnding`. None while it is under way.
    ending: str | None = None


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


_SELECT_QUIZZES = f"SELECT {', '.join(StoredQuiz._fields)} FROM quizzes"


def add_quiz(db: sqlite3.Connection, quiz: StoredQuiz, plan: str) -> None:
    """Stores a new quiz, with its plan as JSON."""
    db.execute("INSERT INTO quizzes VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (*quiz, plan))


def find_quiz(db: sqlite3.Connection, quiz_id: str) -> StoredQuiz:
    """The quiz that has an id. Raises UnknownQuizError."""
    row = db.execute(f"{_SELECT_QUIZZES} WHERE id = ?", [quiz_id]).fetchone()
    if row is None:
        raise UnknownQuizError(quiz_id)
    return StoredQuiz(*row)


def find_plan(db: sqlite3.Connection, quiz_id: str) -> str:
    """A quiz's plan as JSON. Raises UnknownQuizError."""
    row = db.execute("SELECT plan FROM quizzes WHERE id = ?", [quiz_id]).fetchone()
    if row is None:
        raise UnknownQuizError(quiz_id)
    return str(row[0])


def unfinished_quizzes(db: sqlite3.Connection, trainee: Trainee) -> list[StoredQuiz]:
    """A trainee's quizzes that have not ended, the one last used first.

    One whose time ran out while no one held it is among them, and resuming it ends it.
    """
    query = f"{_SELECT_QUIZZES} WHERE trainee = ? AND ending IS NULL ORDER BY last_step DESC"
    return [StoredQuiz(*row) for row in db.execute(query, [trainee.key])]


def end_quiz(db: sqlite3.Connection, quiz_id: str, ending: str, now: float) -> None:
    db.execute("UPDATE quizzes SET ending = ? WHERE id = ?", (ending, quiz_id))
    _note_step(db, quiz_id, now)


def remove_old_quizzes(db: sqlite3.Connection, now: float) -> None:
    """Removes the quizzes that are no longer kept. Their sittings and answers stay."""
    db.execute("DELETE FROM quizzes WHERE last_step < ?", [now - DAYS_KEPT * _MILLIS_IN_A_DAY])


def add_turn(db: sqlite3.Connection, quiz_id: str, turn: QuizTurn) -> bool:
    """Stores a turn unless its number has one or the quiz has ended, and says whether it did."""
    if find_quiz(db, quiz_id).ending:
        return False
    statement = "INSERT OR IGNORE INTO turns VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
    is_new = db.execute(statement, (quiz_id, *turn)).rowcount == 1
    if is_new:
        _note_step(db, quiz_id, turn.shown)
    return is_new


def update_turn(db: sqlite3.Connection, quiz_id: str, turn: QuizTurn, now: float) -> None:
    db.execute("REPLACE INTO turns VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (quiz_id, *turn))
    _note_step(db, quiz_id, now)


def turns_from(db: sqlite3.Connection, quiz_id: str, first: int) -> list[QuizTurn]:
    """A quiz's turns from one number on."""
    rows = db.execute(
        f"SELECT {', '.join(QuizTurn._fields)} FROM turns"
        " WHERE quiz = ? AND number >= ? ORDER BY number",
        (quiz_id, first),
    ).fetchall()
    return [_turn_of(row) for row in rows]


def _note_step(db: sqlite3.Connection, quiz_id: str, now: float) -> None:
    statement = "UPDATE quizzes SET last_step = max(last_step, ?) WHERE id = ?"
    db.execute(statement, (int(now), quiz_id))


def _turn_of(row: tuple[object, ...]) -> QuizTurn:
    """The turn in a row, whose truth values SQLite gives back as numbers."""
    turn = QuizTurn._make(row)
    turn = turn._replace(peeked=bool(turn.peeked))
    if turn.answered is None:
        return turn
    return turn._replace(correct=bool(turn.correct))
