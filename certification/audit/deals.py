"""Finds rounds that one shoe could not have dealt."""

from collections.abc import Mapping

from rules.cards import FULL_DECK, Card, cards_text
from rules.errors import InputError
from rules.game import PLAYER, Game

_CARDS = {int(card): card for card in FULL_DECK}


class Deals:
    """Keeps each round's cards as a few bytes, since a round's rows may lie far apart."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._spans: dict[str, slice] = {}
        self._shared = 0
        for place in (place for place in game.places if place != PLAYER):
            self._spans[place] = slice(self._shared, self._shared + game.places[place])
            self._shared += game.places[place]
        self._rounds: dict[str, bytes] = {}

    def fault(self, key: str | None, cards: Mapping[str, tuple[Card, ...]]) -> str | None:
        """What is impossible about the round once this seat is added. Shared cards count once."""
        held = bytearray((self._rounds.get(key) if key else None) or bytes(self._shared))
        for place, span in self._spans.items():
            given = bytes(sorted(cards.get(place, ())))
            if given and any(held[span]) and given != held[span]:
                before = cards_text(_CARDS[card] for card in held[span])
                here = cards_text(cards[place])
                return f"The {place} has {here} here, and {before} at another seat."
            held[span] = given or held[span]
        held += bytes(cards.get(PLAYER, ()))
        try:
            self._game.shoe.check([_CARDS[card] for card in held if card])
        except InputError as error:
            return str(error)
        if key:
            self._rounds[key] = bytes(held)
        return None
