"""The key of a pay, which is what a certificate stores as found for a claim about one."""

from collections.abc import Iterable

from rules.model.bets import Bet, Role
from rules.model.pays import PUSH, Pay, pay_text


def pays_key(bet: Bet, pays: Iterable[Pay | None]) -> str:
    """The pays that one line can get: "4 to 1", or for a range "1 to 1, 2 to 1 and loses".

    None stands for hands that the paytable has no line for.
    """
    keys = sorted({pay_key(bet, pay) for pay in pays})
    if not keys:
        return "none"
    *first, last = keys
    if not first:
        return last
    return f"{', '.join(first)} and {last}"


def pay_key(bet: Bet, pay: Pay | None) -> str:
    """One pay of a bet, as programs are given it."""
    if pay is None:
        return "no line"
    if bet.role is Role.BONUS and pay <= PUSH:
        return "no bonus"
    return pay_text(pay)
