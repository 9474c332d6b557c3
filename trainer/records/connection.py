"""A connection to SQLite that waits its turn for a lock, and hears Ctrl-C while it does."""

import sqlite3
import time
from pathlib import Path
from typing import Any

from trainer.records.failures import primary_code

# SQLite waits in C, where Python cannot hear Ctrl-C, so a long wait is made of short ones.
_SHORT_WAIT_SECONDS = 0.2


class _PatientConnection(sqlite3.Connection):
    """A connection that tries a statement again for as long as another program has the lock.

    That is safe because every transaction that writes takes its lock at the start.
    """

    wait_seconds: float

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        deadline = time.monotonic() + self.wait_seconds
        while True:
            try:
                return super().execute(sql, parameters)
            except sqlite3.OperationalError as error:
                if primary_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() >= deadline:
                    raise


def connect(path: Path | str, wait_seconds: float) -> sqlite3.Connection:
    """A connection on which each statement waits up to `wait_seconds` for a lock."""
    db = sqlite3.connect(
        path,
        timeout=_SHORT_WAIT_SECONDS,
        isolation_level=None,
        factory=_PatientConnection,
        # The classroom's threads take turns with one connection, under a lock of their own.
        check_same_thread=False,
    )
    db.wait_seconds = wait_seconds
    db.execute("PRAGMA foreign_keys = ON")
    # So that an erased trainee is overwritten at once, even if the file cannot be compacted.
    db.execute("PRAGMA secure_delete = ON")
    return db
