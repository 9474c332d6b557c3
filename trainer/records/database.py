"""Opens the database: checks it, brings it up to date, and never writes to one that is unsound.

The rollback journal is kept, not WAL, because a class often shares its records over a network.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from rules.basics.errors import InputError

# One script for each version of the database, in the order of their names.
MIGRATIONS = Path(__file__).parent / "migrations"
APPLICATION_ID = int.from_bytes(b"PITB")

_WAIT_SECONDS = 60
# SQLite's errors have these words where the file is sound, but cannot be used at present.
_UNAVAILABLE = ("locked", "readonly", "unable to open", "disk is")


@contextmanager
def open_records(path: Path) -> Iterator[sqlite3.Connection]:
    """Opens a file of records to read and write. It is created if it is not there."""
    with _errors_explained(path), ExitStack() as connections:
        db = connections.enter_context(closing(_connect(path)))
        try:
            _prepare(db, path)
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_READONLY"):
                raise
            # An older file that cannot be migrated can still be read, through a copy that is.
            db = connections.enter_context(open_copy(path))
            db.execute("PRAGMA query_only = ON")
        yield db


@contextmanager
def open_copy(path: Path) -> Iterator[sqlite3.Connection]:
    """Opens a copy in memory, so that reading someone's file cannot change it."""
    if not path.is_file() or path.stat().st_size == 0:
        raise InputError(f"There are no records at {path}.")
    with _errors_explained(path), closing(_connect(":memory:")) as db:
        with closing(_connect(path)) as source:
            source.backup(db)
        _prepare(db, path)
        yield db


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """Commits a block's writes together, or none of them.

    It takes the write lock at the start, so that two writers queue and do not deadlock.
    """
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def _connect(path: Path | str) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)
    db.execute("PRAGMA foreign_keys = ON")
    return db


def _prepare(db: sqlite3.Connection, path: Path) -> None:
    """Checks that a database is Pitbook's and sound, and migrates it if it is old."""
    scripts = sorted(MIGRATIONS.glob("*.sql"))
    latest = len(scripts)
    version = _checked_version(db, path, latest)
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("its pages do not add up")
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


@contextmanager
def _errors_explained(path: Path) -> Iterator[None]:
    """Turns SQLite's errors into ones that tell the user what to do."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        raise InputError(_explanation(path, str(error))) from None


def _explanation(path: Path, error: str) -> str:
    if any(words in error for words in _UNAVAILABLE):
        return f"The records at {path} cannot be used now: {error}."
    if "not a database" in error:
        return f"{path} is not a file of Pitbook's records, or it is damaged. It is untouched."
    return (
        f"The records at {path} are damaged ({error}). The file is untouched: put back a "
        "copy, or move it aside to start afresh."
    )
