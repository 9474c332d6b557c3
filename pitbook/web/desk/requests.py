"""The actions that a desk takes, and the checking of their arguments."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from rules.basics.errors import InputError
from rules.basics.words import listing, quoted, unknown
from trainer.dealing.stakes import LEVELS


class Action(NamedTuple):
    """The arguments that an action must have, and those that it may."""

    needs: tuple[str, ...] = ()
    may_have: tuple[str, ...] = ()


ACTIONS = {
    "state": Action(),
    "home": Action(),
    "start": Action(("game", "mode", "request"), ("kind", "level", "step")),
    "course": Action(("game",)),
    "lesson": Action(("game", "step")),
    "begin-exam": Action(("quiz",)),
    "answer": Action(("quiz", "number", "text")),
    "next": Action(("quiz",), ("number",)),
    "help": Action(("quiz", "number")),
    "leave": Action(("quiz",)),
    "progress": Action(("game",)),
}

# The most letters in each argument that is text, and the range of each that is a whole number.
_MOST_LETTERS = {"game": 1000, "mode": 20, "request": 100, "kind": 40, "quiz": 40, "text": 2000}
_RANGES = {"level": (LEVELS[0], LEVELS[-1]), "step": (1, 1000), "number": (1, 1_000_000)}


@dataclass(frozen=True)
class Request:
    """An action's arguments, once checked. Text that was left out is empty, and a number is 0."""

    game: str = ""
    mode: str = ""
    request: str = ""
    kind: str = ""
    quiz: str = ""
    text: str = ""
    level: int = 0
    step: int = 0
    number: int = 0


def read_request(action: str, arguments: Mapping[str, Any]) -> Request:
    """Checks an action's arguments. One that is null counts as left out."""
    if action not in ACTIONS:
        raise InputError(unknown(_printable(action), "an action", ACTIONS))
    if not isinstance(arguments, Mapping):
        raise InputError(f'The arguments of "{action}" must be an object.')
    needs, may_have = ACTIONS[action]
    given = {name: value for name, value in arguments.items() if value is not None}
    for name, value in given.items():
        if name not in needs and name not in may_have:
            raise InputError(f'"{action}" takes no {quoted(_printable(name))}.')
        if name in _RANGES:
            _check_number(name, value)
        else:
            _check_text(name, value)
    missing = [quoted(name) for name in needs if name not in given]
    if missing:
        raise InputError(f'"{action}" needs {listing(missing)}.')
    return Request(**given)


def _check_number(name: str, value: object) -> None:
    least, most = _RANGES[name]
    if type(value) is not int or not least <= value <= most:
        raise InputError(f'"{name}" must be a whole number from {least} to {most:,}.')


def _check_text(name: str, value: object) -> None:
    most = _MOST_LETTERS[name]
    # An empty answer is for the question to refuse, in its own words.
    least = 0 if name == "text" else 1
    if not isinstance(value, str) or not least <= len(value) <= most:
        raise InputError(f'"{name}" must be text of {least} to {most:,} characters.')
    if _printable(value) != value:
        raise InputError(f'"{name}" holds a character that cannot be printed.')


def _printable(text: str) -> str:
    """JSON can carry a null or half of a surrogate pair, which the records cannot."""
    return text.encode(errors="replace").decode().replace("\0", "?")
