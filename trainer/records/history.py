"""A trainee's history at a game: the topics that are due, the misses, and the level earned."""

import json
import sqlite3
from typing import NamedTuple

from rules.model.game import Game
from trainer.questions.base import Question
from trainer.questions.skills import NET_FOR
from trainer.records.identity import GameRecord, Trainee
from trainer.records.levels import earned_level
from trainer.records.relabelling.labellings import store_labelling
from trainer.records.relabelling.old_rows import StoredTopic
from trainer.records.relabelling.translation import Translation
from trainer.schedule import Grade, Memory, reviewed
from trainer.titles.topic_name import TopicId


class _Review(NamedTuple):
    """The latest review of a topic."""

    memory: Memory
    # The topic's title at the time.
    title: str


class History:
    """One trainee's history at one game, and at every recorded game that is like it.

    Make one for a whole sitting, since it works out how to read old rows only once.
    """

    def __init__(
        self, db: sqlite3.Connection, trainee: Trainee, record: GameRecord, game: Game | None
    ) -> None:
        """Takes the history of a recorded game. `game` is None where its file cannot be found."""
        self._db = db
        self._trainee = trainee
        self._record = record
        self._game = game
        self._translation = Translation(db, record, game)
        self._game_ids = json.dumps(list(self._translation.records))

    @classmethod
    def at(cls, db: sqlite3.Connection, trainee: Trainee, game: Game) -> "History":
        return cls(db, trainee, GameRecord.of(game), game)

    def memories(self) -> dict[TopicId, Memory]:
        return {topic: review.memory for topic, review in self._reviews().items()}

    def titles(self) -> dict[TopicId, str]:
        """The title of each topic in the history. One that the game has lost keeps its last."""
        titles = {topic: review.title for topic, review in self._reviews().items()}
        for topic, name in self._translation.present_topics.items():
            if topic in titles:
                titles[topic] = name.title
        return titles

    def due(self, now: int) -> list[TopicId]:
        """The topics that are due: the missed ones first, and then the weakest."""
        reviews = self._reviews()

        def urgency(topic: TopicId) -> tuple[bool, float, str, str]:
            memory, title = reviews[topic]
            name = self._translation.present_topics.get(topic)
            # Equals go in the order of their labelled keys, which is what seeds have always dealt.
            # So a new label can reorder them, though a reworded title cannot.
            spelling = name.key.labelled if name else title
            return not memory.missed, round(memory.stability, 1), topic.skill, spelling

        due = [topic for topic, review in reviews.items() if review.memory.due <= now]
        return sorted(due, key=urgency)

    def misses(self) -> set[TopicId]:
        """The topics whose last answer was wrong."""
        return {topic for topic, memory in self.memories().items() if memory.missed}

    def level(self) -> int:
        """The level that the trainee's answers about money have earned."""
        return earned_level(self._db, self._trainee.key, self._game_ids)

    def record_review(self, question: Question, rating: int, now: int) -> None:
        """Moves a topic's schedule on by one answer, within the caller's transaction.

        A case that is settled rightly bet by bet also counts for its net, if that is scheduled.
        """
        assert self._game
        memories = self.memories()
        topics = [question.topic_id]
        if question.skill in NET_FOR and rating != Grade.WRONG:
            net = question.topic_id._replace(skill=NET_FOR[question.skill])
            if net in memories:
                topics.append(net)
        for topic in topics:
            memory = reviewed(memories.get(topic), rating, now)
            row = (self._trainee.key, self._record.id, *topic, *memory, question.topic.title)
            blanks = ",".join("?" * len(row))
            self._db.execute(f"REPLACE INTO schedule VALUES ({blanks})", row)
        store_labelling(self._db, self._record.id, self._game, now)

    def _reviews(self) -> dict[TopicId, _Review]:
        """The latest review of each topic, whichever recorded game and spelling it is under."""
        # A review may bear the very time of the one before it, so version 1 loses a tie.
        rows = self._db.execute(
            f"""
            SELECT game, skill, topic, title, {", ".join(Memory._fields)} FROM schedule
            WHERE trainee = ? AND game IN (SELECT value FROM json_each(?))
            ORDER BY reviewed, title IS NOT NULL
            """,
            (self._trainee.key, self._game_ids),
        ).fetchall()
        reviews = {}
        for game_id, skill, key, title, *memory in rows:
            is_of_version_1 = title is None
            if is_of_version_1:
                topic = self._translation.topic(game_id, StoredTopic(skill, key))
                reviews[topic] = _Review(Memory(*memory), key)
            else:
                reviews[TopicId(skill, key)] = _Review(Memory(*memory), title)
        return reviews
