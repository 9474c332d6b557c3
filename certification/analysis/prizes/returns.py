"""A bet's return in its parts: what is fixed, what the meter pays, and envy.

Each part is a mean, and means add up. So the return is a straight line in the meter and in the
number of players, though the seats' cards come from one deck.
"""

from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from rules.basics.money import Cents
from rules.basics.numbers import percent, rounded
from rules.model.claims import Measure
from rules.model.game import Game
from rules.model.seats import most_seats

# The return from the meter is quoted for each 10,000 of it, in any currency.
METER_STEP: Cents = 1_000_000
# FROZEN: certificates list the figures for each number of players up to this.
_FULL_TABLE = 7


class MeterTerms(NamedTuple):
    """How money goes on to a meter and comes off it, for each bet that is made."""

    # What the meter stands at, for these figures.
    reading: Cents
    seed: Cents
    # The share of each stake that goes on the meter.
    contribution: Fraction
    # The mean share of the meter that one bet wins.
    share_won: Fraction
    # The chance that one bet wins all of it, so that it has to be seeded again.
    chance_emptied: Fraction
    # The part of the fixed return that is paid from the meter.
    fixed_taken: Fraction
    # The most that is added, in cents, when other prizes take it below its seed.
    most_topped_up: Fraction


class LongRun(NamedTuple):
    """What the house pays for each unit staked, over many jackpots."""

    # Fixed prizes that come off the meter are paid for by the contribution, and are not in this.
    fixed: Fraction
    contribution: Fraction
    reseeding: Fraction
    envy: Fraction
    # Bounds on making the meter up to its seed after a prize that takes only a part of it.
    least_top_up: Fraction
    most_top_up: Fraction

    @property
    def least(self) -> Fraction:
        return self.fixed + self.contribution + self.reseeding + self.envy + self.least_top_up

    @property
    def most(self) -> Fraction:
        return self.least - self.least_top_up + self.most_top_up

    @property
    def exact(self) -> Fraction | None:
        """The long-run return, where its bounds meet."""
        return self.least if self.least == self.most else None

    @property
    def text(self) -> str:
        if self.exact is None:
            return f"{percent(self.least)} to {percent(self.most)}"
        return percent(self.exact)


class PrizeReturns(NamedTuple):
    """The parts of a bet's return, as shares of its stake. Only a named stake is capped."""

    stake: Cents
    # How many make the bet, this player included.
    players: int
    # From the player's own hand, apart from the meter.
    fixed: Fraction
    # From the hand of each other player.
    envy_each: Fraction
    meter: MeterTerms | None

    def among(self, players: int) -> "PrizeReturns":
        return self._replace(players=players)

    @property
    def envy(self) -> Fraction:
        return (self.players - 1) * self.envy_each

    def from_meter(self, reading: Cents | Fraction) -> Fraction:
        if self.meter is None:
            return Fraction(0)
        return self.meter.share_won * reading / self.stake

    def at(self, reading: Cents | Fraction) -> Fraction:
        """The whole return, when the meter stands at this."""
        return self.fixed + self.envy + self.from_meter(reading)

    @property
    def total(self) -> Fraction:
        return self.at(self.meter.reading if self.meter else 0)

    @property
    def per_step(self) -> Fraction:
        return self.from_meter(METER_STEP)

    @property
    def break_even(self) -> Fraction | None:
        """The meter, in cents, at which the return is 100%.

        It is 0 if the rest of the return comes to that, and None if the meter is never won.
        """
        if self.meter is None or not self.meter.share_won:
            return None
        return max(1 - self.at(0), Fraction(0)) / self.from_meter(1)

    @property
    def long_run(self) -> LongRun | None:
        """All that goes on the meter is won in the end. None where the meter is never won."""
        meter = self.meter
        if meter is None or not meter.share_won:
            return None
        reseeding = meter.chance_emptied * meter.seed / self.stake
        # The meter never pays less than it does at its seed.
        at_the_seed = meter.fixed_taken + self.from_meter(meter.seed)
        least_top_up = max(at_the_seed - meter.contribution - reseeding, Fraction(0))
        most_top_up = meter.most_topped_up / self.stake
        fixed = self.fixed - meter.fixed_taken
        return LongRun(fixed, meter.contribution, reseeding, self.envy, least_top_up, most_top_up)

    @property
    def mean_meter(self) -> Fraction | None:
        """The meter, in cents, at which the return is that of the long run, where that is exact."""
        if self.long_run is None or self.long_run.exact is None:
            return None
        return (self.long_run.exact - self.at(0)) / self.from_meter(1)

    def quoted(self, measure: Measure, places: int) -> Decimal | None:
        """One of a meter's measures as it is quoted: a percentage, or money in whole units.

        None where it is not known to so many places.
        """
        if measure is Measure.FIXED_RETURN:
            return rounded(100 * self.fixed, places)
        if measure is Measure.METER_RETURN:
            return rounded(100 * self.per_step, places)
        if self.break_even is None or self.long_run is None:
            return None
        if measure is Measure.BREAK_EVEN_METER:
            return rounded(self.break_even / 100, places)
        least = rounded(100 * self.long_run.least, places)
        return least if least == rounded(100 * self.long_run.most, places) else None


def full_table(game: Game) -> int:
    return min(most_seats(game), _FULL_TABLE)


def numbers_of_players(game: Game, returns: PrizeReturns) -> list[int]:
    """Those for which figures are listed: up to a full table, and the number asked for."""
    if not returns.envy_each:
        return [returns.players]
    return sorted({*range(1, full_table(game) + 1), returns.players})
