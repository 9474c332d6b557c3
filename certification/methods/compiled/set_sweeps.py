"""Counts the dealer's hands that lie below a corner and share no card with the player's.

A *corner* is a kind of hand for the player, with a strength for each part. A dealer's hand is
below it if both of its parts are weaker. The corners are taken by rising high strength, and the
dealer's hands are added to two tables as the sweep passes them. A row of a table is a small set of
cards, and its columns are the low strengths. An entry is the number of hands so far that hold those
cards and have a weaker low part. By inclusion and exclusion, the hands that miss all the player's
cards are the sum of the entries for every subset of them, with alternating signs.

- `by_ranks` has every hand, set as if it had no flush. So its rows need only ranks.
- `by_suit` corrects that for the flushes of any one suit: it has each at its true strengths, less
  the same hand as `by_ranks` has it. A row is some ranks in that suit, and up to two in others.

So the count for a real hand is one sum from `by_ranks`, and one from `by_suit` for each suit. The
second depends only on the ranks that the player holds in the suit, and is kept in a *slot* for each
mask that a hand of the kind can have. Masks and kinds are as `set_hands.kinds` defines them.
"""

from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array
from certification.methods.compiled.compiling import inlined, kernel, unsigned
from certification.methods.compiled.set_slots import Held, fill_slots
from certification.methods.compiled.set_tables import (
    BITS_IN,
    MOST_SUBSETS,
    Hands,
    Points,
    Subsets,
    Sweep,
    list_subsets,
)


class Below(NamedTuple):
    """What a sweep finds."""

    # [corner]: the sum from `by_ranks`.
    by_ranks: Array
    # [slot]: the sum from `by_suit`.
    by_suit: Array


@kernel
def sweep_on(
    order: Array, sweep: Sweep, hands: Hands, corners: Points, first_slot: Array, below: Below
) -> None:
    """Fills in `below` for the corners that `order` lists, whose high strengths must not fall.

    `first_slot` is [corner]: where its slots start.
    """
    room = np.zeros((7, MOST_SUBSETS), dtype=np.int64)
    subsets = Subsets(room[0], room[1], room[2])
    held = Held(room[3], room[4], room[5], room[6])
    rivals = sweep.rivals
    for corner in order:
        rival = sweep.added[0]
        while rival < len(rivals.kind) and rivals.high[rival] < corners.high[corner]:
            _add_rival(sweep, hands, rival, subsets)
            rival += 1
        sweep.added[0] = rival
        kind, low = corners.kind[corner], corners.low[corner]
        below.by_ranks[corner] = _sum_by_ranks(sweep, hands, kind, low, subsets)
        slots = below.by_suit[first_slot[corner] :]
        fill_slots(sweep, hands, kind, low, held, slots)
        flush = hands.flush[kind]
        if flush:
            last = 1 << BITS_IN[hands.spare[kind]]
            slots[last] = _sum_by_suit(sweep, hands, kind, flush, low, subsets)


@inlined
def _add_rival(sweep: Sweep, hands: Hands, rival: int, subsets: Subsets) -> None:
    kind = sweep.rivals.kind[rival]
    stronger = sweep.rivals.low[rival] + 1
    flush = hands.flush[kind]
    count = list_subsets(hands, kind, flush, flush != 0, True, subsets)
    if not flush:
        for subset in range(count):
            _add_from(sweep.by_ranks[subsets.row[subset]], stronger, subsets.weight[subset])
        return
    suited = flush
    while True:
        for subset in range(count):
            row = sweep.first_row[suited] + subsets.row[subset]
            _add_from(sweep.by_suit[row], stronger, sweep.signs[rival] * subsets.weight[subset])
        if not suited:
            return
        suited = (suited - 1) & flush


@inlined
def _add_from(row: Array, start: int, amount: int) -> None:
    narrow_amount = np.int32(amount)
    for column in range(start, len(row)):
        row[unsigned(column)] += narrow_amount


@inlined
def _sum_by_ranks(sweep: Sweep, hands: Hands, kind: int, low: int, subsets: Subsets) -> int:
    total = 0
    for subset in range(list_subsets(hands, kind, 0, False, False, subsets)):
        total += subsets.weight[subset] * sweep.by_ranks[unsigned(subsets.row[subset]), low]
    return total


@inlined
def _sum_by_suit(
    sweep: Sweep, hands: Hands, kind: int, held: int, low: int, subsets: Subsets
) -> int:
    """The correction for one suit, in which the player holds the mask `held`."""
    count = list_subsets(hands, kind, held, True, False, subsets)
    total = 0
    suited = held
    while True:
        first_row = sweep.first_row[unsigned(suited)]
        part = 0
        for subset in range(count):
            row = first_row + subsets.row[subset]
            part += subsets.weight[subset] * sweep.by_suit[unsigned(row), unsigned(low)]
        total += -part if BITS_IN[unsigned(suited)] & 1 else part
        if not suited:
            return total
        suited = (suited - 1) & held
