"""Writes a file whole or not at all, and shares it where its folder is shared."""

import os
import stat
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from rules.basics.errors import InputError
from rules.basics.words import listing

_OWNER_ONLY = 0o600
_EVERYONE = 0o666


def check_target(path: Path, suffixes: Collection[str] = ()) -> None:
    """Refuses a file that could not be written, before any long work is done for it."""
    if suffixes and path.suffix.lower() not in suffixes:
        raise InputError(f"{path} must end in {listing(suffixes, 'or')}.")
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        raise InputError(f"{path} cannot be written: it is a folder.")
    if not os.access(path.parent, os.W_OK):
        raise InputError(f"{path} cannot be written: its folder is missing or read-only.")


def write_whole(path: Path, data: bytes) -> None:
    """Writes a draft beside the file and then swaps it in, so a failure spoils nothing."""
    check_target(path)
    draft = path.with_name(f".pitbook-{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            _write_to_disk(file, data)
        draft.replace(path)
    except OSError as error:
        message = f"{path} cannot be written: {error.strerror}."
        if isinstance(error, PermissionError):
            message += " Is it open in another program?"
        raise InputError(message) from None
    finally:
        if draft.exists():
            draft.unlink()


def write_new(path: Path, data: bytes, *, private: bool = False) -> None:
    """Writes a file that is not there yet. Only its owner can read one that is `private`."""
    check_target(path)
    permissions = _OWNER_ONLY if private else _EVERYONE
    try:
        # O_EXCL claims the name in one step, which fails if it is taken.
        descriptor = os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, permissions)
    except FileExistsError:
        raise InputError(
            f"{path} is there already, and is left as it is. Use another name."
        ) from None
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None
    try:
        with os.fdopen(descriptor, "wb") as file:
            _write_to_disk(file, data)
    except OSError as error:
        path.unlink()
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None


def share_like_its_folder(path: Path) -> None:
    """Lets the logins that can write to a folder write to this new file or folder in it.

    They could already replace it, so they gain nothing. That is not so in a folder with the sticky
    bit, such as /tmp, where nothing is shared. On Windows a file inherits its folder's rights.
    """
    if os.name != "posix":
        return
    # Some drives have no modes or groups, and then there is nothing to set.
    with suppress(OSError):
        folder = path.parent.stat()
        if folder.st_mode & stat.S_ISVTX:
            return
        rights = 0
        if folder.st_mode & stat.S_IWOTH:
            rights = stat.S_IRWXG | stat.S_IRWXO
        elif folder.st_mode & stat.S_IWGRP:
            os.chown(path, -1, folder.st_gid)
            rights = stat.S_IRWXG
        if not path.is_dir():
            rights &= _EVERYONE
        path.chmod(stat.S_IMODE(path.stat().st_mode) | rights)


def _write_to_disk(file: BinaryIO, data: bytes) -> None:
    file.write(data)
    # Until it is flushed, the end of the data is in Python's buffer, where fsync cannot see it.
    file.flush()
    os.fsync(file.fileno())
