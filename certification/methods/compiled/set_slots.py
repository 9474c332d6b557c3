"""The slots of a corner: one suit's correction for flushes, by the player's ranks in that suit.

A kind has a slot for each mask of its spare ranks, numbered by those bits alone. A kind with a
flush has one more, for that suit.
"""

from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array
from certification.methods.compiled.compiling import inlined, unsigned
from certification.methods.compiled.set_tables import (
    BITS_IN,
    CHOOSE,
    FIRST_OF_OFF_SUIT,
    JOKER_RANK,
    Hands,
    Sweep,
)


def slots_of(hands: Hands) -> Array:
    """[kind]: one slot for each mask of its spare ranks, and one more for a flush."""
    return np.asarray((1 << BITS_IN[hands.spare].astype(np.int64)) + (hands.flush != 0))


@inlined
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


class Held(NamedTuple):
    """Room for the ranks of one hand, and for the terms of its slots."""

    # [place]: a rank, its number of cards, and its bit in a slot, which is 0 if it is not spare.
    rank: Array
    cards: Array
    bit: Array
    # [slot]
    terms: Array


@inlined
def fill_slots(sweep: Sweep, hands: Hands, kind: int, low: int, held: Held, slots: Array) -> None:
    """Fills every slot but a flush's.

    A slot's sum is that of one term for each mask within it, and the slots share those terms.
    """
    spare = hands.spare[kind]
    joker = np.int64(hands.counts[hands.rank_set[kind], JOKER_RANK]) << JOKER_RANK
    ranks = _list_held(hands, kind, held)
    count = 1 << BITS_IN[spare]
    terms = held.terms
    terms[:count] = 0
    # The masks within `spare` come here from the greatest down, as do their slots.
    mask = spare
    for slot in range(count - 1, -1, -1):
        if BITS_IN[mask | joker] < hands.flush_size:
            _add_terms(sweep, mask, slot, low, held, ranks)
            if joker:
                _add_terms(sweep, mask | joker, slot, low, held, ranks)
        mask = (mask - 1) & spare
    for place in range(BITS_IN[spare]):
        for slot in range(count):
            if slot >> place & 1:
                terms[slot] += terms[slot - (1 << place)]
    for slot in range(count):
        slots[slot] = terms[slot]


@inlined
def _list_held(hands: Hands, kind: int, held: Held) -> int:
    """Lists a kind's ranks, without a joker, and gives their number."""
    counts, spare = hands.counts[hands.rank_set[kind]], hands.spare[kind]
    ranks = 0
    for rank in range(JOKER_RANK):
        if counts[rank]:
            held.rank[ranks], held.cards[ranks] = rank, counts[rank]
            held.bit[ranks] = (spare >> rank & 1) << BITS_IN[spare & (1 << rank) - 1]
            ranks += 1
    return ranks


@inlined
def _add_terms(sweep: Sweep, suited: int, slot: int, low: int, held: Held, ranks: int) -> None:
    """Adds the entries for the mask `suited`, with each choice of up to two cards off suit.

    Any card that is not in the mask is first taken to be off suit. Where one more of its rank is in
    the suit after all, that counts too many, so the slot with that rank's bit takes it back.
    """
    table, terms = sweep.by_suit, held.terms
    first_row = sweep.first_row[unsigned(suited)]
    sign = -1 if BITS_IN[unsigned(suited)] & 1 else 1
    total = sign * table[unsigned(first_row), unsigned(low)]
    for upper in range(ranks):
        rank = held.rank[upper]
        cards, bit = held.cards[upper] - (suited >> rank & 1), held.bit[upper] & ~slot
        if not cards:
            continue
        pairs_row = first_row + FIRST_OF_OFF_SUIT[2] + CHOOSE[rank + 1, 2]
        with_one = -sign * table[unsigned(first_row + 1 + rank), unsigned(low)]
        if cards > 1:
            with_two = sign * table[unsigned(pairs_row + rank), unsigned(low)]
            total += CHOOSE[cards, 2] * with_two
            if bit:
                terms[unsigned(slot | bit)] -= (cards - 1) * with_two
        for lower in range(upper):
            other_cards = held.cards[lower] - (suited >> held.rank[lower] & 1)
            if not other_cards:
                continue
            with_both = sign * table[unsigned(pairs_row + held.rank[lower]), unsigned(low)]
            with_one += other_cards * with_both
            other_bit = held.bit[lower] & ~slot
            if other_bit:
                terms[unsigned(slot | other_bit)] -= cards * with_both
                if bit:
                    terms[unsigned(slot | other_bit | bit)] += with_both
        total += cards * with_one
        if bit:
            terms[unsigned(slot | bit)] -= with_one
    terms[unsigned(slot)] += total
