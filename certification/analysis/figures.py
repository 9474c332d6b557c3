"""A bet's outcomes, and the exact statistics that follow from them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from rules.basics.money import Cents
from rules.basics.numbers import rounded, rounded_root
from rules.keys.key import Key
from rules.model.claims import FigureClaim, Measure
from rules.model.game import Game
from rules.model.pays import Pay


class Part(NamedTuple):
    """One bet's share of an outcome: its size in opening bets, and where its pay comes from."""

    bet: str
    units: int
    pay: Pay
    table: str | None = None
    line: str | None = None


def net_of(parts: Iterable[Part], game: Game, stake: Cents | None) -> Fraction:
    """In opening bets. With a stake, each part is capped and rounded."""
    if not stake:
        return Fraction(sum(p.units * game.bets[p.bet].after_commission(p.pay) for p in parts))
    return Fraction(
        sum(game.payout(game.bets[p.bet], p.units * stake, p.pay) for p in parts), stake
    )


@dataclass(frozen=True)
class Outcome:
    """One way for an opening bet to end, together with the bets that follow from it.

    `net` and `staked` are in opening bets.
    """

    # What JSON and certificates call it. It is never reworded.
    name: str
    combinations: int
    net: Fraction
    staked: int
    parts: tuple[Part, ...] = field(repr=False)
    # Training records store its stable spelling, which a new label does not change either.
    key: Key = field(repr=False)
    # What people are shown.
    title: str = field(repr=False)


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
        return self.moment(2)

    def moment(self, power: int) -> Fraction:
        """About the mean."""
        return Fraction(
            sum(chance * (net + self.house_edge) ** power for net, chance in self.chances.items())
        )

    @cached_property
    def chances(self) -> dict[Fraction, Fraction]:
        return {net: Fraction(ways, self.combinations) for net, ways in self.by_net.items()}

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

    def reproduces(self, claim: FigureClaim) -> bool:
        return self.measured(claim.measure, claim.places) == claim.figure

    def at_stake(self, game: Game, stake: Cents) -> "Figures":
        """With caps and rounding at this stake, and the play unchanged."""
        return Figures(
            tuple(replace(each, net=net_of(each.parts, game, stake)) for each in self.outcomes)
        )

    def repriced(self, game: Game, table: str, pays: Mapping[str, Pay]) -> "Figures":
        """With other pays on some lines, and the play unchanged."""

        def again(outcome: Outcome) -> Outcome:
            parts = tuple(
                part._replace(pay=pays.get(part.line or "", part.pay))
                if part.table == table
                else part
                for part in outcome.parts
            )
            return replace(outcome, parts=parts, net=net_of(parts, game, None))

        return Figures(tuple(map(again, self.outcomes)))
