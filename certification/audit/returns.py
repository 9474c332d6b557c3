"""Compares an actual return with the theoretical one, and the band that chance allows round it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from certification.analysis import risk
from certification.analysis.analyser import Analyser
from certification.analysis.figures import Figures
from certification.analysis.significance import chance_of_total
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
    # Half of the width of the band, which is centred on the theoretical return.
    half_band: Fraction
    # Whether there are enough rounds for the band to be relied on.
    enough: bool
    # Whether, with too few for that, the return is still too unlikely to be chance.
    beyond_chance: bool
    # The number of rounds whose choices were not best play.
    not_best: int = 0

    @property
    def low(self) -> Fraction:
        return self.theoretical - self.half_band

    @property
    def high(self) -> Fraction:
        return self.theoretical + self.half_band

    @property
    def alert(self) -> bool:
        """Whether neither chance nor poor play, which only lowers a return, explains this one."""
        if not self.enough and not self.beyond_chance:
            return False
        if self.actual > self.high:
            return True
        return self.actual < self.low and not self.not_best


class BetsMade(NamedTuple):
    """A number of bets of one kind, all at one stake."""

    number: int
    stake: Cents
    # Of one such bet, with caps and rounding at that stake.
    figures: Figures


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
    staked = sum(made.number * made.stake for made in bets)
    mean_loss = sum(made.number * made.stake * made.figures.house_edge for made in bets)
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
        theoretical=1 - Fraction(mean_loss, staked),
        half_band=risk.spread(variance_of_return),
        enough=enough,
        beyond_chance=beyond_chance,
        not_best=not_best,
    )


def of_totals(analyser: Analyser, bet: str, rounds: int, stake: Cents, net: Cents) -> Returns:
    """The returns of one bet at one stake, where only its totals are known."""
    figures = analyser.analyse(bet, {bet: stake})
    mean_result = Fraction(net, rounds * stake)
    if not min(figures.chances) <= mean_result <= max(figures.chances):
        raise InputError(
            f"{rounds:,} bets of {dollars(stake)} cannot come to {signed_dollars(net)}."
        )
    return compare([BetsMade(rounds, stake, figures)], net, rounds, least_rounds_to_alert=1)


def _moment(bets: Sequence[BetsMade], power: int) -> Fraction:
    """The second or third moment of the total net about its mean, if the bets are independent."""
    total = Fraction(0)
    for made in bets:
        total += made.number * made.stake**power * made.figures.moment(power)
    return total


def _chance_of_net(bets: Sequence[BetsMade], net: Cents) -> float:
    """How likely a total net is that lies so far from the mean."""
    trials = []
    for made in bets:
        chances = {made.stake * result: chance for result, chance in made.figures.chances.items()}
        trials.append((chances, made.number))
    return chance_of_total(trials, Fraction(net))
