"""What a prize comes to at one seat."""

from rules.basics.currency import Currency
from rules.basics.money import Cents
from rules.model.bets import Bet
from rules.model.pays import MoneyPay


def prize_effect(bet: Bet, pay: MoneyPay, stake: Cents, net: Cents, currency: Currency) -> str:
    """What a prize does to a bet: "pays $500 in place of the $1 stake"."""
    prize = pay.prize.text
    if pay.prize.share:
        assert bet.meter
        if pay.cents != bet.meter.reading:
            prize += f" at {currency.amount(bet.meter.reading)}"
        prize += f", which is {currency.amount(pay.cents)}"
        if pay.cents != bet.meter.part(pay.prize.share):
            prize += " as another seat wins from it too"
        prize += ","
    effect = f"pays {prize} in place of the {currency.amount(stake)} stake"
    if net != pay.cents - stake:
        return f"{effect}, capped at {currency.amount(net)}"
    return effect
