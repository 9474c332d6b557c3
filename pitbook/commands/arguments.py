"""Arguments and options that several commands share."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated

import typer

from rules.errors import InputError
from rules.loading.variants import bundled_games
from rules.words import quoted


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


def _games(incomplete: str) -> list[str]:
    return [name for name in bundled_games() if name.startswith(incomplete)]


GameArgument = Annotated[
    str,
    typer.Argument(
        metavar="GAME", help="A bundled game's name, or a YAML file.", autocompletion=_games
    ),
]
FormatOption = Annotated[
    Format, typer.Option("--format", case_sensitive=False, help="Text for people, or JSON.")
]


def pairs(given: Iterable[str] | None, option: str, example: str) -> list[tuple[str, str]]:
    """The two sides of each NAME=VALUE."""
    found = []
    for text in given or ():
        name, equals, value = text.partition("=")
        if not equals:
            raise InputError(
                f"{option} {quoted(text)} needs a name and =, as in {option} {example}."
            )
        found.append((name.strip(), value.strip()))
    return found


def examples(*lines: str) -> str:
    """An epilog for a command's help. The \\b keeps its lines from being rewrapped."""
    return "\b\nExamples:\n" + "\n".join(f"  pitbook {line}" for line in lines)
