"""How unlikely a result is, if the exact distributions are true."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import exp, log

# The chance of each result of one trial, and the number of such trials.
Trials = tuple[Mapping[Fraction, Fraction], int]

_HALVINGS = 80


def chance_of_mean(chances: Mapping[Fraction, Fraction], mean: Fraction, rounds: int) -> float:
    return chance_of_total([(chances, rounds)], mean * rounds)


def chance_of_total(trials: Sequence[Trials], total: Fraction) -> float:
    """At most this often do independent trials stray so far, on either side.

    This is Chernoff's bound. Unlike the normal curve it holds for a rare, large award too.
    """
    expected = sum(
        count * value * chance for chances, count in trials for value, chance in chances.items()
    )
    # Turned so that the total lies above what is expected.
    side = 1 if total > expected else -1
    turned = [
        ({side * value: chance for value, chance in each.items() if chance}, count)
        for each, count in trials
    ]
    room = sum(count * max(chances) for chances, count in turned) - side * total
    if total == expected or room < 0:
        return float(total == expected)
    # Measured down from each trial's greatest result, no exponent can overflow.
    drops = [
        ([(float(max(each) - value), float(chance)) for value, chance in each.items()], count)
        for each, count in turned
    ]
    low, high = 0.0, 700 / min(drop for each, _ in drops for drop, _ in each if drop)
    for _ in range(_HALVINGS):
        tilt = (low + high) / 2
        mean_drop = sum(
            count * _weighed(each, tilt, 1) / _weighed(each, tilt, 0) for each, count in drops
        )
        low, high = (tilt, high) if mean_drop > room else (low, tilt)
    exponent = low * float(room) + sum(count * log(_weighed(each, low, 0)) for each, count in drops)
    return min(1.0, 2 * exp(min(exponent, 0)))


def _weighed(drops: Sequence[tuple[float, float]], tilt: float, power: int) -> float:
    return sum(drop**power * chance * exp(-tilt * drop) for drop, chance in drops)
