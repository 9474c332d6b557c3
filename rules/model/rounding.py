"""Rounding a payout to the chip, and taking a commission from it."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias, assert_never

from rules.basics.money import Cents
from rules.model.pays import PUSH, Pay

Direction: TypeAlias = Literal["down", "up", "nearest"]


@dataclass(frozen=True)
class Rounding:
    """The house's rule for an amount that its smallest chip does not divide."""

    chip: Cents = 1
    direction: Direction = "down"

    def net(self, stake: Cents, pay: Pay) -> Cents:
        """The net result of a stake at a pay.

        What is handed to the player is rounded: a win, or the rest of a stake that loses a part.
        """
        numerator, denominator = pay.as_integer_ratio()
        if denominator == 1 and (self.chip == 1 or numerator <= 0):
            return stake * numerator
        if numerator < 0:
            handed_back = self._to_chip(stake * (denominator + numerator), denominator)
            return min(handed_back, stake) - stake
        return self._to_chip(stake * numerator, denominator)

    def _to_chip(self, numerator: int, denominator: int) -> Cents:
        """Rounds an amount of cents, given as a fraction, to a whole number of chips."""
        one_chip = denominator * self.chip
        match self.direction:
            case "down":
                chips = numerator // one_chip
            case "up":
                chips = (numerator + one_chip - 1) // one_chip
            case "nearest":
                chips = (numerator + one_chip // 2) // one_chip
            case _:
                assert_never(self.direction)
        return chips * self.chip


@dataclass(frozen=True)
class Commission:
    """The house's charge for a bet: a share of its win, or of its stake."""

    rate: Fraction
    # How the share is rounded. With None it is exact, and the rest of the win is rounded.
    rounding: Rounding | None = None
    of_the_stake: bool = False
    # Whether it is taken as the bet is made, and so kept on a loss too. If not, only a win pays it.
    when_bet: bool = False
    # The least that is taken.
    least: Cents = 0

    @property
    def is_plain(self) -> bool:
        """Whether it is simply a share of each win."""
        return not (self.of_the_stake or self.when_bet or self.least)

    def share(self, pay: Pay) -> Fraction:
        """The commission on one unit that wins at this pay, with no rounding and no least."""
        if self.of_the_stake:
            return self.rate
        return self.rate * pay

    def amount(self, stake: Cents, pay: Pay, table: Rounding) -> Cents:
        """The commission on a stake that wins, or stands to win, at this pay."""
        won = table.net(stake, pay)
        if self.rounding:
            taken = self.rounding.net(stake if self.of_the_stake else won, self.rate)
        elif self.when_bet:
            # It is handed over by itself, so there is no win to round in its place.
            taken = table.net(stake, self.share(pay))
        else:
            taken = won - table.net(stake, max(pay - self.share(pay), PUSH))
        return max(taken, self.least)

    def net(self, stake: Cents, pay: Pay, table: Rounding) -> Cents:
        """What a winning stake gains, after the commission and the table's rounding."""
        left = table.net(stake, pay) - self.amount(stake, pay, table)
        if self.when_bet:
            return left
        return max(0, left)
