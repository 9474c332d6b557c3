"""Cards that are written with no suit, as logs of baccarat and blackjack often have them."""

import re
from typing import NamedTuple

from rules.basics.errors import InputError
from rules.basics.words import quoted
from rules.equipment.card_notations import RANK_LETTERS, groups_in, one_hand
from rules.equipment.cards import parse_rank

# Where cards are written by their points in baccarat, 0 is any of 10, J, Q and K, and 1 is an ace.
_ANY_TEN = "0"
_LETTERS = RANK_LETTERS | {_ANY_TEN: _ANY_TEN, "1": "a"}
_RANKS = {letter: parse_rank(letter) for letter in RANK_LETTERS.values()} | {_ANY_TEN: 10}

# A dash that touches only the card after it is a minus sign, and parts nothing.
_BETWEEN_CARDS = re.compile(r",? and | - |[ ,+&]+|(?<=\w)-(?=\w)")
_ONE_RANK = re.compile(r"10|[0-9tjqka]")
_RUN_TOGETHER = re.compile(r"[0-9tjqka]+")
_LIKE_A_TOTAL = re.compile(r"1[1-9]|2[01]")


class SuitlessCards(NamedTuple):
    """Some cards whose suits are not known."""

    # From 2 to 14 for the ace, in the order of dealing.
    ranks: tuple[int, ...]
    # The positions in `ranks` of the cards that are given as 10, but may be any of 10, J, Q and K.
    unknown_tens: tuple[int, ...] = ()


def parse_suitless(text: str) -> SuitlessCards:
    """The cards of a hand in which none has a suit.

    >>> parse_suitless("K23")
    SuitlessCards(ranks=(13, 2, 3), unknown_tens=())
    >>> parse_suitless("2 0 1")
    SuitlessCards(ranks=(2, 10, 14), unknown_tens=(1,))
    """
    groups = [_BETWEEN_CARDS.split(group) for group in groups_in(text)]
    words = one_hand(text, groups)
    if len(words) == 1 and words[0] not in _LETTERS:
        words = _taken_apart(words[0], text)
    ranks = []
    unknown_tens = []
    for position, word in enumerate(words):
        if word not in _LETTERS:
            raise _not_ranks(text)
        ranks.append(_RANKS[_LETTERS[word]])
        if word == _ANY_TEN:
            unknown_tens.append(position)
    return SuitlessCards(tuple(ranks), tuple(unknown_tens))


def _taken_apart(word: str, text: str) -> list[str]:
    """The ranks that are run together in a word."""
    if not _RUN_TOGETHER.fullmatch(word):
        raise _not_ranks(text)
    advice = "Put a space between each two cards."
    if _LIKE_A_TOTAL.fullmatch(word):
        raise InputError(f"{quoted(text)} could be two cards or a total. {advice}")
    # A letter shows that the cards are written by rank, and not by their points.
    if "10" in word and word.isdigit():
        raise InputError(f"In {quoted(text)}, 10 could be a ten, or a 1 and a 0. {advice}")
    return _ONE_RANK.findall(word)


def _not_ranks(text: str) -> InputError:
    return InputError(
        f"{quoted(text)} is not a list of cards. Give every card a suit, as in Kh 2c 3s, "
        "or give none, as in K 2 3."
    )
