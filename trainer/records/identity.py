"""Who a trainee is and which game a record is of, whatever the spelling or the PC."""

import hashlib
import json
import sqlite3
import unicodedata
from typing import NamedTuple

from rules.basics.errors import InputError
from rules.comparing.fingerprint import fingerprint
from rules.loading.loader import load_game
from rules.model.game import Game

MOST_LETTERS = 100


class Trainee(NamedTuple):
    key: str
    name: str

    @classmethod
    def named(cls, typed: str) -> "Trainee":
        name = " ".join(unicodedata.normalize("NFC", typed).split())
        if not name or len(name) > MOST_LETTERS:
            raise InputError(f"A trainee's name needs 1 to {MOST_LETTERS} letters.")
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
            raise InputError("The trainee's name holds a character that cannot be printed.")
        return cls(name.casefold(), name)


class GameRecord(NamedTuple):
    id: str
    name: str
    source: str
    fingerprint: str

    @classmethod
    def of(cls, game: Game) -> "GameRecord":
        source = game.origin.source.encode(errors="replace").decode()
        fields = (game.name, source, fingerprint(game))
        return cls(hashlib.sha256(json.dumps(fields).encode()).hexdigest()[:16], *fields)

    def is_like(self, other: "GameRecord") -> bool:
        """The same game, though it may have been renamed, moved or edited."""
        return any(ours == theirs for ours, theirs in zip(self[1:], other[1:], strict=True))


def recorded_games(db: sqlite3.Connection) -> list[GameRecord]:
    """The one last played comes first."""
    rows = db.execute(
        "SELECT games.id, name, source, fingerprint FROM games JOIN sittings ON game = games.id"
        " GROUP BY games.id ORDER BY max(started) DESC"
    )
    return [GameRecord(*row) for row in rows]


def ids_like(db: sqlite3.Connection, game: GameRecord) -> str:
    """For `IN (SELECT value FROM json_each(?))`."""
    return json.dumps([game.id, *(each.id for each in recorded_games(db) if each.is_like(game))])


def reload(record: GameRecord, others: list[GameRecord]) -> Game | None:
    """The game as its file stands now. Another PC's record is matched to a file on this one."""
    for source in dict.fromkeys(each.source for each in [record, *others] if each.is_like(record)):
        try:
            return load_game(source)
        except InputError:
            continue
    return None
