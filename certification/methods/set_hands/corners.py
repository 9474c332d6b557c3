"""The pairs of strengths at which the dealer's hands must be counted, for each kind of hand.

Only a setting that no other beats in both parts can be best. From the strongest high part down,
those make a staircase, whose low parts rise. A player who cannot see the dealer's cards picks one
step of it. One who can wins against all the hands that any step beats: those below each step, less
those below both of two neighbours. That player loses only to hands that beat every step.
"""

from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array
from certification.methods.set_hands.house_way import HouseWay
from certification.methods.set_hands.shape import SetShape
from certification.methods.set_hands.splits import FOUL, Splits


class Corners(NamedTuple):
    """Pairs of strengths, those of one kind together. Every array is [corner]."""

    kind: Array
    high: Array
    low: Array
    # The split that has these strengths, where one has.
    split: Array
    is_house_way: Array
    # Its sign in the sums of wins and of losses, for a player who sees the dealer's cards.
    in_wins: Array
    in_losses: Array


def corners_of(shape: SetShape, splits: Splits, way: HouseWay) -> Corners:
    """Each kind's steps come first, so that the house way is best only where it is a step."""
    kinds = np.arange(len(way.split))
    house = _at_splits(splits, kinds, way.split)._replace(is_house_way=np.full(len(kinds), True))
    if not shape.by_choice:
        return house
    steps = _staircase(splits)
    is_house_way = (steps.high == house.high[steps.kind]) & (steps.low == house.low[steps.kind])
    steps = steps._replace(is_house_way=is_house_way)
    off_the_stairs = np.setdiff1d(kinds, steps.kind[is_house_way], assume_unique=True)
    lists = [steps, _rows(house, off_the_stairs)]
    if shape.sees_dealer:
        lists[:1] = _for_seen_hands(steps)
    joined = Corners(*(np.concatenate(columns) for columns in zip(*lists, strict=True)))
    return _rows(joined, np.argsort(joined.kind, kind="stable"))


def _staircase(splits: Splits) -> Corners:
    order = np.argsort(-(splits.high.astype(np.int64) * splits.lows + splits.low), axis=1)
    lows = np.take_along_axis(splits.low, order, axis=1)
    best_so_far = np.maximum.accumulate(lows, axis=1)
    kinds, places = np.nonzero(np.diff(best_so_far, axis=1, prepend=FOUL))
    return _at_splits(splits, kinds, order[kinds, places])


def _for_seen_hands(steps: Corners) -> list[Corners]:
    is_first = np.diff(steps.kind, prepend=-1) != 0
    firsts, later = np.flatnonzero(is_first), np.flatnonzero(~is_first)
    lasts = np.append(firsts[1:], len(steps.kind)) - 1
    has_one_step = np.zeros(len(steps.kind), dtype=np.int8)
    has_one_step[firsts[firsts == lasts]] = 1
    firsts, lasts = firsts[firsts != lasts], lasts[firsts != lasts]
    return [
        steps._replace(in_wins=steps.in_wins + 1, in_losses=has_one_step),
        _between(steps, later, later - 1, in_wins=-1, in_losses=0),
        _between(steps, firsts, lasts, in_wins=0, in_losses=1),
    ]


def _between(steps: Corners, highs: Array, lows: Array, in_wins: int, in_losses: int) -> Corners:
    """Corners that have the high strength of some steps, and the low strength of others."""
    return _rows(steps, highs)._replace(
        low=steps.low[lows],
        is_house_way=np.full(len(highs), False),
        in_wins=np.full(len(highs), in_wins, dtype=np.int8),
        in_losses=np.full(len(highs), in_losses, dtype=np.int8),
    )


def _at_splits(splits: Splits, kinds: Array, chosen: Array) -> Corners:
    none = np.zeros(len(kinds), dtype=np.int8)
    high, low = splits.high[kinds, chosen], splits.low[kinds, chosen]
    return Corners(kinds, high, low, chosen, none.astype(bool), none, none)


def _rows(corners: Corners, rows: Array) -> Corners:
    return Corners(*(column[rows] for column in corners))
