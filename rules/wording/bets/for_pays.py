"""What a pay that is written with "for" comes to, so that nobody pays its stake twice."""

from collections.abc import Iterable

from rules.basics.currency import Currency
from rules.basics.money import Cents
from rules.model.bets import Bet, Role
from rules.model.for_pays import for_pays
from rules.model.game import Game
from rules.model.pays import ForPay, pay_words

_EXAMPLE_STAKE: Cents = 500


def for_pays_in_words(game: Game, bets: Iterable[Bet]) -> list[str]:
    """A sentence on one such pay of some bets, if they have any."""
    examples = [(bet, pay) for bet in bets for pay in for_pays([bet])]
    if not examples:
        return []
    bet, pay = min(examples, key=lambda example: _as_an_example(*example))
    return [for_pay_in_words(game, bet, pay)]


def _as_an_example(bet: Bet, pay: ForPay) -> tuple[bool, bool, ForPay]:
    """The clearest comes first: a bet with its own stake, and a win that differs from that."""
    return bet.role is Role.BONUS, pay == 1, pay


def for_pay_in_words(game: Game, bet: Bet, pay: ForPay) -> str:
    """A sentence that works out the pay on a small stake."""
    stake = _example_stake(game, bet, pay)
    won = int(stake * pay)
    money = game.currency.amount
    if bet.role is Role.BONUS:
        working = f"on {money(stake)} it pays {money(won)}, and not {money(won + stake)}"
    else:
        in_all = money(won + stake)
        working = f"{money(stake)} wins {money(won)} and the stake stays, which is {in_all} in all"
    if game.payout(bet, stake, pay) != won:
        working += ", before any commission, cap or rounding"
    return f'"{pay_words(pay)}" counts the stake in: {working}.'


def _example_stake(game: Game, bet: Bet, pay: ForPay) -> Cents:
    """A stake whose win is a whole amount. It is smaller for a bet with a low maximum."""
    unit = _EXAMPLE_STAKE * game.scale
    if bet.limits.maximum:
        unit = min(unit, bet.limits.maximum)
    return unit * pay.denominator


def less_the_stake(pay: ForPay, stake: Cents, currency: Currency) -> str:
    """The sum that gives the win: "$150 less the $5 stake"."""
    in_all = stake * (pay + 1)
    if in_all % currency.smallest:
        return f"less the {currency.amount(stake)} stake"
    return f"{currency.amount(int(in_all))} less the {currency.amount(stake)} stake"
