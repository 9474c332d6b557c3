"""How cards are written within sentences: in codes, unless a front end asks for faces.

The same sentences go to an auditor, to a program and to a trainee, so the choice is made once for
a whole command, as a locale is. Cards that are stored, or are JSON fields, never come through here.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum, auto

from rules.equipment.cards import JOKER, SUIT_SYMBOLS, Card, rank_symbol


class Notation(Enum):
    """A way to write a card. The ten of clubs is Tc, 10♣ or 10c."""

    CODES = auto()
    FACES = auto()
    ASCII_FACES = auto()


_NOTATION = ContextVar("notation", default=Notation.CODES)


@contextmanager
def writing_cards_in(notation: Notation) -> Iterator[None]:
    """Sets the notation of every sentence that is made within it."""
    token = _NOTATION.set(notation)
    try:
        yield
    finally:
        _NOTATION.reset(token)


def written_suit(suit: str) -> str:
    return SUIT_SYMBOLS[suit] if _NOTATION.get() is Notation.FACES else suit


def written_card(card: Card) -> str:
    if card is JOKER and _NOTATION.get() is not Notation.CODES:
        return card.face
    # A pocket, a die and an unseen card have no suit to draw.
    if _NOTATION.get() is Notation.CODES or type(card) is not Card:
        return str(card)
    return rank_symbol(card.rank) + written_suit(card.suit)


def written_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(written_card, cards))
