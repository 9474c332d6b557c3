"""Compares an actual return with the theoretical one, and the band that chance allows round it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import erfc, sqrt
from typing import NamedTuple

from certification.analysis import risk
from certification.analysis.figures import Figures
from certification.analysis.significance import chance_of_total
from certification.audit.statistics.bounded_band import chance_of_departure, half_of_band
from certification.audit.statistics.fits import Fit, LinePay
from certification.audit.statistics.swings import Swing
from rules.basics.money import Cents
from rules.basics.numbers import rounded_root

# With fewer rounds than this, the band is not relied on.
LEAST_ROUNDS = 1000
# Where awards are too skewed for the band, only a return as unlikely as this raises an alert.
BEYOND_CHANCE = 1e-6
# No chance is given as less than this: the premises are not so sure.
LEAST_CHANCE = 1e-9

# Beyond so many standard deviations, a little skew makes the normal curve wrong many times over.
_END_OF_THE_CURVE = 3
# The curve gives 1 in 740 for passing that on one side. This leaves room for the skew.
_MOST_CHANCE_BEYOND = 0.01
_PLACES = 12


class Distance(NamedTuple):
    """How far a return lies from the theory."""

    # In standard deviations, and negative below the theory.
    deviations: Fraction
    # How often chance alone goes so far. None for a log that is too short to be judged.
    chance: float | None
    # Whether that is the most that it can be, and not an approximation.
    is_at_most: bool = True


@dataclass(frozen=True)
class Returns:
    """What some bets returned, and what they should have. Returns are per opening bet."""

    # Each is counted once, however many seats and bets it has.
    rounds: int
    staked: Cents
    actual: Fraction
    theoretical: Fraction
    # Half of the width of the band, which is centred on the theoretical return. None where
    # hands are split and the rounds are too few to be worth the seconds that the variance takes.
    half_band: Fraction | None = None
    # Whether there are enough rounds for the band to be relied on.
    enough: bool = False
    # Whether, with too few for that, the return is still too unlikely to be chance.
    beyond_chance: bool = False
    # The number of rows whose choices were not best play.
    not_best: int = 0
    # Whether the band is a bound that holds whatever the chances, and not the normal curve's.
    is_a_bound: bool = False
    # Whether the standard deviation rests in part on a covariance that is measured from the log.
    is_estimated: bool = False
    distance: Distance | None = None
    # After an alert, the other pays under which the return would lie inside the band.
    fits: Sequence[Fit] = ()
    # The lines of a log whose mispays all fit one other pay.
    line_pays: Sequence[LinePay] = ()
    # Whether these are the returns of a log in which no settled row was mispaid.
    was_paid_rightly: bool = False
    # Whether they are of a log of runs. They are then per settled bet, and no fits are sought.
    is_roll_by_roll: bool = False

    @property
    def band(self) -> tuple[Fraction, Fraction] | None:
        if self.half_band is None:
            return None
        return self.theoretical - self.half_band, self.theoretical + self.half_band

    @property
    def alert(self) -> bool:
        """Whether neither chance nor poor play, which only lowers a return, explains this one."""
        if self.band is None or (not self.enough and not self.beyond_chance):
            return False
        low, high = self.band
        if self.actual > high:
            return True
        return self.actual < low and not self.not_best


class BetsMade(NamedTuple):
    """A number of bets of one kind, all at one stake."""

    kind: str
    number: int
    stake: Cents
    # Of one such bet, with caps and rounding at that stake.
    figures: Figures
    # A bet that is offered during the round adds to the loss, and not to the opening bets.
    is_offered: bool = False


def compare(
    bets: Sequence[BetsMade],
    net: Cents,
    rounds: int,
    swing: Swing | None,
    not_best: int = 0,
    least_rounds_to_alert: int = LEAST_ROUNDS,
) -> Returns:
    """The returns of some bets that came to `net` in all. With no `swing` there is no band.

    A short log is often a pick of notable hands, whose return means nothing, so as a rule it raises
    no alert.
    """
    staked = sum(made.number * made.stake for made in bets if not made.is_offered)
    loss = mean_loss(bets)
    actual = 1 + Fraction(net, staked)
    theoretical = 1 - loss / staked
    if swing is None:
        return Returns(rounds, staked, actual, theoretical, not_best=not_best, is_a_bound=True)

    departure = net + loss
    deviations = in_deviations(departure, swing.variance)
    if swing.trials is None:
        enough = True
        half_band = half_of_band(swing.most_variance, swing.reach) / staked
        chance = chance_of_departure(departure, swing.most_variance, swing.reach)
        distance = Distance(deviations, chance)
    else:
        enough = rounds >= LEAST_ROUNDS and swing.is_near_normal
        half_band = risk.spread(swing.variance / staked**2)
        bound = partial(chance_of_total, swing.trials, Fraction(net))
        if enough:
            distance = by_the_normal_curve(deviations, bound)
        elif rounds >= least_rounds_to_alert:
            distance = Distance(deviations, bound())
        else:
            distance = Distance(deviations, None)
    is_very_unlikely = distance.chance is not None and distance.chance < BEYOND_CHANCE
    return Returns(
        rounds=rounds,
        staked=staked,
        actual=actual,
        theoretical=theoretical,
        half_band=half_band,
        enough=enough,
        beyond_chance=is_very_unlikely and not enough,
        not_best=not_best,
        is_a_bound=swing.trials is None,
        is_estimated=swing.is_estimated,
        distance=distance,
    )


def mean_loss(bets: Sequence[BetsMade]) -> Fraction:
    """What the players lose on these bets in theory, in cents."""
    return Fraction(sum(made.number * made.stake * made.figures.house_edge for made in bets))


def in_deviations(departure: Fraction, variance: Fraction) -> Fraction:
    if not variance:
        return Fraction(0)
    deviations = Fraction(rounded_root(departure**2 / variance, _PLACES))
    if departure < 0:
        return -deviations
    return deviations


def by_the_normal_curve(deviations: Fraction, bound: Callable[[], float]) -> Distance:
    """Far out, where the curve is not to be trusted, Chernoff's bound takes over."""
    if abs(deviations) <= _END_OF_THE_CURVE:
        return Distance(deviations, erfc(abs(deviations) / sqrt(2)), is_at_most=False)
    return Distance(deviations, min(bound(), _MOST_CHANCE_BEYOND))
