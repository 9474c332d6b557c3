"""Who a trainee is and which game a record is of, whatever the spelling or the PC."""

import hashlib
import json
import sqlite3
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from rules.basics.errors import InputError
from rules.comparing.fingerprint import fingerprint
from rules.loading.loader import load_game
from rules.model.game import Game

MOST_LETTERS = 100

# Unicode's categories for control characters and for halves of surrogate pairs.
_UNPRINTABLE = ("Cc", "Cs")
_ID_LETTERS = 16


def one_line(typed: str, what: str) -> str:
    """A name or a number with single spaces. An error begins with `what`."""
    text = " ".join(unicodedata.normalize("NFC", typed).split())
    if not text or len(text) > MOST_LETTERS:
        raise InputError(f"{what} needs 1 to {MOST_LETTERS} letters.")
    if any(unicodedata.category(letter) in _UNPRINTABLE for letter in text):
        raise InputError(f"{what} holds a character that cannot be printed.")
    return text


class Trainee(NamedTuple):
    """A person who drills. Names that differ only in case or spacing are one trainee."""

    # What the records know them by.
    key: str
    # As they typed it.
    name: str

    @classmethod
    def named(cls, typed: str) -> "Trainee":
        """A trainee by their name alone. `people.directory.trainee_for` asks the records."""
        name = one_line(typed, "A trainee's name")
        return cls(name.casefold(), name)


class GameRecord(NamedTuple):
    """A recorded game: one name, in one file, with one set of rules. Labels are no part of it."""

    # A hash of the other three, and so the same on every PC.
    id: str
    name: str
    # A bundled game's name, or a full path.
    source: str
    fingerprint: str

    @classmethod
    def of(cls, game: Game) -> "GameRecord":
        # A path may hold bytes that are not text, and SQLite stores only text.
        source = game.origin.source.encode(errors="replace").decode()
        rules = fingerprint(game)
        digest = hashlib.sha256(json.dumps([game.name, source, rules]).encode()).hexdigest()
        return cls(digest[:_ID_LETTERS], game.name, source, rules)

    def is_like(self, other: "GameRecord") -> bool:
        """Whether it is the same game, though it may have been renamed, moved or edited."""
        return (
            self.name == other.name
            or self.source == other.source
            or self.fingerprint == other.fingerprint
        )


def recorded_games(db: sqlite3.Connection) -> list[GameRecord]:
    """Every game that has had a sitting, the one last played first."""
    rows = db.execute(
        """
        SELECT games.id, name, source, fingerprint FROM games JOIN sittings ON game = games.id
        GROUP BY games.id ORDER BY max(started) DESC
        """
    )
    return [GameRecord(*row) for row in rows]


def records_like(db: sqlite3.Connection, record: GameRecord) -> list[GameRecord]:
    """A game's record, written yet or not, and then the others that share its history."""
    alike = [other for other in recorded_games(db) if other.is_like(record)]
    return list(dict.fromkeys([record, *alike]))


def reload(record: GameRecord, others: list[GameRecord]) -> Game | None:
    """The game as its file stands now. Another PC's record is matched to a file on this one."""
    sources = [other.source for other in others if other.is_like(record)]
    for source in dict.fromkeys([record.source, *sources]):
        with suppress(InputError):
            return load_game(source)
    return None
