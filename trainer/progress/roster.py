"""The roster: every trainee's totals, mistakes and exams."""

import json
import sqlite3
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from rules.model.game import Game
from trainer.progress.skills import Period
from trainer.records.attempts import Attempt, attempts
from trainer.records.identity import GameRecord, recorded_games, reload

# How the rules of an exam stand now. JSON and exported sheets show these spellings.
CURRENT = "current"
CHANGED = "rules changed"
UNKNOWN = "rules not found"


class ExamStanding(NamedTuple):
    """An attempt at an exam, and whether the rules that it was on still stand."""

    attempt: Attempt
    # CURRENT, CHANGED or UNKNOWN.
    rules: str


@dataclass(frozen=True)
class Member:
    """One trainee's line in the roster."""

    name: str
    # In milliseconds since 1970.
    last_seen: int
    # None for one who has begun an exam and answered nothing.
    total: Period | None
    mistakes: Counter[str]
    # The earliest first.
    exams: list[ExamStanding]

    @property
    def passes(self) -> list[ExamStanding]:
        """One pass for each game: the latest on the present rules, or else the latest."""
        latest_first = [exam for exam in reversed(self.exams) if exam.attempt.passed]
        current_first = sorted(latest_first, key=lambda exam: exam.rules != CURRENT)
        passes: list[ExamStanding] = []
        for exam in current_first:
            if not any(exam.attempt.game.is_like(kept.attempt.game) for kept in passes):
                passes.append(exam)
        return passes


class ClassMistake(NamedTuple):
    """A kind of mistake, with how often it was made and by how many trainees."""

    mistake: str
    times: int
    trainees: int


@dataclass(frozen=True)
class Roster:
    """The whole class."""

    members: list[Member]

    @property
    def mistakes(self) -> list[ClassMistake]:
        """The class's mistakes, the commonest first."""
        made: Counter[str] = Counter()
        makers: Counter[str] = Counter()
        for member in self.members:
            made += member.mistakes
            makers.update(member.mistakes.keys())
        return [ClassMistake(kind, times, makers[kind]) for kind, times in made.most_common()]


def roster(db: sqlite3.Connection, only: Game | None = None) -> Roster:
    """The class at every game, or at `only` one.

    Passes are held against `only`, or else against each game's file as it now stands.
    """
    games = recorded_games(db)
    if only:
        record = GameRecord.of(only)
        games = [game for game in games if game.is_like(record)]
    exams = _exams_by_name(db, games, only)
    members = []
    for name, by_mistake in _answers_by_name(db, games).items():
        members.append(_member(name, by_mistake, exams.get(name, [])))
    return Roster(members)


def _exams_by_name(
    db: sqlite3.Connection, games: list[GameRecord], only: Game | None
) -> dict[str, list[ExamStanding]]:
    exams = defaultdict(list)
    present: dict[GameRecord, Game | None] = {}
    # A whole class sits on the same rules, so they are compared once.
    rules: dict[tuple[GameRecord, str | None, str | None], str] = {}
    for attempt in attempts(db):
        if attempt.game not in games:
            continue
        if attempt.game not in present:
            present[attempt.game] = only or reload(attempt.game, games)
        sat_on = (attempt.game, attempt.rules_digest, attempt.other_names)
        if sat_on not in rules:
            rules[sat_on] = _how_the_rules_stand(attempt, present[attempt.game])
        exams[attempt.trainee].append(ExamStanding(attempt, rules[sat_on]))
    return exams


def _how_the_rules_stand(attempt: Attempt, present: Game | None) -> str:
    if present is None:
        return UNKNOWN
    return CURRENT if attempt.was_sat_on(present) else CHANGED


def _answers_by_name(
    db: sqlite3.Connection, games: list[GameRecord]
) -> dict[str, dict[str | None, Period]]:
    """Each trainee's answers by their mistake. Here a period starts at its latest answer."""
    rows = db.execute(
        """
        SELECT name, mistake,
            max(coalesce(at, started)), count(number), total(correct), total(millis)
        FROM sittings JOIN trainees ON key = trainee LEFT JOIN answers ON sitting = id
        WHERE game IN (SELECT value FROM json_each(?)) GROUP BY key, mistake
        """,
        [json.dumps([game.id for game in games])],
    )
    answers: dict[str, dict[str | None, Period]] = defaultdict(dict)
    for name, mistake, *totals in rows:
        answers[name][mistake] = Period(*map(int, totals))
    return answers


def _member(name: str, by_mistake: dict[str | None, Period], exams: list[ExamStanding]) -> Member:
    total = Period.over(by_mistake.values())
    mistakes = Counter({kind: period.answers for kind, period in by_mistake.items() if kind})
    last_seen = max(period.start for period in by_mistake.values())
    return Member(name, last_seen, total if total.answers else None, mistakes, exams)
