"""What a pay that is written with "for" comes to, so that nobody pays its stake twice."""

from collections.abc import Iterable

from rules.basics.currency import Currency
from rules.basics.money import Cents
from rules.model.bets import Bet
from rules.model.for_pays import for_pays
from rules.model.game import Game
from rules.model.pays import ForPay, pay_words

_EXAMPLE_STAKE: Cents = 500


def for_pays_in_words(game: Game, bets: Iterable[Bet]) -> list[str]:
    """A sentence on the least such pay of some bets, if they have any."""
    if pays := for_pays(bets):
        return [for_pay_in_words(min(pays), game)]
    return []


def for_pay_in_words(pay: ForPay, game: Game) -> str:
    """A sentence that works out the pay on a stake that needs no rounding."""
    stake = _EXAMPLE_STAKE * game.scale * pay.denominator
    won = int(stake * pay)
    money = game.currency.amount
    return (
        f'"{pay_words(pay)}" counts the stake in: {money(stake)} wins {money(won)} and the stake '
        f"stays, which is {money(won + stake)} in all."
    )


def less_the_stake(pay: ForPay, stake: Cents, currency: Currency) -> str:
    """The sum that gives the win: "$150 less the $5 stake"."""
    in_all = stake * (pay + 1)
    if in_all % currency.smallest:
        return f"less the {currency.amount(stake)} stake"
    return f"{currency.amount(int(in_all))} less the {currency.amount(stake)} stake"
