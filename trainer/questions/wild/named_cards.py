"""Reads cards as a dealer names them, with or without suits: "K Q", "Ks Qd", "joker 9"."""

import re
from typing import NamedTuple

from rules.basics.typing_habits import plain_typing
from rules.basics.words import tidy
from rules.equipment.cards import (
    JOKER,
    RANKS,
    SUIT_NAMES,
    SUIT_SYMBOLS,
    find_rank,
    rank_name,
    rank_plural,
)

_LONGEST_ANSWER = 120
_RANK_WORDS = "|".join([*map(rank_name, RANKS), "deuce"])
_PLURALS = "|".join([*map(rank_plural, RANKS), "deuces"])
_SYMBOL = "10|[2-9tjqka]"
_SUIT_WORDS = "|".join(f"{name}?" for name in SUIT_NAMES.values())
_CARD = re.compile(
    rf"(?P<joker>joker|jkr|jk(?![cdhs])|bug)|(?P<rank>(?P<spelled>{_RANK_WORDS})|{_SYMBOL})"
    # Only a symbol takes a suit's letter: "eights" is no eight of spades.
    rf"(?: ?(?:of )?(?P<word>{_SUIT_WORDS})|(?(spelled)|(?P<letter>[cdhs])))?"
)
_BETWEEN_CARDS = re.compile(r"(?:[ ,;/+&-]|\band\b|\bwith\b|\bthe\b|\ban\b)*")
_SET = re.compile(
    rf"(?:the |a )?(?:pair (?:of )?(?P<one>{_RANK_WORDS}|{_SYMBOL})|"
    rf"(?:pair (?:of )?|both |two |2 )?(?P<many>{_PLURALS}|(?:{_SYMBOL})['’]?s))(?: pair)?"
)
_SUIT_LETTERS = str.maketrans({symbol: suit for suit, symbol in SUIT_SYMBOLS.items()})


class NamedCard(NamedTuple):
    """A card as it was named. The joker has its own rank."""

    rank: int
    # Empty where none was given.
    suit: str = ""

    @property
    def in_words(self) -> str:
        if self.rank == JOKER.rank:
            return "joker"
        if self.suit:
            return f"{rank_name(self.rank)} of {SUIT_NAMES[self.suit]}"
        return rank_name(self.rank)


def named_cards(answer: str) -> list[NamedCard]:
    """The cards that an answer lists. None at all unless it is nothing but cards."""
    return _listed(_as_typed(answer))


def _as_typed(answer: str) -> str:
    text = tidy(plain_typing(answer)).translate(_SUIT_LETTERS).rstrip(".")
    return text.replace("\ufe0f", "") if len(text) <= _LONGEST_ANSWER else ""


def named_set(answer: str) -> int | None:
    """The rank of a set that is named as one, as in "pair of 8s" or "kings"."""
    found = _SET.fullmatch(_as_typed(answer))
    return _rank(found["one"] or found["many"]) if found else None


def _listed(text: str) -> list[NamedCard]:
    cards = []
    position = _after_the_gap(text, 0)
    while position < len(text):
        found = _CARD.match(text, position)
        if found is None:
            return []
        if found["joker"]:
            cards.append(NamedCard(JOKER.rank))
        else:
            suit = found["word"] or found["letter"] or ""
            cards.append(NamedCard(_rank(found["rank"]), suit[:1]))
        position = _after_the_gap(text, found.end())
    return cards


def _after_the_gap(text: str, position: int) -> int:
    gap = _BETWEEN_CARDS.match(text, position)
    assert gap  # It matches even nothing.
    return gap.end()


def _rank(word: str) -> int:
    word = word.replace("deuce", "two").replace("’", "'")
    rank = find_rank(word) or find_rank(word.rstrip("'s"))
    assert rank
    return rank
