"""Exam attempts, read back from the records."""

import json
import sqlite3
from fractions import Fraction
from typing import NamedTuple

from rules.basics.currency import USD, Currency
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.words import quoted
from rules.comparing.digest import rules_digest
from rules.comparing.fingerprint import fingerprint
from rules.comparing.other_names import names_in, names_that_clash
from rules.model.game import Game
from trainer.records.identity import GameRecord, recorded_games

# Enough of an attempt's id to name it to `records reprint`.
ID_LETTERS = 8

# The columns are Attempt's fields, in order.
_ATTEMPTS = """
    SELECT id, trainees.name, game, seed, started, blueprint, questions, seconds, pass_mark,
        (SELECT count(*) FROM answers WHERE sitting = id),
        (SELECT count(*) FROM answers WHERE sitting = id AND correct),
        rules_digest, other_names, seconds_a_question,
        ended, passed IS 1, reason, currency,
        (
            SELECT value FROM details WHERE details.trainee = key AND field = 'staff-number'
            ORDER BY at DESC, value DESC LIMIT 1
        ),
        -- A terminal that is killed leaves its quiz open too, but no classroom holds that one.
        ended IS NULL AND EXISTS (
            SELECT * FROM quizzes JOIN desk_quizzes ON quiz = quizzes.id
            WHERE quiz = exams.sitting AND ending IS NULL
        )
    FROM exams JOIN sittings ON id = exams.sitting JOIN trainees ON key = trainee
    LEFT JOIN verdicts ON verdicts.sitting = id
    ORDER BY started
"""


class Attempt(NamedTuple):
    """One sitting of an exam, whether it was finished or not."""

    id: str
    # The trainee's name.
    trainee: str
    game: GameRecord
    seed: str
    started: int
    # The blueprint's name, and its terms.
    blueprint: str
    questions: int
    seconds: int
    pass_mark: str
    answered: int
    correct: int
    # Both are None in an attempt that version 1 of the records wrote. The names are JSON.
    rules_digest: str | None
    other_names: str | None
    # None where only the whole exam was timed.
    seconds_a_question: int | None
    # None where the exam was abandoned, or is under way.
    ended: int | None
    passed: bool
    reason: str
    currency: Currency = USD
    staff_number: str | None = None
    # Whether a classroom has set it, and it is not over.
    is_under_way: bool = False

    def was_sat_on(self, game: Game) -> bool:
        """Whether a game has the rules of this exam, as far as the records can tell."""
        if self.rules_digest is None:
            return self.game.fingerprint == fingerprint(game)
        if self.rules_digest != rules_digest(game):
            return False
        return not names_that_clash(json.loads(self.other_names or "{}"), names_in(game))

    @property
    def score(self) -> Fraction:
        return Fraction(self.correct, self.questions)

    @property
    def result(self) -> str:
        if self.is_under_way:
            return "under way"
        if self.ended is None:
            return "abandoned"
        if self.passed:
            return "passed"
        return "failed"


class RecordedAnswer(NamedTuple):
    """One answer in an exam, as the records keep it."""

    number: int
    skill: str
    # The topic's key.
    topic: str
    correct: bool
    millis: int
    given: str
    expected: str
    mistake: str | None
    overpaid: Cents
    # For a miss: what lay on the table, the question, and every mistake that fits.
    review: str | None


def attempts(db: sqlite3.Connection) -> list[Attempt]:
    """Every attempt, the earliest first."""
    rows = db.execute(_ATTEMPTS).fetchall()
    # Read second, so that it has the game of any exam that another trainee has just begun.
    games = {game.id: game for game in recorded_games(db)}
    read = []
    for attempt_id, trainee, game_id, *terms, passed, reason, code, staff_number, is_open in rows:
        if reason is None:
            reason = "It is not over yet." if is_open else "It was left before the end."
        rest = (bool(passed), reason, Currency(code), staff_number, bool(is_open))
        read.append(Attempt._make((attempt_id, trainee, games[game_id], *terms, *rest)))
    return read


def find_attempt(db: sqlite3.Connection, id_start: str) -> Attempt:
    """The one attempt whose id begins with some letters, as the roster lists them."""
    fitting = [attempt for attempt in attempts(db) if attempt.id.startswith(id_start.lower())]
    if len(fitting) != 1:
        raise InputError(
            f"{quoted(id_start)} fits {len(fitting)} exam attempts. See pitbook roster."
        )
    return fitting[0]


def answers_of(db: sqlite3.Connection, attempt: Attempt) -> list[RecordedAnswer]:
    columns = ", ".join(RecordedAnswer._fields)
    query = f"SELECT {columns} FROM answers WHERE sitting = ? ORDER BY number"
    return [RecordedAnswer(*row) for row in db.execute(query, [attempt.id])]
