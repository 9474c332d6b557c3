"""Reads the version 1 rows of one recorded game, of all its trainees."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from rules.keys.topics import NO_LONGER_LISTED
from rules.model.bets import Role
from rules.model.game import Game
from trainer.records.relabelling.labellings import Label
from trainer.records.relabelling.readings import KeyReader, Reading

# This many sittings show a label's use well enough, and more would slow the start of a drill.
_MOST_SITTINGS = 100

# Sittings of later versions hold no labels, so they show nothing about them.
_OLD_SITTINGS = "SELECT id FROM sittings WHERE game = ? AND version = 1 ORDER BY started LIMIT ?"


class StoredTopic(NamedTuple):
    """A topic as version 1 stored it."""

    skill: str
    labelled: str


def stored_topics(db: sqlite3.Connection, game_id: str) -> list[StoredTopic]:
    """Every topic that version 1 scheduled in a recorded game. Its rows have no title."""
    query = "SELECT DISTINCT skill, topic FROM schedule WHERE game = ? AND title IS NULL"
    return [StoredTopic(*row) for row in db.execute(query, [game_id])]


class OldRows:
    """The stored topics and payments of one recorded game, read against a game as it is now."""

    def __init__(
        self,
        db: sqlite3.Connection,
        game_id: str,
        game: Game,
        readers: Mapping[str, KeyReader],
    ) -> None:
        """Reads the topics. `readers` has a reader of the game's present ones for each skill."""
        self._db = db
        self._game_id = game_id
        self._game = game
        self.topics = stored_topics(db, game_id)
        self.readings: dict[StoredTopic, list[Reading]] = {}
        for topic in self.topics:
            # A dropped line was stored under the labels of the game that it was dropped from.
            is_of_another_game = topic.labelled.endswith(NO_LONGER_LISTED)
            if topic.skill in readers and not is_of_another_game:
                self.readings[topic] = readers[topic.skill].readings(topic.labelled)

    def labels_in_the_same_sittings(self, label: Label) -> set[Label]:
        """The other labels in the sittings that used one. They stood for other bets or hands."""
        with_it = [topic.labelled for topic in self.readings if label in self._labels_in(topic)]
        rows = self._db.execute(
            f"""
            SELECT DISTINCT skill, topic FROM answers WHERE sitting IN (
                SELECT sitting FROM answers
                WHERE sitting IN ({_OLD_SITTINGS})
                AND topic IN (SELECT value FROM json_each(?))
            )
            """,
            (self._game_id, _MOST_SITTINGS, json.dumps(with_it)),
        )
        labels: set[Label] = set()
        for row in rows:
            labels.update(self._labels_in(StoredTopic(*row)))
        return labels - {label}

    def opening_bets_paid(self) -> set[str]:
        """The opening bets that trainees settled. Payments have always held these by name."""
        return {bet for bet, _ in self._outcomes}

    def _labels_in(self, topic: StoredTopic) -> set[Label]:
        return set(names_by_label(self.readings.get(topic, ())))

    def fits_payments(self, label: Label, name: str) -> bool:
        """Whether a bet was on the table wherever the payments show that a label's bet was."""
        bet = self._game.bets[name]
        on_the_table = self._always_on_the_table.get(label)
        if on_the_table is not None and bet.opened_by not in on_the_table:
            return False
        # An outcome holds the label of each bet that follows the opening bet and has a paytable.
        for opening_bet, outcome in self._outcomes:
            if f": {label.text} on " in outcome or f"; {label.text} on " in outcome:
                return bet.role is not Role.OPENING and bet.opened_by == opening_bet
        return True

    @cached_property
    def _always_on_the_table(self) -> dict[Label, set[str]]:
        """For each label, the opening bets that were settled in every question on its topics."""
        rows = self._db.execute(
            f"""
            SELECT DISTINCT skill, topic, json_group_array(DISTINCT bet)
            FROM payments JOIN answers USING (sitting, number)
            WHERE sitting IN ({_OLD_SITTINGS}) GROUP BY sitting, number
            """,
            (self._game_id, _MOST_SITTINGS),
        )
        always: dict[Label, set[str]] = {}
        for skill, topic, bets in rows:
            settled = set(json.loads(bets))
            for label in self._labels_in(StoredTopic(skill, topic)):
                always[label] = always.get(label, settled) & settled
        return always

    @cached_property
    def _outcomes(self) -> list[tuple[str, str]]:
        """Each opening bet and outcome that was paid."""
        return self._db.execute(
            f"SELECT DISTINCT bet, outcome FROM payments WHERE sitting IN ({_OLD_SITTINGS})",
            (self._game_id, _MOST_SITTINGS),
        ).fetchall()


def names_by_label(readings: Iterable[Reading]) -> dict[Label, set[str]]:
    """What each label could stand for, going by the readings of one topic."""
    names = defaultdict(set)
    for reading in readings:
        for label, name in reading.labelling.items():
            names[label].add(name)
    return names
