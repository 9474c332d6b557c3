"""Reads a pay that is money: "$500", "10% of meter"."""

import re
from fractions import Fraction

from rules.basics.currency import Currency
from rules.basics.currency_signs import currencies_of
from rules.basics.errors import InputError
from rules.basics.numbers import exact_percent, parse_percentage
from rules.basics.typed_money import code_of, mark_in, read_positive
from rules.basics.words import quoted, tidy
from rules.model.pays import MoneyPay, Prize

_SHARE = re.compile(r"(.+?) of (?:the )?(?:meter|jackpot)")
_HINTS_OF_A_SHARE = ("%", "meter", "jackpot")


def is_money(text: str) -> bool:
    """Whether some words that are not odds are meant as money, however badly they are put.

    >>> [is_money(text) for text in ("$500", "500 EUR", "10%", "4x", "$4 to 1")]
    [True, True, True, False, False]
    """
    if _is_share(text):
        return True
    mark = mark_in(text)
    return bool(mark and (code_of(mark) or currencies_of(mark)))


def _is_share(text: str) -> bool:
    return any(hint in tidy(text) for hint in _HINTS_OF_A_SHARE)


def parse_prize(text: str, currency: Currency, written_in: Currency) -> MoneyPay:
    """A prize on a stake of one hundredth, which stands in until its bet's stake is known."""
    if _is_share(text):
        share = _parse_share(text)
        prize = Prize(f"{exact_percent(share)} of meter", share=share)
    else:
        amount = read_positive(text, written_in)
        prize = Prize(currency.amount(amount), amount=amount)
    return MoneyPay(prize, prize.amount, prize.amount, stake=1)


def _parse_share(text: str) -> Fraction:
    written = _SHARE.fullmatch(tidy(text))
    if not written:
        raise InputError(
            f'{quoted(text)} cannot be read as a pay. Write odds such as "4 to 1", or a share of '
            'the meter such as "100% of meter".'
        )
    share = Fraction(parse_percentage(written[1])) / 100
    if not 0 < share <= 1:
        raise InputError(f"{quoted(text)} must be above 0% of the meter, and at most 100%.")
    return share
