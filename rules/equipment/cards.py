"""Playing cards, as people type them, and the shoe that holds them."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from random import Random
from typing import TypeAlias

from rules.basics.errors import InputError
from rules.basics.words import quoted, tidy
from rules.equipment.card_notations import not_a_card, plain_spellings

ACE = 14
RANKS = range(2, ACE + 1)
SUITS = "cdhs"
SUIT_NAMES = dict(zip(SUITS, ["clubs", "diamonds", "hearts", "spades"], strict=True))
SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))

# A low ace is rank 1.
_SYMBOLS = dict(enumerate(["A", *"23456789", "10", *"JQKA"], start=1))
_WORDS = "ace two three four five six seven eight nine ten jack queen king ace"
_NAMES = dict(enumerate(_WORDS.split(), start=1))
# Turns filled and hollow suit symbols into letters, and drops the marks that make emoji of them.
_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", "cdhscdhs", "\ufe0e\ufe0f")


def rank_symbol(rank: int) -> str:
    return _SYMBOLS[rank]


def rank_name(rank: int) -> str:
    return _NAMES[rank]


def rank_plural(rank: int) -> str:
    if rank == 6:
        return "sixes"
    return f"{_NAMES[rank]}s"


def _rank_spellings() -> dict[str, int]:
    spellings = {"t": 10}
    for rank in RANKS:
        symbol = rank_symbol(rank).lower()
        for spelling in (symbol, f"{symbol}s", f"{symbol}'s", rank_name(rank), rank_plural(rank)):
            spellings[spelling] = rank
    return spellings


_RANK_SPELLINGS = _rank_spellings()


def find_rank(text: str) -> int | None:
    """The rank that a text names, or None if it names none.

    >>> find_rank("Q"), find_rank("fours"), find_rank("flush")
    (12, 4, None)
    """
    return _RANK_SPELLINGS.get(tidy(text))


def parse_rank(text: str) -> int:
    rank = find_rank(text)
    if rank is None:
        raise InputError(f"{quoted(text)} is not a rank. Use 2 to 10, J, Q, K or A.")
    return rank


class Card(int):
    """A card. Ranks run from 2 to 14 for the ace; suits are c, d, h and s.

    It is a number underneath, because the referee sorts and hashes so many.
    """

    rank: int
    suit: str

    def __new__(cls, rank: int, suit: str) -> "Card":
        card = super().__new__(cls, len(SUITS) * rank + SUITS.index(suit))
        card.rank = rank
        card.suit = suit
        return card

    def __reduce__(self) -> tuple[type["Card"], tuple[int, str]]:
        return Card, (self.rank, self.suit)

    @property
    def face(self) -> str:
        """The card as it is shown to people, such as 10♥."""
        return f"{_SYMBOLS[self.rank]}{SUIT_SYMBOLS[self.suit]}"

    def __repr__(self) -> str:
        """The card in two letters, such as Th."""
        if self.rank == 10:
            return f"T{self.suit}"
        return f"{_SYMBOLS[self.rank]}{self.suit}"


class _Unseen(Card):
    """A card whose rank and suit are not known."""

    def __repr__(self) -> str:
        return "??"


# Stands for a card that was dealt but is not known, such as the dealer's after a fold.
UNSEEN: Card = _Unseen(0, SUITS[0])


class _Joker(Card):
    """The joker. Its rank and suit only put it after the aces: it has neither."""

    def __reduce__(self) -> str:  # type: ignore[override]
        return "JOKER"  # There is only one, and a copy of it is itself.

    @property
    def face(self) -> str:
        return "Joker"

    def __repr__(self) -> str:
        return "Jk"


JOKER: Card = _Joker(ACE + 1, SUITS[0])

# The cards that each place holds, in the order of dealing.
Cards: TypeAlias = Mapping[str, tuple[Card, ...]]

FULL_DECK = tuple(Card(rank, suit) for rank, suit in product(RANKS, SUITS))


def _card_spellings() -> dict[str, Card]:
    spellings = {}
    for card in (*FULL_DECK, JOKER):
        spellings[str(card)] = card
        spellings[str(card).lower()] = card
        spellings[str(card).upper()] = card
        spellings[card.face] = card
    for suit in SUITS:
        spellings[f"10{suit}"] = Card(10, suit)
    spellings["joker"] = JOKER
    return spellings


_CARD_SPELLINGS = _card_spellings()


def parse_card(text: str) -> Card:
    if text in _CARD_SPELLINGS:
        return _CARD_SPELLINGS[text]
    card = _CARD_SPELLINGS.get(tidy(text).translate(_SUIT_LETTERS))
    if card is None:
        raise not_a_card(text)
    return card


def parse_cards(text: str) -> tuple[Card, ...]:
    """The cards of a list that is split by spaces or commas, as a game's file gives its deck.

    >>> cards_text(parse_cards("AH, 10c 7♠"))
    'Ah Tc 7s'
    """
    return tuple(map(parse_card, text.replace(",", " ").split()))


def parse_dealt_cards(text: str) -> tuple[Card, ...]:
    """The cards of a hand, in any usual notation. Here 4s-9s is two cards, and never a range.

    >>> cards_text(parse_dealt_cards("4s-9s")), cards_text(parse_dealt_cards("H10 ace of clubs"))
    ('4s 9s', 'Th Ac')
    """
    words = text.replace(",", " ").split()
    try:
        # A log has millions of cards, and nearly all are spelled plainly.
        return tuple(map(_CARD_SPELLINGS.__getitem__, words))
    except KeyError:
        return tuple(map(_CARD_SPELLINGS.__getitem__, plain_spellings(text)))


def card_face(card: Card) -> str:
    """A card as it is shown to people.

    >>> card_face(Card(10, "h"))
    '10♥'
    """
    return card.face


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


@dataclass(frozen=True)
class Shoe:
    """All the cards in play, with the number of copies of each."""

    copies: Mapping[Card, int]

    @property
    def size(self) -> int:
        return sum(self.copies.values())

    @cached_property
    def contents(self) -> list[Card]:
        """Every card, as many times as the shoe holds it."""
        return list(Counter(self.copies).elements())

    @cached_property
    def _held(self) -> frozenset[Card]:
        return frozenset(self.copies)

    def read(self, text: str) -> tuple[Card, ...]:
        return parse_dealt_cards(text)

    def deal(self, count: int, rng: Random) -> list[Card]:
        return rng.sample(self.contents, count)

    def check(self, cards: Collection[Card]) -> None:
        """Refuses cards that this shoe cannot deal in one round."""
        all_different_and_held = len(self._held.intersection(cards)) == len(cards)
        if all_different_and_held:
            return
        for card, given in Counter(cards).items():
            held = self.copies.get(card, 0)
            if not held and card == JOKER:
                raise InputError("This game's deck has no joker.")
            if not held:
                raise InputError(f"{card} is not in this game's deck.")
            if given > held:
                raise InputError(f"{card} is given {given} times, but the shoe holds only {held}.")
