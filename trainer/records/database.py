"""Opens the database: checks it, brings it up to date, and never writes to one that is unsound.

The rollback journal is kept, not WAL, because a class often shares its records over a network.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from rules.basics.errors import InputError

MIGRATIONS = Path(__file__).parent / "migrations"
APPLICATION_ID = int.from_bytes(b"PITB")
_WAIT_SECONDS = 60


@contextmanager
def open_records(path: Path) -> Iterator[sqlite3.Connection]:
    """Creates the file if it is not there."""
    with _explained(path), closing(_connect(path)) as db:
        _prepare(db, path)
        yield db


@contextmanager
def open_copy(path: Path) -> Iterator[sqlite3.Connection]:
    """A copy in memory, so that reading someone's file cannot change it."""
    if not path.is_file() or not path.stat().st_size:
        raise InputError(f"There are no records at {path}.")
    with _explained(path), closing(_connect(":memory:")) as db:
        with closing(_connect(path)) as source:
            source.backup(db)
        _prepare(db, path)
        yield db


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """Takes the write lock at the start, so that two writers queue and do not deadlock."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def _connect(path: Path | str) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)
    db.execute("PRAGMA foreign_keys = ON")
    return db


def _prepare(db: sqlite3.Connection, path: Path) -> None:
    scripts = sorted(MIGRATIONS.glob("*.sql"))
    version = _version(db, path, len(scripts))
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("its pages do not add up")
    if version == len(scripts):
        return
    with transaction(db):
        # Another process may have migrated it while this one waited for the lock.
        for script in scripts[_version(db, path, len(scripts)) :]:
            for statement in script.read_text("utf-8").split(";\n"):
                db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(scripts)}")


def _version(db: sqlite3.Connection, path: Path, latest: int) -> int:
    owner, version, tables = db.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if owner != APPLICATION_ID and (owner or version or tables):
        raise InputError(f"{path} is a database, but not of Pitbook's records. It is untouched.")
    if version > latest:
        raise InputError(
            f"{path} was written by a newer Pitbook (records version {version}, and this one "
            f"reads {latest}). It is untouched. Upgrade Pitbook to use it."
        )
    return int(version)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.DatabaseError as error:
        if any(word in str(error) for word in ("locked", "readonly", "unable to open", "disk is")):
            raise InputError(f"The records at {path} cannot be used now: {error}.") from None
        if "not a database" in str(error):
            cause = "is not a file of Pitbook's records, or it is damaged"
            raise InputError(f"{path} {cause}. It is untouched.") from None
        raise InputError(
            f"The records at {path} are damaged ({error}). The file is untouched: put back a "
            "copy, or move it aside to start afresh."
        ) from None
