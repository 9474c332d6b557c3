"""The roster: every trainee's totals, mistakes and exams."""

import json
import sqlite3
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from rules.basics.errors import InputError
from rules.basics.numbers import percent
from rules.loading.lineage import GAMES, bundled_games, locate
from rules.loading.loader import load_game
from rules.model.game import Game
from trainer.progress.grid import Exam, exam_headings
from trainer.progress.skills import Period
from trainer.records.attempts import Attempt, attempts
from trainer.records.identity import GameRecord, recorded_games, reload
from trainer.records.people.directory import Person, everyone, in_intake
from trainer.wording import day

# How the rules of an exam stand now. JSON and exported sheets show these spellings.
CURRENT = "current"
CHANGED = "rules changed"
UNKNOWN = "rules not found"


class ExamStanding(NamedTuple):
    """An attempt at an exam, and whether the rules that it was on still stand."""

    attempt: Attempt
    # CURRENT, CHANGED or UNKNOWN.
    rules: str

    @property
    def holds(self) -> bool:
        """Whether it is a pass that is not known to have lapsed."""
        return self.attempt.passed and self.rules != CHANGED

    @property
    def is_lapsed(self) -> bool:
        return self.attempt.passed and self.rules == CHANGED


@dataclass(frozen=True)
class Member:
    """One trainee's line in the roster."""

    person: Person
    # In milliseconds since 1970. None for one who has not begun.
    last_seen: int | None
    # None for one who has answered nothing.
    total: Period | None
    mistakes: Counter[str]
    # The earliest first.
    exams: list[ExamStanding]

    @property
    def name(self) -> str:
        return self.person.name

    @property
    def totals_as_text(self) -> list[str]:
        """The cells that a roster shows: answers, the share right, seconds each, and last seen."""
        last_seen = "" if self.last_seen is None else day(self.last_seen)
        total = self.total
        if not total:
            return ["0", "", "", last_seen]
        return [f"{total.answers:,}", percent(total.accuracy, 0), total.seconds_text, last_seen]

    @property
    def passes(self) -> list[ExamStanding]:
        """One pass for each exam at each game: the latest on the present rules, or the latest."""
        latest_first = [exam for exam in reversed(self.exams) if exam.attempt.passed]
        current_first = sorted(latest_first, key=lambda exam: exam.rules != CURRENT)
        passes: list[ExamStanding] = []
        for exam in current_first:
            if not any(_is_same_exam(exam.attempt, kept.attempt) for kept in passes):
                passes.append(exam)
        return passes

    def result_in(self, exam: Exam) -> ExamStanding | None:
        """The latest pass that still holds, or else the latest attempt, if there is one."""
        sat = [standing for standing in self.exams if Exam.of(standing.attempt) == exam]
        holding = [standing for standing in sat if standing.holds]
        if holding:
            return holding[-1]
        return sat[-1] if sat else None


class Retest(NamedTuple):
    """A trainee whose pass in an exam is on rules that no longer stand."""

    person: Person
    attempt: Attempt


class ClassMistake(NamedTuple):
    """A kind of mistake, with how often it was made and by how many trainees."""

    mistake: str
    times: int
    trainees: int


@dataclass(frozen=True)
class Roster:
    """The whole class."""

    members: list[Member]
    retests: list[Retest]

    @property
    def exams(self) -> dict[Exam, str]:
        """The columns of the grid, with their headings."""
        return exam_headings(exam.attempt for member in self.members for exam in member.exams)

    @property
    def mistakes(self) -> list[ClassMistake]:
        """The class's mistakes, the commonest first."""
        made: Counter[str] = Counter()
        makers: Counter[str] = Counter()
        for member in self.members:
            made += member.mistakes
            makers.update(member.mistakes.keys())
        return [ClassMistake(kind, times, makers[kind]) for kind, times in made.most_common()]


def roster(db: sqlite3.Connection, only: Game | None = None, intake: str | None = None) -> Roster:
    """The class at every game, or at `only` one, and of every intake or of one.

    Passes are held against `only`, or else against each game's file as it now stands. Those at
    the game that `only` extends are held against it too.
    """
    games = recorded_games(db)
    replaced: list[GameRecord] = []
    parent = _parent_of(only) if only else None
    if only:
        record = GameRecord.of(only)
        if parent:
            replaced = [game for game in games if game.is_like(parent) and not game.is_like(record)]
        games = [game for game in games if game.is_like(record)]
    # A bundled game is the start of many tables, so its own class is not that of each of them.
    replaces_a_house_table = parent is not None and parent.source not in bundled_games()
    exams = _exams_by_trainee(db, games + replaced, only)
    answers = _answers_by_trainee(db, games)
    members = []
    retests = []
    for person in in_intake(everyone(db), intake):
        sat = exams[person.key]
        retests += [Retest(person, attempt) for attempt in _lapsed(sat, is_one_table=bool(only))]
        shown = [exam for exam in sat if exam.attempt.game in games]
        if replaces_a_house_table:
            shown = [exam for exam in sat if exam.attempt.passed or exam in shown]
        if shown or answers[person.key] or person.is_enrolled:
            members.append(_member(person, answers[person.key], shown))
    return Roster(members, retests)


def _parent_of(game: Game) -> GameRecord | None:
    """The game that a variant extends. None too where that file is not a whole game."""
    if game.origin.parent is None:
        return None
    folder = GAMES if game.origin.source in bundled_games() else Path(game.origin.source).parent
    try:
        return GameRecord.of(load_game(str(locate(game.origin.parent, folder))))
    except InputError:
        return None


def _is_same_exam(one: Attempt, other: Attempt, *, is_one_table: bool = False) -> bool:
    return one.blueprint == other.blueprint and (is_one_table or one.game.is_like(other.game))


def _lapsed(exams: list[ExamStanding], *, is_one_table: bool) -> list[Attempt]:
    """The latest lapsed pass in each exam that has not been passed on the present rules."""
    held = [exam.attempt for exam in exams if exam.holds]
    lapsed: list[Attempt] = []
    for exam in reversed(exams):
        is_covered = any(
            _is_same_exam(exam.attempt, other, is_one_table=is_one_table) for other in held + lapsed
        )
        if exam.is_lapsed and not is_covered:
            lapsed.append(exam.attempt)
    return lapsed


def _exams_by_trainee(
    db: sqlite3.Connection, games: list[GameRecord], only: Game | None
) -> dict[str, list[ExamStanding]]:
    exams = defaultdict(list)
    present: dict[GameRecord, Game | None] = {}
    # A whole class sits on the same rules, so they are compared once.
    rules: dict[tuple[GameRecord, str | None, str | None], str] = {}
    keys = dict(db.execute("SELECT id, trainee FROM exams JOIN sittings ON id = sitting"))
    for attempt in attempts(db):
        # An exam that has only just begun may have no key yet.
        if attempt.game not in games or attempt.id not in keys:
            continue
        if attempt.game not in present:
            present[attempt.game] = only or reload(attempt.game, games)
        sat_on = (attempt.game, attempt.rules_digest, attempt.other_names)
        if sat_on not in rules:
            rules[sat_on] = _how_the_rules_stand(attempt, present[attempt.game])
        exams[keys[attempt.id]].append(ExamStanding(attempt, rules[sat_on]))
    return exams


def _how_the_rules_stand(attempt: Attempt, present: Game | None) -> str:
    if present is None:
        return UNKNOWN
    return CURRENT if attempt.was_sat_on(present) else CHANGED


def _answers_by_trainee(
    db: sqlite3.Connection, games: list[GameRecord]
) -> dict[str, dict[str | None, Period]]:
    """Each trainee's answers by their mistake. Here a period starts at its latest answer."""
    rows = db.execute(
        """
        SELECT trainee, mistake,
            max(coalesce(at, started)), count(number), total(correct), total(millis)
        FROM sittings LEFT JOIN answers ON sitting = id
        WHERE game IN (SELECT value FROM json_each(?)) GROUP BY trainee, mistake
        """,
        [json.dumps([game.id for game in games])],
    )
    answers: dict[str, dict[str | None, Period]] = defaultdict(dict)
    for key, mistake, *totals in rows:
        answers[key][mistake] = Period(*map(int, totals))
    return answers


def _member(
    person: Person, by_mistake: dict[str | None, Period], exams: list[ExamStanding]
) -> Member:
    total = None
    if any(period.answers for period in by_mistake.values()):
        total = Period.over(by_mistake.values())
    mistakes = Counter({kind: period.answers for kind, period in by_mistake.items() if kind})
    times = [period.start for period in by_mistake.values()]
    times += [exam.attempt.started for exam in exams]
    return Member(person, max(times, default=None), total, mistakes, exams)
