"""Which cards of a ranking are wild, and what they may stand for."""

from typing import NamedTuple

from rules.equipment.cards import JOKER, Card


class Wild(NamedTuple):
    """The wild cards of a ranking by pattern.

    A wild card may repeat a card in a set, but in a flush it is a rank that is missing.
    """

    jokers: bool
    ranks: tuple[int, ...] = ()
    # The levels of the classes in which a bug may be any card. None where it is fully wild.
    completes: tuple[int, ...] | None = None
    # The rank of a bug in every other class, where it makes no flush.
    otherwise: int | None = None

    def includes(self, card: Card) -> bool:
        if card == JOKER:
            return self.jokers
        return card.rank in self.ranks

    def is_free_in(self, level: int) -> bool:
        """Whether a wild card may be any card in the class of this level."""
        return self.completes is None or level in self.completes


class WildPick(NamedTuple):
    """As many cards as make a hand, with each wild one read as what is best for them."""

    strength: tuple[int, ...]
    naturals: tuple[Card, ...]
    wild_cards: tuple[Card, ...]
    # The rank that each wild card stands for, the highest first.
    stand_ins: tuple[int, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.naturals + self.wild_cards

    @property
    def ranks(self) -> tuple[int, ...]:
        """The rank of every card as it is read, the lowest first."""
        return tuple(sorted([card.rank for card in self.naturals] + list(self.stand_ins)))


class WildReading(NamedTuple):
    """How a hand that holds a wild card was read."""

    # All the hand's cards that are not wild.
    naturals: tuple[Card, ...]
    # Every pick, the strongest first. Of equal ones, that with fewer wild cards comes first.
    picks: tuple[WildPick, ...]
