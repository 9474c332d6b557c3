"""The cards that a hand still needs, beside those that it shares, to be of some class."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from rules.equipment.cards import RANKS, SUITS, Card
from rules.rankings.shapes import Shape


class Needed(NamedTuple):
    """The rank of each card that is needed, and the suits that will do for them."""

    ranks: list[int]
    suits: str


def needed_for(shape: Shape, shared: Sequence[Card], free: int, rng: Random) -> Needed:
    """What goes furthest towards a shape in `free` more cards. It may not be enough."""
    suits = SUITS
    if shape.suited:
        ((suits, _),) = Counter(card.suit for card in shared).most_common(1)
    held = Counter(card.rank for card in shared if card.suit in suits)
    if shape.run:
        ranks = _missing_from_a_run(shape.run, held, rng)
    elif shape.sets:
        ranks = []
        for size, (rank, copies) in zip(shape.sets, held.most_common(), strict=False):
            ranks += [rank] * (size - copies)
    else:
        ranks = [rank for rank in RANKS if rank not in held]
        rng.shuffle(ranks)
    return Needed(ranks[:free], suits)


def _missing_from_a_run(length: int, held: Counter[int], rng: Random) -> list[int]:
    """The ranks that one of the most nearly complete runs lacks."""
    gaps = []
    for start in range(len(RANKS) - length + 1):
        gaps.append([rank for rank in RANKS[start : start + length] if rank not in held])
    rng.shuffle(gaps)
    return min(gaps, key=len)
