"""One trainee's accuracy and speed in each skill, over time."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from rules.basics.numbers import rounded
from trainer.questions.skills import MIX
from trainer.records.history import History
from trainer.records.identity import GameRecord, Trainee, recorded_games
from trainer.wording import day

# A skill's sittings are gathered into this many periods at most.
PERIODS = 10


class Period(NamedTuple):
    """The totals of some answers."""

    # When the first of their sittings began, in milliseconds since 1970.
    start: int
    answers: int
    correct: int
    # The time that they took in all.
    millis: int

    @classmethod
    def over(cls, periods: Iterable["Period"]) -> "Period":
        """Some periods, taken as one."""
        starts, answers, correct, millis = zip(*periods, strict=True)
        return cls(min(starts), sum(answers), sum(correct), sum(millis))

    @property
    def accuracy(self) -> Fraction:
        return Fraction(self.correct, self.answers)

    @property
    def seconds(self) -> Fraction:
        """The average time for one answer."""
        return Fraction(self.millis, 1000 * self.answers)

    @property
    def seconds_text(self) -> str:
        return str(rounded(self.seconds, 1))


class SittingTally(NamedTuple):
    """The answers of one sitting that are in one skill and show one mistake."""

    skill: str
    # None for right answers, and for wrong ones that no known mistake explains.
    mistake: str | None
    period: Period


class DueTopic(NamedTuple):
    """A topic that is due, as people are shown it."""

    skill: str
    title: str


@dataclass(frozen=True)
class GameProgress:
    """How a trainee is doing at one game."""

    game: GameRecord
    # For each skill its sittings, gathered into a few periods, the earliest first.
    skills: dict[str, list[Period]]
    mistakes: Counter[str]
    # The weakest first.
    due: list[DueTopic]
    # When the next of the other topics falls due, in milliseconds since 1970.
    next_due: int | None
    level: int

    @property
    def total(self) -> Period:
        return Period.over(map(Period.over, self.skills.values()))

    @property
    def nothing_due_in_words(self) -> str:
        """What to say where no topic is due."""
        if self.next_due:
            return f"Nothing is due until {day(self.next_due)}."
        return "Nothing is due."


def tallies_by_game(
    db: sqlite3.Connection, trainee: Trainee, only: GameRecord | None
) -> Iterator[tuple[GameRecord, list[SittingTally]]]:
    """Each game that a trainee has answered on, the last played first, or `only` that one.

    Recorded games that are alike count as one, under the record that was last played.
    """
    unclaimed = _tallies_by_id(db, trainee)
    recorded = recorded_games(db)
    played = [record for record in recorded if record.id in unclaimed]
    for record in [only] if only else played:
        tallies: list[SittingTally] = []
        for other in played:
            if other.is_like(record):
                tallies += unclaimed.pop(other.id, [])
        if tallies:
            yield record, tallies


def _tallies_by_id(db: sqlite3.Connection, trainee: Trainee) -> dict[str, list[SittingTally]]:
    """A trainee's tallies, by the id of the recorded game."""
    rows = db.execute(
        """
        SELECT game, skill, mistake, started, count(*), sum(correct), sum(millis)
        FROM sittings JOIN answers ON sitting = id WHERE trainee = ? GROUP BY id, skill, mistake
        """,
        [trainee.key],
    )
    tallies = defaultdict(list)
    for game_id, skill, mistake, *totals in rows:
        tallies[game_id].append(SittingTally(skill, mistake, Period(*totals)))
    return tallies


def game_progress(
    record: GameRecord, tallies: Sequence[SittingTally], history: History, now: int
) -> GameProgress:
    mistakes: Counter[str] = Counter()
    for tally in tallies:
        if tally.mistake:
            mistakes[tally.mistake] += tally.period.answers
    titles = history.titles()
    due = [DueTopic(topic.skill, titles[topic]) for topic in history.due(now)]
    later = [memory.due for memory in history.memories().values() if memory.due > now]
    skills = _periods_by_skill(tallies)
    return GameProgress(record, skills, mistakes, due, min(later, default=None), history.level())


def _periods_by_skill(tallies: Iterable[SittingTally]) -> dict[str, list[Period]]:
    """The skills in their usual order, and then any that this version does not know."""
    parts: dict[str, list[Period]] = {skill: [] for skill in MIX}
    for tally in tallies:
        parts.setdefault(tally.skill, []).append(tally.period)
    return {skill: _gathered(_sittings(periods)) for skill, periods in parts.items() if periods}


def _sittings(parts: Iterable[Period]) -> list[Period]:
    """One period for each sitting, the earliest first. A sitting's parts share their start."""
    by_start = defaultdict(list)
    for part in parts:
        by_start[part.start].append(part)
    return [Period.over(by_start[start]) for start in sorted(by_start)]


def _gathered(sittings: Sequence[Period]) -> list[Period]:
    """A few periods, each of nearly the same number of sittings."""
    count = min(PERIODS, len(sittings))
    cuts = [number * len(sittings) // count for number in range(count + 1)]
    return [Period.over(sittings[start:stop]) for start, stop in pairwise(cuts)]
