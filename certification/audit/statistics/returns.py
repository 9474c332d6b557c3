"""Compares an actual return with the theoretical one, and the band that chance allows round it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from certification.analysis import risk
from certification.analysis.analyser import Analyser
from certification.analysis.figures import Figures
from certification.analysis.significance import chance_of_total
from certification.audit.statistics.bounded_band import half_of_band, range_of_net, reach_of
from rules.basics.errors import InputError
from rules.basics.money import Cents, dollars, signed_dollars

# With fewer rounds than this, the band is not relied on.
LEAST_ROUNDS = 1000
# Where awards are too skewed for the band, only a return as unlikely as this raises an alert.
BEYOND_CHANCE = 1e-6


@dataclass(frozen=True)
class Returns:
    """What some bets returned, and what they should have. Returns are per opening bet."""

    rounds: int
    staked: Cents
    actual: Fraction
    theoretical: Fraction
    # Half of the width of the band, which is centred on the theoretical return. None where
    # hands are split and the rounds are too few to be worth the seconds that the variance takes.
    half_band: Fraction | None
    # Whether there are enough rounds for the band to be relied on.
    enough: bool
    # Whether, with too few for that, the return is still too unlikely to be chance.
    beyond_chance: bool
    # The number of rounds whose choices were not best play.
    not_best: int = 0
    # Whether the band is a bound that holds whatever the chances, and not the normal curve's.
    is_a_bound: bool = False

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

    number: int
    stake: Cents
    # Of one such bet, with caps and rounding at that stake.
    figures: Figures
    # A bet that is offered during the round adds to the loss, and not to the opening bets.
    is_offered: bool = False


class Swing(NamedTuple):
    """How far some rounds' total net can stray, in cents."""

    variance: Fraction
    # The most by which any one round can depart from its mean.
    reach: Fraction


def compare(
    bets: Sequence[BetsMade],
    net: Cents,
    rounds: int,
    covariance: Fraction = Fraction(0),
    not_best: int = 0,
    least_rounds_to_alert: int = LEAST_ROUNDS,
) -> Returns:
    """The returns of some bets that came to `net` in all.

    `covariance` is what bets that share cards add to the variance, in cents squared. A short log
    is often a pick of notable hands, whose return means nothing, so as a rule it raises no alert.
    """
    staked = _opening_stakes(bets)
    variance = _moment(bets, 2)
    variance_of_return = (variance + max(covariance, Fraction(0))) / staked**2
    enough = rounds >= LEAST_ROUNDS and risk.near_normal(variance, _moment(bets, 3))
    beyond_chance = False
    if not enough and rounds >= least_rounds_to_alert:
        beyond_chance = _chance_of_net(bets, net) < BEYOND_CHANCE
    return Returns(
        rounds=rounds,
        staked=staked,
        actual=1 + Fraction(net, staked),
        theoretical=1 - _mean_loss(bets) / staked,
        half_band=risk.spread(variance_of_return),
        enough=enough,
        beyond_chance=beyond_chance,
        not_best=not_best,
    )


def compare_by_bound(
    bets: Sequence[BetsMade], net: Cents, rounds: int, swing: Swing | None, not_best: int = 0
) -> Returns:
    """As `compare`, where hands are split. With no `swing` there is no band."""
    staked = _opening_stakes(bets)
    half_band = None
    if swing:
        half_band = half_of_band(swing.variance, swing.reach) / staked
    return Returns(
        rounds=rounds,
        staked=staked,
        actual=1 + Fraction(net, staked),
        theoretical=1 - _mean_loss(bets) / staked,
        half_band=half_band,
        enough=swing is not None,
        beyond_chance=False,
        not_best=not_best,
        is_a_bound=True,
    )


def of_totals(analyser: Analyser, bet: str, rounds: int, stake: Cents, net: Cents) -> Returns:
    """The returns of one bet at one stake, where only its totals are known."""
    figures = analyser.analyse(bet, {bet: stake})
    mean_result = Fraction(net, rounds * stake)
    least, greatest = range_of_net(analyser.game, figures)
    if not least <= mean_result <= greatest:
        raise InputError(
            f"{rounds:,} bets of {dollars(stake)} cannot come to {signed_dollars(net)}."
        )
    bets = [BetsMade(rounds, stake, figures)]
    if figures.split_hands is None:
        return compare(bets, net, rounds, least_rounds_to_alert=1)
    variance = analyser.with_variance(bet, {bet: stake}).variance
    assert variance is not None
    swing = Swing(rounds * stake**2 * variance, stake * reach_of(analyser.game, figures))
    return compare_by_bound(bets, net, rounds, swing)


def _opening_stakes(bets: Sequence[BetsMade]) -> Cents:
    return sum(made.number * made.stake for made in bets if not made.is_offered)


def _mean_loss(bets: Sequence[BetsMade]) -> Fraction:
    return Fraction(sum(made.number * made.stake * made.figures.house_edge for made in bets))


def _moment(bets: Sequence[BetsMade], power: int) -> Fraction:
    """The second or third moment of the total net about its mean, if the bets are independent."""
    total = Fraction(0)
    for made in bets:
        moment = made.figures.moment(power)
        assert moment is not None
        total += made.number * made.stake**power * moment
    return total


def _chance_of_net(bets: Sequence[BetsMade], net: Cents) -> float:
    """How likely a total net is that lies so far from the mean."""
    trials = []
    for made in bets:
        assert made.figures.chances is not None
        chances = {made.stake * result: chance for result, chance in made.figures.chances.items()}
        trials.append((chances, made.number))
    return chance_of_total(trials, Fraction(net))
