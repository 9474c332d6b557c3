"""The tests that a qualifier, a condition or a paytable line makes of one hand."""

from dataclasses import dataclass, field
from typing import TypeAlias

from rules.equipment.cards import Card
from rules.rankings.shapes import HandParts
from rules.rankings.spellings import spell_or_less, spell_score, spell_span
from rules.rankings.values import Count, HandValue

_POINTS = Count.POINTS


@dataclass(frozen=True)
class OfClass:
    """A class of hand, such as a flush. Level 0 is the lowest class of its ranking."""

    level: int
    name: str = field(compare=False)

    def fits(self, hand: HandValue) -> bool:
        return hand.strength[0] == self.level


@dataclass(frozen=True)
class AtLeast:
    """A class and its leading ranks, or anything better, perhaps up to and with a `ceiling`."""

    floor: tuple[int, ...]
    name: str = field(compare=False)
    ceiling: tuple[int, ...] = ()
    # The floor in parts, where the test is that hand "or better".
    weakest: HandParts | None = field(default=None, compare=False, repr=False)

    def fits(self, hand: HandValue) -> bool:
        return self.covers(hand.strength)

    def covers(self, strength: tuple[int, ...]) -> bool:
        return strength >= self.floor and strength[: len(self.ceiling)] <= self.ceiling


@dataclass(frozen=True)
class Score:
    """A range of points, or of some other count, both ends included."""

    low: int
    high: int
    of: Count = Count.POINTS

    @property
    def span(self) -> str:
        return spell_span(self.low, self.high)

    @property
    def name(self) -> str:
        return spell_score(self.low, self.high, self.of)

    @property
    def is_upper_limit(self) -> bool:
        """Whether it takes every count from 0 up to some other."""
        return self.low == 0 and self.high > 0

    def fits(self, hand: HandValue) -> bool:
        count = hand.points if self.of is _POINTS else hand.counts.get(self.of)
        return count is not None and self.low <= count <= self.high


@dataclass(frozen=True)
class Shows:
    """The wheel, or any of the dice, shows one of these."""

    faces: frozenset[Card]
    name: str = field(compare=False)

    def fits(self, hand: HandValue) -> bool:
        return not self.faces.isdisjoint(hand.best_picks[0])


@dataclass(frozen=True)
class Special:
    """A hand named for its cards, such as a mini royal. A part left empty asks for nothing."""

    name: str = field(compare=False)
    level: int | None = None
    ranks: tuple[int, ...] = ()
    # All the cards lie within one of these groups of suits: ("dh",) is all red.
    suit_groups: tuple[str, ...] = ()
    score: Score | None = None
    size: int = 0

    def fits(self, hand: HandValue) -> bool:
        if self.level is not None and hand.strength[0] != self.level:
            return False
        if self.score and not self.score.fits(hand):
            return False
        return any(map(self._fits_cards, hand.best_picks))

    def _fits_cards(self, cards: tuple[Card, ...]) -> bool:
        if self.size and len(cards) != self.size:
            return False
        if self.ranks and tuple(sorted([card.rank for card in cards])) != self.ranks:
            return False
        suits = {card.suit for card in cards}
        return not self.suit_groups or any(suits <= set(group) for group in self.suit_groups)


# What a paytable can list.
Listed: TypeAlias = OfClass | AtLeast | Score | Special
Matcher: TypeAlias = Listed | Shows


def overlap(one: Listed, other: Listed) -> bool:
    if isinstance(one, Score) and isinstance(other, Score):
        return one.of is other.of and one.low <= other.high and other.low <= one.high
    if isinstance(one, AtLeast) and isinstance(other, AtLeast):
        return one.floor == other.floor
    return one == other


def threshold_name(threshold: AtLeast | Score) -> str:
    """The frozen spelling of the weakest hand that will do."""
    if isinstance(threshold, Score) and threshold.is_upper_limit:
        return spell_or_less(threshold.high)
    return threshold.name


def is_lead(test: Matcher) -> bool:
    """Whether it asks by how much a hand wins, and so looks at two hands."""
    return isinstance(test, Score) and test.of is Count.LEAD
