"""The tables of a sweep over set hands, and the rows of them that a hand bears on.

`set_sweeps.py` says what they hold.
"""

from math import comb
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array
from certification.methods.compiled.compiling import inlined

RANKS = 14
JOKER_RANK = 13
_MASKS = 1 << RANKS
_MOST_CARDS = 7
MOST_SUBSETS = 1 << _MOST_CARDS
_MOST_OFF_SUIT = 2

CHOOSE = np.array([[comb(n, k) for k in range(9)] for n in range(RANKS + _MOST_CARDS + 1)])
BITS_IN = np.array([mask.bit_count() for mask in range(_MASKS)], dtype=np.int8)


def _first_rows(ranks: int) -> Array:
    """[size]: the number of multisets of fewer ranks than this, out of so many."""
    sizes = [comb(ranks + size - 1, size) for size in range(_MOST_CARDS + 1)]
    return np.cumsum([0, *sizes])


_FIRST_OF_ALL_RANKS = _first_rows(RANKS)
# A joker is never off suit.
FIRST_OF_OFF_SUIT = _first_rows(JOKER_RANK)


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


def new_sweep(rivals: Points, signs: Array, size: int, lows: int) -> Sweep:
    """A sweep that has yet to start, for hands of `size` cards and so many low strengths."""
    order = np.argsort(rivals.high, kind="stable")
    most_off_suit = np.minimum(size - BITS_IN.astype(np.int64), _MOST_OFF_SUIT)
    rows = FIRST_OF_OFF_SUIT[np.maximum(most_off_suit + 1, 0)]
    return Sweep(
        rivals=Points(*(column[order] for column in rivals)),
        signs=signs[order],
        added=np.zeros(1, dtype=np.int64),
        by_ranks=np.zeros((_FIRST_OF_ALL_RANKS[size + 1], lows + 1), dtype=np.int32),
        by_suit=np.zeros((rows.sum(), lows + 1), dtype=np.int32),
        first_row=np.cumsum(rows) - rows,
    )


class Subsets(NamedTuple):
    """Room for the multisets that some ranks contain. Each array is [subset]."""

    row: Array
    size: Array
    weight: Array


@inlined
def list_subsets(
    hands: Hands, kind: int, suited: int, off_suit: bool, of_rival: bool, subsets: Subsets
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
    for rank in range(RANKS):
        held = counts[rank] - (suited >> rank & 1)
        if not held:
            continue
        copies = hands.copies[rank] - off_suit
        for subset in range(count):
            row, size, weight = subsets.row[subset], subsets.size[subset], subsets.weight[subset]
            for taken in range(1, min(held, most - size) + 1):
                # This numbers the multisets of each size from 0, as `rank_index` does.
                row += CHOOSE[rank + size + taken - 1, size + taken]
                subsets.row[count], subsets.size[count] = row, size + taken
                subsets.weight[count] = weight * _weight(copies, held, taken, of_rival)
                count += 1
            subsets.weight[subset] = weight * _weight(copies, held, 0, of_rival)
    first_rows = FIRST_OF_OFF_SUIT if off_suit else _FIRST_OF_ALL_RANKS
    for subset in range(count):
        subsets.row[subset] += first_rows[subsets.size[subset]]
    return count


@inlined
def _weight(copies: int, held: int, taken: int, of_rival: bool) -> int:
    """One rank's factor in a subset's weight."""
    if of_rival:
        return int(CHOOSE[copies - taken, held - taken])
    return int(-CHOOSE[held, taken] if taken & 1 else CHOOSE[held, taken])
