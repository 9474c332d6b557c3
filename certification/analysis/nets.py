"""The parts of an outcome, one for each bet, and the net that they come to."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from rules.basics.money import Cents
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.pays import Pay

if TYPE_CHECKING:
    pass


class Part(NamedTuple):
    """One bet's share of an outcome: its size, and where its pay comes from."""

    bet: str
    # In opening bets.
    units: int
    pay: Pay
    # Where tuning can change the pay: a paytable and its line, or a bet and its own win.
    table: str | None = None
    line: str | None = None
    # For a bet whose commission is paid as it is made: the pay that it stood to win.
    stood_to_win: Pay | None = None


def paid_first(bet: Bet) -> bool:
    """Whether a bet's commission is handed over with its stake, and so is at risk with it."""
    return bet.commission is not None and bet.commission.when_bet


def net_of(parts: Sequence[Part], game: Game, stake: Cents | None) -> Fraction:
    """The player's net, in opening bets. With a stake, each part is capped and rounded.

    The caps on a hand and on the table then apply as if no other bet had won.
    """
    net = Fraction(0)
    if stake and game.caps:
        net -= Fraction(max(0, winnings_of(parts, game, stake) - game.caps.alone), stake)
    for part in parts:
        bet = game.bets[part.bet]
        if part.stood_to_win is not None:
            net += _net_with_commission_paid_first(game, bet, part.pay, part.stood_to_win, stake)
        elif stake:
            net += Fraction(game.payout(bet, part.units * stake, part.pay), stake)
        else:
            net += part.units * bet.after_commission(part.pay)
    return net


def winnings_of(parts: Iterable[Part], game: Game, stake: Cents) -> Cents:
    """The sum of the wins that count towards the caps on a hand and on the table."""
    from rules.model.caps import counts_towards_caps

    won = 0
    for part in parts:
        bet = game.bets[part.bet]
        if counts_towards_caps(part.pay):
            won += game.payout(bet, part.units * stake, part.pay)
    return won


def _net_with_commission_paid_first(
    game: Game, bet: Bet, pay: Pay, stood_to_win: Pay, stake: Cents | None
) -> Fraction:
    """The net as a share of all that was handed over: the stake and the commission together."""
    assert bet.commission
    if stake is None:
        commission = bet.commission.share(stood_to_win)
        return (pay - commission) / (1 + commission)
    paid = bet.commission.amount(stake, stood_to_win, game.rounding)
    won = game.payout(replace(bet, commission=None), stake, pay)
    return Fraction(won - paid, stake + paid)
