"""The house's chips, and cutting an amount into the fewest of them."""

from collections.abc import Sequence
from math import gcd
from typing import NamedTuple

from rules.basics.money import Cents


class Chip(NamedTuple):
    cents: Cents
    colour: str


def fewest_chips(amount: Cents, chips: Sequence[Chip]) -> dict[Chip, int] | None:
    """None where the chips cannot make the amount. Taking the largest first is not always best.

    >>> fewest_chips(300, [Chip(250, "pink"), Chip(100, "white")])
    {Chip(cents=100, colour='white'): 3}
    """
    falling = sorted(chips, reverse=True)
    known: dict[tuple[int, Cents], list[int] | None] = {}

    def cut(at: int, left: Cents) -> list[int] | None:
        if at == len(falling):
            return None if left else []
        if (at, left) not in known:
            known[at, left] = search(at, left)
        return known[at, left]

    def search(at: int, left: Cents) -> list[int] | None:
        value, smaller = falling[at].cents, [chip.cents for chip in falling[at + 1 :]]
        if left % gcd(value, *smaller):
            return None
        best = None
        # A best cut never has enough of a smaller chip to swap them for fewer of this one.
        spare = sum(cents // gcd(cents, value) for cents in smaller)
        for count in range(left // value, max(-1, left // value - spare - 1), -1):
            rest = left - count * value
            if best and smaller and count + rest // smaller[0] >= sum(best):
                break
            others = cut(at + 1, rest)
            if others is not None and (best is None or count + sum(others) < sum(best)):
                best = [count, *others]
        return best

    counts = cut(0, amount)
    if counts is None:
        return None
    return {chip: count for chip, count in zip(falling, counts, strict=True) if count}
