"""Gets a private key's password: from a file, from the environment, or from whoever is typing.

It is never an argument, since other users of a machine can read those.
"""

import getpass
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from pitbook.cli.views.harmless import harmless
from pitbook.cli.views.output import warn
from rules.basics.errors import InputError
from rules.basics.text_files import read_text

VARIABLE = "PITBOOK_KEY_PASSWORD"

PasswordFileOption = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help=f"Holds the key's password. Or set {VARIABLE}."),
]


def new_password(file: Path | None) -> str:
    """The password for a new key. One that is typed is asked for twice."""
    if given := _given(file):
        return given
    password = _ask("Password for the new key: ", "A password is needed for the new key")
    if _ask("The same again: ", "The password is needed twice") != password:
        raise InputError("The two passwords differ, so no key was made.")
    return password


def unlock(key: Path | None, file: Path | None) -> str | None:
    """The password of the key that is to sign, if it has one. The key is tried with it at once."""
    if key is None:
        if file:
            raise InputError("--password-file needs --sign KEY.")
        return None
    from certification.certificates.signing import has_password, load_private_key

    if not has_password(key):
        load_private_key(key)
        warn_if_password_is_unused(key, file)
        return None
    password = _given(file) or _ask(f"Password for {key}: ", f"{key} needs its password")
    load_private_key(key, password)
    return password


def warn_if_password_is_unused(key: Path, file: Path | None) -> None:
    if file or os.environ.get(VARIABLE):
        warn(f'{key} has no password, though one was given. See "keygen --password".')


def _given(file: Path | None) -> str | None:
    if file is None:
        return os.environ.get(VARIABLE)
    password, _, rest = read_text(file).partition("\n")
    password = password.removesuffix("\r")
    if not password or rest.strip():
        raise InputError(f"{file} must hold the password on its first line, and nothing else.")
    return password


def _has_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def _ask(prompt: str, need: str) -> str:
    if not _has_terminal():
        raise InputError(
            f"{need}, and there is no terminal to ask at. Set {VARIABLE}, or give "
            "--password-file FILE."
        )
    try:
        password = getpass.getpass(harmless(prompt))
    except EOFError:
        password = ""
    if not password:
        raise InputError(f"{need}, and none was typed.")
    return password
