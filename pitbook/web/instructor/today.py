"""What the records say of today's class. It is read at every poll, so it reads no old answers."""

import sqlite3
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime, time
from typing import NamedTuple

from trainer.progress.roster import ClassMistake

# CROSS JOIN keeps SQLite to this order, so that it reads the answers of today's quizzes alone.
_ANSWERS = """
    SELECT sittings.trainee, mistake, count(*), sum(correct)
    FROM quizzes CROSS JOIN sittings USING (id) CROSS JOIN answers ON sitting = id
    WHERE last_step >= :midnight AND at >= :midnight
    GROUP BY sittings.trainee, mistake
"""
# The columns are RecentExam's fields, in order.
_EXAMS = """
    SELECT id, sittings.trainee, quizzes.game, blueprint, questions,
        (SELECT count(*) FROM answers WHERE sitting = id),
        (SELECT count(*) FROM answers WHERE sitting = id AND correct),
        EXISTS (SELECT * FROM turns WHERE quiz = id), ending IS NOT NULL, passed, reason
    FROM quizzes CROSS JOIN exams ON exams.sitting = id CROSS JOIN sittings USING (id)
    LEFT JOIN verdicts ON verdicts.sitting = id
    WHERE last_step >= ? OR ending IS NULL
    ORDER BY quizzes.started
"""


class RecentExam(NamedTuple):
    """An exam that is not over, or that was sat today."""

    id: str
    # The trainee's key.
    trainee: str
    game: str
    blueprint: str
    questions: int
    answered: int
    correct: int
    is_begun: bool
    is_over: bool
    # Both are None until there is a verdict, and for ever if the exam was left.
    passed: bool | None
    reason: str | None

    @property
    def state(self) -> str:
        """How it stands. Once it is over, this is what the roster calls its result."""
        if not self.is_over:
            return "under way" if self.is_begun else "not begun"
        if self.passed is None:
            return "abandoned"
        return "passed" if self.passed else "failed"


@dataclass(frozen=True)
class Today:
    """The class's work since midnight. The counts are by a trainee's key."""

    asked: Counter[str]
    right: Counter[str]
    # The commonest first.
    mistakes: list[ClassMistake]
    # The earliest first.
    exams: list[RecentExam]


def last_midnight(now: float) -> int:
    """When this PC's day began. Both times are in milliseconds since 1970."""
    date = datetime.fromtimestamp(now / 1000).date()
    return int(datetime.combine(date, time.min).timestamp()) * 1000


def read_today(db: sqlite3.Connection, now: float) -> Today:
    asked: Counter[str] = Counter()
    right: Counter[str] = Counter()
    makers: dict[str, Counter[str]] = defaultdict(Counter)
    for key, mistake, answers, correct in db.execute(_ANSWERS, {"midnight": last_midnight(now)}):
        asked[key] += answers
        right[key] += correct
        if mistake:
            makers[mistake][key] = answers
    mistakes = [ClassMistake(kind, made.total(), len(made)) for kind, made in makers.items()]
    mistakes.sort(key=lambda mistake: (-mistake.times, -mistake.trainees, mistake.mistake))
    return Today(asked, right, mistakes, recent_exams(db, now))


def recent_exams(db: sqlite3.Connection, now: float) -> list[RecentExam]:
    return [RecentExam(*row) for row in db.execute(_EXAMS, [last_midnight(now)])]


def open_exams(db: sqlite3.Connection, now: float) -> dict[str, RecentExam]:
    """The exams that are not over, by id."""
    return {exam.id: exam for exam in recent_exams(db, now) if not exam.is_over}
