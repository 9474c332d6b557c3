"""A pay in a game file, which is odds or money."""

from rules.basics.currency import USD, Currency
from rules.basics.errors import InputError
from rules.loading.currency import is_bundled
from rules.model.pays import Pay, parse_pay
from rules.syntax.nodes import ScalarNode


def read_pay(node: ScalarNode, currency: Currency) -> Pay:
    """Odds, or a prize that is yet to be priced at its bet's stake."""
    # Pitbook's own amounts are written in dollars, and stand for so many units of any currency.
    written_in = USD if is_bundled(node) else currency
    return node.read(lambda text: parse_odds_or_money(text, currency, written_in))


def parse_odds_or_money(text: str, currency: Currency, written_in: Currency | None = None) -> Pay:
    try:
        return parse_pay(text)
    except InputError:
        from rules.loading.prizes.amounts import is_money, parse_prize

        if not is_money(text):
            raise
    return parse_prize(text, currency, written_in or currency)


def check_pay(text: str) -> None:
    """Checks a pay where the currency is not known. Money is left to the rule that pays it."""
    try:
        parse_pay(text)
    except InputError:
        from rules.loading.prizes.amounts import is_money

        if not is_money(text):
            raise
