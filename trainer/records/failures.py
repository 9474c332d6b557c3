"""What to tell the user when SQLite fails. It goes by the error's code, and never by its words."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rules.basics.errors import InputError

# An extended code has its primary code in the lowest byte.
_PRIMARY_BITS = 0xFF

_NO_ACCESS = "This login must be allowed to write to both the file and its folder."
# For errors that say nothing against the file itself.
_REMEDIES: dict[int | None, str] = {
    sqlite3.SQLITE_BUSY: "Another program is using them. Try again when it has finished.",
    sqlite3.SQLITE_FULL: "Free some space on the disk, and try again.",
    sqlite3.SQLITE_IOERR: "Check the drive, its free space and any network, and try again.",
    sqlite3.SQLITE_READONLY: _NO_ACCESS,
    sqlite3.SQLITE_CANTOPEN: _NO_ACCESS,
    sqlite3.SQLITE_PERM: _NO_ACCESS,
}


def primary_code(error: sqlite3.Error) -> int | None:
    """SQLite's code for the kind of error, or None for one that Python's module raised itself."""
    code: int | None = getattr(error, "sqlite_errorcode", None)
    if code is None:
        return None
    return code & _PRIMARY_BITS


@contextmanager
def errors_explained(path: Path) -> Iterator[None]:
    """Turns SQLite's errors into ones that tell the user what to do."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        raise _explained(path, error) from None


def damaged(path: Path, sign: str) -> InputError:
    """The error for a file that does not read back as it was written.

    A failing drive can make a sound file look so, and a journal may hold what would mend it.
    """
    return InputError(
        f"The records at {path} are damaged ({sign}), or their drive misread them. The file is "
        f"untouched. Try again, and if this lasts, keep it and any {path.name}-journal together "
        "in another folder before you put back a copy."
    )


def _explained(path: Path, error: sqlite3.DatabaseError) -> InputError:
    code = primary_code(error)
    if code == sqlite3.SQLITE_CORRUPT:
        return damaged(path, str(error))
    if code == sqlite3.SQLITE_NOTADB:
        return InputError(
            f"{path} is not a file of Pitbook's records, or it is damaged. It is untouched."
        )
    remedy = _REMEDIES.get(code, "Keep the file, since what was recorded is still in it.")
    return InputError(f"The records at {path} cannot be used now: {error}. {remedy}")
