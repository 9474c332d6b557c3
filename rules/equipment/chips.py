"""The house's chips, and cutting an amount into the fewest of them."""

from collections.abc import Sequence
from functools import lru_cache
from math import gcd
from typing import NamedTuple, TypeAlias

from rules.basics.money import Cents


class Chip(NamedTuple):
    """One kind of chip: what it is worth, and its colour."""

    cents: Cents
    colour: str


# How many there are of each kind of chip, the largest kind first.
_Counts: TypeAlias = tuple[int, ...]


def fewest_chips(amount: Cents, chips: Sequence[Chip]) -> dict[Chip, int] | None:
    """The fewest chips that make an amount, or None if they cannot make it.

    Taking the largest first is not always best, so this is a search.

    >>> fewest_chips(300, [Chip(250, "pink"), Chip(100, "white")])
    {Chip(cents=100, colour='white'): 3}
    """
    largest_first = sorted(chips, reverse=True)
    values = tuple(chip.cents for chip in largest_first)
    counts = _fewest(amount, values)
    if counts is None:
        return None
    return {chip: count for chip, count in zip(largest_first, counts, strict=True) if count}


def can_be_made(amount: Cents, chips: Sequence[Chip]) -> bool:
    """Whether some chips add up to an amount. Most amounts need no search."""
    if any(amount % chip.cents == 0 for chip in chips):
        return True
    return fewest_chips(amount, chips) is not None


@lru_cache(maxsize=1024)
def _fewest(amount: Cents, values: tuple[Cents, ...]) -> _Counts | None:
    return _Search().fewest(amount, values)


class _Search:
    """A search for the fewest chips, which remembers each smaller amount that it has solved."""

    def __init__(self) -> None:
        self._solved: dict[tuple[Cents, tuple[Cents, ...]], _Counts | None] = {}

    def fewest(self, amount: Cents, values: tuple[Cents, ...]) -> _Counts | None:
        """How many of each of `values`, which fall from the largest, make an amount."""
        if not values:
            return None if amount else ()
        if (amount, values) not in self._solved:
            self._solved[amount, values] = self._solve(amount, values)
        return self._solved[amount, values]

    def _solve(self, amount: Cents, values: tuple[Cents, ...]) -> _Counts | None:
        if amount % gcd(*values):
            return None
        largest = values[0]
        smaller = values[1:]
        best: _Counts | None = None
        for count in _counts_worth_trying(amount, largest, smaller):
            rest = amount - count * largest
            if best and smaller:
                fewest_possible = count + rest // smaller[0]
                if fewest_possible >= sum(best):
                    break
            others = self.fewest(rest, smaller)
            if others is None:
                continue
            if best is None or count + sum(others) < sum(best):
                best = (count, *others)
        return best


def _counts_worth_trying(amount: Cents, largest: Cents, smaller: tuple[Cents, ...]) -> range:
    """How many of the largest chip the best answer may have, from the most down."""
    most = amount // largest
    # The best answer never has enough of a smaller chip to swap them for fewer of the largest.
    # That bounds how many of the largest the smaller ones can stand in for.
    replaceable = sum(value // gcd(value, largest) for value in smaller)
    least = max(0, most - replaceable)
    return range(most, least - 1, -1)
