"""The many ways in which people and programs write a hand, turned into one plain way."""

import re
import unicodedata
from typing import NamedTuple

from rules.basics.errors import InputError
from rules.basics.words import quoted, tidy

_RANK_LETTERS = "23456789tjqka"
_RANK_NAMES = "two three four five six seven eight nine ten jack queen king ace"
# Each spelling of a rank, with the one letter that stands for it.
RANK_LETTERS = {
    **{letter: letter for letter in _RANK_LETTERS},
    **dict(zip(_RANK_NAMES.split(), _RANK_LETTERS, strict=True)),
    "10": "t",
    "deuce": "2",
}
_SUIT_SPELLINGS = {
    "c": "c club clubs ♣ ♧",
    "d": "d diamond diamonds ♦ ♢ ◆ ◇",
    "h": "h heart hearts ♥ ♡ ❤",
    "s": "s spade spades ♠ ♤",
}
_SUIT_LETTERS = {
    spelling: suit for suit, spellings in _SUIT_SPELLINGS.items() for spelling in spellings.split()
}


def _any_of(spellings: dict[str, str]) -> str:
    return "|".join(sorted(spellings, key=len, reverse=True))


_RANK = _any_of(RANK_LETTERS)
_SUIT = _any_of(_SUIT_LETTERS)
_WITHIN_A_CARD = r"(?:[ _-]?of[ _-]?|[ _-])?"
# "Aces" is not the ace of spades.
_NO_PLURAL = rf"(?!(?:{'|'.join(_RANK_NAMES.split())}|deuce)s\b)"
_RANK_FIRST = re.compile(rf"{_NO_PLURAL}(?P<rank>{_RANK}){_WITHIN_A_CARD}(?P<suit>{_SUIT})")
_SUIT_FIRST = re.compile(rf"(?P<suit>{_SUIT})[ _-]?(?P<rank>{_RANK})")
# Few games have a joker, so this is compiled only when it is needed.
_JOKER = r"(?:(?:red|black|white)[ _-]?)?(?:joker|jkr|jk)"
# A dash that touches only the card after it is a minus sign, and parts nothing.
_BETWEEN_CARDS = re.compile(r"(?:,? and | - |[ ,+&]+|[_-])(?=.)|")
# These may part single cards, but they may also part the hands of a split.
_BETWEEN_GROUPS = re.compile(r"[/|;\[\](){}]")
_BRACKETS = ("[]", "()", "{}")
# Quotes, and the marks that make emoji of suits.
_DECORATION = str.maketrans("", "", "'\"“”\ufe0e\ufe0f")
_PLAYING_CARD = re.compile("[\U0001f0a1-\U0001f0df]")
# JSON may write ♠ as \u2660.
_ESCAPED = re.compile(r"\\u([0-9a-f]{4})")


class _Reading(NamedTuple):
    """The cards at the start of a text, and whatever could not be read after them."""

    cards: list[str]
    rest: str


def plain_spellings(text: str) -> list[str]:
    """The cards of a hand, each as a letter for its rank and one for its suit.

    >>> plain_spellings("4s10H"), plain_spellings("['♠4', 'Ten of Hearts']")
    (['4s', 'th'], ['4s', 'th'])
    """
    groups = []
    for group in groups_in(text):
        reading = _read(group)
        if reading.rest:
            raise not_a_card(_word_at_fault(text, group, reading.rest))
        groups.append(reading.cards)
    return one_hand(text, groups)


def groups_in(text: str) -> list[str]:
    """The tidy parts of a text that lie between its brackets, bars, slashes and semicolons."""
    plain = tidy(text)
    if not plain.isascii():
        plain = _PLAYING_CARD.sub(_in_words, plain)
    if "\\" in plain:
        plain = _ESCAPED.sub(lambda escape: chr(int(escape[1], 16)), plain)
    for opening, closing in map(tuple, _BRACKETS):
        if plain.count(opening) != plain.count(closing):
            raise InputError(f"{quoted(text)} has a bracket without its pair. Is it cut short?")
    groups = []
    for group in _BETWEEN_GROUPS.split(plain.translate(_DECORATION)):
        if stripped := group.strip(" ,"):
            groups.append(" ".join(stripped.split()))
    return groups


def one_hand(text: str, groups: list[list[str]]) -> list[str]:
    """The cards of some groups together, if they cannot be several hands."""
    cards = [card for group in groups for card in group]
    if 1 < len(groups) < len(cards):
        raise InputError(
            f"{quoted(text)} could be one hand or several. "
            "List the cards in the order of dealing, with the same mark between each two."
        )
    return cards


def not_a_card(text: str) -> InputError:
    return InputError(
        f"{quoted(text)} is not a card. Write a rank (2 to 10, J, Q, K, A) and then a suit "
        "(c, d, h, s), as in Ah or 10c."
    )


def _in_words(symbol: re.Match[str]) -> str:
    """One of Unicode's playing cards by its name, such as "ace of spades"."""
    name = unicodedata.name(symbol[0], symbol[0])
    return f" {name.removeprefix('PLAYING CARD ').lower()} "


def _read(group: str) -> _Reading:
    """No spelling is both a rank and a suit, so a text has only one reading."""
    cards = []
    position = 0
    while True:
        if card := _RANK_FIRST.match(group, position) or _SUIT_FIRST.match(group, position):
            cards.append(RANK_LETTERS[card["rank"]] + _SUIT_LETTERS[card["suit"]])
        elif card := re.compile(_JOKER).match(group, position):
            cards.append("jk")
        else:
            return _Reading(cards, group[position:])
        gap = _BETWEEN_CARDS.match(group, card.end())
        assert gap  # It matches even nothing.
        position = gap.end()


def _word_at_fault(text: str, group: str, rest: str) -> str:
    """The word in which a reading stopped, as it was typed if that can be told."""
    read = group.removesuffix(rest)
    gap = "," if " of " in group else "[ ,]"
    word = (re.split(gap, read)[-1] + re.split(gap, rest)[0]).strip()
    for typed in text.replace(",", " ").split():
        if tidy(typed) == word:
            return typed
    return word
