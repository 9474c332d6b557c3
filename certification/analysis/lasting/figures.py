"""Prices the endings of a bet that lasts."""

from dataclasses import replace
from fractions import Fraction

from certification.analysis.figures import Figures, Outcome
from certification.analysis.nets import net_of, paid_first
from certification.analysis.pricing import HANDED_BACK_NAME, Pricer
from certification.counting.errors import TooLargeError
from certification.counting.facts import Totals


def lasting_figures(pricer: Pricer, totals: Totals, mean_rolls: Fraction) -> Figures:
    """Its combinations are the chances of its outcomes, over their least common denominator."""
    outcomes = pricer.figures(totals, totals.total()).outcomes
    if paid_first(pricer.opening):
        outcomes = _with_commission_paid_first(pricer, outcomes)
    return Figures(outcomes, mean_rolls=mean_rolls)


def _with_commission_paid_first(
    pricer: Pricer, outcomes: tuple[Outcome, ...]
) -> tuple[Outcome, ...]:
    bet = pricer.opening
    assert bet.commission
    wins = {outcome.parts[0].pay for outcome in outcomes if outcome.parts[0].pay > 0}
    if len(wins) > 1 and not bet.commission.of_the_stake:
        raise TooLargeError(
            f"The {bet.label} bet cannot be counted exactly, because its commission is a share of "
            "the win, and is due when it is made, before it is known what it can win."
        )
    priced = []
    for outcome in outcomes:
        if outcome.name == HANDED_BACK_NAME:
            # Its commission is handed back with it.
            priced.append(outcome)
            continue
        parts = (outcome.parts[0]._replace(stood_to_win=max(wins, default=Fraction(0))),)
        priced.append(replace(outcome, parts=parts, net=net_of(parts, pricer.game, pricer.stake)))
    return tuple(priced)
