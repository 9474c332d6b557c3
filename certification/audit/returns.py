"""Actual return against theoretical, with the band that chance allows."""

from array import array
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from certification.analysis import risk
from certification.analysis.analyser import Analyser
from certification.analysis.figures import Figures
from certification.analysis.significance import chance_of_total
from rules.basics.errors import InputError
from rules.basics.money import Cents, dollars, signed_dollars
from rules.referee.settlement import Settlement

LEAST_ROUNDS = 1000
# Where awards are too skewed for the band, only a return as unlikely as this raises an alert.
BEYOND_CHANCE = 1e-6


@dataclass(frozen=True)
class Returns:
    """Returns are per opening bet. `not_best` counts the decisions that were not best play."""

    rounds: int
    staked: Cents
    actual: Fraction
    theoretical: Fraction
    half_band: Fraction
    enough: bool
    beyond_chance: bool
    not_best: int = 0

    @property
    def low(self) -> Fraction:
        return self.theoretical - self.half_band

    @property
    def high(self) -> Fraction:
        return self.theoretical + self.half_band

    @property
    def alert(self) -> bool:
        """Poor play can explain a low return, but never a high one."""
        outside = self.actual > self.high or (self.actual < self.low and not self.not_best)
        return outside and (self.enough or self.beyond_chance)


def compare(
    bets: Mapping[tuple[str, Cents], int],
    figures: Mapping[tuple[str, Cents], Figures],
    net: Cents,
    rounds: int,
    covariance: Fraction = Fraction(0),
    not_best: int = 0,
    least: int = LEAST_ROUNDS,
) -> Returns:
    """`bets` counts the bets made of each kind and stake. Under `least` rounds, nothing alerts.

    A short log is often a pick of notable hands, whose return means nothing.
    """
    staked = sum(stake * count for (_, stake), count in bets.items())
    loss = sum(count * key[1] * figures[key].house_edge for key, count in bets.items())
    variance, third = (
        Fraction(
            sum(count * key[1] ** power * figures[key].moment(power) for key, count in bets.items())
        )
        for power in (2, 3)
    )
    half = risk.spread((variance + max(covariance, Fraction(0))) / staked**2)
    enough = rounds >= LEAST_ROUNDS and risk.near_normal(variance, third)
    trials = [
        ({key[1] * result: chance for result, chance in figures[key].chances.items()}, count)
        for key, count in bets.items()
    ]
    beyond = (
        not enough and rounds >= least and chance_of_total(trials, Fraction(net)) < BEYOND_CHANCE
    )
    actual, theoretical = 1 + Fraction(net, staked), 1 - Fraction(loss, staked)
    return Returns(rounds, staked, actual, theoretical, half, enough, beyond, not_best)


def of_totals(analyser: Analyser, bet: str, rounds: int, stake: Cents, net: Cents) -> Returns:
    figures = analyser.analyse(bet, {bet: stake})
    if not min(figures.chances) <= Fraction(net, rounds * stake) <= max(figures.chances):
        raise InputError(
            f"{rounds:,} bets of {dollars(stake)} cannot come to {signed_dollars(net)}."
        )
    return compare({(bet, stake): rounds}, {(bet, stake): figures}, net, rounds, least=1)


class Ledger:
    """Adds up a log's bets.

    Bets in one round share cards, and so swing together. How much is measured from the log, as
    the products of their departures from the mean.
    """

    def __init__(self, analyser: Analyser) -> None:
        self._analyser = analyser
        self._headline: dict[str, Figures] = {}
        self._figures: dict[tuple[str, Cents], Figures] = {}
        self._means: dict[tuple[str, Cents], Cents] = {}
        self._bets: Counter[tuple[str, Cents]] = Counter()
        self._rows = self._logged = 0
        self._products = 0.0
        self._departures = array("d")

    @property
    def outside_limits(self) -> int:
        bets = self._analyser.game.bets
        return sum(
            count for (bet, stake), count in self._bets.items() if bets[bet].limits.breach(stake)
        )

    def add(self, right: Settlement, logged: Cents, round_number: int) -> None:
        """Rounds are numbered from 0, in the order in which the log first has them."""
        while len(self._departures) <= round_number:
            self._departures.append(0)
        self._rows += 1
        self._logged += logged
        for bet, net in right.nets_by_opening_bet().items():
            result = right.bets[bet]
            key = result.bet.kind, result.stake_cents
            self._bets[key] += 1
            mean = self._means.get(key)
            departure = net - (self._mean(*key) if mean is None else mean)
            self._products += 2 * departure * self._departures[round_number]
            self._departures[round_number] += departure

    def returns(self, not_best: int) -> Returns | None:
        if not self._rows:
            return None
        return compare(
            self._bets, self._figures, self._logged, self._rows, Fraction(self._products), not_best
        )

    def _mean(self, bet: str, stake: Cents) -> Cents:
        if bet not in self._headline:
            self._headline[bet] = self._analyser.analyse(bet)
        figures = self._figures[bet, stake] = self._headline[bet].at_stake(
            self._analyser.game, stake
        )
        self._means[bet, stake] = round(-stake * figures.house_edge)
        return self._means[bet, stake]
