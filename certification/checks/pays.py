"""Whether two pays come to the same thing for a bet."""

from rules.model.bets import Bet, Role
from rules.model.pays import PUSH, Pay, pay_form


def pay_alike(bet: Bet, one: Pay | None, other: Pay | None) -> bool:
    """A bonus has no stake of its own to lose, so for it a loss and a push are alike.

    None stands for hands that the paytable has no line for.
    """
    if one is None or other is None:
        return one is other
    if bet.role is Role.BONUS:
        return max(one, PUSH) == max(other, PUSH)
    return pay_form(one) == pay_form(other)
