"""The sweep of hidden hands from weakest to strongest, by classes of suits.

The table has a row for each class of sets of cards. Its columns count the hidden hands that hold
such a set: for each kind of hand, all of them, those no stronger than the player's, and those
weaker. Counts are kept times the number of swaps, so that adding a class at a time stays whole,
and two to a word, so that one addition serves both. The last word is the number of swaps that leave
the set as it is, and the last row says how far the sweep has come.
"""

from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array
from certification.methods.compiled.classes import CHOOSE, Classes
from certification.methods.compiled.runner import in_pieces, kernel, unsigned
from certification.resources import Resources


class SeenHands(NamedTuple):
    """One of each class of the player's hands, the weakest first."""

    cards: Array
    strengths: Array


class HiddenHands(NamedTuple):
    """One of each class of hidden hands. Those of one kind pass the same tests."""

    cards: Array
    ways: Array
    kinds: Array
    strengths: Array


def count_showdowns(
    classes: Classes, seen: SeenHands, hidden: HiddenHands, resources: Resources
) -> Array:
    """The number of hidden hands, by [kind, result, seen hand, shown card].

    A result is a win, a tie or a loss for the seen hand. The shown card is one of the hidden
    hand's, and is numbered among the cards that the seen hand leaves.
    """
    kinds = int(hidden.kinds.max()) + 1
    hands, size = seen.cards.shape
    counts = np.empty((kinds, 3, hands, len(classes.deck) - size), np.int32)
    order = np.argsort(hidden.strengths)
    in_order = tuple(array[order] for array in hidden)
    table = np.zeros((classes.firsts[-1] + 1, (3 * kinds + 1) // 2 + 1), np.int64)
    table[:-1, -1] = len(classes.swaps) // np.concatenate([n for _, n in classes.examples])
    index = (classes.starts, classes.class_of)
    in_pieces(
        sweep_piece, resources, "Counting hands", hands, table, *seen, in_order, index, counts
    )
    return counts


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
    kinds, done = counts.shape[0], table[-1].view(np.int32)
    theirs = hidden[3]
    sums = np.empty((table.shape[1] - 1, counts.shape[3]), np.int64)
    # Each sum is a multiple of the number of swaps, so this divides it exactly, and quickly.
    share = (1 << 32) // table[0, -1] + 1
    for hand in range(start, stop):
        for part in range(3):
            end = done[part]
            while end < len(theirs) and (part == 0 or theirs[end] < strengths[hand] + 2 - part):
                end += 1
            if end > done[part]:
                _add_hands(table, part * kinds, done[part], end, hidden, index)
                done[part] = end
        _count_avoiding(table, own[hand], hidden[0].shape[1], index, sums)
        for kind in range(kinds):
            for shown in range(sums.shape[1]):
                weaker = _column(sums, 2 * kinds + kind, shown)
                no_stronger, every = _column(sums, kinds + kind, shown), _column(sums, kind, shown)
                counts[kind, 0, hand, shown] = weaker * share >> 32
                counts[kind, 1, hand, shown] = (no_stronger - weaker) * share >> 32
                counts[kind, 2, hand, shown] = (every - no_stronger) * share >> 32


@kernel
def _column(sums: Array, column: int, shown: int) -> int:
    return int(sums[column >> 1, shown] >> 32 * (column & 1) & 0xFFFFFFFF)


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
    subsets, last = 1 << cards.shape[1], unsigned(table.shape[1] - 1)
    rows = np.empty(subsets, np.uint32)
    numbers, sizes = np.zeros(subsets, np.int64), np.zeros(subsets, np.int64)
    for hand in range(start, stop):
        for at in range(cards.shape[1]):
            for below in range(1 << at):
                size = sizes[below] + 1
                sizes[below + (1 << at)] = size
                numbers[below + (1 << at)] = numbers[below] + CHOOSE[cards[hand, at], size]
        for subset in range(subsets):
            rows[subset] = class_of[unsigned(starts[unsigned(sizes[subset])] + numbers[subset])]
        own = column + kind_of[hand]
        word, amount = unsigned(own >> 1), ways[hand] << 32 * (own & 1)
        for row in rows:
            table[row, word] += amount * table[row, last]


@kernel
def _count_avoiding(
    table: Array, own: Array, hidden_size: int, index: tuple[Array, Array], sums: Array
) -> None:
    """By inclusion and exclusion, the hands that hold each other card and none of `own`."""
    starts, class_of = index
    others, held = _the_rest(own, sums.shape[1]), np.empty(len(own) + 1, np.uint8)
    rows = np.empty(len(others), np.uint32)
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
            rows[shown] = class_of[unsigned(number + CHOOSE[card, unsigned(below + 1)])]
        for column in range(len(sums)):
            for shown in range(len(rows)):
                sums[column, shown] += sign * table[rows[shown], column]


@kernel
def _the_rest(own: Array, count: int) -> Array:
    others, passed = np.empty(count, np.uint8), 0
    for at in range(count):
        while passed < len(own) and own[passed] == at + passed:
            passed += 1
        others[at] = at + passed
    return others
