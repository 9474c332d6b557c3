"""How unlikely a sample's mean is, if the exact distribution is true."""

from collections.abc import Mapping
from fractions import Fraction
from math import exp, log

_HALVINGS = 200


def chance_of_mean(chances: Mapping[Fraction, Fraction], mean: Fraction, rounds: int) -> float:
    """At most this often does a sample stray so far, on either side.

    This is Chernoff's bound. Unlike the normal curve it holds for a rare, large award too.
    """
    gaps = {value - mean: float(chance) for value, chance in chances.items() if chance}
    drift = sum((value - mean) * chance for value, chance in chances.items())
    if not drift:
        return 1.0
    # Turned so that the sample lies above the true mean.
    weights = [(float(gap if drift < 0 else -gap), chance) for gap, chance in gaps.items()]
    top = max(gap for gap, _ in weights)
    if top < 0:
        return 0.0
    low, high = 0.0, 500 / (top or -max(gap for gap, _ in weights if gap))
    for _ in range(_HALVINGS):
        tilt = (low + high) / 2
        slope = sum(gap * chance * exp(tilt * gap) for gap, chance in weights)
        low, high = (tilt, high) if slope < 0 else (low, tilt)
    generating = sum(chance * exp(low * gap) for gap, chance in weights)
    return min(1.0, 2 * exp(rounds * log(generating)))
