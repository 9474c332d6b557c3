"""Finds the option of a multiple-choice question that a few of its words pick out."""

import re
from collections.abc import Mapping

from rules.basics.typing_habits import plain_typing

_WORD = re.compile(r"\w+(?:['’]\w+)?")
_FILLERS = frozenset(["a", "an", "the", "it", "is", "on", "of", "to", "from", "and"])
_DENIALS = frozenset(["no", "not", "never", "nothing", "none", "without", "cannot"])


def option_with_words(answer: str, options: Mapping[str, str]) -> str | None:
    """The letter of the only option that has every word of an answer, if there is just one.

    >>> options = {"a": "Call the supervisor", "b": "Do not pay it"}
    >>> [option_with_words(text, options) for text in ("supervisor", "pay", "not pay")]
    ['a', None, 'b']
    """
    typed = _words(answer)
    fitting = [letter for letter, text in options.items() if typed <= _words(text)]
    if not typed or len(fitting) != 1:
        return None
    # "pay" is no way to say "do not pay".
    if _denies(_words(options[fitting[0]])) and not _denies(typed):
        return None
    return fitting[0]


def _words(text: str) -> set[str]:
    return set(_WORD.findall(plain_typing(text).casefold().replace("’", "'"))) - _FILLERS


def _denies(words: set[str]) -> bool:
    return any(word in _DENIALS or word.endswith("n't") for word in words)
