"""How unlikely a result is, if the exact distributions are true."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import exp, log
from typing import NamedTuple, TypeAlias

# The chance of each result of one trial, and the number of such trials. That may be a fraction,
# where Hölder's inequality shares one trial among several that depend on one another.
Trials: TypeAlias = tuple[Mapping[Fraction, Fraction], int | Fraction]

_HALVINGS = 80
# `exp` of less than minus this is about the smallest float.
_LARGEST_EXPONENT = 700


class _Shortfalls(NamedTuple):
    """Like trials, with each result measured down from the greatest, so no exponent overflows."""

    # Each result's shortfall, and its chance.
    chances: list[tuple[float, float]]
    trials: float

    def tilted_weight(self, tilt: float) -> float:
        """The sum of the chances, each shrunk the more as its shortfall is greater."""
        return sum(chance * exp(-tilt * shortfall) for shortfall, chance in self.chances)

    def tilted_total(self, tilt: float) -> float:
        """The expected shortfall of all the trials, under those shrunken chances."""
        weighted = sum(
            shortfall * chance * exp(-tilt * shortfall) for shortfall, chance in self.chances
        )
        return self.trials * weighted / self.tilted_weight(tilt)


def chance_of_mean(chances: Mapping[Fraction, Fraction], mean: Fraction, rounds: int) -> float:
    """A bound on the chance that like rounds stray as far as this mean, on either side."""
    return chance_of_total([(chances, rounds)], mean * rounds)


def chance_of_total(trials: Sequence[Trials], total: Fraction) -> float:
    """A bound on the chance that independent trials stray as far as this total, on either side.

    This is Chernoff's bound. Unlike the normal curve it holds for a rare, large award too.
    """
    expected = Fraction(0)
    for chances, count in trials:
        expected += count * sum(result * chance for result, chance in chances.items())
    if total == expected:
        return 1.0

    # Results are negated if need be, so that the total lies above what is expected.
    side = 1 if total > expected else -1
    greatest_total = Fraction(0)
    groups = []
    for chances, count in trials:
        possible = {side * result: chance for result, chance in chances.items() if chance}
        greatest_total += count * max(possible)
        groups.append(_shortfalls(possible, count))
    shortfall = greatest_total - side * total
    if shortfall < 0:
        return 0.0

    tilt = _best_tilt(groups, shortfall)
    exponent = tilt * float(shortfall)
    exponent += sum(group.trials * log(group.tilted_weight(tilt)) for group in groups)
    one_side = exp(min(exponent, 0))
    return min(1.0, 2 * one_side)


def _shortfalls(chances: Mapping[Fraction, Fraction], trials: int | Fraction) -> _Shortfalls:
    greatest = max(chances)
    pairs = [(float(greatest - result), float(chance)) for result, chance in chances.items()]
    return _Shortfalls(pairs, float(trials))


def _best_tilt(groups: Sequence[_Shortfalls], shortfall: Fraction) -> float:
    """Finds by halving the tilt at which this shortfall is the expected one."""
    sizes: list[float] = []
    for group in groups:
        sizes += [size for size, _ in group.chances if size]
    low = 0.0
    high = _LARGEST_EXPONENT / min(sizes)
    for _ in range(_HALVINGS):
        tilt = (low + high) / 2
        if sum(group.tilted_total(tilt) for group in groups) > shortfall:
            low = tilt
        else:
            high = tilt
    return low
