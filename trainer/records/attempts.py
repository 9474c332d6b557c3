"""Exam attempts, read back from the records."""

import sqlite3
from fractions import Fraction
from typing import NamedTuple

from rules.basics.money import Cents
from trainer.records.identity import GameRecord, recorded_games


class Attempt(NamedTuple):
    id: str
    trainee: str
    game: GameRecord
    seed: str
    started: int
    blueprint: str
    questions: int
    seconds: int
    pass_mark: str
    answered: int
    correct: int
    ended: int | None
    passed: bool
    reason: str

    @property
    def score(self) -> Fraction:
        return Fraction(self.correct, self.questions)

    @property
    def result(self) -> str:
        return "abandoned" if self.ended is None else "passed" if self.passed else "failed"


class RecordedAnswer(NamedTuple):
    number: int
    skill: str
    topic: str
    correct: bool
    millis: int
    given: str
    expected: str
    mistake: str | None
    overpaid: Cents
    review: str | None


def attempts(db: sqlite3.Connection) -> list[Attempt]:
    """The earliest first."""
    games = {game.id: game for game in recorded_games(db)}
    rows = db.execute(
        """
        SELECT id, trainees.name, game, seed, started, blueprint, questions, seconds, pass_mark,
            (SELECT count(*) FROM answers WHERE sitting = id),
            (SELECT count(*) FROM answers WHERE sitting = id AND correct),
            ended, passed IS 1, coalesce(reason, 'It was left before the end.')
        FROM exams JOIN sittings ON id = exams.sitting JOIN trainees ON key = trainee
        LEFT JOIN verdicts ON verdicts.sitting = id
        ORDER BY started
        """
    )
    return [Attempt(id, name, games[game], *rest) for id, name, game, *rest in rows]


def answers_of(db: sqlite3.Connection, attempt: Attempt) -> list[RecordedAnswer]:
    query = (
        f"SELECT {', '.join(RecordedAnswer._fields)} FROM answers WHERE sitting = ? ORDER BY number"
    )
    return [RecordedAnswer(*row) for row in db.execute(query, [attempt.id])]
