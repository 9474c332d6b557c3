"""A bet's outcomes, and the exact statistics that follow from them."""

from collections import Counter
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

from rules.claims import Measure
from rules.numbers import rounded, rounded_root


@dataclass(frozen=True)
class Outcome:
    """`net` and `staked` are in opening bets, and cover the bets that follow from it."""

    name: str
    combinations: int
    net: Fraction
    staked: int


@dataclass(frozen=True)
class Figures:
    """Everything here is per opening bet and over all deals, unless it says otherwise."""

    outcomes: tuple[Outcome, ...]

    @cached_property
    def combinations(self) -> int:
        return sum(outcome.combinations for outcome in self.outcomes)

    def probability(self, outcome: Outcome) -> Fraction:
        return Fraction(outcome.combinations, self.combinations)

    @cached_property
    def house_edge(self) -> Fraction:
        """The mean loss. It is positive when the house wins."""
        return -Fraction(sum(self.probability(each) * each.net for each in self.outcomes))

    @property
    def return_to_player(self) -> Fraction:
        return 1 - self.house_edge

    @property
    def mean_wager(self) -> Fraction:
        return Fraction(sum(self.probability(each) * each.staked for each in self.outcomes))

    @property
    def element_of_risk(self) -> Fraction:
        """The mean loss divided by the mean amount left at stake."""
        return self.house_edge / self.mean_wager

    @property
    def hit_frequency(self) -> Fraction:
        """The chance of a net win."""
        return Fraction(sum(self.probability(each) for each in self.outcomes if each.net > 0))

    @property
    def variance(self) -> Fraction:
        mean = -self.house_edge
        return Fraction(sum(self.probability(o) * (o.net - mean) ** 2 for o in self.outcomes))

    @property
    def by_net(self) -> dict[Fraction, int]:
        """The combinations for each net result, greatest first."""
        totals: Counter[Fraction] = Counter()
        for outcome in self.outcomes:
            totals[outcome.net] += outcome.combinations
        return dict(sorted(totals.items(), reverse=True))

    def measured(self, measure: Measure, places: int) -> Decimal:
        """A measure as it is quoted: a percentage, or for the standard deviation a plain number."""
        if measure is Measure.STANDARD_DEVIATION:
            return rounded_root(self.variance, places)
        shares = {
            Measure.HOUSE_EDGE: self.house_edge,
            Measure.ELEMENT_OF_RISK: self.element_of_risk,
            Measure.RETURN: self.return_to_player,
            Measure.HIT_FREQUENCY: self.hit_frequency,
        }
        return rounded(100 * shares[measure], places)
