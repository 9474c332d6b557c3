"""Pays the seats that win from one meter in one round.

The reading takes in the round's own stakes. Shares of the meter are paid before any fixed prize
comes off it, so a seat that alone wins a share always gets that share of the reading.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from rules.basics.money import Cents
from rules.model.game import Game
from rules.model.pays import MoneyPay
from rules.model.prizes.terms import Meter
from rules.referee.bet_result import BetResult
from rules.referee.priced_rules import result_at
from rules.referee.settlement import Settlement


def paid_from_one_meter(game: Game, seats: Sequence[Settlement]) -> tuple[list[Settlement], Cents]:
    """The seats with their shares as they are paid together, and the meter's reading after."""
    bet = next(bet for bet in game.bets.values() if bet.meter)
    meter = bet.meter
    assert meter
    shares: dict[int, Fraction] = {}
    fixed_prizes = 0
    for place, seat in enumerate(seats):
        result = seat.bets.get(bet.name)
        if result is None or not isinstance(result.pay, MoneyPay):
            continue
        if result.pay.prize.share:
            shares[place] = result.pay.prize.share
        else:
            fixed_prizes += _handed_over(result)

    paid = list(seats)
    left = meter.reading
    for place in shares:
        if meter.is_shared:
            cents = _shared(meter, shares, place)
        else:
            cents = replace(meter, reading=left).part(shares[place])
        paid[place] = _with_prize(seats[place], bet.name, cents)
        left -= _handed_over(paid[place].bets[bet.name])
        if not meter.is_shared:
            left = max(left, meter.seed)
    if meter.pays_fixed_prizes:
        left -= fixed_prizes
    return paid, max(left, meter.seed)


def _shared(meter: Meter, shares: Mapping[int, Fraction], place: int) -> Cents:
    """Each has its share of the reading. Where those are more than all of it, each is cut alike."""
    return meter.part(shares[place] / max(sum(shares.values()), Fraction(1)))


def _handed_over(result: BetResult) -> Cents:
    return result.net_cents + result.stake_cents


def _with_prize(seat: Settlement, name: str, cents: Cents) -> Settlement:
    alone = seat.bets[name]
    assert isinstance(alone.pay, MoneyPay)
    if cents == alone.pay.cents:
        return seat
    pay = MoneyPay(alone.pay.prize, cents, cents, alone.stake_cents)
    result = result_at(seat.game, alone.bet, alone.stake_cents, pay, alone.rule, alone.line)
    net = seat.net_cents - alone.net_cents + result.net_cents
    return seat._replace(bets={**seat.bets, name: result}, net_cents=net)
