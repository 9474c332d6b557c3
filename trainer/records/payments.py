"""Splits the error in a seat's payment among its bets, as the records keep it."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.basics.money import Cents
from rules.referee.outcomes import outcome_of, outcome_of_hand
from trainer.dealing.case import Case
from trainer.questions.base import Payment


class BetPayment(NamedTuple):
    """How one opening bet of a seat was paid."""

    bet: str
    # The stable key of the bet's outcome.
    outcome: str
    # Whether the round held one of the game's traps.
    tricky: bool
    stake: Cents
    overpaid: Cents


def bet_payments(payment: Payment, traps: Iterable[Case]) -> list[BetPayment]:
    settlement = payment.settlement
    tricky = any(trap.fits(settlement) for trap in traps)
    payments = []
    for name, overpaid in _errors_by_opening_bet(payment).items():
        result = settlement.bets[name]
        if settlement.game.is_settled_by_hand(result.bet):
            payments += _by_hand(payment, name, overpaid, tricky=tricky)
            continue
        outcome = outcome_of(settlement, name).stable
        payments.append(BetPayment(result.bet.kind, outcome, tricky, result.stake_cents, overpaid))
    return payments


def _by_hand(payment: Payment, bet: str, overpaid: Cents, *, tricky: bool) -> list[BetPayment]:
    """A payment for each hand of a turn, since it is hands whose outcomes are counted.

    Each has the stake that opened the round. An error that no mistake places is shared evenly.
    """
    settlement = payment.settlement
    hands = settlement.by_hand
    errors = [overpaid // len(hands)] * len(hands)
    nets = payment.by_hand
    if payment.mistakes and not payment.nets:
        nets = payment.mistakes[0].by_hand
    if nets:
        errors = [net - hand.result.net_cents for net, hand in zip(nets, hands, strict=True)]
    errors[0] += overpaid - sum(errors)
    stake = settlement.history.wagers[bet].stake
    payments = []
    for hand, error in zip(hands, errors, strict=True):
        outcome = outcome_of_hand(settlement.game, hand).stable
        payments.append(BetPayment(bet, outcome, tricky, stake, error))
    return payments


def _errors_by_opening_bet(payment: Payment) -> dict[str, Cents]:
    """The error on each opening bet, with those on the bets that follow from it."""
    settlement = payment.settlement
    errors: dict[str, Cents] = {}
    for name, error in _errors_by_bet(payment).items():
        opening = settlement.bets[name].bet.opened_by
        errors[opening] = errors.get(opening, 0) + error
    # What rounding leaves over goes to the first bet, so that the parts add up.
    first_bet = next(iter(errors))
    errors[first_bet] += payment.paid - settlement.net_cents - sum(errors.values())
    return errors


def _errors_by_bet(payment: Payment) -> dict[str, Cents]:
    """The error on each bet.

    Where only a net was given, the likeliest mistake places it, or else it is shared by the money.
    """
    results = payment.settlement.bets
    if payment.nets:
        return {name: payment.nets[name] - result.net_cents for name, result in results.items()}
    if payment.mistakes:
        mistaken = payment.mistakes[0].nets
        return {name: mistaken[name] - result.net_cents for name, result in results.items()}
    sizes = {}
    for name, result in results.items():
        is_a_push = result.net_cents == 0
        sizes[name] = result.stake_cents if is_a_push else abs(result.net_cents)
    error = payment.paid - payment.settlement.net_cents
    whole = sum(sizes.values())
    return {name: error * size // whole for name, size in sizes.items()}
