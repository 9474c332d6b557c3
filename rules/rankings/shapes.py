"""Sets, runs and suits: the shapes from which hand classes and melds are made."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from rules.equipment.cards import ACE, Card

# The rank of an ace that stands below the two.
LOW_ACE = 1


class Ace(StrEnum):
    """Where the ace stands. A run never turns the corner: K-A-2 is none."""

    HIGH = "high"
    LOW = "low"
    HIGH_OR_LOW = "high or low"


class AceLowRun(StrEnum):
    """Where the run that starts with an ace, such as A-2-3, stands among the runs."""

    LOWEST = "lowest"
    SECOND_HIGHEST = "second highest"
    HIGHEST = "highest"


@dataclass(frozen=True)
class Shape:
    """A class of hand or a kind of meld: a run or some sets, perhaps all in one suit."""

    name: str
    # The size of each set of one rank, the largest first: (3, 2) is a full house.
    sets: tuple[int, ...] = ()
    # The length of the run, or 0 for none.
    run: int = 0
    suited: bool = False

    @property
    def size(self) -> int:
        """The number of cards in its run or its sets."""
        if self.run:
            return self.run
        return sum(self.sets)

    @property
    def is_plain_pair(self) -> bool:
        """Whether it is one set, of fewer than three cards, in any suits."""
        return len(self.sets) == 1 and self.sets[0] < 3 and not self.suited

    def order(self, ranks: Sequence[int], suited: bool, ace: Ace) -> tuple[int, ...] | None:
        """The ranks that decide between two hands of this shape, or None for another shape."""
        if self.suited and not suited:
            return None
        if ace is Ace.LOW:
            descending = _descending_with_ace_low(ranks)
        else:
            descending = sorted(ranks, reverse=True)
        if self.run:
            return self._top_of_run(descending, ace)
        return self._sets_then_kickers(descending)

    def _top_of_run(self, descending: list[int], ace: Ace) -> tuple[int] | None:
        readings = [descending]
        if ace is Ace.HIGH_OR_LOW:
            readings.append(_descending_with_ace_low(descending))
        for reading in readings:
            top = reading[0]
            if reading == list(range(top, top - self.run, -1)):
                return (top,)
        return None

    def _sets_then_kickers(self, descending: list[int]) -> tuple[int, ...] | None:
        set_ranks: list[int] = []
        kickers = list(descending)
        for size in self.sets:
            rank = _highest_set(kickers, size, taken=set_ranks)
            if rank is None:
                return None
            set_ranks.append(rank)
            start = kickers.index(rank)
            del kickers[start : start + size]
        return (*set_ranks, *kickers)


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


def in_one_suit(cards: Sequence[Card]) -> bool:
    return len({card.suit for card in cards}) == 1


def with_ace_low(ranks: Sequence[int]) -> list[int]:
    """The same ranks in the same order, with each ace below the two."""
    return [LOW_ACE if rank == ACE else rank for rank in ranks]


def _descending_with_ace_low(ranks: Sequence[int]) -> list[int]:
    return sorted(with_ace_low(ranks), reverse=True)


def _highest_set(descending: list[int], size: int, taken: list[int]) -> int | None:
    """The highest rank that has `size` cards and is not the rank of an earlier set."""
    for rank in descending:
        if descending.count(rank) >= size and rank not in taken:
            return rank
    return None
