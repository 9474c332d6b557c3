"""Sorts every small set of cards into its class, among sets that differ only by their suits.

Here a card is its place in the game's own deck. A sorted set is numbered by adding up
CHOOSE[card, its place from 1], which numbers the sets of each size from 0.
"""

from itertools import pairwise
from math import comb
from typing import Any, NamedTuple

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from certification.counting.card_rows import Array, Draws, stock_of
from certification.counting.symmetry import card_swaps
from certification.methods.compiled.runner import call, kernel, unsigned
from certification.resources import Resources
from rules.model.game import Game

CHOOSE = np.array([[comb(card, size) for size in range(9)] for card in range(53)])


_lowest_bit: Any = trailing_zeros


class Classes(NamedTuple):
    """For a set of `size` cards with a given number, look at `starts[size] + number`."""

    deck: Array
    swaps: Array
    starts: Array
    # Counted on from `firsts[size]`.
    class_of: Array
    firsts: Array
    # The swap that turns the set into the example of its class.
    swap_of: Array
    # For each size, an example of each class, and the number of sets in it.
    examples: list[Draws]


def find_classes(game: Game, most: int, resources: Resources) -> Classes:
    deck = np.flatnonzero(stock_of(game.shoe)).astype(np.int8)
    swaps = np.ascontiguousarray(np.searchsorted(deck, card_swaps(game)[:, deck]))
    undo = np.array([np.flatnonzero((swaps == np.argsort(g)).all(axis=1))[0] for g in swaps])
    starts = np.cumsum([0, *(comb(len(deck), size) for size in range(most + 1))])
    class_of, swap_of = np.full(starts[-1], -1, np.int32), np.zeros(starts[-1], np.int8)
    firsts, examples = [0], []
    for size, (start, stop) in enumerate(pairwise(starts)):
        cards, ways = np.zeros((stop - start, size), np.int8), np.zeros(stop - start, np.int64)
        own = class_of[start:stop], swap_of[start:stop]
        found = call(_classify, resources, swaps, undo, firsts[-1], *own, cards, ways)
        examples.append(Draws(cards[:found].copy(), ways[:found].copy()))
        firsts.append(firsts[-1] + found)
    return Classes(deck, swaps, starts, class_of, np.array(firsts), swap_of, examples)


@kernel
def _classify(
    swaps: Array,
    undo: Array,
    first: int,
    class_of: Array,
    swap_of: Array,
    cards: Array,
    ways: Array,
) -> int:
    size, found = cards.shape[1], 0
    held, images = np.empty(size, np.uint8), np.empty(len(swaps), np.uint32)
    for at in range(size):
        held[at] = at
    for number in range(len(class_of)):
        if class_of[number] < 0:
            # Numbered first and marked after, so that the reads from memory overlap.
            _number_images(swaps, held, images)
            for swap, image in enumerate(images):
                ways[found] += class_of[image] < 0
                class_of[image], swap_of[image] = first + found, undo[swap]
            for at in range(size):
                cards[found, at] = held[at]
            found += 1
        _advance(held)
    return found


@kernel
def _number_images(swaps: Array, held: Array, images: Array) -> None:
    for swap in range(len(swaps)):
        bits = number = 0
        for card in held:
            bits |= 1 << swaps[swap, card]
        for place in range(1, len(held) + 1):
            number += CHOOSE[unsigned(_lowest_bit(bits)), unsigned(place)]
            bits &= bits - 1
        images[swap] = number


@kernel
def _advance(held: Array) -> None:
    """To the set with the next number."""
    for at in range(len(held)):
        if at + 1 == len(held) or held[at] + 1 < held[at + 1]:
            held[at] += 1
            return
        held[at] = at
