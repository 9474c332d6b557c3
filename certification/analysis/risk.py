"""How far results swing, and the most that one bet can cost the house."""

from fractions import Fraction
from typing import NamedTuple

from certification.analysis.figures import Figures
from certification.analysis.turns.round_bounds import most_hands
from rules.basics.money import Cents
from rules.basics.numbers import rounded_root
from rules.model.game import Game

# 95% of a normal distribution lies within this many standard deviations.
Z = Fraction("1.96")
BAND_ROUNDS = [10**power for power in range(3, 8)]

# Cochran's rule: a sum is near enough to normal once its skewness is below a fifth.
_MOST_SKEW = Fraction(1, 5)
# Decimal places to which a square root is taken.
_PLACES = 12


class TopAward(NamedTuple):
    """The greatest net result of a bet. Where hands are split, it is that of one hand."""

    # What JSON calls an outcome that gives it, and what people are shown.
    name: str
    title: str
    net: Fraction
    # Where hands are split, the mean number of such hands in a round.
    chance: Fraction


def spread(variance: Fraction) -> Fraction:
    """Half the width of the 95% band."""
    return Z * Fraction(rounded_root(variance, _PLACES))


def return_band(figures: Figures, rounds: int) -> tuple[Fraction, Fraction]:
    """The range in which the return over so many rounds falls 95 times in 100.

    The variance must be known.
    """
    assert figures.variance is not None
    half = spread(figures.variance / rounds)
    return figures.return_to_player - half, figures.return_to_player + half


def near_normal(variance: Fraction, third_moment: Fraction) -> bool:
    """Whether a total with these moments is near enough to normal for a band to be trusted."""
    return third_moment**2 <= _MOST_SKEW**2 * variance**3


def top_award(figures: Figures) -> TopAward:
    net = max(outcome.net for outcome in figures.outcomes)
    first, *others = (outcome for outcome in figures.outcomes if outcome.net == net)
    ending = ", and others" if others else ""
    chance = Fraction(figures.by_net[net], figures.combinations)
    return TopAward(first.name + ending, first.title + ending, net, chance)


def liability(game: Game, figures: Figures, stake: Cents) -> Cents:
    """The most that one seat can win on the bet, after caps and rounding.

    A round that is split is taken to have the most hands, each with the best result of any.
    """
    nets = []
    for outcome in figures.at_stake(game, stake).outcomes:
        hands = most_hands(game) if outcome.is_split_hand else 1
        nets.append(hands * outcome.net)
    return int(stake * max(nets))
