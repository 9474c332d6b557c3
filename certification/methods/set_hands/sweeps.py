"""Runs the compiled loops: the sweeps, and then the sum over the player's hands.

There are two sweeps for each contested group of the dealer's hands. One counts those that the
player beats in both parts. The other is its mirror, in which every strength is turned upside down.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import RANK_COUNT, Array
from certification.methods.compiled import runner
from certification.methods.compiled.compiling import make_ready
from certification.methods.compiled.set_classes import Counted, Sums, add_up_classes
from certification.methods.compiled.set_slots import slots_of
from certification.methods.compiled.set_sweeps import Below, sweep_on
from certification.methods.compiled.set_tables import Hands, Points, new_sweep
from certification.methods.set_hands.corners import Corners, corners_of
from certification.methods.set_hands.kinds import NO_FLUSH
from certification.methods.set_hands.rivals import Contest, Group, Result
from certification.methods.set_hands.tables import Tables
from certification.resources import Resources

# Between two pieces, progress is shown and Ctrl-C is heard.
_PIECES = 100


class Played(NamedTuple):
    """What the player's hands add up to."""

    # [contest, kind]: the number of deals, by the house way and at best play.
    by_house_way: Array
    at_best: Array
    # As `add_up_classes` gives them.
    usual_split: Array
    exceptions: list[int]


class Sweeps:
    """The counts at every corner, which no pay changes. Making one takes some seconds."""

    def __init__(self, tables: Tables, contests: Sequence[Contest], resources: Resources) -> None:
        self._tables = tables
        self._contests = contests
        self._resources = resources
        self._hands = _hands_of(tables)
        self._corners = corners = corners_of(tables.shape, tables.splits, tables.way)
        slots = slots_of(self._hands)[corners.kind]
        self._counted = Counted(
            first_kind=tables.kinds.first_kind,
            first_corner=np.searchsorted(corners.kind, np.arange(len(tables.kinds.cards) + 1)),
            first_slot=np.cumsum(slots) - slots,
            split=corners.split,
            by_ranks=np.zeros((len(contests), len(slots)), dtype=np.int64),
            by_suit=np.zeros((len(contests), slots.sum()), dtype=np.int32),
        )
        # Each sweep has large tables, so no more are under way than there are cores.
        for first in range(0, len(contests), max(resources.cores, 2)):
            numbers = range(len(contests))[first : first + max(resources.cores, 2)]
            pieces = [list(self._pieces_of_sweep(number)) for number in numbers]
            runner.in_parallel(pieces, resources, "Counting the dealer's hands")

    def played(self, worth: Sequence[int]) -> Played:
        """`worth` is, for each contest, what one of its deals gains the player."""
        shape, corners = self._tables.shape, self._corners
        kinds = len(self._tables.kinds.cards)
        sums = Sums(
            at_corner=np.zeros(self._counted.by_ranks.shape, dtype=np.int64),
            at_best=np.zeros((len(worth), kinds), dtype=np.int64),
            usual_split=np.full(kinds, -1, dtype=np.int8),
        )
        picks_a_corner = shape.by_choice and not shape.sees_dealer
        worths = np.array(worth if picks_a_corner else [0] * len(worth), dtype=np.int64)
        arguments = (self._hands, shape.deck.suits, self._counted, worths, sums)
        make_ready(add_up_classes, (0, 0, *arguments), self._resources)
        rank_sets = len(self._tables.kinds.counts)
        jobs = []
        for start, stop in runner.pieces(rank_sets):
            jobs.append(partial(add_up_classes, start, stop, *arguments))
        exceptions: list[int] = []
        for found in self._resources.share_out("Setting the player's hands", jobs):
            exceptions += found
        at_best = sums.at_best
        if shape.by_choice and shape.sees_dealer:
            signs = np.array([_signs(corners, contest.winner) for contest in self._contests])
            first_corners = self._counted.first_corner[:-1]
            at_best = np.add.reduceat(sums.at_corner * signs, first_corners, axis=1)
        by_house_way = sums.at_corner[:, corners.is_house_way]
        return Played(by_house_way, at_best, sums.usual_split, exceptions)

    def _pieces_of_sweep(self, number: int) -> Iterator[Callable[[], None]]:
        shape, corners, lows = self._tables.shape, self._corners, self._tables.splits.lows
        group, winner = self._contests[number]
        rivals, signs = _rivals_in(self._tables, group)
        points = _points(corners.kind, corners.high, corners.low)
        if winner is Result.DEALER:
            rivals, points = _mirrored(rivals, lows), _mirrored(points, lows)
        if shape.wins_ties(shape.player if winner is Result.PLAYER else shape.dealer):
            points = Points(points.kind, points.high + 1, points.low + 1)
        # Corners of like ranks read the same rows, so they are kept together.
        order = np.lexsort([points.kind, points.low, points.high])
        if shape.by_choice and shape.sees_dealer:
            is_needed = corners.is_house_way | (_signs(corners, winner) != 0)
            order = order[is_needed[order]]
        sweep = new_sweep(rivals, signs, shape.setting.cards, lows)
        below = Below(self._counted.by_ranks[number], self._counted.by_suit[number])
        arguments = (sweep, self._hands, points, self._counted.first_slot, below)
        make_ready(sweep_on, (order, *arguments), self._resources)
        for piece in np.array_split(order, _PIECES):
            yield partial(sweep_on, piece, *arguments)


def _hands_of(tables: Tables) -> Hands:
    kinds, setting = tables.kinds, tables.shape.setting
    bits = 1 << np.arange(RANK_COUNT)
    counts = kinds.counts[:, :RANK_COUNT]
    held, repeated = ((counts > 0) @ bits)[kinds.rank_set], ((counts > 1) @ bits)[kinds.rank_set]
    return Hands(
        copies=tables.shape.deck.copies,
        counts=kinds.counts,
        rank_set=kinds.rank_set,
        flush=kinds.flush,
        spare=held & ~kinds.flush | repeated,
        size=setting.cards,
        flush_size=setting.high.cards,
    )


def _rivals_in(tables: Tables, group: Group) -> tuple[Points, Array]:
    """A group's hands with suits ignored, and the corrections for those that a flush changes."""
    kinds, high, low = tables.kinds, tables.rivals.high, tables.rivals.low
    plain, holds = kinds.plain, group.holds
    is_changed = (high != high[plain]) | (low != low[plain]) | (holds != holds[plain])
    added = np.flatnonzero(holds & (is_changed | (kinds.flush == NO_FLUSH)))
    taken_away = np.flatnonzero(holds[plain] & is_changed)
    set_as = np.concatenate([added, plain[taken_away]])
    signs = np.repeat([1, -1], [len(added), len(taken_away)])
    return _points(np.concatenate([added, taken_away]), high[set_as], low[set_as]), signs


def _points(kind: Array, high: Array, low: Array) -> Points:
    return Points(kind.astype(np.int64), high.astype(np.int64), low.astype(np.int64))


def _mirrored(points: Points, lows: int) -> Points:
    return Points(points.kind, -points.high, lows - 1 - points.low)


def _signs(corners: Corners, winner: Result) -> Array:
    return corners.in_wins if winner is Result.PLAYER else corners.in_losses
