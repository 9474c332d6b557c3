"""Adds up what the sweeps found over all the player's hands, and finds each one's best setting.

A *class* is the hands that swaps of suits turn into one another. It is written as the mask of each
suit, the greatest first. Seven cards from 53 have 6,972,147 classes.
"""

from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import RANK_COUNT, SUIT_COUNT, Array
from certification.methods.compiled.compiling import helper, inlined, kernel
from certification.methods.compiled.results import SPLIT_BITS, class_code
from certification.methods.compiled.set_slots import slot_of
from certification.methods.compiled.set_tables import BITS_IN, JOKER_RANK, Hands

# Seven different ranks have the most classes, 715, and fewer than this are ever partly listed.
_MOST_CLASSES = 1024

helper(class_code)


class Counted(NamedTuple):
    """The corners, and what each of several sweeps found for them."""

    # [rank set]: its first kind. [kind]: its first corner. Each has one more entry, for the end.
    first_kind: Array
    first_corner: Array
    # [corner]: its first slot, and the split that it stands for.
    first_slot: Array
    split: Array
    # [sweep, corner] and [sweep, slot]
    by_ranks: Array
    by_suit: Array


class Sums(NamedTuple):
    """What the classes add up to. Each entry belongs to one rank set, so cores can share these."""

    # [sweep, corner]: the deals below the corner, over all the hands of its kind.
    at_corner: Array
    # [sweep, kind]: the same, at the best corner of each hand.
    at_best: Array
    # [kind]: the best split of its first class. It is -1 until that is known.
    usual_split: Array


@kernel
def add_up_classes(
    start: int, stop: int, hands: Hands, suits: int, counted: Counted, worth: Array, sums: Sums
) -> list[int]:
    """Adds some rank sets to `sums`. `worth` is [sweep]: what each of its deals gains the player.

    Of corners that are worth the same, the first is taken. It gives an exception for each class
    whose best split is not its kind's usual one: its `class_code`, and then the split.
    """
    exceptions = [0][:0]
    room = np.zeros((2, _MOST_CLASSES, SUIT_COUNT), dtype=np.int64)
    slots = np.zeros(suits, dtype=np.int64)
    deals = np.zeros((2, len(worth)), dtype=np.int64)
    for rank_set in range(start, stop):
        jokers = int(hands.counts[rank_set, JOKER_RANK] > 0)
        for masks in _list_classes(hands.counts[rank_set], suits, room):
            kind = _kind_and_slots(hands, counted, rank_set, masks, slots)
            ways = _hands_in_class(masks, suits)
            best = _best_corner(counted, kind, slots, worth, ways, sums.at_corner, deals)
            for sweep in range(len(worth)):
                sums.at_best[sweep, kind] += ways * deals[1, sweep]
            split = counted.split[best]
            if sums.usual_split[kind] < 0:
                sums.usual_split[kind] = split
            elif sums.usual_split[kind] != split:
                exceptions.append(class_code(masks, jokers) << SPLIT_BITS | split)
    return exceptions


@inlined
def _best_corner(
    counted: Counted, kind: int, slots: Array, worth: Array, ways: int, sums: Array, deals: Array
) -> int:
    """Adds one class to the sum at each corner, and leaves the best one's counts in `deals[1]`."""
    best, best_value = -1, 0
    for corner in range(counted.first_corner[kind], counted.first_corner[kind + 1]):
        value = 0
        for sweep in range(len(worth)):
            below = counted.by_ranks[sweep, corner]
            for slot in slots:
                below += counted.by_suit[sweep, counted.first_slot[corner] + slot]
            deals[0, sweep] = below
            sums[sweep, corner] += ways * below
            value += worth[sweep] * below
        if best < 0 or value > best_value:
            best, best_value = corner, value
            for sweep in range(len(worth)):
                deals[1, sweep] = deals[0, sweep]
    return best


@inlined
def _kind_and_slots(
    hands: Hands, counted: Counted, rank_set: int, masks: Array, slots: Array
) -> int:
    """Gives a class's kind, and puts the slot of each of its suits in `slots`."""
    joker = np.int64(hands.counts[rank_set, JOKER_RANK]) << JOKER_RANK
    kind = counted.first_kind[rank_set]
    for mask in masks:
        if BITS_IN[mask | joker] >= hands.flush_size:
            while hands.flush[kind] != mask | joker:
                kind += 1
    spare = hands.spare[kind]
    for suit in range(len(slots)):
        if BITS_IN[masks[suit] | joker] >= hands.flush_size:
            slots[suit] = 1 << BITS_IN[spare]
        else:
            slots[suit] = slot_of(masks[suit], spare)
    return int(kind)


@inlined
def _hands_in_class(masks: Array, suits: int) -> int:
    """The number of different orders of the masks."""
    orders, alike = 1, 1
    for suit in range(1, suits):
        alike = alike + 1 if masks[suit] == masks[suit - 1] else 1
        orders = orders * (suit + 1) // alike
    return orders


@inlined
def _list_classes(counts: Array, suits: int, room: Array) -> Array:
    """[class, suit]: the masks of every class of a rank set. They are built a suit at a time."""
    listed = 1
    for suit in range(suits):
        shorter, longer = room[suit % 2], room[(suit + 1) % 2]
        count = 0
        for start in range(listed):
            must, may = _ranks_for_suit(counts, shorter[start], suit, suits)
            extra = may
            while True:
                if suit == 0 or must | extra <= shorter[start, suit - 1]:
                    for earlier in range(suit):
                        longer[count, earlier] = shorter[start, earlier]
                    longer[count, suit] = must | extra
                    count += 1
                if not extra:
                    break
                extra = (extra - 1) & may
        listed = count
    classes: Array = room[suits % 2, :listed]
    return classes


@inlined
def _ranks_for_suit(counts: Array, masks: Array, suit: int, suits: int) -> tuple[int, int]:
    """The ranks that a suit must hold, and those that it may, after the earlier suits' masks."""
    must, may, highest = 0, 0, 0
    for rank in range(RANK_COUNT):
        left = counts[rank]
        if not left:
            continue
        for earlier in range(suit):
            left -= masks[earlier] >> rank & 1
        if left:
            highest = 1 << rank
            may |= highest
        if left == suits - suit:
            must |= highest
    # No later mask is greater, so none could hold the highest rank that is left if this did not.
    must |= highest
    return must, may & ~must
