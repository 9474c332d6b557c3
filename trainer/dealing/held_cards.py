"""Finds cards that have a holding, however rare it is, such as a suited run of seven."""

from collections import Counter
from collections.abc import Mapping
from random import Random

from rules.equipment.cards import Card
from rules.rankings.holdings import Holding

_MOST_SWAPS = 3000


def cards_holding(
    holding: Holding, size: int, copies_left: Mapping[Card, int], rng: Random
) -> list[Card]:
    """A hand from the cards that are left, with as little of the feature as the holding allows.

    It starts with any cards, and keeps each swap that takes it no further from that measure. More
    of the feature would often be paid by a higher line. Where the shoe has no such hand, it gives
    the nearest that it found.
    """
    shoe = list(Counter(copies_left).elements())
    rng.shuffle(shoe)
    hand, rest = shoe[:size], shoe[size:]
    distance = _distance(holding, hand)
    for _ in range(_MOST_SWAPS):
        if distance == 0 or not rest:
            break
        held, other = rng.randrange(size), rng.randrange(len(rest))
        changed = [*hand[:held], rest[other], *hand[held + 1 :]]
        if (new_distance := _distance(holding, changed)) <= distance:
            rest[other] = hand[held]
            hand, distance = changed, new_distance
    return hand


def _distance(holding: Holding, cards: list[Card]) -> int:
    measure = holding.measure(cards)
    if measure is None:
        # A pair is one step nearer than neighbours are.
        return holding.low + 1
    # A range with only an upper end has no least that teaches anything.
    if holding.low == 0:
        return max(measure - holding.high, 0)
    return abs(measure - holding.low)
