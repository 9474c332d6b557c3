"""Names as people type them, and the small phrases that messages are made of."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import TypeVar

from rules.basics.errors import InputError, printable

T = TypeVar("T")

# Chinese and Japanese keyboards type "!" to "~" in wide forms, this far along in Unicode.
_FULL_WIDTH_OFFSET = 0xFEE0
_FULL_WIDTH = {chr(code + _FULL_WIDTH_OFFSET): chr(code) for code in range(ord("!"), ord("~") + 1)}
_DASHES = dict.fromkeys("‐‑‒–—―−﹘﹣➖", "-")
_APOSTROPHES = dict.fromkeys("‘’", "'")
_PLAIN = str.maketrans(_DASHES | _APOSTROPHES | _FULL_WIDTH)
# A dash that touches a number and nothing before it. In "17-20" and "Straight - 17" it only parts.
MINUS_SIGN = re.compile(r"(?:^- ?|(?<![^\W_])-)(?=\.?[0-9])")

# Each is at the index of its number.
NUMBER_WORDS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
_LARGEST_WRITTEN_OUT = 10

_MOST_LISTED = 12
_MOST_LETTERS_QUOTED = 60
# Looking for the nearest name is slow on a long text.
_MOST_LETTERS_COMPARED = 100


def tidy(text: str) -> str:
    """The text in lower case, with single spaces, and plain dashes, apostrophes and letters."""
    plain = unicodedata.normalize("NFC", text).translate(_PLAIN)
    return " ".join(plain.lower().split())


def slug(text: str) -> str:
    """The one spelling by which a name is looked up.

    >>> slug("Pair  Plus"), slug("three_of_a_kind")
    ('pair-plus', 'three-of-a-kind')
    """
    return re.sub(r"(?<=\S)[\s_-]+", "-", tidy(text))


def has_minus_sign(text: str) -> bool:
    """Whether a number in a text is negative. Ask before `slug`, which would drop the sign.

    >>> has_minus_sign("straight -1"), has_minus_sign("split 1-2")
    (True, False)
    """
    return MINUS_SIGN.search(tidy(text)) is not None


def quoted(text: str) -> str:
    """A user's text, fit to stand in a one-line message."""
    shown = printable(text[:_MOST_LETTERS_QUOTED])
    if len(text) > _MOST_LETTERS_QUOTED:
        shown += "..."
    return f'"{shown}"'


def listing(items: Iterable[str], joiner: str = "and") -> str:
    """Some items as a sentence lists them.

    >>> listing(["push", "player", "dealer"], "or")
    'push, player or dealer'
    """
    words = list(items)
    if not words:
        return "none"
    if len(words) == 1:
        return words[0]
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def counted(number: int, noun: str) -> str:
    """A number with its noun, in the singular or the plural.

    >>> counted(1, "card"), counted(1200, "card")
    ('1 card', '1,200 cards')
    """
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {noun}s"


def number_in_words(number: int) -> str:
    """A count as prose gives it: in words up to ten, and then in figures.

    >>> number_in_words(0), number_in_words(3), number_in_words(12)
    ('no', 'three', '12')
    """
    if number == 0:
        return "no"
    if 0 < number <= _LARGEST_WRITTEN_OUT:
        return NUMBER_WORDS[number]
    return str(number)


def with_article(noun: str) -> str:
    """A noun after "a" or "an", as its first letter calls for.

    >>> with_article("flush"), with_article("eight"), with_article("Ante bet")
    ('a flush', 'an eight', 'an Ante bet')
    """
    if noun.lower().startswith(tuple("aeiou")):
        return f"an {noun}"
    return f"a {noun}"


def sentence(text: str) -> str:
    """The text with a capital first letter, and its other letters as they are."""
    return text[:1].upper() + text[1:]


def unknown(name: str, what: str, known: Iterable[str]) -> str:
    """A message that a name is not known, which offers the nearest or else all that are.

    >>> unknown("stright", "a hand", ["straight", "flush"])
    '"stright" is not a hand. Did you mean "straight"?'
    """
    spelled = {slug(known_name): known_name for known_name in known}
    message = f"{quoted(name)} is not {what}."
    if nearest := get_close_matches(slug(name[:_MOST_LETTERS_COMPARED]), spelled, n=1):
        return f'{message} Did you mean "{spelled[nearest[0]]}"?'
    if 0 < len(spelled) <= _MOST_LISTED:
        return f"{message} Use {listing(spelled.values(), 'or')}."
    return message


def is_misspelling(name: str, known: Iterable[str]) -> bool:
    """Whether a name is within a letter or two of a known one.

    >>> is_misspelling("stright", ["straight"]), is_misspelling("red straight", ["straight"])
    (True, False)
    """
    spelled = [slug(known_name) for known_name in known]
    return bool(get_close_matches(slug(name[:_MOST_LETTERS_COMPARED]), spelled, cutoff=0.82))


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
    """The known name that a name stands for, however it is spelled."""
    return look_up(name, {known_name: known_name for known_name in known}, what)
