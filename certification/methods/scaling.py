"""Makes exact nets whole, so that arrays and kernels can add them up."""

from collections.abc import Iterable
from fractions import Fraction
from math import lcm


def common_denominator(fractions: Iterable[Fraction]) -> int:
    """The smallest multiplier that turns these fractions into whole numbers."""
    return lcm(*(fraction.denominator for fraction in fractions))
