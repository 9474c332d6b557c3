"""Evens out the ways in which keyboards, scripts and habits spell one answer.

Nothing that is stored is spelled by these, so they may grow. Stored names use `slug`.
"""

import re
import unicodedata
from functools import lru_cache

from rules.basics.words import NUMBER_WORDS, tidy

# Stops, commas and the like in Chinese, Japanese and Arabic. A tatweel only stretches a word.
_PUNCTUATION = str.maketrans("،؛؟٫٬", ",;?.,", "ـ") | str.maketrans({"。": ". ", "、": ", "})
# A Chinese keyboard gives its own full stop for the decimal point too.
_DECIMAL_STOP = re.compile(r"(?<=\d)。(?=\d)")
_FULL_WIDTH = re.compile("[\uff01-\uff5e\u3000]")
# Invisible marks of direction, which come with right-to-left text.
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# Accents and Arabic vowel signs, which people leave out. Those of other scripts make a letter.
_ACCENTS = re.compile("[\u0300-\u036f\u064b-\u0655]")

_TENS = {"twenty": 20, "thirty": 30}
_NUMBER_IN_WORDS = re.compile(
    rf"\b(?:(?P<tens>{'|'.join(_TENS)})(?:[ -](?P<units>{'|'.join(NUMBER_WORDS[1:10])}))?"
    rf"|(?P<small>{'|'.join(NUMBER_WORDS)}))\b"
)
_CONTRACTION = re.compile(r"\b(does|do|did|is)n'?t\b")
_ARTICLE = re.compile(r"\bthe[ -]")
# A gap counts only between two digits, where "1-2" is not "12".
_GAP = re.compile(r"[\s_'-]+")
_IDLE_GAP = re.compile(r"(?<![0-9])-|-(?![0-9])")


def plain_typing(text: str) -> str:
    """The text with the digits and punctuation of any keyboard made plain. Its case is kept."""
    text = _DECIMAL_STOP.sub(".", _DIRECTION_MARKS.sub("", text)).translate(_PUNCTUATION)
    text = _FULL_WIDTH.sub(lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    return re.sub(r"\d", lambda digit: str(int(digit[0])), text)


def plain_letters(text: str) -> str:
    """The text with plain typing and single spaces, and with no capitals or accents.

    >>> plain_letters("Große  Égalité")
    'grosse egalite'
    """
    decomposed = unicodedata.normalize("NFKD", plain_typing(text).casefold())
    return tidy(_ACCENTS.sub("", decomposed))


def with_digits(words: str) -> str:
    """Lower-case words, with each number up to thirty-nine in digits.

    >>> with_digits("soft seventeen, twenty-one")
    'soft 17, 21'
    """
    return _NUMBER_IN_WORDS.sub(_as_digits, words)


def _as_digits(number: re.Match[str]) -> str:
    if number["small"]:
        return str(NUMBER_WORDS.index(number["small"]))
    return str(_TENS[number["tens"]] + NUMBER_WORDS.index(number["units"] or "zero"))


@lru_cache(maxsize=1 << 12)
def loose_spelling(text: str) -> str:
    """One spelling for words that differ only in case, accents, spacing or how a number is put.

    >>> [loose_spelling(text) for text in ("Égalité!", "Six Card", "doesn't play", "Pair+")]
    ['egalite', '6card', 'doesnotplay', 'pairplus']
    """
    words = plain_letters(text).rstrip(". !")
    words = _CONTRACTION.sub(r"\1 not", words.replace("+", " plus "))
    words = with_digits(_ARTICLE.sub("", words))
    return _IDLE_GAP.sub("", _GAP.sub("-", words))
