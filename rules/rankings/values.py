"""The value that a ranking gives a hand."""

from collections.abc import Mapping
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from rules.equipment.cards import Card

if TYPE_CHECKING:
    from rules.rankings.wild.cards import WildReading

# The upper end of a range that has none, as in "20 or more".
NO_CEILING = 9999


class Count(StrEnum):
    """The numbers of a hand that a rule can test against a range."""

    POINTS = "points"
    LEAD = "lead"  # over the other hand of the showdown
    DRAWN = "drawn"  # the points of the card that the hand drew
    ALIKE = "alike"  # the most dice that show one face
    HITS = "hits"  # the dice, or the one pocket, that show a number that the bet names
    MISSING = "missing"  # the numbers that the bet names and nothing shows
    LAST_PLACE = "last-place"  # which place got the card that ended a deal, from 0
    CARDS = "cards"  # how many a deal took, or a hand that can bust holds
    # The rest are counted only in a ranking that has a bust.
    HARD = "hard"  # its points, where no card takes its higher value
    SOFT = "soft"  # its points, where some card does
    BUST = "bust"  # its points, where they are over the limit
    SPLIT = "split"  # the points of the card that it was split from


class HandValue(NamedTuple):
    """A ranked hand, spin or roll."""

    # Of two hands in one ranking, the greater wins. In a ranking by pattern it is the level of the
    # hand's class, and then the ranks that decide within that class.
    strength: tuple[int, ...]
    # Its frozen spelling in short: "flush", "12 points", "17 black".
    name: str
    # None in a ranking by pattern.
    points: int | None
    # The cards that make it. Several picks from a larger hand may be equally strong.
    best_picks: tuple[tuple[Card, ...], ...]
    # Every count but its points, as far as the game has them.
    counts: Mapping[Count, int] = {}
    # All its cards, whether they count or not.
    cards: tuple[Card, ...] = ()
    # Every pick with the level of its own class, in a ranking by pattern.
    every_pick: tuple[tuple[int, tuple[Card, ...]], ...] = ()
    # How its wild cards were read, if it holds any. That has every pick in place of the above.
    wild: "WildReading | None" = None

    def counting(self, counts: Mapping[Count, int]) -> "HandValue":
        """The same value with these counts added."""
        return self._replace(counts={**self.counts, **counts})


# A hand whose cards this round does not call for. It passes no test, and wins no comparison.
NOT_DEALT = HandValue((-1,), "no hand", None, ())
