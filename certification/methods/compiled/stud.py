"""Counts the hidden hands that each seen hand beats, ties and loses to, without pairing them off.

The seen hands are taken from the weakest up. Before each one, the hidden hands that it has caught
up with are added to a table of the hands that hold each small set of cards (see `stud_table`).
Inclusion and exclusion over that table then leaves only those that share no card with the seen
hand. So each hand of either side is handled a fixed number of times, however many the others are.

The table counts three selections of hidden hands: all of them, those no stronger than the seen
hand, and those weaker. Wins, ties and losses are differences of these. Each selection has a counter
for each kind of hidden hand, such as those that qualify and those that do not.
"""

from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array
from certification.methods.compiled.classes import Classes, ClassIndex
from certification.methods.compiled.compiling import helper, kernel
from certification.methods.compiled.results import LOSS, RESULT_COUNT, TIE, WIN
from certification.methods.compiled.runner import in_pieces
from certification.methods.compiled.stud_table import (
    add_hands,
    count_avoiding,
    empty_table,
    read_count,
    swaps_reciprocal,
)
from certification.resources import Resources

_ALL = 0
_NO_STRONGER = 1
_WEAKER = 2
_SELECTION_COUNT = 3


class SeenHands(NamedTuple):
    """An example of each class of the player's hands, the weakest first."""

    # [hand, place]: its cards, sorted.
    cards: Array
    # [hand]
    strengths: Array


class HiddenHands(NamedTuple):
    """An example of each class of hidden hands."""

    # [hand, place]: its cards, sorted.
    cards: Array
    # [hand]: the number of hands in its class.
    ways: Array
    # [hand]: a number from 0, which hands share if they pass the same tests.
    kinds: Array
    # [hand]
    strengths: Array


class _Progress(NamedTuple):
    """The hidden hands that one core has added so far."""

    table: Array
    # [selection]: how many it holds, counted from the weakest.
    added: Array


def count_showdowns(
    classes: Classes, seen: SeenHands, hidden: HiddenHands, resources: Resources
) -> Array:
    """The number of hidden hands, as [kind, result, seen hand, shown card].

    A result is a WIN, a TIE or a LOSS for the seen hand. The shown card is one that the hidden hand
    holds, and is numbered among the cards that the seen hand leaves.
    """
    kind_count = int(hidden.kinds.max()) + 1
    hand_count, seen_size = seen.cards.shape
    cards_left = len(classes.deck) - seen_size
    counts = np.empty((kind_count, RESULT_COUNT, hand_count, cards_left), np.int32)
    order = np.argsort(hidden.strengths)
    weakest_first = HiddenHands._make(array[order] for array in hidden)
    table = empty_table(classes, _SELECTION_COUNT * kind_count)
    progress = _Progress(table, np.zeros(_SELECTION_COUNT, np.int64))
    arguments = (seen, weakest_first, classes.lookup, counts)
    in_pieces(_sweep_piece, resources, "Counting hands", hand_count, progress, *arguments)
    return counts


@kernel
def _sweep_piece(
    start: int,
    stop: int,
    progress: _Progress,
    seen: SeenHands,
    hidden: HiddenHands,
    lookup: ClassIndex,
    counts: Array,
) -> None:
    """Fills in `counts` for the seen hands from `start` to `stop`. `hidden` is weakest first."""
    table = progress.table
    kind_count = counts.shape[0]
    shown_count = counts.shape[3]
    sums = np.empty((table.shape[1] - 1, shown_count), np.int64)
    reciprocal = swaps_reciprocal(table)
    for hand in range(start, stop):
        _catch_up(progress, hidden, lookup, kind_count, seen.strengths[hand])
        count_avoiding(table, lookup, seen.cards[hand], hidden.cards.shape[1], sums)
        for kind in range(kind_count):
            for shown in range(shown_count):
                every = read_count(sums, _ALL * kind_count + kind, shown, reciprocal)
                no_stronger = read_count(sums, _NO_STRONGER * kind_count + kind, shown, reciprocal)
                weaker = read_count(sums, _WEAKER * kind_count + kind, shown, reciprocal)
                counts[kind, WIN, hand, shown] = weaker
                counts[kind, TIE, hand, shown] = no_stronger - weaker
                counts[kind, LOSS, hand, shown] = every - no_stronger


@helper
def _catch_up(
    progress: _Progress, hidden: HiddenHands, lookup: ClassIndex, kind_count: int, strength: int
) -> None:
    """Adds the hidden hands that each selection lacks, for a seen hand of this strength."""
    for selection in range(_SELECTION_COUNT):
        start = progress.added[selection]
        stop = start
        while stop < len(hidden.cards) and _selects(selection, hidden.strengths[stop], strength):
            stop += 1
        if stop > start:
            cards = hidden.cards[start:stop]
            ways = hidden.ways[start:stop]
            kinds = hidden.kinds[start:stop]
            add_hands(progress.table, lookup, cards, ways, kinds, selection * kind_count)
            progress.added[selection] = stop


@helper
def _selects(selection: int, hidden_strength: int, seen_strength: int) -> bool:
    if selection == _WEAKER:
        return hidden_strength < seen_strength
    if selection == _NO_STRONGER:
        return hidden_strength <= seen_strength
    return True
