"""The class at a glance."""

import json
import sqlite3
from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from rules.comparing.fingerprint import fingerprint
from trainer.progress.skills import Period
from trainer.records.attempts import Attempt, attempts
from trainer.records.identity import GameRecord, recorded_games, reload

CURRENT, CHANGED, UNKNOWN = "current", "rules changed", "rules not found"


class Standing(NamedTuple):
    """An attempt, and whether the rules that it was on still stand."""

    attempt: Attempt
    rules: str


@dataclass(frozen=True)
class Member:
    name: str
    last_seen: int
    total: Period | None
    mistakes: Counter[str]
    exams: list[Standing]

    @property
    def passes(self) -> list[Standing]:
        """One pass for each game: the latest on the present rules, or else the latest."""
        passed = [each for each in reversed(self.exams) if each.attempt.passed]
        kept: list[Standing] = []
        for each in sorted(passed, key=lambda standing: standing.rules != CURRENT):
            if not any(each.attempt.game.is_like(other.attempt.game) for other in kept):
                kept.append(each)
        return kept


@dataclass(frozen=True)
class Roster:
    members: list[Member]

    @property
    def mistakes(self) -> list[tuple[str, int, int]]:
        """Each mistake, how often it was made and by how many, the commonest first."""
        made = sum((member.mistakes for member in self.members), Counter[str]())
        by = Counter(mistake for member in self.members for mistake in member.mistakes)
        return [(mistake, times, by[mistake]) for mistake, times in made.most_common()]


def roster(db: sqlite3.Connection, only: GameRecord | None = None) -> Roster:
    """Passes are held against `only`, or else against each game's file as it now stands."""
    games = [each for each in recorded_games(db) if only is None or each.is_like(only)]
    exams: dict[str, list[Standing]] = defaultdict(list)
    present: dict[GameRecord, str] = {}
    for attempt in (each for each in attempts(db) if each.game in games):
        if attempt.game not in present:
            present[attempt.game] = _rules(attempt.game, games, only)
        exams[attempt.trainee].append(Standing(attempt, present[attempt.game]))
    rows = db.execute(
        """
        SELECT name, mistake,
            max(coalesce(at, started)), count(number), total(correct), total(millis)
        FROM sittings JOIN trainees ON key = trainee LEFT JOIN answers ON sitting = id
        WHERE game IN (SELECT value FROM json_each(?)) GROUP BY key, mistake
        """,
        [json.dumps([game.id for game in games])],
    )
    periods: dict[str, dict[str | None, Period]] = defaultdict(dict)
    for name, mistake, *period in rows:
        periods[name][mistake] = Period(*map(int, period))
    return Roster([_member(name, periods[name], exams[name]) for name in periods])


def _member(name: str, by_mistake: dict[str | None, Period], exams: list[Standing]) -> Member:
    total = Period.over(by_mistake.values())
    mistakes = Counter({mistake: each.answers for mistake, each in by_mistake.items() if mistake})
    last_seen = max(period.start for period in by_mistake.values())
    return Member(name, last_seen, total if total.answers else None, mistakes, exams)


def _rules(record: GameRecord, games: list[GameRecord], only: GameRecord | None) -> str:
    if only:
        return CURRENT if only.fingerprint == record.fingerprint else CHANGED
    game = reload(record, games)
    if game is None:
        return UNKNOWN
    return CURRENT if fingerprint(game) == record.fingerprint else CHANGED
