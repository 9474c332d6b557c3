"""Rounding a payout to the chip, and taking a commission from it."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias, assert_never

from rules.basics.money import Cents
from rules.model.pays import Pay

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
    """The house's share of a win."""

    rate: Fraction
    # How the share is rounded. With None it is exact, and the rest of the win is rounded.
    rounding: Rounding | None = None

    def net(self, stake: Cents, pay: Pay, table: Rounding) -> Cents:
        """What a winning stake is paid, after the commission and the table's rounding."""
        if self.rounding is None:
            return table.net(stake, pay * (1 - self.rate))
        won = table.net(stake, pay)
        commission = self.rounding.net(won, self.rate)
        return max(0, won - commission)
