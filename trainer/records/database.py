"""Opens the database: checks it, brings it up to date, and never writes to one that is unsound.

The rollback journal is kept, not WAL, because a class often shares its records over a network.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from rules.basics.errors import InputError
from rules.basics.saving import share_like_its_folder
from trainer.records.connection import connect
from trainer.records.failures import damaged, errors_explained, primary_code

# One script for each version of the database, in the order of their names.
MIGRATIONS = Path(__file__).parent / "migrations"
APPLICATION_ID = int.from_bytes(b"PITB")

# How long to wait for a lock. It is long, since giving up would end a trainee's exam.
_WAIT_SECONDS = 60


@contextmanager
def open_records(path: Path, wait_seconds: float = _WAIT_SECONDS) -> Iterator[sqlite3.Connection]:
    """Opens a file of records to read and write. It is created if it is not there."""
    with errors_explained(path), ExitStack() as connections:
        is_new = not os.path.lexists(path)
        db = connections.enter_context(closing(connect(path, wait_seconds)))
        if is_new:
            # SQLite lets only the owner write to a new file. Journals take the file's own mode.
            share_like_its_folder(Path(path))
        try:
            _prepare(db, path)
        except sqlite3.OperationalError as error:
            if primary_code(error) != sqlite3.SQLITE_READONLY:
                raise
            # An older file that cannot be migrated can still be read, through a copy that is.
            db = connections.enter_context(open_copy(path, wait_seconds))
            db.execute("PRAGMA query_only = ON")
        yield db


@contextmanager
def open_copy(path: Path, wait_seconds: float = _WAIT_SECONDS) -> Iterator[sqlite3.Connection]:
    """Opens a copy in memory, so that reading someone's file cannot change it."""
    if not path.is_file() or path.stat().st_size == 0:
        raise InputError(f"There are no records at {path}.")
    with errors_explained(path), closing(connect(":memory:", wait_seconds)) as db:
        with closing(connect(path, wait_seconds)) as source:
            # `backup` would wait for a lock for ever, so the lock is taken before it starts.
            source.execute("BEGIN")
            source.execute("SELECT count(*) FROM sqlite_master")
            source.backup(db)
        _prepare(db, path)
        yield db


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """Commits a block's writes together, or none of them.

    It takes the write lock at the start, so that two writers queue and do not deadlock. Within
    another transaction, the block's writes are kept or undone together, and committed by that.
    """
    if db.in_transaction:
        with _savepoint(db):
            yield
        return
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield
        # The commit waits for readers to finish, which only `execute` does for long enough.
        db.execute("COMMIT")


@contextmanager
def _savepoint(db: sqlite3.Connection) -> Iterator[None]:
    db.execute("SAVEPOINT block")
    try:
        yield
    except BaseException:
        # Some errors, such as that of a full disk, have already undone the whole transaction.
        if db.in_transaction:
            db.execute("ROLLBACK TO block")
            db.execute("RELEASE block")
        raise
    db.execute("RELEASE block")


def _prepare(db: sqlite3.Connection, path: Path) -> None:
    """Checks that a database is Pitbook's and sound, and migrates it if it is old."""
    scripts = sorted(MIGRATIONS.glob("*.sql"))
    latest = len(scripts)
    version = _checked_version(db, path, latest)
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise damaged(path, "its pages do not add up")
    if version == latest:
        return
    with transaction(db):
        # Another process may have migrated it while this one waited for the lock.
        version = _checked_version(db, path, latest)
        for script in scripts[version:]:
            _run_script(db, script)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {latest}")


def _run_script(db: sqlite3.Connection, script: Path) -> None:
    """Runs a statement at a time, because `executescript` would commit the transaction."""
    for statement in script.read_text("utf-8").split(";\n"):
        db.execute(statement)


def _checked_version(db: sqlite3.Connection, path: Path, latest: int) -> int:
    """The database's version, which is 0 if it is new. Refuses one that cannot be read."""
    owner, version, tables = db.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    is_new = owner == 0 and version == 0 and tables == 0
    if owner != APPLICATION_ID and not is_new:
        raise InputError(f"{path} is a database, but not of Pitbook's records. It is untouched.")
    if version > latest:
        raise InputError(
            f"{path} was written by a newer Pitbook (records version {version}, and this one "
            f"reads {latest}). It is untouched. Upgrade Pitbook to use it."
        )
    return int(version)
