"""A copy of the records, on which slow work keeps no phone waiting."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from pitbook.web.room import Room


@contextmanager
def snapshot(room: Room) -> Iterator[sqlite3.Connection]:
    """The records as they are now, in memory. The room is locked only while they are copied."""
    with closing(sqlite3.connect(":memory:")) as copy:
        with room.records() as db:
            # `backup` would wait for another program's lock for ever, so the lock is taken first.
            db.execute("BEGIN")
            with db:
                db.execute("SELECT count(*) FROM sqlite_master")
                db.backup(copy)
        yield copy
