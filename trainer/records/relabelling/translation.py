"""Gives the stable key of each topic and outcome that version 1 of the records stored."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from rules.comparing.fingerprint import fingerprint
from rules.keys.key import Key
from rules.model.game import Game
from trainer.dealing.cases import money_cases
from trainer.questions.skills import topics
from trainer.records.identity import GameRecord, records_like
from trainer.records.relabelling.evidence import Evidence
from trainer.records.relabelling.labellings import (
    Labelling,
    inherited_labellings,
    labelling_in_file,
    labelling_of,
    standard_labelling,
    stored_labellings,
    unshared,
)
from trainer.records.relabelling.meanings import (
    meanings_under_other_rules,
    meanings_under_the_same_rules,
    merged,
)
from trainer.records.relabelling.old_rows import OldRows, StoredTopic, stored_topics
from trainer.records.relabelling.readings import KeyReader, Reading, agreeing, rephrased, respelled
from trainer.titles.topic_name import TopicId, TopicName


class _Glossary(NamedTuple):
    """How to read the old rows of one recorded game."""

    meanings: Labelling
    stable_keys: dict[StoredTopic, str]


class Translation:
    """Translates the old rows of every recorded game that shares one game's history.

    Each recorded game is worked out once, when one of its rows is first asked for. A key that
    cannot be told for certain keeps its label, and so stays a topic or an outcome of its own.
    """

    def __init__(self, db: sqlite3.Connection, record: GameRecord, game: Game | None) -> None:
        """Reads no rows yet. `game` is None where its file cannot be found."""
        self._db = db
        self._game = game
        self._source = record.source
        self.records = {like.id: like for like in records_like(db, record)}
        self._glossaries: dict[str, _Glossary] = {}
        self._labellings_by_source: dict[str, Labelling] = {}

    @cached_property
    def present_topics(self) -> dict[TopicId, TopicName]:
        """Every topic that the game has now."""
        if not self._game:
            return {}
        return {topic.id: topic.name for topic in topics(self._game, money_cases(self._game))}

    def topic(self, game_id: str, stored: StoredTopic) -> TopicId:
        if game_id in self._glossaries and stored not in self._glossaries[game_id].stable_keys:
            # The row has been merged in since this game was worked out.
            del self._glossaries[game_id]
        stable_keys = self._glossary(game_id).stable_keys
        return TopicId(stored.skill, stable_keys.get(stored, stored.labelled))

    def outcome(self, game_id: str, stored: str, outcomes: KeyReader) -> str:
        """The stable key of an outcome. `outcomes` reads all those of the same opening bet."""
        readings = outcomes.readings(stored)
        if not readings:
            # The file may now put one of its conditions in another way.
            return rephrased(stored)
        stable = _only_key(readings)
        if stable is None:
            stable = _only_key(agreeing(readings, self._glossary(game_id).meanings))
        return stored if stable is None else stable

    def _glossary(self, game_id: str) -> _Glossary:
        if game_id not in self._glossaries:
            self._glossaries[game_id] = self._work_out(self.records[game_id])
        return self._glossaries[game_id]

    def _work_out(self, record: GameRecord) -> _Glossary:
        game = self._game
        if game is None:
            meanings = merged(self._stored_labellings(record))
            return _Glossary(meanings, _all_respelled(stored_topics(self._db, record.id), meanings))
        evidence = Evidence.of(OldRows(self._db, record.id, game, self._readers))
        if self._has_the_present_labels(record, game, evidence):
            return _Glossary(labelling_of(game), self._stable_keys_today)
        return self._from_the_evidence(record, game, evidence)

    def _has_the_present_labels(self, record: GameRecord, game: Game, evidence: Evidence) -> bool:
        """Whether all is as if no label had ever changed, so that no other file need be loaded."""
        present = labelling_of(game)
        likeliest = next(self._labellings(record, game))
        return (
            likeliest == present
            and all(topic in self._stable_keys_today for topic in evidence.rows.topics)
            and not evidence.contradicts(present)
        )

    def _from_the_evidence(self, record: GameRecord, game: Game, evidence: Evidence) -> _Glossary:
        known = list(self._labellings(record, game))
        has_the_same_rules = record.fingerprint == self._fingerprint
        if has_the_same_rules:
            meanings = meanings_under_the_same_rules(evidence, known)
        else:
            known += self._meanings_under_the_present_rules()
            meanings = meanings_under_other_rules(game, evidence, known)
        stable_keys = _all_respelled(evidence.rows.topics, meanings)
        for topic, readings in evidence.rows.readings.items():
            possible = agreeing(readings, meanings)
            if has_the_same_rules:
                # One row may tell its own bet, though its label moved from one bet to another.
                stable = _only_key(possible if possible else readings)
            else:
                stable = _only_key(_fully_known(possible, meanings))
            if stable is not None:
                stable_keys[topic] = stable
        return _Glossary(meanings, stable_keys)

    # The game as it is now.

    @cached_property
    def _fingerprint(self) -> str:
        assert self._game
        return fingerprint(self._game)

    @cached_property
    def _stable_keys_today(self) -> dict[StoredTopic, str]:
        """Each topic as version 1 would store it under the present labels, with its stable key.

        Topics that a shared label makes alike are left out.
        """
        pairs = []
        for topic, name in self.present_topics.items():
            pairs.append((StoredTopic(topic.skill, name.key.labelled), topic.key))
        return unshared(pairs)

    @cached_property
    def _readers(self) -> dict[str, KeyReader]:
        """A reader of each skill's topics."""
        assert self._game
        keys: dict[str, list[Key]] = defaultdict(list)
        for topic, name in self.present_topics.items():
            keys[topic.skill].append(name.key)
        return {skill: KeyReader(self._game, keys[skill]) for skill in keys}

    # The labels that it has had.

    def _labellings(self, record: GameRecord, game: Game) -> Iterator[Labelling]:
        """Every labelling that a recorded game's rows may be in, the likeliest first."""
        yield from stored_labellings(self._db, record.source)
        if in_its_own_file := self._labelling_in(record.source, game):
            yield in_its_own_file
        yield from stored_labellings(self._db, self._source)
        yield labelling_of(game)
        yield from self._stored_labellings(record)
        yield from inherited_labellings(game)
        yield standard_labelling(game)
        for other in self.records.values():
            yield self._labelling_in(other.source, game)

    def _stored_labellings(self, record: GameRecord) -> Iterator[Labelling]:
        """Those that were noted for one recorded game's file, and then for the others'."""
        sources = [like.source for like in self.records.values()]
        for source in dict.fromkeys([record.source, *sources]):
            yield from stored_labellings(self._db, source)

    def _labelling_in(self, source: str, game: Game) -> Labelling:
        if source == game.origin.source:
            return labelling_of(game)
        if source not in self._labellings_by_source:
            self._labellings_by_source[source] = labelling_in_file(source)
        return self._labellings_by_source[source]

    def _meanings_under_the_present_rules(self) -> Iterator[Labelling]:
        """What labels are found to mean where the rows can be trusted to tell."""
        for record in self.records.values():
            if record.fingerprint == self._fingerprint:
                yield self._glossary(record.id).meanings


def _all_respelled(stored: Sequence[StoredTopic], meanings: Labelling) -> dict[StoredTopic, str]:
    return {topic: respelled(topic.labelled, meanings) for topic in stored}


def _fully_known(readings: Sequence[Reading], meanings: Labelling) -> list[Reading]:
    return [reading for reading in readings if reading.labelling.keys() <= meanings.keys()]


def _only_key(readings: Sequence[Reading]) -> str | None:
    """The stable key that some readings give, or None unless they give exactly one."""
    stable_keys = {reading.stable for reading in readings}
    if len(stable_keys) != 1:
        return None
    return stable_keys.pop()
