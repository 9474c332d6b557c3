"""The cards that are left in the shoe while a round is stacked."""

from collections.abc import Iterable, Sequence
from itertools import chain
from random import Random

from rules.equipment.cards import Card
from rules.model.game import Game
from trainer.dealing.stacking.counting import CardKind


class ShoeRanOutError(Exception):
    """A small shoe has no card left for one more seat."""


class StackedShoe:
    """A shoe from which a card can be drawn by chance, or from among some kinds."""

    def __init__(self, game: Game, rng: Random, gone: Iterable[Card] = ()) -> None:
        self._rng = rng
        self._left = dict(game.shoe.copies)
        for card in gone:
            self._left[card] -= 1

    def draw(self, kinds: Sequence[CardKind] = ()) -> Card:
        """A card of one of some kinds, each as likely as it is common, or else any card."""
        cards = list(chain.from_iterable(kind.cards for kind in kinds))
        if not any(self._left[card] for card in cards):
            cards = list(self._left)
        copies = [self._left[card] for card in cards]
        if not any(copies):
            raise ShoeRanOutError
        (card,) = self._rng.choices(cards, copies)
        self._left[card] -= 1
        return card
