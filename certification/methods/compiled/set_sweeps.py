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

from math import comb
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array
from certification.methods.compiled.compiling import helper, kernel, unsigned

_RANKS = 14
_JOKER_RANK = 13
_MASKS = 1 << _RANKS
_MOST_CARDS = 7
_MOST_SUBSETS = 1 << _MOST_CARDS
_MOST_OFF_SUIT = 2

_CHOOSE = np.array([[comb(n, k) for k in range(9)] for n in range(_RANKS + _MOST_CARDS + 1)])
BITS_IN = np.array([mask.bit_count() for mask in range(_MASKS)], dtype=np.int8)


def _first_rows(ranks: int) -> Array:
    """[size]: the number of multisets of fewer ranks than this, out of so many."""
    sizes = [comb(ranks + size - 1, size) for size in range(_MOST_CARDS + 1)]
    return np.cumsum([0, *sizes])


_FIRST_OF_ALL_RANKS = _first_rows(_RANKS)
# A joker is never off suit.
_FIRST_OF_OFF_SUIT = _first_rows(_JOKER_RANK)


class Hands(NamedTuple):
    """What a sweep needs of the deck and the kinds."""

    # [rank]: the number of cards in the deck.
    copies: Array
    # [rank set, rank]: the number of cards in the hand.
    counts: Array
    # [kind]: its rank set, and the mask of its flush.
    rank_set: Array
    flush: Array
    # [kind]: the mask of the ranks that it holds outside any flush, and without a joker.
    spare: Array
    size: int
    flush_size: int


class Points(NamedTuple):
    """Kinds, each with a strength for both parts. Low strengths count from 0 with no gaps."""

    kind: Array
    high: Array
    low: Array


class Sweep(NamedTuple):
    """One sweep as it stands. Get one from `new_sweep`."""

    # The dealer's hands, by rising high strength, and whether each is added (1) or taken away (-1).
    rivals: Points
    signs: Array
    # [0]: how many of those are in the tables.
    added: Array
    # [row, low strength]
    by_ranks: Array
    by_suit: Array
    # [mask]: the first of its rows in `by_suit`.
    first_row: Array


class Below(NamedTuple):
    """What a sweep finds."""

    # [corner]: the sum from `by_ranks`.
    by_ranks: Array
    # [slot]: the sum from `by_suit`.
    by_suit: Array


def new_sweep(rivals: Points, signs: Array, size: int, lows: int) -> Sweep:
    """A sweep that has yet to start, for hands of `size` cards and so many low strengths."""
    order = np.argsort(rivals.high, kind="stable")
    most_off_suit = np.minimum(size - BITS_IN.astype(np.int64), _MOST_OFF_SUIT)
    rows = _FIRST_OF_OFF_SUIT[np.maximum(most_off_suit + 1, 0)]
    return Sweep(
        rivals=Points(*(column[order] for column in rivals)),
        signs=signs[order],
        added=np.zeros(1, dtype=np.int64),
        by_ranks=np.zeros((_FIRST_OF_ALL_RANKS[size + 1], lows + 1), dtype=np.int32),
        by_suit=np.zeros((rows.sum(), lows + 1), dtype=np.int32),
        first_row=np.cumsum(rows) - rows,
    )


def slots_of(hands: Hands) -> Array:
    """[kind]: one slot for each mask of its spare ranks, and one more for a flush."""
    return np.asarray((1 << BITS_IN[hands.spare].astype(np.int64)) + (hands.flush != 0))


@helper
def slot_of(mask: int, spare: int) -> int:
    """The slot of a suit that is no flush: its mask, without the bits that are not in `spare`."""
    slot, place = 0, 1
    while spare:
        lowest = spare & -spare
        if mask & lowest:
            slot += place
        place *= 2
        spare -= lowest
    return slot


class _Subsets(NamedTuple):
    """Room for the multisets that some ranks contain. Each array is [subset]."""

    row: Array
    size: Array
    weight: Array


@kernel
def sweep_on(
    order: Array, sweep: Sweep, hands: Hands, corners: Points, first_slot: Array, below: Below
) -> None:
    """Fills in `below` for the corners that `order` lists, whose high strengths must not fall.

    `first_slot` is [corner]: where its slots start.
    """
    room = np.zeros((3, _MOST_SUBSETS), dtype=np.int64)
    subsets = _Subsets(room[0], room[1], room[2])
    rivals = sweep.rivals
    for corner in order:
        rival = sweep.added[0]
        while rival < len(rivals.kind) and rivals.high[rival] < corners.high[corner]:
            _add_rival(sweep, hands, rival, subsets)
            rival += 1
        sweep.added[0] = rival
        kind, low = corners.kind[corner], corners.low[corner]
        below.by_ranks[corner] = _sum_by_ranks(sweep, hands, kind, low, subsets)
        _fill_slots(sweep, hands, kind, low, subsets, below.by_suit[first_slot[corner] :])


@helper
def _add_rival(sweep: Sweep, hands: Hands, rival: int, subsets: _Subsets) -> None:
    kind = sweep.rivals.kind[rival]
    stronger = sweep.rivals.low[rival] + 1
    flush = hands.flush[kind]
    count = _list_subsets(hands, kind, flush, flush != 0, True, subsets)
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


@helper
def _add_from(row: Array, start: int, amount: int) -> None:
    narrow_amount = np.int32(amount)
    for column in range(start, len(row)):
        row[unsigned(column)] += narrow_amount


@helper
def _sum_by_ranks(sweep: Sweep, hands: Hands, kind: int, low: int, subsets: _Subsets) -> int:
    total = 0
    for subset in range(_list_subsets(hands, kind, 0, False, False, subsets)):
        total += subsets.weight[subset] * sweep.by_ranks[unsigned(subsets.row[subset]), low]
    return total


@helper
def _fill_slots(
    sweep: Sweep, hands: Hands, kind: int, low: int, subsets: _Subsets, slots: Array
) -> None:
    joker = np.int64(hands.counts[hands.rank_set[kind], _JOKER_RANK]) << _JOKER_RANK
    spare = hands.spare[kind]
    # The masks within `spare` come here from the greatest down, as do their slots.
    mask, slot = spare, 1 << BITS_IN[spare]
    if hands.flush[kind]:
        slots[slot] = _sum_by_suit(sweep, hands, kind, hands.flush[kind], low, subsets)
    while slot:
        slot -= 1
        if BITS_IN[mask | joker] < hands.flush_size:
            slots[slot] = _sum_by_suit(sweep, hands, kind, mask | joker, low, subsets)
        mask = (mask - 1) & spare


@helper
def _sum_by_suit(
    sweep: Sweep, hands: Hands, kind: int, held: int, low: int, subsets: _Subsets
) -> int:
    """The correction for one suit, in which the player holds the mask `held`."""
    count = _list_subsets(hands, kind, held, True, False, subsets)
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


@helper
def _list_subsets(
    hands: Hands, kind: int, suited: int, off_suit: bool, of_rival: bool, subsets: _Subsets
) -> int:
    """Lists the multisets within a kind's ranks, and gives their number.

    With `off_suit` they are of its cards outside a suit that holds the mask `suited`, and are no
    larger than a flush leaves room for. For a rival, the weight is the number of its hands that
    hold one such set of cards. For the player it is the number of such sets in the hand, and is
    negative for an odd size.
    """
    counts = hands.counts[hands.rank_set[kind]]
    most = hands.size - hands.flush_size if off_suit else hands.size
    subsets.row[0], subsets.size[0], subsets.weight[0] = 0, 0, 1
    count = 1
    for rank in range(_RANKS):
        held = counts[rank] - (suited >> rank & 1)
        if not held:
            continue
        copies = hands.copies[rank] - off_suit
        for subset in range(count):
            row, size, weight = subsets.row[subset], subsets.size[subset], subsets.weight[subset]
            for taken in range(1, min(held, most - size) + 1):
                # This numbers the multisets of each size from 0, as `rank_index` does.
                row += _CHOOSE[rank + size + taken - 1, size + taken]
                subsets.row[count], subsets.size[count] = row, size + taken
                subsets.weight[count] = weight * _weight(copies, held, taken, of_rival)
                count += 1
            subsets.weight[subset] = weight * _weight(copies, held, 0, of_rival)
    first_rows = _FIRST_OF_OFF_SUIT if off_suit else _FIRST_OF_ALL_RANKS
    for subset in range(count):
        subsets.row[subset] += first_rows[subsets.size[subset]]
    return count


@helper
def _weight(copies: int, held: int, taken: int, of_rival: bool) -> int:
    """One rank's factor in a subset's weight."""
    if of_rival:
        return int(_CHOOSE[copies - taken, held - taken])
    return int(-_CHOOSE[held, taken] if taken & 1 else _CHOOSE[held, taken])
