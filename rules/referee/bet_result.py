"""The referee's ruling on one bet."""

from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from rules.basics.money import Cents, as_decimal
from rules.model.bets import Bet, Line, Role, Rule
from rules.model.outcomes import Ruling
from rules.model.pays import Pay, is_a_win

if TYPE_CHECKING:
    from rules.model.sharing import Paid


class BetResult(NamedTuple):
    """How one bet was settled."""

    bet: Bet
    stake_cents: Cents
    net_cents: Cents
    pay: Pay
    # None where a fold forfeited the bet, for the sum of several hands, and for a shared bet.
    rule: Rule | None
    line: Line | None
    # What each share of a shared bet pays.
    shares: "tuple[Paid, ...]" = ()

    @property
    def stake(self) -> Decimal:
        """The bet's own stake: nothing for a bonus."""
        if self.bet.role is Role.BONUS:
            return as_decimal(0)
        return as_decimal(self.stake_cents)

    @property
    def net(self) -> Decimal:
        return as_decimal(self.net_cents)

    @property
    def result(self) -> str:
        """One of "win", "lose" and "push", or "none" for a bonus that was not earned."""
        if is_a_win(self.pay):
            return "win"
        if self.pay < 0:
            return "lose"
        if self.bet.role is Role.BONUS:
            return "none"
        return "push"

    @property
    def ruling(self) -> Ruling | None:
        """None where a fold forfeited the bet."""
        if self.rule is None:
            return None
        return Ruling(self.bet, self.rule, self.line, self.pay)
