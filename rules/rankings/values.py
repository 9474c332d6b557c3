"""What a ranking makes of a hand."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from rules.equipment.cards import Card

# The upper end of a range that has none, as in "20 or more".
NO_CEILING = 9999


class Count(StrEnum):
    """What a range of numbers can be asked of."""

    POINTS = "points"
    LEAD = "lead"  # over the other hand of the showdown
    DRAWN = "drawn"  # the points of the card that the hand drew
    ALIKE = "alike"  # the most dice that show one face
    HITS = "hits"  # the dice, or the one pocket, that show a number that the bet names
    MISSING = "missing"  # the numbers that the bet names and nothing shows


class HandValue(NamedTuple):
    """A ranked hand. Of two hands in one ranking, the greater `strength` wins."""

    strength: tuple[int, ...]
    name: str
    points: int | None
    # More than one only where several picks from a larger hand are equally strong.
    best_picks: tuple[tuple[Card, ...], ...]
    counts: Mapping[Count, int] = {}

    def counting(self, counts: Mapping[Count, int]) -> "HandValue":
        return self._replace(counts={**self.counts, **counts})


# A hand whose cards this round does not call for. It passes no test, and wins no comparison.
NOT_DEALT = HandValue((-1,), "no hand", None, ())
