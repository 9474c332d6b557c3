"""The split that the house way takes, for every kind of hand at once.

This shares no logic with the referee, which sets one hand at a time, so each checks the other.
"""

from typing import NamedTuple, assert_never

import numpy as np

from certification.counting.card_rows import RANK_COUNT, Array, rank_of
from certification.counting.pattern_tables import level_unit
from certification.methods.set_hands.kinds import JOKER_RANK, Kinds
from certification.methods.set_hands.splits import FOUL, Splits, low_places
from rules.basics.errors import Fault, FileError
from rules.equipment.cards import RANKS
from rules.model.setting.house_way import BestLeaving, BetterOf, LowPick, Take, Takes, WayLine
from rules.model.setting.parts import Setting

# Stands for a split, a line or a rank that a hand does not have.
_NONE = -1


class HouseWay(NamedTuple):
    """How the house sets each kind. Both arrays are [kind]."""

    split: Array
    # The number of the line that applies.
    line: Array


class _Hands(NamedTuple):
    """Some kinds, as the lines of a house way read them."""

    # [hand, group]: the size and the rank of each group, in the house way's order, and then zeros.
    sizes: Array
    group_ranks: Array
    # [hand, card]: the rank that each card counts as.
    card_ranks: Array
    # [hand, split]
    high: Array
    low: Array

    def only(self, rows: Array) -> "_Hands":
        return _Hands(*(column[rows] for column in self))

    @property
    def sets(self) -> Array:
        """[hand]: the number of groups that are sets."""
        return np.asarray((self.sizes > 1).sum(axis=1))


def house_way(setting: Setting, kinds: Kinds, splits: Splits) -> HouseWay:
    """Refuses a house way that leaves any real hand with no setting, or with a foul one."""
    hands = _grouped(setting, kinds, splits)
    waiting = np.arange(len(kinds.cards))
    way = HouseWay(np.full(len(waiting), _NONE), np.full(len(waiting), _NONE))
    for number, line in enumerate(setting.house_way):
        fitting = _fitting(setting, line, hands, waiting)
        way.line[fitting] = number
        way.split[fitting] = _pick(setting, line.low, hands.only(fitting))
        waiting = waiting[way.line[waiting] == _NONE]
    is_unset = way.split == _NONE
    if len(faulty := np.flatnonzero(is_unset & (kinds.hands > 0))):
        raise _fault(setting, way.line[faulty[0]], kinds.example(faulty[0]))
    # A kind that no real hand has is added and taken away again, so any fair split will do.
    way.split[is_unset] = splits.high[is_unset].argmax(axis=1)
    return way


def _grouped(setting: Setting, kinds: Kinds, splits: Splits) -> _Hands:
    counts = kinds.counts[:, :RANK_COUNT].astype(np.int16)
    wild = setting.high.ranking.wild
    if wild and wild.otherwise:
        joker_rank = np.full(len(counts), wild.otherwise - RANKS.start)
    else:
        joker_rank = _in_order(counts)[:, 0]
    counts[np.arange(len(counts)), joker_rank] += kinds.counts[:, JOKER_RANK]
    # One more group than there can be, so that there is always an empty one to land on.
    ranks = _in_order(counts)[:, : setting.cards + 1]
    sizes = np.take_along_axis(counts, ranks, axis=1)
    card_ranks = rank_of(kinds.cards)
    card_ranks = np.where(card_ranks == JOKER_RANK, joker_rank[kinds.rank_set, None], card_ranks)
    return _Hands(
        sizes.astype(np.int8)[kinds.rank_set],
        ranks.astype(np.int8)[kinds.rank_set],
        card_ranks.astype(np.int8),
        splits.high,
        splits.low,
    )


def _in_order(counts: Array) -> Array:
    """[hand, group]: the ranks by the size of their groups, and then from the highest."""
    return np.argsort(-(counts * RANK_COUNT + np.arange(RANK_COUNT)), axis=1)


def _fitting(setting: Setting, line: WayLine, hands: _Hands, rows: Array) -> Array:
    """Those of some rows that a line is for."""
    for group, test in enumerate(line.sets):
        sizes, ranks = hands.sizes[rows, group], hands.group_ranks[rows, group]
        has_size = (max(test.least_size, 2) <= sizes) & (sizes <= test.most_size)
        rows = rows[has_size & _within(ranks, test.lowest_rank, test.highest_rank)]
    for index, (lowest, highest) in enumerate(line.singles):
        ranks = _rank_taken(Take(from_set=False, index=index), hands.only(rows))
        rows = rows[(ranks != _NONE) & _within(ranks, lowest, highest)]
    if line.can_make:
        rows = rows[_leaves(setting, line.can_make, hands.high[rows]).any(axis=1)]
    return rows


def _within(ranks: Array, lowest: int, highest: int) -> Array:
    """`lowest` and `highest` are the rules' own ranks."""
    return np.asarray((lowest <= ranks + RANKS.start) & (ranks + RANKS.start <= highest))


def _leaves(setting: Setting, levels: frozenset[int], high: Array) -> Array:
    """[hand, split]: whether it is not foul, and its high part has one of the levels."""
    ranking = setting.high.ranking
    is_wanted = np.array([level in levels for level in range(len(ranking.classes))])
    return np.asarray((high != FOUL) & is_wanted[high // level_unit(ranking)])


def _pick(setting: Setting, pick: LowPick, hands: _Hands) -> Array:
    """[hand]: the split that a line names."""
    match pick:
        case Takes(cards):
            wanted = np.sort(np.column_stack([_rank_taken(take, hands) for take in cards]), axis=1)
            low_ranks = np.sort(hands.card_ranks[:, low_places(setting)], axis=2)
            has_them = (low_ranks == wanted[:, None, :]).all(axis=2)
            return _best(has_them, hands.high, hands.low)
        case BestLeaving(levels):
            return _best(_leaves(setting, levels, hands.high), hands.low, hands.high)
        case BetterOf(picks):
            picked = np.column_stack([_pick(setting, each, hands) for each in picks])
            is_picked = np.zeros(hands.high.shape, dtype=bool)
            np.put_along_axis(is_picked, picked, True, axis=1)
            is_picked[(picked == _NONE).any(axis=1)] = False
            return _best(is_picked, hands.low, hands.high)
        case _:
            assert_never(pick)


def _rank_taken(take: Take, hands: _Hands) -> Array:
    """[hand]: the rank of the set or the single that is named."""
    rows = np.arange(len(hands.sizes))
    first = 0 if take.from_set else hands.sets
    group = np.minimum(first + take.index, hands.sizes.shape[1] - 1)
    sizes = hands.sizes[rows, group]
    is_there = sizes > 1 if take.from_set else sizes == 1
    return np.where(is_there, hands.group_ranks[rows, group], _NONE)


def _best(allowed: Array, first: Array, second: Array) -> Array:
    """[hand]: the allowed split, not foul, that is strongest in one part and then in the other."""
    allowed = allowed & (first != FOUL)
    order = first.astype(np.int64) << 32 | second.astype(np.int64)
    best = np.where(allowed, order, -1).argmax(axis=1)
    return np.where(allowed.any(axis=1), best, _NONE)


def _fault(setting: Setting, number: int, hand: str) -> FileError:
    line = setting.house_way[number]
    message = (
        f'The line "{line.name}" of the house way cannot set {hand}: it names cards that the hand '
        "lacks, or a setting that is foul."
    )
    if number == _NONE:
        message = f"No line of the house way fits {hand}. End it with a line that has no holding."
    return FileError(Fault(message, line.location))
