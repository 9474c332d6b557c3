"""Where a trainee stands in a course, as the records hold it.

A row is written each time a step is mastered, and each time the course is begun again. None is
ever changed, so the rows of several PCs merge in any order.
"""

import sqlite3
from collections.abc import Iterable
from enum import StrEnum

from rules.model.game import Game
from trainer.learning.step import Step
from trainer.records.database import transaction
from trainer.records.identity import GameRecord, Trainee
from trainer.records.people.directory import filed_under

# The step of a row that begins the course again.
_RESTART = ""


class Standing(StrEnum):
    """How a trainee stands with one step. The JSON keeps these spellings."""

    TO_DO = "to do"
    MASTERED = "mastered"
    # It was mastered, and then its rule was changed.
    CHANGED = "changed"


class Standings:
    """One trainee's rows for a game, under any name, file or rules that it has had."""

    def __init__(self, db: sqlite3.Connection, trainee: Trainee, game: Game) -> None:
        self._db = db
        self._trainee = trainee
        self._game = GameRecord.of(game)

    def of(self, steps: Iterable[Step]) -> list[Standing]:
        rows = self._rows()
        restarted = max((at for step, _, at in rows if step == _RESTART), default=-1)
        digests: dict[str, set[str]] = {}
        for key, digest, at in rows:
            if at > restarted:
                digests.setdefault(key, set()).add(digest)
        standings = []
        for step in steps:
            if step.key not in digests:
                standings.append(Standing.TO_DO)
            elif step.digest in digests[step.key]:
                standings.append(Standing.MASTERED)
            else:
                standings.append(Standing.CHANGED)
        return standings

    def master(self, step: Step, now: float) -> None:
        self._add(step.key, step.digest, now)

    def restart(self, now: float) -> None:
        self._add(_RESTART, "", now)

    @property
    def _key(self) -> str:
        """What the trainee is filed under now. They may be renamed or merged during a lesson."""
        return filed_under(self._db, self._trainee.key)

    def _rows(self) -> list[tuple[str, str, int]]:
        rows = self._db.execute(
            """
            SELECT step, digest, at, games.id, name, source, fingerprint
            FROM lessons JOIN games ON game = games.id WHERE trainee = ?
            """,
            (self._key,),
        )
        return [row[:3] for row in rows if GameRecord(*row[3:]).is_like(self._game)]

    def _add(self, key: str, digest: str, now: float) -> None:
        with transaction(self._db):
            # The trainee may have been renamed or merged since the course was opened.
            self._trainee = self._trainee._replace(key=filed_under(self._db, self._trainee.key))
            # A row comes after all that this PC knows of, even if another PC's clock was ahead.
            at = max([int(now), *(earlier + 1 for _, _, earlier in self._rows())])
            self._db.execute(
                "INSERT OR IGNORE INTO trainees (key, name) VALUES (?, ?)",
                (self._key, self._trainee.name),
            )
            self._db.execute("INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?)", self._game)
            row = (self._key, self._game.id, key, digest, at)
            self._db.execute("INSERT INTO lessons VALUES (?, ?, ?, ?, ?)", row)
