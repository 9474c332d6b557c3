"""Totals many hands at once, in a ranking that has a bust.

The referee raises one card at a time to its higher value. Here a division says how many can be.
"""

from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array
from rules.rankings.matchers import Score, Special
from rules.rankings.points import BUST_STRENGTH, Busting
from rules.rankings.values import Count

# A count that a hand does not have, such as the soft total of a hard hand. No range holds it.
NO_COUNT = -1


class HandTotals(NamedTuple):
    """All that can be said of some hands without looking at their ranks or suits."""

    busting: Busting
    # For each kind of count, [hand].
    counts: dict[Count, Array]

    def within(self, score: Score) -> Array:
        counts = self.counts[score.of]
        return np.asarray((score.low <= counts) & (counts <= score.high))

    def could_be(self, special: Special) -> Array:
        """Whether each hand is this special, if it has the ranks and suits that it names."""
        fits = np.full(len(self.counts[Count.POINTS]), True)
        for score in (special.score, special.sizes):
            if score:
                fits &= self.within(score)
        if special.unsplit:
            fits &= self.counts[Count.SPLIT] == NO_COUNT
        return fits

    def strengths(self, above_scores: list[Array]) -> Array:
        """`above_scores` has, for each special that beats any score, whether each hand is it."""
        strengths = self.counts[Count.POINTS]
        for steps_up, is_special in enumerate(reversed(above_scores), start=1):
            strengths = np.where(is_special, self.busting.limit + steps_up, strengths)
        return np.where(self.counts[Count.BUST] == NO_COUNT, strengths, BUST_STRENGTH)


def total_up(
    busting: Busting, lowest: Array, soft_cards: Array, sizes: Array, split_from: int | None
) -> HandTotals:
    """Each array is [hand]: its lowest total, its cards that have two values, and all its cards.

    `split_from` is the points of the card that the hands were split from, if they were.
    """
    has_bust = lowest > busting.limit
    room = np.maximum(busting.limit - lowest, 0)
    counted_high = np.minimum(soft_cards, room // max(busting.soft_extra, 1))
    points = lowest + counted_high * busting.soft_extra
    is_soft = counted_high > 0
    counts = {
        Count.POINTS: points,
        Count.CARDS: sizes,
        Count.BUST: np.where(has_bust, points, NO_COUNT),
        Count.SOFT: np.where(is_soft, points, NO_COUNT),
        Count.HARD: np.where(is_soft | has_bust, NO_COUNT, points),
        Count.SPLIT: np.full(len(points), split_from or NO_COUNT),
    }
    return HandTotals(busting, counts)
