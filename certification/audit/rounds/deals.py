"""Finds rounds that one shoe could not have dealt, from the cards of all their seats."""

from collections import Counter

from certification.audit.cells.faults import BLANK
from certification.audit.rounds.fingerprints import Seen
from certification.audit.rounds.round_numbers import plain_number
from rules.basics.errors import InputError
from rules.equipment.cards import FULL_DECK, Card, Cards, cards_text
from rules.model.game import Game
from rules.model.steps import PLAYER

_NO_SEAT = BLANK | {"?"}
_NOT_KNOWN = b"\0"


class Deals:
    """The cards that a log has given so far for each of its rounds.

    A round's rows may lie far apart, so every round is kept, as a record of a few bytes. A record
    starts with a span for each place whose cards all seats share, padded where they are not known.
    After those come each seat's own cards. A card's byte is its value as an int.
    """

    def __init__(self, game: Game) -> None:
        self._shoe = game.shoe
        self._seats_hold_cards = game.seats_hold_cards
        # Moves turn on which card was shown, and draws on which came next.
        self._order_matters = game.hands_can_bust or game.deal_until is not None
        self._card_of_byte = {int(card): card for card in (*FULL_DECK, *game.shoe.copies)}
        self._bytes_in_shoe = {int(card) for card, held in game.shoe.copies.items() if held}
        self._shared_spans: dict[str, slice] = {}
        length = 0
        for place, most_cards in game.places.items():
            if place != PLAYER or not game.seats_hold_cards:
                self._shared_spans[place] = slice(length, length + most_cards)
                length += most_cards
        self._empty_record = bytes(length)
        self._records: list[bytes] = []
        self._seats_taken = Seen()
        # Whether some row gave more of the shared cards than an earlier seat of its round.
        self.was_filled_in_late = False

    def add_seat(self, number: int, seat: str, cards: Cards) -> str | None:
        """Adds a seat's cards to a round, or else says why the round could not have had them."""
        while len(self._records) <= number:
            self._records.append(self._empty_record)
        before = self._records[number]
        record = bytearray(before)
        if fault := self._add_shared_cards(record, cards):
            return fault
        if self._seats_hold_cards:
            record.extend(cards.get(PLAYER, ()))
        # Most rounds hold no card twice, which is quick to see.
        known = len(record) - record.count(_NOT_KNOWN)
        if len(self._bytes_in_shoe.intersection(record)) != known:
            try:
                self._shoe.check(self._cards_in(record))
            except InputError as error:
                return str(error)
        if seat and self._seats_hold_cards and self._is_taken(number, plain_number(seat)):
            return f"Seat {seat} has another hand in this round."
        if self._order_matters and before != self._empty_record:
            shared = slice(len(self._empty_record))
            if before[shared] != record[shared]:
                self.was_filled_in_late = True
        self._records[number] = bytes(record)
        return None

    def fuller_than(self, number: int, cards: Cards) -> Cards:
        """The shared cards of each place at which another seat gave more than these.

        Only a turn or a repeating draw can be settled on a guess at cards that are left out. In
        any other game a row must itself give every card that could change its result.
        """
        fuller = {}
        if self._order_matters and number < len(self._records):
            for place, span in self._shared_spans.items():
                known = self._records[number][span].rstrip(_NOT_KNOWN)
                if len(known) > len(cards.get(place, ())):
                    fuller[place] = tuple(self._cards_in(known))
        return fuller

    def _is_taken(self, number: int, seat: str) -> bool:
        """Takes a seat, and says whether it had been taken before."""
        return seat not in _NO_SEAT and self._seats_taken.repeats((number, seat))

    def _add_shared_cards(self, record: bytearray, cards: Cards) -> str | None:
        """Writes shared cards into a record, or else says how another seat gave them otherwise."""
        for place, span in self._shared_spans.items():
            held = cards.get(place, ())
            given = bytes(held if self._order_matters else sorted(held))
            known = record[span].rstrip(_NOT_KNOWN)
            if known and known != given and not self._agree(known, given):
                here = cards_text(cards[place])
                before = cards_text(self._cards_in(known))
                return f"The {place} has {here} here, and {before} at another seat."
            if len(given) > len(known):
                record[span] = given.ljust(span.stop - span.start, _NOT_KNOWN)
        return None

    def _agree(self, known: bytearray, given: bytes) -> bool:
        """Whether two lists of cards agree. A seat that left early may list only some of them."""
        if self._order_matters:
            return known.startswith(given) or given.startswith(known)
        return Counter(known) <= Counter(given) or Counter(given) <= Counter(known)

    def _cards_in(self, record: bytes | bytearray) -> list[Card]:
        card_of_byte = self._card_of_byte
        return [card_of_byte[byte] for byte in record if byte in card_of_byte]
