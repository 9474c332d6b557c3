"""A table that counts, for every small set of cards, the hidden hands that hold that set.

Hands are added to it a whole class at a time, so all the sets of one class always have the same
count, and the table needs only a row for each class of sets. It has several counters in a row, for
different selections of hands.

Say that a class of `ways` hands is added, and that its example has a subset in a class of `n` sets.
By symmetry those hands' subsets are shared evenly among the `n`, so each gains `ways / n`. That may
be a fraction. The table therefore keeps every count multiplied by the number of swaps, of which `n`
is always a divisor. `swaps / n` is the row's multiplier.

A row is a few words of 64 bits. Each word packs two counters of 32, so that one addition serves
both. The last word is the multiplier, which lies here so that one read from memory fetches it too.
"""

import numpy as np

from certification.counting.card_rows import Array
from certification.methods.compiled.classes import CHOOSE, Classes, ClassIndex, is_in_subset
from certification.methods.compiled.compiling import helper, unsigned

_COUNTER_BITS = 32
_COUNTER_MASK = 2**_COUNTER_BITS - 1
_EMPTY_SET_ROW = 0
_ABOVE_EVERY_CARD = 99


def empty_table(classes: Classes, counters: int) -> Array:
    """A table to which no hand has been added, as [class of sets, word]."""
    class_sizes = np.concatenate([examples.ways for examples in classes.examples])
    counter_words = _word_of(counters - 1) + 1
    table = np.zeros((len(class_sizes), counter_words + 1), np.int64)
    table[:, -1] = len(classes.swaps) // class_sizes
    return table


@helper
def _word_of(counter: int) -> int:
    return counter >> 1


@helper
def _shift_of(counter: int) -> int:
    """Where a counter lies in its word: even counters in the low half, and odd in the high."""
    return _COUNTER_BITS * (counter & 1)


@helper
def add_hands(
    table: Array, lookup: ClassIndex, cards: Array, ways: Array, counters: Array, offset: int
) -> None:
    """Adds some classes of hands to the row of each subset of their cards.

    `cards` is [class, place], an example of each. `ways` is [class], the number of its hands.
    A class is added to the counter `offset + counters[class]`.
    """
    subset_count = 1 << cards.shape[1]
    rows = np.empty(subset_count, np.uint32)
    sizes = np.zeros(subset_count, np.int64)
    numbers = np.zeros(subset_count, np.int64)
    multiplier_word = unsigned(table.shape[1] - 1)
    for hand in range(len(cards)):
        # Each subset is a smaller one with a higher card added, and is numbered from that one.
        for place in range(cards.shape[1]):
            for smaller in range(1 << place):
                subset = smaller + (1 << place)
                size = sizes[smaller] + 1
                sizes[subset] = size
                numbers[subset] = numbers[smaller] + CHOOSE[cards[hand, place], size]
        # All the rows are found before any is changed, so that the slow reads from memory overlap.
        for subset in range(subset_count):
            entry = lookup.first_set[unsigned(sizes[subset])] + numbers[subset]
            rows[subset] = lookup.class_of[unsigned(entry)]
        counter = offset + counters[hand]
        word = unsigned(_word_of(counter))
        amount = ways[hand] << _shift_of(counter)
        for row in rows:
            table[row, word] += amount * table[row, multiplier_word]


@helper
def count_avoiding(
    table: Array, lookup: ClassIndex, seen: Array, hidden_size: int, sums: Array
) -> None:
    """Counts the hands that hold none of the `seen` cards, and do hold one given other card.

    It fills `sums[word, other card]`, from which `read_count` takes each counter. The other cards
    are numbered in order from 0.

    By inclusion and exclusion, the count is a sum over the subsets of `seen`: the hands that hold
    the subset and the other card, added if the subset's size is even and taken away if it is odd.
    One counter may borrow from its neighbour on the way, but no final count is below zero, so each
    ends up right.
    """
    others = _cards_not_in(seen, sums.shape[1])
    chosen = np.empty(len(seen) + 1, np.uint8)
    rows = np.empty(len(others), np.uint32)
    sums.fill(0)
    for subset in range(1 << len(seen)):
        size = 0
        for place in range(len(seen)):
            if is_in_subset(place, subset):
                chosen[size] = seen[place]
                size += 1
        if size + 1 > hidden_size:
            continue
        chosen[size] = _ABOVE_EVERY_CARD
        _find_rows(lookup, chosen, size, others, rows)
        sign = -1 if size % 2 else 1
        for word in range(len(sums)):
            for other in range(len(rows)):
                sums[word, other] += sign * table[rows[other], word]


@helper
def _find_rows(lookup: ClassIndex, chosen: Array, size: int, others: Array, rows: Array) -> None:
    """Fills `rows[other]` with the row of the set that each of `others` makes with some cards.

    Those are `chosen[:size]`, and the next entry is above every card. Both lists are sorted.
    """
    # The chosen cards' part of the set's entry, at first with the other card below them all.
    entry = lookup.first_set[size + 1]
    for place in range(size):
        entry += CHOOSE[chosen[place], place + 2]
    below = 0
    for other in range(len(others)):
        card = others[other]
        # A chosen card moves down one place when the other card passes it.
        while chosen[below] < card:
            entry += CHOOSE[chosen[below], below + 1] - CHOOSE[chosen[below], below + 2]
            below += 1
        rows[other] = lookup.class_of[unsigned(entry + CHOOSE[card, unsigned(below + 1)])]


@helper
def _cards_not_in(cards: Array, count: int) -> Array:
    """The lowest `count` cards that are not among these sorted ones."""
    others = np.empty(count, np.uint8)
    skipped = 0
    for other in range(count):
        while skipped < len(cards) and cards[skipped] == other + skipped:
            skipped += 1
        others[other] = other + skipped
    return others


@helper
def swaps_reciprocal(table: Array) -> int:
    """2**32 divided by the number of swaps, and a little more: see `read_count`."""
    swap_count: int = table[_EMPTY_SET_ROW, -1]
    return (1 << _COUNTER_BITS) // swap_count + 1


@helper
def read_count(sums: Array, counter: int, other: int, reciprocal: int) -> int:
    """One counter of `sums`, as a plain number of hands.

    It is divided by the number of swaps with a multiplication and a shift, which is much quicker.
    That is exact for any multiple of the number of swaps that fits in a counter.
    """
    times_swaps: int = (sums[_word_of(counter), other] >> _shift_of(counter)) & _COUNTER_MASK
    return (times_swaps * reciprocal) >> _COUNTER_BITS
