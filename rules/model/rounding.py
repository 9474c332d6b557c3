"""Rounding a payout to the chip, and taking a commission from it."""

from dataclasses import dataclass
from fractions import Fraction

from rules.basics.money import Cents
from rules.model.pays import Pay


@dataclass(frozen=True)
class Rounding:
    """What is handed back is rounded to the chip: "down", "up" or to the "nearest"."""

    chip: Cents = 1
    direction: str = "down"

    def net(self, stake: Cents, pay: Pay) -> Cents:
        """A win is rounded, and so is what is left of a stake that loses only a part."""
        top, bottom = pay.as_integer_ratio()
        if bottom == 1 and (self.chip == 1 or top <= 0):
            return stake * top
        if top < 0:
            return min(self._round(stake * (top + bottom), bottom), stake) - stake
        return self._round(stake * top, bottom)

    def _round(self, top: int, bottom: int) -> Cents:
        bottom *= self.chip
        if self.direction == "up":
            top += bottom - 1
        elif self.direction == "nearest":
            top += bottom // 2
        return top // bottom * self.chip


@dataclass(frozen=True)
class Commission:
    """The house's share of a win. With no rounding of its own, the win is rounded after it."""

    rate: Fraction
    rounding: Rounding | None = None

    def net(self, stake: Cents, pay: Pay, table: Rounding) -> Cents:
        if self.rounding is None:
            return table.net(stake, pay * (1 - self.rate))
        won = table.net(stake, pay)
        return max(0, won - self.rounding.net(won, self.rate))
