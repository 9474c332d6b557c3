"""Names as people type them, and the small phrases that messages are made of."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import TypeVar

from rules.basics.errors import InputError

T = TypeVar("T")

_FULL_WIDTH = {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)}
_PLAIN = str.maketrans(dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys("‘’", "'") | _FULL_WIDTH)
_MOST_LISTED = 12


def tidy(text: str) -> str:
    """Lower case, single spaces, and plain dashes, apostrophes and letters."""
    return " ".join(unicodedata.normalize("NFC", text).translate(_PLAIN).lower().split())


def slug(text: str) -> str:
    """The one spelling by which a name is looked up.

    >>> slug("Pair  Plus"), slug("three_of_a_kind")
    ('pair-plus', 'three-of-a-kind')
    """
    return re.sub(r"(?<=\S)[\s_-]+", "-", tidy(text))


def quoted(text: str) -> str:
    """A user's text, fit to stand in a one-line message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:60])
    return f'"{shown}..."' if len(text) > 60 else f'"{shown}"'


def listing(items: Iterable[str], joiner: str = "and") -> str:
    """
    >>> listing(["push", "player", "dealer"], "or")
    'push, player or dealer'
    """
    *first, last = list(items) or ["none"]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def counted(number: int, noun: str) -> str:
    """
    >>> counted(1, "card"), counted(1200, "card")
    ('1 card', '1,200 cards')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def unknown(name: str, what: str, known: Iterable[str]) -> str:
    """Say that a name is not known, and offer the nearest or else all that are.

    >>> unknown("stright", "a hand", ["straight", "flush"])
    '"stright" is not a hand. Did you mean "straight"?'
    """
    spelled = {slug(each): each for each in known}
    message = f"{quoted(name)} is not {what}."
    if nearest := get_close_matches(slug(name[:100]), spelled, n=1):
        return f'{message} Did you mean "{spelled[nearest[0]]}"?'
    if 0 < len(spelled) <= _MOST_LISTED:
        return f"{message} Use {listing(spelled.values(), 'or')}."
    return message


def look_up(name: str, known: Mapping[str, T], what: str) -> T:
    """The entry that a name stands for, however it is spelled."""
    if name in known:
        return known[name]
    wanted = slug(name)
    for key, value in known.items():
        if slug(key) == wanted:
            return value
    raise InputError(unknown(name, what, known))


def one_of(name: str, known: Iterable[str], what: str) -> str:
    return look_up(name, {each: each for each in known}, what)
