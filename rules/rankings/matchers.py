"""Matchers: the tests that a qualifier, a condition or a paytable line makes of one hand.

A matcher's `name` is its spelling in the rules language, which is stored and so is frozen. Its
title for people comes from `rules.wording.hand_titles.line_title`.
"""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from rules.equipment.cards import Card
from rules.rankings.holdings import Holding
from rules.rankings.shapes import Ace, HandParts
from rules.rankings.spellings import spell_or_less, spell_score, spell_span
from rules.rankings.values import Count, HandValue

# Reading a member off an enum is slow, and the referee does it for every line that it tries.
_POINTS = Count.POINTS


@dataclass(frozen=True)
class OfClass:
    """A test for one class of hand, such as a flush."""

    # 0 is the lowest class of its ranking.
    level: int
    name: str = field(compare=False)
    # Whether any pick from a larger hand can make it, and not only a best one.
    from_any_cards: bool = False

    def fits(self, hand: HandValue) -> bool:
        if hand.strength[0] == self.level:
            return True
        return self.from_any_cards and self._fits_any_pick(hand)

    def _fits_any_pick(self, hand: HandValue) -> bool:
        if hand.wild:
            return any(pick.strength[0] == self.level for pick in hand.wild.picks)
        return any(level == self.level for level, _ in hand.every_pick)


@dataclass(frozen=True)
class AtLeast:
    """A test for a given hand or any better, perhaps only as far as a ceiling."""

    # A level, and any number of that class's deciding ranks.
    floor: tuple[int, ...]
    name: str = field(compare=False)
    # The best hand that still fits, in the same form. Empty where there is no limit.
    ceiling: tuple[int, ...] = ()
    # The floor in parts, where the test is named for that one hand, with or without "or better".
    weakest: HandParts | None = field(default=None, compare=False, repr=False)

    def fits(self, hand: HandValue) -> bool:
        strength = hand.strength
        if strength < self.floor:
            return False
        return not self.ceiling or strength[: len(self.ceiling)] <= self.ceiling


@dataclass(frozen=True)
class Score:
    """A test for a range of points, or of some other count, with both ends included."""

    low: int
    high: int
    of: Count = Count.POINTS

    @property
    def span(self) -> str:
        """The spelling of its range alone, whatever is counted: "4-9"."""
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
    """A test that the wheel, or any of the dice, shows one of some faces."""

    faces: frozenset[Card]
    name: str = field(compare=False)

    def fits(self, hand: HandValue) -> bool:
        return not self.faces.isdisjoint(hand.best_picks[0])


class LongRun(NamedTuple):
    """A run among all of a hand's cards, which may be longer than the runs of its ranking."""

    length: int
    ace: Ace


class Beside(NamedTuple):
    """Natural cards that a hand must hold besides those that make it."""

    # The lowest first.
    ranks: tuple[int, ...]
    suit_groups: tuple[str, ...] = ()


@dataclass(frozen=True)
class Special:
    """A test for a hand that is named for its cards, such as a mini royal.

    A field that is left at its default asks for nothing.
    """

    name: str = field(compare=False)
    level: int | None = None
    # The rank of every card, the lowest first.
    ranks: tuple[int, ...] = ()
    # All the cards lie within one of these groups of suits: ("dh",) is all red.
    suit_groups: tuple[str, ...] = ()
    score: Score | None = None
    # The number of cards, or the least where `most_cards` gives a range.
    size: int = 0
    most_cards: int = 0
    # Whether all the cards are of one rank.
    alike: bool = False
    # Whether a hand that came of a split is ruled out.
    unsplit: bool = False
    # Whether any pick from a larger hand can make it, and not only a best one.
    from_any_cards: bool = False
    # A fact about all the hand's cards. A test that has one asks for nothing else.
    holds: Holding | None = None
    # True if it must be made with no wild card, and False if it must need one.
    natural: bool | None = None
    # A test that has a run asks for nothing else but suits, and to be natural or not.
    run: LongRun | None = None
    beside: Beside | None = None

    @property
    def sizes(self) -> Score | None:
        """The numbers of cards that it can have, where it says."""
        if self.size:
            return Score(self.size, max(self.size, self.most_cards), Count.CARDS)
        if self.ranks:
            return Score(len(self.ranks), len(self.ranks), Count.CARDS)
        return None

    @property
    def names_cards(self) -> bool:
        """Whether it asks about ranks or suits, and not about points and numbers of cards alone."""
        asks_beyond_its_pick = self.holds or self.run or self.beside
        return bool(self.ranks or self.suit_groups or self.alike or asks_beyond_its_pick)

    @property
    def looks_beyond_the_best(self) -> bool:
        """Whether cards that are no part of the best hand may help to make it."""
        return bool(self.holds or self.from_any_cards or self.run or self.beside)

    def fits(self, hand: HandValue) -> bool:
        if self.holds:
            return self.holds.fits(hand.cards)
        if hand.wild or self.run or self.beside or self.natural is False:
            from rules.rankings.wild.specials import special_fits

            return special_fits(self, hand)
        if self.from_any_cards:
            return self._fits_any_pick(hand)
        if self.level is not None and hand.strength[0] != self.level:
            return False
        if self.score and not self.score.fits(hand):
            return False
        if self.unsplit and Count.SPLIT in hand.counts:
            return False
        for pick in hand.best_picks:  # noqa: SIM110 (`any` is slower, and each round comes here)
            if self._fits_cards(pick):
                return True
        return False

    def _fits_any_pick(self, hand: HandValue) -> bool:
        for level, pick in hand.every_pick:
            if self.level in (None, level) and self._fits_cards(pick):
                return True
        return False

    def _fits_cards(self, cards: tuple[Card, ...]) -> bool:
        if self.size and not self.size <= len(cards) <= max(self.size, self.most_cards):
            return False
        if self.alike and len({card.rank for card in cards}) > 1:
            return False
        if self.ranks and not self._has_its_ranks(cards):
            return False
        if not self.suit_groups:
            return True
        suits = {card.suit for card in cards}
        return any(map(suits.issubset, self.suit_groups))

    def _has_its_ranks(self, cards: tuple[Card, ...]) -> bool:
        # Some card rules out most hands, which saves sorting them.
        for card in cards:
            if card.rank not in self.ranks:
                return False
        return tuple(sorted([card.rank for card in cards])) == self.ranks


# What a paytable can list.
Listed: TypeAlias = OfClass | AtLeast | Score | Special
Matcher: TypeAlias = Listed | Shows


def overlap(one: Listed, other: Listed) -> bool:
    """Whether two lines are about the same hands, so that one would replace or cut the other."""
    if isinstance(one, Score) and isinstance(other, Score):
        return one.of is other.of and one.low <= other.high and other.low <= one.high
    if isinstance(one, AtLeast) and isinstance(other, AtLeast):
        return one.floor == other.floor
    if isinstance(one, OfClass) and isinstance(other, OfClass):
        return one.level == other.level
    return one == other


def threshold_name(threshold: AtLeast | Score) -> str:
    """The frozen spelling of the weakest hand that will do."""
    if isinstance(threshold, Score) and threshold.is_upper_limit:
        return spell_or_less(threshold.high)
    return threshold.name


def holding_of(test: Matcher) -> Holding | None:
    """The fact that a test asks of all a hand's cards, if it is such a test."""
    if isinstance(test, Special):
        return test.holds
    return None


def takes_any_cards(test: Matcher) -> bool:
    """Whether cards that are not among a hand's best can pass a test."""
    return isinstance(test, OfClass | Special) and test.from_any_cards


def is_lead(test: Matcher) -> bool:
    """Whether a test asks by how much a hand wins, and so looks at two hands."""
    return isinstance(test, Score) and test.of is Count.LEAD
