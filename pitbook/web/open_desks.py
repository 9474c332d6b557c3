"""Keeps a desk open for each trainee, so that a quiz is not replayed at every request."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pitbook.web.desk import Desk
from rules.basics.errors import InputError
from trainer.records.identity import Trainee
from trainer.records.people.joining import keys_with


class _OpenDesk(NamedTuple):
    """A desk, with who its trainee was when it was opened."""

    desk: Desk
    trainee: Trainee
    keys: set[str]


class OpenDesks:
    """The desks that are open. Closing one loses nothing. The caller holds the room's lock."""

    def __init__(self, db: sqlite3.Connection, open_desk: Callable[[Trainee], Desk]) -> None:
        self._db = db
        self._open_desk = open_desk
        self._by_key: dict[str, _OpenDesk] = {}

    @contextmanager
    def of(self, trainee: Trainee) -> Iterator[Desk]:
        """A trainee's desk, which is opened afresh if they have been renamed or merged."""
        keys = keys_with(self._db, trainee.key)
        opened = self._by_key.get(trainee.key)
        if opened is None or opened.trainee != trainee or opened.keys != keys:
            opened = _OpenDesk(self._open_desk(trainee), trainee, keys)
            self._by_key[trainee.key] = opened
        try:
            yield opened.desk
        except InputError:
            raise
        except Exception:
            # The desk may be ahead of the records, which a new one starts from.
            self.close(trainee.key)
            raise

    def close(self, key: str) -> None:
        self._by_key.pop(key, None)

    def close_all(self) -> None:
        self._by_key.clear()
