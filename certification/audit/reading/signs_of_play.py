"""Tells a row that might be play from a title or a note, with no header to go by.

It errs towards play: a title that is taken for play is listed, and play that is taken for a title
would be lost.
"""

import re
from collections.abc import Sequence

from rules.model.game import Game

_RANK = r"(?:10|[2-9tjqka])"
_SUIT = r"[cdhs♣♦♥♠♧♢♡♤]\ufe0f?"
_CARD_IN_WORDS = r"\b\w{1,5} of (?:club|diamond|heart|spade)s?\b"
_CARD = rf"(?:{_RANK}{_SUIT}|{_SUIT}{_RANK}|{_CARD_IN_WORDS}|joker|jkr?)"
_BETWEEN_CARDS = r"""[\s,;|/'"\[\]()+-]{0,6}"""
# Cards in a cell of their own, or among words, where "as" and "at" must not be taken for any.
_ONLY_CARDS = re.compile(rf"{_BETWEEN_CARDS}(?:{_CARD}{_BETWEEN_CARDS}){{1,30}}", re.IGNORECASE)
_TWO_CARDS = re.compile(rf"(?<!\w)(?:{_CARD}{_BETWEEN_CARDS}){{2,30}}(?!\w)", re.IGNORECASE)
# Words that happen to spell two cards.
_NOT_CARDS = {"cash", "dash", "hash", "sash", "asks"}
_RANKS = re.compile(rf"(?:{_RANK}[ ,-]{{0,2}}){{1,12}}", re.IGNORECASE)

_DATE_OR_TIME = re.compile(
    r"\b\d{4}[-/.]\d\d?[-/.]\d\d?|\b\d\d?[-/.]\w{1,3}[-/.]\d{2,4}|\d\d?:\d\d(?::\d\d)?"
)
_NUMBER = re.compile(r"(?<![\d.,])\d+(?:,\d{3})*(?:\.\d+)?")
_WORD = re.compile(r"[^\W\d_]{4}|[^\W\d_]{2} \d+ [^\W\d_]{2}")
_SPIN_OR_ROLL = re.compile(r"\d\d?|[1-6](?:[ ,+-]{0,2}[1-6]){1,2}")
_BARE_NUMBERS = re.compile(r"[\d ,+-]+")
# A spin, a stake and a net in one cell, as in a line with the wrong separator.
_RUN_TOGETHER = re.compile(r"(?<![\d:/.-])\d\d?(?:[ ;|\t]{1,9}-?\d{1,9}){2}(?![\d:/])")
# A title may well name a table, a pit and a shift by number.
_MOST_NUMBERS_IN_A_SENTENCE = 3


def looks_like_play(game: Game, cells: Sequence[str]) -> bool:
    """Whether a row has cards, or as many numbers as a round, what was dealt and a net need."""
    filled = [cell for cell in cells if cell]
    if _has_cards(filled):
        return True
    if game.device and (_is_a_bare_result(filled) or any(map(_RUN_TOGETHER.search, filled))):
        return True
    fewest = len(game.places) + 2
    numbers = [_numbers_in(cell) for cell in filled]
    if len(filled) == 1 and _WORD.search(filled[0]):
        return numbers[0] > _MOST_NUMBERS_IN_A_SENTENCE
    if len(filled) == 1:
        return numbers[0] >= fewest
    if not game.device and _has_ranks_for_each_place(game, filled):
        return True
    return sum(map(bool, numbers)) >= fewest


def might_be_dealt(cell: str) -> bool:
    """Whether a cell is like cards, a spin or a roll."""
    return any(pattern.fullmatch(cell) for pattern in (_SPIN_OR_ROLL, _RANKS, _ONLY_CARDS))


def _has_cards(filled: Sequence[str]) -> bool:
    """Whether there are two cards or more, in one cell or one to a cell."""
    for cell in filled:
        for found in _TWO_CARDS.finditer(cell):
            if found.group().strip(" ,;|/'\"[]()+-").lower() not in _NOT_CARDS:
                return True
    cells_of_cards = [cell for cell in filled if _ONLY_CARDS.fullmatch(cell)]
    return len(cells_of_cards) > 1


def _has_ranks_for_each_place(game: Game, filled: Sequence[str]) -> bool:
    """Whether there are hands with no suits, such as "9 K"."""
    hands = [cell for cell in filled if _RANKS.fullmatch(cell) and not cell.isdigit()]
    return len(hands) >= len(game.places)


def _is_a_bare_result(filled: Sequence[str]) -> bool:
    """Whether there are only numbers and times, as in a log of spins or rolls with no stakes."""
    rest = [cell for cell in filled if _DATE_OR_TIME.sub("", cell).strip()]
    if not all(map(_BARE_NUMBERS.fullmatch, rest)):
        return False
    return any(map(_SPIN_OR_ROLL.fullmatch, rest))


def _numbers_in(cell: str) -> int:
    return len(_NUMBER.findall(_DATE_OR_TIME.sub(" ", cell)))
