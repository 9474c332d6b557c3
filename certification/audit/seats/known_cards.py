"""Holds a log's rounds to the shoe, in as much detail as each row gives its cards."""

from collections import Counter
from dataclasses import replace

from certification.audit.rounds.deals import Deals
from certification.audit.seats.card_needs import Detail
from certification.audit.seats.unsuited import as_seen_in, detail_of
from rules.equipment.cards import Card, Cards, Shoe
from rules.model.game import Game

_WITH_SUITS = Detail.SUITS


class KnownCards:
    """The cards of each round, by suit. In a log that leaves suits out, by rank and value too."""

    def __init__(self, game: Game, whole_log: "KnownCards | None" = None) -> None:
        """`whole_log` has the cards that an earlier reading of the same log found."""
        self._game = game
        self._by_suit = Deals(game)
        self._without_suits: dict[Detail, Deals] = {}
        self._fullest = whole_log or self
        self._has_rows = False
        self._missed_rows = False
        if whole_log and whole_log._without_suits:
            self._count_without_suits()

    @property
    def must_read_again(self) -> bool:
        """Whether some rows were checked or settled on less than the whole log shows."""
        every = [self._by_suit, *self._without_suits.values()]
        return self._missed_rows or any(deals.was_filled_in_late for deals in every)

    def add_seat(self, number: int, seat: str, cards: Cards, detail: Detail) -> str | None:
        """Adds a seat's cards to a round, or else says why the round could not have had them."""
        if detail is _WITH_SUITS and not self._without_suits:
            self._has_rows = True
            return self._by_suit.add_seat(number, seat, cards)
        if not self._without_suits:
            self._missed_rows = self._has_rows
            self._count_without_suits()
        for level, deals in {Detail.SUITS: self._by_suit, **self._without_suits}.items():
            known = _seen_in(level, cards)
            if known and (fault := deals.add_seat(number, seat, known)):
                return fault
        return None

    def fuller_than(self, number: int, cards: Cards, detail: Detail) -> Cards:
        """The shared cards of each place at which another seat gave more, in as much detail."""
        if detail is _WITH_SUITS:
            return self._fullest._by_suit.fuller_than(number, cards)
        deals = self._fullest._without_suits.get(detail) or self._without_suits[detail]
        return deals.fuller_than(number, cards)

    def _count_without_suits(self) -> None:
        for level in (Detail.RANKS, Detail.VALUES):
            copies: Counter[Card] = Counter()
            for card, held in self._game.shoe.copies.items():
                copies[as_seen_in(level, card)] += held
            self._without_suits[level] = Deals(replace(self._game, shoe=Shoe(copies)))


def _seen_in(level: Detail, cards: Cards) -> Cards:
    """The cards of the places that are known in some detail, with nothing more of them."""
    seen = {}
    for place, held in cards.items():
        if detail_of(held) < level:
            continue
        if level is not Detail.SUITS:
            held = tuple(as_seen_in(level, card) for card in held)
        seen[place] = held
    return seen
