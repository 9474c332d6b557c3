"""One trainee's accuracy and speed in each skill, over time."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from rules.basics.numbers import rounded
from rules.model.game import Game
from trainer.questions.skills import MIX
from trainer.records.history import History
from trainer.records.identity import GameRecord, Trainee, recorded_games, reload

PERIODS = 10


class Period(NamedTuple):
    """Some answers, from the time of the first."""

    start: int
    answers: int
    correct: int
    millis: int

    @classmethod
    def over(cls, periods: Iterable["Period"]) -> "Period":
        starts, *counts = zip(*periods, strict=True)
        return cls(min(starts), *map(sum, counts))

    @property
    def accuracy(self) -> Fraction:
        return Fraction(self.correct, self.answers)

    @property
    def seconds(self) -> Fraction:
        return Fraction(self.millis, 1000 * self.answers)

    @property
    def seconds_text(self) -> str:
        return str(rounded(self.seconds, 1))


@dataclass(frozen=True)
class GameProgress:
    game: GameRecord
    # For each skill its sittings, gathered into a few periods, the earliest first.
    skills: dict[str, list[Period]]
    mistakes: Counter[str]
    due: list[tuple[str, str]]
    next_due: int | None
    level: int

    @property
    def total(self) -> Period:
        return Period.over(period for periods in self.skills.values() for period in periods)


def progress(
    db: sqlite3.Connection, trainee: Trainee, now: int, only: Game | None
) -> list[GameProgress]:
    """For each game that the trainee has answered on, the last played first."""
    sittings: dict[str, list[tuple[str, str | None, Period]]] = defaultdict(list)
    rows = db.execute(
        "SELECT game, skill, mistake, started, count(*), sum(correct), sum(millis)"
        " FROM sittings JOIN answers ON sitting = id WHERE trainee = ? GROUP BY id, skill, mistake",
        [trainee.key],
    )
    for game_id, skill, mistake, *period in rows:
        sittings[game_id].append((skill, mistake, Period(*period)))
    found = []
    games = recorded_games(db)
    for game in [GameRecord.of(only)] if only else [each for each in games if each.id in sittings]:
        own = [row for each in games if each.is_like(game) for row in sittings.pop(each.id, [])]
        if own:
            found.append(
                _at_game(game, own, History(db, trainee, game, only or reload(game, games)), now)
            )
    return found


def _at_game(
    game: GameRecord, rows: Sequence[tuple[str, str | None, Period]], history: History, now: int
) -> GameProgress:
    mistakes: Counter[str] = Counter()
    skills: dict[str, dict[int, list[Period]]] = {skill: defaultdict(list) for skill in MIX}
    for skill, mistake, period in rows:
        skills.setdefault(skill, defaultdict(list))[period.start].append(period)
        if mistake:
            mistakes[mistake] += period.answers
    gathered = {
        skill: _gather([Period.over(each[start]) for start in sorted(each)])
        for skill, each in skills.items()
        if each
    }
    later = (memory.due for memory in history.memories().values() if memory.due > now)
    return GameProgress(
        game,
        gathered,
        mistakes,
        [(topic.skill, history.title(topic)) for topic in history.due(now)],
        min(later, default=None),
        history.level(),
    )


def _gather(sittings: Sequence[Period]) -> list[Period]:
    count = min(PERIODS, len(sittings))
    cuts = [n * len(sittings) // count for n in range(count + 1)]
    return [Period.over(sittings[cuts[n] : cuts[n + 1]]) for n in range(count)]
