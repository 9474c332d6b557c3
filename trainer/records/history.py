"""What a trainee's past answers say about the next drill."""

import sqlite3

from rules.model.game import Game
from trainer.dealing.cases import money_cases
from trainer.dealing.stakes import LEVELS
from trainer.questions.base import Question
from trainer.questions.skills import topics
from trainer.records.identity import GameRecord, Trainee, ids_like
from trainer.schedule import Memory, reviewed
from trainer.topic_name import TopicId

# Right answers about money, among the latest, that earn each level above the first.
_LATEST, _NEEDED = 40, (15, 35)


class History:
    """One trainee's history at one game."""

    def __init__(
        self, db: sqlite3.Connection, trainee: Trainee, record: GameRecord, game: Game | None
    ) -> None:
        self._db = db
        self._record = record
        self._whose = trainee.key, ids_like(db, record)
        known = topics(game, money_cases(game)) if game else []
        self._names = {topic.id: topic.name for topic in known}
        self._stable = {topic.name.key.labelled: topic.name.key.stable for topic in known}

    @classmethod
    def at(cls, db: sqlite3.Connection, trainee: Trainee, game: Game) -> "History":
        return cls(db, trainee, GameRecord.of(game), game)

    def title(self, topic: TopicId) -> str:
        return self._names[topic].title if topic in self._names else topic.key

    def record_review(self, question: Question, rating: int, now: int) -> None:
        """Moves a topic's schedule on by one answer, within the caller's transaction."""
        memory = reviewed(self.memories().get(question.topic_id), rating, now)
        row = (self._whose[0], self._record.id, *question.topic_id, *memory)
        self._db.execute(f"REPLACE INTO schedule VALUES ({','.join('?' * len(row))})", row)

    def memories(self) -> dict[TopicId, Memory]:
        rows = self._db.execute(
            f"SELECT skill, topic, {', '.join(Memory._fields)} FROM schedule"
            " WHERE trainee = ? AND game IN (SELECT value FROM json_each(?)) ORDER BY reviewed",
            self._whose,
        )
        return {
            TopicId(skill, self._stable.get(topic, topic)): Memory(*fields)
            for skill, topic, *fields in rows
        }

    def due(self, now: int) -> list[TopicId]:
        """The weakest first."""
        due = {key: each for key, each in self.memories().items() if each.due <= now}
        return sorted(
            due,
            key=lambda key: (
                not due[key].missed,
                round(due[key].stability, 1),
                key.skill,
                self.title(key),
            ),
        )

    def misses(self) -> set[TopicId]:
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
