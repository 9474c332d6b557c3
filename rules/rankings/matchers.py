"""The tests that a qualifier, a condition or a paytable line makes of one hand."""

from dataclasses import dataclass, field
from typing import TypeAlias

from rules.cards import Card
from rules.rankings.values import HandValue

NO_CEILING = 9999


@dataclass(frozen=True)
class OfClass:
    """A class of hand, such as a flush. Level 0 is the lowest class of its ranking."""

    level: int
    name: str = field(compare=False)

    def fits(self, hand: HandValue) -> bool:
        return hand.strength[0] == self.level


@dataclass(frozen=True)
class AtLeast:
    """A class and its leading ranks, or anything better."""

    floor: tuple[int, ...]
    name: str = field(compare=False)

    def fits(self, hand: HandValue) -> bool:
        return hand.strength >= self.floor


@dataclass(frozen=True)
class Score:
    """A range of points, both ends included."""

    low: int
    high: int

    @property
    def name(self) -> str:
        if self.high == NO_CEILING:
            return f"{self.low} or more"
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"

    def fits(self, hand: HandValue) -> bool:
        return hand.points is not None and self.low <= hand.points <= self.high


@dataclass(frozen=True)
class Special:
    """A hand named for its cards, such as a mini royal. A part left empty asks for nothing."""

    name: str = field(compare=False)
    level: int | None = None
    ranks: tuple[int, ...] = ()
    # All the cards lie within one of these groups of suits: ("dh",) is all red.
    suit_groups: tuple[str, ...] = ()

    def fits(self, hand: HandValue) -> bool:
        if self.level is not None and hand.strength[0] != self.level:
            return False
        return any(map(self._fits_cards, hand.best_picks))

    def _fits_cards(self, cards: tuple[Card, ...]) -> bool:
        if self.ranks and tuple(sorted([card.rank for card in cards])) != self.ranks:
            return False
        suits = {card.suit for card in cards}
        return not self.suit_groups or any(suits <= set(group) for group in self.suit_groups)


# What a paytable can list.
Listed: TypeAlias = OfClass | Score | Special
Matcher: TypeAlias = Listed | AtLeast


def overlap(one: Listed, other: Listed) -> bool:
    if isinstance(one, Score) and isinstance(other, Score):
        return one.low <= other.high and other.low <= one.high
    return one == other
