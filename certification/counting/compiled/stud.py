"""The sweep of hidden hands from weakest to strongest, by classes of suits.

The table has a row for each class of sets of cards. Its columns count the hidden hands that hold
such a set: for each kind of hand, all of them, those no stronger than the player's, and those
weaker. Counts are kept times the number of swaps, so that adding a class at a time stays whole.
The last column is the number of swaps that leave the set as it is, and the last row says how far
the sweep has come.
"""

import numpy as np

from certification.counting.compiled.classes import CHOOSE
from certification.counting.compiled.runner import kernel
from certification.counting.draws import Array


@kernel
def sweep_piece(
    start: int,
    stop: int,
    table: Array,
    own: Array,
    strengths: Array,
    hidden: tuple[Array, Array, Array, Array],
    index: tuple[Array, Array],
    counts: Array,
) -> None:
    """Fills `counts[kind, result, hand, shown card]`, where a result is win, tie or loss."""
    kinds, done = counts.shape[0], table[-1]
    theirs = hidden[3]
    sums = np.empty((counts.shape[3], 3 * kinds), np.int64)
    for hand in range(start, stop):
        for part in range(3):
            end = done[part]
            while end < len(theirs) and (part == 0 or theirs[end] < strengths[hand] + 2 - part):
                end += 1
            if end > done[part]:
                _add_hands(table, part * kinds, done[part], end, hidden, index)
                done[part] = end
        _count_avoiding(table, own[hand], hidden[0].shape[1], index, sums)
        swaps = table[0, -1]
        for shown in range(len(sums)):
            for kind in range(kinds):
                weaker, no_stronger = sums[shown, 2 * kinds + kind], sums[shown, kinds + kind]
                counts[kind, 0, hand, shown] = np.int32(weaker) // swaps
                counts[kind, 1, hand, shown] = np.int32(no_stronger - weaker) // swaps
                counts[kind, 2, hand, shown] = np.int32(sums[shown, kind] - no_stronger) // swaps


@kernel
def _add_hands(
    table: Array,
    column: int,
    start: int,
    stop: int,
    hidden: tuple[Array, Array, Array, Array],
    index: tuple[Array, Array],
) -> None:
    (cards, ways, kind_of, _), (starts, class_of) = hidden, index
    subsets, last = 1 << cards.shape[1], table.shape[1] - 1
    numbers, sizes = np.zeros(subsets, np.int64), np.zeros(subsets, np.int64)
    for hand in range(start, stop):
        for at in range(cards.shape[1]):
            for below in range(1 << at):
                size = sizes[below] + 1
                sizes[below + (1 << at)] = size
                numbers[below + (1 << at)] = numbers[below] + CHOOSE[cards[hand, at], size]
        for subset in range(subsets):
            row = class_of[starts[sizes[subset]] + numbers[subset]]
            table[row, column + kind_of[hand]] += ways[hand] * table[row, last]


@kernel
def _count_avoiding(
    table: Array, own: Array, hidden_size: int, index: tuple[Array, Array], sums: Array
) -> None:
    """By inclusion and exclusion, the hands that hold each other card and none of `own`."""
    starts, class_of = index
    others, held = _the_rest(own, len(sums)), np.empty(len(own) + 1, np.int64)
    sums.fill(0)
    for subset in range(1 << len(own)):
        size, number = 0, 0
        for at in range(len(own)):
            if subset >> at & 1:
                held[size] = own[at]
                size += 1
                number += CHOOSE[own[at], size + 1]
        if size >= hidden_size:
            continue
        held[size], below, sign = 99, 0, 1 - 2 * (size & 1)
        number += starts[size + 1]
        for shown in range(len(others)):
            card = others[shown]
            while held[below] < card:
                number += CHOOSE[held[below], below + 1] - CHOOSE[held[below], below + 2]
                below += 1
            row = np.uint32(class_of[np.uint64(number + CHOOSE[card, below + 1])])
            for column in range(np.uint64(sums.shape[1])):
                sums[shown, column] += sign * table[row, column]


@kernel
def _the_rest(own: Array, count: int) -> Array:
    others, passed = np.empty(count, np.int64), 0
    for at in range(count):
        while passed < len(own) and own[passed] == at + passed:
            passed += 1
        others[at] = at + passed
    return others
