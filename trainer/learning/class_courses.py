"""How far each trainee has come in each course that the class has begun."""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from rules.model.game import Game
from trainer.learning.outline import steps_of
from trainer.learning.standing import Standing, Standings
from trainer.records.identity import GameRecord, Trainee, reload
from trainer.records.people.directory import Person


class ClassCourse(NamedTuple):
    """One game's course, and how many of its steps each trainee has mastered."""

    game_name: str
    steps: int
    # By the trainee's key.
    mastered: dict[str, int]


def class_courses(
    db: sqlite3.Connection, people: Sequence[Person], only: Game | None = None
) -> list[ClassCourse]:
    """The courses in which any of these people has mastered a step, or `only` that one."""
    courses = []
    for game in _games_taught(db, only):
        steps = steps_of(game)
        mastered = {}
        for person in people:
            standings = Standings(db, Trainee(person.key, person.name), game).of(steps)
            mastered[person.key] = standings.count(Standing.MASTERED)
        if any(mastered.values()):
            courses.append(ClassCourse(game.name, len(steps), mastered))
    return courses


def _games_taught(db: sqlite3.Connection, only: Game | None) -> list[Game]:
    """Each as its file now stands. One whose file is not on this PC has no steps to count."""
    rows = db.execute(
        """
        SELECT games.id, name, source, fingerprint FROM games JOIN lessons ON game = games.id
        GROUP BY games.id ORDER BY min(at)
        """
    )
    taught = [GameRecord(*row) for row in rows]
    if only:
        return [only] if any(map(GameRecord.of(only).is_like, taught)) else []
    games: dict[GameRecord, Game] = {}
    for record in taught:
        if not any(map(record.is_like, games)) and (game := reload(record, taught)):
            games[record] = game
    return list(games.values())
