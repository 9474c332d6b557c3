"""Sorts every small set of cards into its class: the sets that swaps of alike suits make of it.

The deck has one copy of each of its cards. The sets of one size are numbered from 0 by the
combinatorial number system: sort a set, and add up `CHOOSE[card, place]` with places from 1. So the
sets of two go {0, 1}, {0, 2}, {1, 2}, {0, 3} and so on.

The sets are visited in that order. One that has no class yet is the example of a new class, and
all that the swaps make of it are marked as members.
"""

from itertools import pairwise
from math import comb
from typing import Any, NamedTuple

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from certification.counting.card_rows import CARD_COUNT, Array, CardRows, stock_of
from certification.counting.symmetry import card_swaps
from certification.methods.compiled.compiling import helper, kernel, unsigned
from certification.methods.compiled.runner import call
from certification.resources import Resources
from rules.model.game import Game

_MOST_CARDS_IN_A_SET = 8
_NO_CLASS_YET = -1

_lowest_bit: Any = trailing_zeros


def _binomials() -> Array:
    rows = []
    for card in range(CARD_COUNT + 1):
        rows.append([comb(card, place) for place in range(_MOST_CARDS_IN_A_SET + 1)])
    return np.array(rows)


CHOOSE = _binomials()


class ClassIndex(NamedTuple):
    """The class of every set of cards, in a form that kernels can take.

    Sets of all sizes lie in one list, the smallest first, and so do classes. A set's entry in the
    list is `first_set[size] + number`.
    """

    # [size]: the entry of the first set of that size. One more at the end counts them all.
    first_set: Array
    # [size]: the same for classes.
    first_class: Array
    # [entry]: the set's class.
    class_of: Array
    # [entry]: a swap that turns the set into the example of its class.
    swap_of: Array


class Classes(NamedTuple):
    """The classes of all sets of a game's cards, up to some size."""

    # [card]: the card as the rest of the analyser numbers it.
    deck: Array
    # [swap, card]: the card that it becomes.
    swaps: Array
    lookup: ClassIndex
    # For each size, an example of each class, whose `ways` is the number of sets in the class.
    examples: list[CardRows]


class _Swaps(NamedTuple):
    """The swaps of alike suits, with the way back from each."""

    # [swap, card]: the card that it becomes.
    cards: Array
    # [swap]: the swap that undoes it.
    inverses: Array


def find_classes(game: Game, most: int, resources: Resources) -> Classes:
    """The classes of the sets of every size from 0 to `most`."""
    deck = np.flatnonzero(stock_of(game.shoe)).astype(np.int8)
    swaps = _swaps_within(deck, game)
    set_counts = [comb(len(deck), size) for size in range(most + 1)]
    first_set = np.cumsum([0, *set_counts])
    class_of = np.full(first_set[-1], _NO_CLASS_YET, np.int32)
    swap_of = np.zeros(first_set[-1], np.int8)
    first_class = [0]
    examples = []
    for size, (start, stop) in enumerate(pairwise(first_set)):
        # There are no more classes than sets, and rows that are never written take no memory.
        room = CardRows(np.zeros((stop - start, size), np.int8), np.zeros(stop - start, np.int64))
        sets = slice(start, stop)
        count = call(
            _classify, resources, swaps, first_class[-1], class_of[sets], swap_of[sets], room
        )
        examples.append(CardRows(room.cards[:count].copy(), room.ways[:count].copy()))
        first_class.append(first_class[-1] + count)
    lookup = ClassIndex(first_set, np.array(first_class), class_of, swap_of)
    return Classes(deck, swaps.cards, lookup, examples)


def _swaps_within(deck: Array, game: Game) -> _Swaps:
    cards = np.ascontiguousarray(np.searchsorted(deck, card_swaps(game)[:, deck]))
    inverses = []
    for swap in cards:
        undoes_it = (cards == np.argsort(swap)).all(axis=1)
        inverses.append(undoes_it.argmax())
    return _Swaps(cards, np.array(inverses))


@kernel
def _classify(
    swaps: _Swaps, first_class: int, class_of: Array, swap_of: Array, examples: CardRows
) -> int:
    """Classifies the sets of one size, and gives the number of their classes.

    It fills in `class_of` and `swap_of`, which are [number of a set], and a row of `examples` for
    each class.
    """
    size = examples.cards.shape[1]
    cards = np.empty(size, np.uint8)
    for place in range(size):
        cards[place] = place
    members = np.empty(len(swaps.cards), np.uint32)
    class_count = 0
    for number in range(len(class_of)):
        if class_of[number] == _NO_CLASS_YET:
            # All are numbered before any is marked, so that the slow reads from memory overlap.
            _number_swapped_sets(swaps.cards, cards, members)
            for swap, member in enumerate(members):
                if class_of[member] == _NO_CLASS_YET:
                    examples.ways[class_count] += 1
                class_of[member] = first_class + class_count
                swap_of[member] = swaps.inverses[swap]
            for place in range(size):
                examples.cards[class_count, place] = cards[place]
            class_count += 1
        _step_to_next_set(cards)
    return class_count


@helper
def _number_swapped_sets(swaps: Array, cards: Array, numbers: Array) -> None:
    """Fills `numbers[swap]` with the number of the set that each swap makes of `cards`."""
    for swap in range(len(swaps)):
        # Setting a bit for each card and reading the bits from the lowest up sorts the cards.
        bits = 0
        for card in cards:
            bits |= 1 << swaps[swap, card]
        number = 0
        for place in range(1, len(cards) + 1):
            number += CHOOSE[unsigned(_lowest_bit(bits)), unsigned(place)]
            bits = _without_lowest_bit(bits)
        numbers[swap] = number


@helper
def _without_lowest_bit(bits: int) -> int:
    return bits & (bits - 1)


@helper
def _step_to_next_set(cards: Array) -> None:
    """Raises the lowest card that has room above it, and puts those below it back to the start."""
    for place in range(len(cards)):
        is_highest = place + 1 == len(cards)
        if is_highest or cards[place] + 1 < cards[place + 1]:
            cards[place] += 1
            return
        cards[place] = place


@helper
def is_in_subset(place: int, subset: int) -> bool:
    """Whether a subset holds the card at this place. A subset of a row has a bit for each place."""
    return (subset >> place) & 1 == 1
