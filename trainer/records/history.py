"""What a trainee's past answers say about the next drill."""

import sqlite3

from trainer.dealing.stakes import LEVELS
from trainer.records.identity import GameRecord, Trainee, ids_like
from trainer.schedule import Memory

Key = tuple[str, str]

# Right answers about money, among the latest, that earn each level above the first.
_LATEST, _NEEDED = 40, (15, 35)


class History:
    """One trainee's history at one game."""

    def __init__(self, db: sqlite3.Connection, trainee: Trainee, game: GameRecord) -> None:
        self._db = db
        self._whose = trainee.key, ids_like(db, game)

    def memories(self) -> dict[Key, Memory]:
        rows = self._db.execute(
            f"SELECT skill, topic, {', '.join(Memory._fields)} FROM schedule"
            " WHERE trainee = ? AND game IN (SELECT value FROM json_each(?)) ORDER BY reviewed",
            self._whose,
        )
        return {(skill, topic): Memory(*fields) for skill, topic, *fields in rows}

    def due(self, now: int) -> list[Key]:
        """The weakest first."""
        due = {key: each for key, each in self.memories().items() if each.due <= now}
        return sorted(due, key=lambda key: (not due[key].missed, round(due[key].stability, 1), key))

    def misses(self) -> set[Key]:
        """The topics whose last answer was wrong."""
        return {key for key, memory in self.memories().items() if memory.missed}

    def level(self) -> int:
        (right,) = self._db.execute(
            "SELECT total(correct) FROM (SELECT correct FROM answers WHERE sitting IN ("
            "  SELECT id FROM sittings"
            "  WHERE trainee = ?1 AND game IN (SELECT value FROM json_each(?2))"
            "  ORDER BY started DESC LIMIT ?3"
            ") AND skill IN ('bet', 'payout', 'table') ORDER BY at DESC, number DESC LIMIT ?3)",
            (*self._whose, _LATEST),
        ).fetchone()
        return LEVELS[sum(right >= needed for needed in _NEEDED)]
