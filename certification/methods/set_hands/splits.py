"""The strengths of both parts, for each way to set each kind of hand.

A *split* is a choice of the places in a kind's cards that go low. Seven cards have 21.
"""

from functools import partial
from itertools import combinations
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array
from certification.counting.grading import grade
from certification.counting.pattern_tables import level_unit
from certification.resources import Resources
from rules.model.hands import Hand
from rules.model.setting.parts import Part, Setting

# The strength of both parts of a foul split. Any other is stronger.
FOUL = -1


class Splits(NamedTuple):
    """Every split of some hands."""

    # [hand, split]: the high part's strength, as `pattern_tables` gives it.
    high: Array
    # [hand, split]: the low part's place among the `lows` strengths that any of them has.
    low: Array
    lows: int


def low_places(setting: Setting) -> list[tuple[int, ...]]:
    """For each split, the places of the cards that go low."""
    return list(combinations(range(setting.cards), setting.low.cards))


def strengths_of_splits(setting: Setting, cards: Array, resources: Resources) -> Splits:
    """Sets each row of `cards`, which is [hand, card], in every way."""
    jobs = [partial(_one_split, setting, cards, places) for places in low_places(setting)]
    highs, lows = zip(*resources.share_out("Setting hands", jobs), strict=True)
    high, low = np.column_stack(highs), np.column_stack(lows)
    # Low strengths are small numbers, so a table can renumber them.
    is_made = np.zeros(low.max() + 1, dtype=bool)
    is_made[low] = True
    places = (np.cumsum(is_made) - 1).astype(np.int16)
    return Splits(high, np.where(high == FOUL, FOUL, places[low]), int(is_made.sum()))


def _one_split(setting: Setting, cards: Array, places: tuple[int, ...]) -> tuple[Array, Array]:
    low = _strengths(setting.low, cards[:, places])
    high = _strengths(setting.high, np.delete(cards, places, axis=1))
    is_foul = _as_high(setting, low) > high
    return np.where(is_foul, FOUL, high).astype(np.int32), low.astype(np.int16)


def _strengths(part: Part, cards: Array) -> Array:
    return grade(Hand(part.name, (), part.cards, part.ranking), cards, []).strengths


def _as_high(setting: Setting, low: Array) -> Array:
    """Low strengths as the weakest high parts that would have the same sets and ranks."""
    low_unit, high_unit = level_unit(setting.low.ranking), level_unit(setting.high.ranking)
    levels, ranks = np.divmod(low.astype(np.int64), low_unit)
    high_levels = np.array(setting.levels_as_high)[levels]
    return np.asarray(high_levels * high_unit + ranks * (high_unit // low_unit))
