"""Writes a file whole or not at all."""

import os
import secrets
from collections.abc import Collection
from pathlib import Path

from rules.basics.errors import InputError
from rules.basics.words import listing


def check_target(path: Path, suffixes: Collection[str] = ()) -> None:
    """Refuses a file that could not be written, before any long work is done for it."""
    if suffixes and path.suffix.lower() not in suffixes:
        raise InputError(f"{path} must end in {listing(suffixes, 'or')}.")
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        raise InputError(f"{path} cannot be written: it is a folder.")
    if not os.access(path.parent, os.W_OK):
        raise InputError(f"{path} cannot be written: its folder is missing or read-only.")


def write_whole(path: Path, data: bytes) -> None:
    check_target(path)
    draft = path.with_name(f".pitbook-{secrets.token_hex(6)}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        hint = " Is it open in another program?" * isinstance(error, PermissionError)
        raise InputError(f"{path} cannot be written: {error.strerror}.{hint}") from None
    finally:
        if draft.exists():
            draft.unlink()


def write_new(path: Path, data: bytes, *, private: bool = False) -> None:
    """Never overwrites: the name is claimed first, in a step that fails if it is taken."""
    check_target(path)
    try:
        descriptor = os.open(
            path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600 if private else 0o666
        )
    except FileExistsError:
        raise InputError(
            f"{path} is there already, and is left as it is. Use another name."
        ) from None
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
    except OSError as error:
        path.unlink()
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None
