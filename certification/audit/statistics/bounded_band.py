"""A band for bets whose hands may be split, so that the chance of each net is not known.

Without those chances nothing says whether a total is near enough to normal. Bernstein's inequality
needs only the variance and the furthest that one round can stray, and holds for any number of them.
"""

from fractions import Fraction
from math import exp

from certification.analysis.figures import Figures
from certification.analysis.turns.round_bounds import most_hands, widest_chances
from rules.basics.numbers import rounded_root
from rules.model.game import Game

# A little over the logarithm of 40, which leaves 1 chance in 40 on each side of the band.
_LOG_OF_ODDS = Fraction("3.689")
_PLACES = 12


def half_of_band(variance: Fraction, reach: Fraction) -> Fraction:
    """How far a sum of independent rounds strays from its mean, at most 1 time in 20.

    `variance` is the sum's. No one round can depart from its own mean by more than `reach`.
    """
    for_large_results = reach * _LOG_OF_ODDS / 3
    return for_large_results + _root(for_large_results**2 + 2 * _LOG_OF_ODDS * variance)


def chance_of_departure(departure: Fraction, variance: Fraction, reach: Fraction) -> float:
    """The most that the chance can be of straying so far from the mean, on either side."""
    exponent = departure**2 / (2 * (variance + reach * abs(departure) / 3))
    return min(1.0, 2 * exp(-exponent))


def range_of_net(game: Game, figures: Figures) -> tuple[Fraction, Fraction]:
    """No round's net is below the first of these, or above the second."""
    nets = widest_chances(game, figures)
    return min(nets), max(nets)


def reach_of(game: Game, figures: Figures) -> Fraction:
    """The most by which a round's net can depart from the mean."""
    least, greatest = range_of_net(game, figures)
    mean = -figures.house_edge
    return max(mean - least, greatest - mean)


def variance_at_stake(game: Game, headline: Figures, at_stake: Figures) -> Fraction:
    """The variance with caps and rounding, or a little more where they change a split hand's net.

    `headline` must have its variance. Counting that again for each stake would take too long, but
    the standard deviation of a sum is no more than those of its parts together.
    """
    if at_stake.variance is not None:
        return at_stake.variance
    assert headline.variance is not None
    mean_square_of_changes = Fraction(0)
    for plain, changed in zip(headline.outcomes, at_stake.outcomes, strict=True):
        mean_square_of_changes += headline.probability(plain) * (changed.net - plain.net) ** 2
    if not mean_square_of_changes:
        return headline.variance
    of_a_whole_round = most_hands(game) * mean_square_of_changes
    return (_root(headline.variance) + _root(of_a_whole_round)) ** 2


def _root(square: Fraction) -> Fraction:
    return Fraction(rounded_root(square, _PLACES))
