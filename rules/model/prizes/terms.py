"""A bet's meter, and the envy that it is paid on other players' hands."""

from dataclasses import dataclass
from fractions import Fraction

from rules.basics.money import Cents
from rules.model.bets import Line, Lookup


@dataclass(frozen=True)
class Meter:
    """A jackpot that grows with each stake, and of which some hands win a share."""

    # What it starts at, and is made up to whenever a prize takes it lower.
    seed: Cents
    # The share of each stake that goes on it.
    contribution: Fraction
    # Whether fixed prizes come off it. Otherwise the house pays them.
    pays_fixed_prizes: bool
    # Whether seats that win from it in one round share it. Otherwise they are paid in turn.
    is_shared: bool
    # A share of it is rounded down to a multiple of this: the least that the currency has.
    unit: Cents
    # What it shows now. That is no part of the rules, so no fingerprint or digest holds it.
    reading: Cents

    @property
    def source_of_fixed_prizes(self) -> str:
        """As the rules language spells it."""
        if self.pays_fixed_prizes:
            return "off the meter"
        return "from the house"

    def part(self, share: Fraction) -> Cents:
        """What is handed over for a share of the present reading."""
        return share * self.reading // self.unit * self.unit


@dataclass(frozen=True)
class Envy:
    """Money that a bet is paid, beside its own result, for each good hand at another seat."""

    # Every line pays a fixed amount.
    lookup: Lookup
    # The least stake that is paid envy. None where any stake is.
    from_stake: Cents | None = None
    # Whether a hand counts only if its own seat has made the bet.
    holder_must_bet: bool = False

    def is_due_on(self, stake: Cents) -> bool:
        return stake >= (self.from_stake or 1)


def envy_amount(line: Line) -> Cents:
    """What a line of an envy table pays to each other seat."""
    assert line.prize
    return line.prize.amount
