"""Sets, runs and suits: the shapes from which hand classes and melds are made."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from rules.equipment.cards import ACE


class Ace(StrEnum):
    """Where the ace stands. A run never turns the corner: K-A-2 is none."""

    HIGH = "high"
    LOW = "low"
    HIGH_OR_LOW = "high or low"


@dataclass(frozen=True)
class Shape:
    """Either a run of so many cards or sets of these sizes, largest first; perhaps in one suit."""

    name: str
    sets: tuple[int, ...] = ()
    run: int = 0
    suited: bool = False

    def order(self, ranks: Sequence[int], suited: bool, ace: Ace) -> tuple[int, ...] | None:
        """The ranks that decide between two hands of this shape, or None for another shape."""
        if self.suited and not suited:
            return None
        ranks = _ace_low(ranks) if ace is Ace.LOW else sorted(ranks, reverse=True)
        if not self.run:
            return self._sets_then_kickers(ranks)
        for reading in [ranks, _ace_low(ranks)] if ace is Ace.HIGH_OR_LOW else [ranks]:
            if reading == list(range(reading[0], reading[0] - self.run, -1)):
                return (reading[0],)
        return None

    def _sets_then_kickers(self, ranks: list[int]) -> tuple[int, ...] | None:
        made: list[int] = []
        for size in self.sets:
            rank = next((r for r in ranks if ranks.count(r) >= size and r not in made), None)
            if rank is None:
                return None
            made.append(rank)
            start = ranks.index(rank)
            ranks = ranks[:start] + ranks[start + size :]
        return (*made, *ranks)


class HandParts(NamedTuple):
    """A class of hand and some or all of its deciding ranks: what the hand's name is made from."""

    shape: Shape
    # The rank of each set, the largest set first.
    set_ranks: tuple[int, ...]
    # The kickers, or the top of a run, or the ranks of a hand with no sets, the highest first.
    other_ranks: tuple[int, ...]
    is_lowest_class: bool
    is_one_card: bool

    @property
    def ranks(self) -> tuple[int, ...]:
        return self.set_ranks + self.other_ranks


def _ace_low(ranks: Sequence[int]) -> list[int]:
    return sorted((1 if rank == ACE else rank for rank in ranks), reverse=True)
