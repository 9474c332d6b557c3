"""Finds rounds that one shoe could not have dealt."""

from collections import Counter
from collections.abc import Mapping

from rules.basics.errors import InputError
from rules.equipment.cards import FULL_DECK, Card, cards_text
from rules.model.game import Game
from rules.model.steps import PLAYER

# No card is a number below 8, which leaves those for the seats that are taken.
_SEATS = {str(seat): seat for seat in range(1, 8)}


class Deals:
    """Keeps each round's cards as a few bytes, since a round's rows may lie far apart."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._cards = {int(card): card for card in (*FULL_DECK, *game.shoe.copies)}
        self._spans: dict[str, slice] = {}
        shared = 0
        for place in (
            place for place in game.places if place != PLAYER or not game.seats_hold_cards
        ):
            self._spans[place] = slice(shared, shared + game.places[place])
            shared += game.places[place]
        self._empty = bytes(shared)
        self._numbers: dict[str, int] = {}
        self._rounds: list[bytes] = []

    def number(self, key: str) -> int:
        """Rounds are numbered from 0, as they are met."""
        number = self._numbers.setdefault(key, len(self._rounds))
        if number == len(self._rounds):
            self._rounds.append(self._empty)
        return number

    def fault(self, number: int, seat: str, cards: Mapping[str, tuple[Card, ...]]) -> str | None:
        """What is impossible about the round once this seat is added. Shared cards count once."""
        held = bytearray(self._rounds[number])
        for place, span in self._spans.items():
            # A seat that left the round early may list only the first of the shared cards.
            given, known = bytes(sorted(cards.get(place, ()))), held[span].rstrip(b"\0")
            fewer, more = (given, known) if len(given) < len(known) else (known, given)
            if fewer and fewer != more and Counter(fewer) - Counter(more):
                here, before = (
                    cards_text(cards[place]),
                    cards_text(map(self._cards.__getitem__, known)),
                )
                return f"The {place} has {here} here, and {before} at another seat."
            held[span] = more.ljust(span.stop - span.start, b"\0")
        own = self._game.seats_hold_cards
        held += bytes(cards.get(PLAYER, ()) if own else ())
        try:
            self._game.shoe.check(list(filter(None, map(self._cards.get, held))))
        except InputError as error:
            return str(error)
        if own and seat in _SEATS:
            if _SEATS[seat] in held:
                return f"Seat {seat} has another hand in this round."
            held.append(_SEATS[seat])
        self._rounds[number] = bytes(held)
        return None
