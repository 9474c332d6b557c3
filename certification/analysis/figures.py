"""A bet's outcomes, and the exact statistics that follow from them."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, assert_never

from certification.analysis.nets import Part, net_of
from rules.basics.money import Cents
from rules.basics.numbers import rounded, rounded_root
from rules.keys.key import Key
from rules.model.claims import FigureClaim, Measure, Per
from rules.model.game import Game
from rules.model.pays import PUSH, Pay

if TYPE_CHECKING:
    from certification.analysis.prizes.returns import PrizeReturns


@dataclass(frozen=True)
class Outcome:
    """One way for an opening bet to end, together with the bets that follow from it."""

    # What JSON and certificates call it. It is never reworded.
    name: str
    # For the bet of a turn these are hands, and a deal may have several.
    combinations: int
    # These two are in opening bets.
    net: Fraction
    staked: int
    parts: tuple[Part, ...] = field(repr=False)
    # Training records store its stable spelling, which a new label does not change either.
    key: Key = field(repr=False)
    # What people are shown.
    title: str = field(repr=False)
    # Whether it is that of a hand which came of a split. Any other is that of a whole round.
    is_split_hand: bool = field(default=False, repr=False)


class SplitHands(NamedTuple):
    """What the figures need besides their outcomes, where a round may have several hands."""

    deals: int
    # The mean sum of the products of each two hands' nets. It is counted only on request.
    products: Fraction | None = None


@dataclass(frozen=True)
class Figures:
    """A bet's outcomes and statistics: per opening bet and over all deals, unless they say not."""

    outcomes: tuple[Outcome, ...]
    # Given only where a round may have several hands. The outcomes are then those of single hands,
    # which say nothing of how a round's hands win and lose together.
    split_hands: SplitHands | None = field(default=None, kw_only=True)
    # The mean number of rolls on which the bet works. Only a bet that lasts can have more than 1.
    mean_rolls: Fraction = field(default=Fraction(1), kw_only=True)
    # Given only for a bet that pays money. Its envy is in the edge and the return, but in no
    # outcome, so the hit frequency and the spread are those of the player's own hand.
    prizes: "PrizeReturns | None" = field(default=None, kw_only=True)

    @cached_property
    def combinations(self) -> int:
        """The number of deals."""
        if self.split_hands:
            return self.split_hands.deals
        return sum(outcome.combinations for outcome in self.outcomes)

    def probability(self, outcome: Outcome) -> Fraction:
        """With split hands, it is the mean number of such hands in a round."""
        return Fraction(outcome.combinations, self.combinations)

    @cached_property
    def house_edge(self) -> Fraction:
        """The mean loss. It is positive when the house wins."""
        return -self.mean_net - self.envy

    @cached_property
    def mean_net(self) -> Fraction:
        """The mean of the outcomes, which leave envy out."""
        return self._mean(lambda outcome: outcome.net)

    @property
    def envy(self) -> Fraction:
        """What the other players' hands add to the return."""
        return self.prizes.envy if self.prizes else Fraction(0)

    @property
    def of_own_hand(self) -> "Figures":
        """The figures with no envy in them."""
        if self.prizes is None:
            return self
        return replace(self, prizes=self.prizes.among(1))

    @property
    def return_to_player(self) -> Fraction:
        return 1 - self.house_edge

    @property
    def mean_wager(self) -> Fraction:
        return self._mean(lambda outcome: outcome.staked)

    @property
    def element_of_risk(self) -> Fraction:
        """The mean loss divided by the mean amount left at stake."""
        return self.house_edge / self.mean_wager

    @property
    def hit_frequency(self) -> Fraction | None:
        """The chance of a net win. It is not known where hands are split."""
        if self.split_hands:
            return None
        wins = sum(outcome.combinations for outcome in self.outcomes if outcome.net > 0)
        return Fraction(wins, self.combinations)

    @property
    def variance(self) -> Fraction | None:
        """That of a round's net. Where hands are split, it is known only if it was asked for."""
        mean_square = self._mean(lambda outcome: outcome.net**2)
        if self.split_hands:
            if self.split_hands.products is None:
                return None
            mean_square += self.split_hands.products
        return mean_square - self.mean_net**2

    @cached_property
    def chance_resolved(self) -> Fraction:
        """The chance that the bet is won or lost, and not pushed or handed back."""
        return self._mean(_is_resolved)

    def edge_per(self, per: Per) -> Fraction | None:
        """The mean loss on another basis. None where the bet is never resolved, or never works."""
        count = self._in_one_bet(per)
        return self.house_edge / count if count else None

    def variance_per(self, per: Per) -> Fraction | None:
        """The variance of the net of one bet made, of one bet resolved, or of one roll."""
        if per is Per.MADE:
            return self.variance
        count = self._in_one_bet(per)
        if not count or self.split_hands:
            return None
        mean_square = self._mean(lambda outcome: outcome.net**2) / count
        return mean_square - (self.house_edge / count) ** 2

    def _in_one_bet(self, per: Per) -> Fraction:
        match per:
            case Per.MADE:
                return Fraction(1)
            case Per.RESOLVED:
                return self.chance_resolved
            case Per.ROLL:
                return self.mean_rolls
            case _:
                assert_never(per)

    def moment(self, power: int) -> Fraction | None:
        """A moment of the net about its mean. It is not known where hands are split."""
        if self.chances is None:
            return None
        mean = self.mean_net
        return Fraction(sum(chance * (net - mean) ** power for net, chance in self.chances.items()))

    @cached_property
    def chances(self) -> dict[Fraction, Fraction] | None:
        """The chance of each net result, greatest first. Not known where hands are split."""
        if self.split_hands:
            return None
        return {net: Fraction(ways, self.combinations) for net, ways in self.by_net.items()}

    @cached_property
    def distribution(self) -> object:
        """Something that is equal for two bets only if each of their measures is."""
        return tuple((self.chances or {}).items()), self.mean_rolls, self.chance_resolved

    @property
    def by_net(self) -> dict[Fraction, int]:
        """The combinations for each net result, greatest first. Split hands each count apart."""
        totals: Counter[Fraction] = Counter()
        for outcome in self.outcomes:
            totals[outcome.net] += outcome.combinations
        return dict(sorted(totals.items(), reverse=True))

    def measured(self, measure: Measure, places: int, per: Per = Per.MADE) -> Decimal | None:
        """A measure as it is quoted: a percentage, or for the standard deviation a plain number.

        None where it is not known.
        """
        share: Fraction | None
        match measure:
            case Measure.STANDARD_DEVIATION:
                variance = self.variance_per(per)
                return None if variance is None else rounded_root(variance, places)
            case Measure.HOUSE_EDGE:
                share = self.edge_per(per)
            case Measure.ELEMENT_OF_RISK:
                share = self.element_of_risk
            case Measure.RETURN:
                edge = self.edge_per(per)
                share = None if edge is None else 1 - edge
            case Measure.HIT_FREQUENCY:
                share = self.hit_frequency
            case (
                Measure.FIXED_RETURN
                | Measure.METER_RETURN
                | Measure.BREAK_EVEN_METER
                | Measure.LONG_RUN_RETURN
            ):
                return self.prizes.quoted(measure, places) if self.prizes else None
            case _:
                assert_never(measure)
        return None if share is None else rounded(100 * share, places)

    def reproduces(self, claim: FigureClaim) -> bool:
        return self.measured(claim.measure, claim.places, claim.per) == claim.figure

    def at_stake(self, game: Game, stake: Cents) -> "Figures":
        """The figures with caps and rounding at this stake, and the play unchanged."""
        outcomes = []
        for outcome in self.outcomes:
            outcomes.append(replace(outcome, net=net_of(outcome.parts, game, stake)))
        return self._with_other_nets(outcomes)

    def repriced(self, game: Game, table: str, pays: Mapping[str, Pay]) -> "Figures":
        """The figures with other pays on some lines of a table, and the play unchanged."""
        outcomes = []
        for outcome in self.outcomes:
            parts = tuple(_repriced_part(part, table, pays) for part in outcome.parts)
            outcomes.append(replace(outcome, parts=parts, net=net_of(parts, game, None)))
        return self._with_other_nets(outcomes)

    def _with_other_nets(self, outcomes: Iterable[Outcome]) -> "Figures":
        split_hands = self.split_hands and SplitHands(self.split_hands.deals)
        return Figures(tuple(outcomes), split_hands=split_hands, mean_rolls=self.mean_rolls)

    def _mean(self, amount: Callable[[Outcome], Fraction | int]) -> Fraction:
        total = sum(outcome.combinations * amount(outcome) for outcome in self.outcomes)
        return Fraction(total) / self.combinations


def _is_resolved(outcome: Outcome) -> bool:
    """A win that rounding takes to nothing is still a win. Pays that cancel out are a push."""
    return sum(part.units * part.pay for part in outcome.parts) != PUSH


def _repriced_part(part: Part, table: str, pays: Mapping[str, Pay]) -> Part:
    if part.table == table and part.line and part.line in pays:
        return part._replace(pay=pays[part.line])
    return part
