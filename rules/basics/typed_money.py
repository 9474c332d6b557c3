"""Reads an amount as people type it in a game's currency: £12.50, 50p, 12,50 €, HK$100 or 500円."""

import re

from rules.basics.currency import USD, Currency
from rules.basics.currency_signs import currencies_of, plain_sign
from rules.basics.errors import InputError
from rules.basics.money import Cents, signed_figure
from rules.basics.words import quoted, tidy

# A sign, a code or a word that stands beside a figure. The point is that of "kr. 50".
_MARK = re.compile(r"[^0-9 .,()+-]+(?: [a-z]+)*(?:(?<=[a-z])\.(?= |$))?")
_FIGURE_ALONE = re.compile(r"[-+( ]*¤?[-+( ]*[0-9.][0-9., ]*[) ]*¤?[-) ]*")
# A game that names no currency takes any of these, and shows it as dollars.
_READ_WHERE_NONE_IS_NAMED = ("$", "€", "£")
_CODES_BY_WORD = {
    "pound": "GBP",
    "penny": "GBP",
    "pence": "GBP",
    "p": "GBP",
    "sterling": "GBP",
    "£": "GBP",
    "euro": "EUR",
    "€": "EUR",
    "yen": "JPY",
    "¥": "JPY",
    "円": "JPY",
    "dollar": "USD",
    "$": "USD",
    "hk$": "HKD",
}


class OtherCurrencyError(InputError):
    """An amount is clear, but is not one of the game's money."""


def read_money(text: str, currency: Currency) -> Cents:
    """An amount with or without a sign, which can be paid in the currency.

    >>> [read_money(text, Currency("GBP")) for text in ("£12.50", "50p", "-3 pounds", "GBP 7")]
    [1250, 50, -300, 700]
    """
    mark = mark_in(text)
    takes_any_sign = _names_none(currency) and mark in ("", *_READ_WHERE_NONE_IS_NAMED)
    if takes_any_sign or not _MARK.search(tidy(text)):
        cents = _figure(text, text, currency)
    elif mark in currency.minor_marks:
        cents, left_over = divmod(_figure(_without_mark(text), text, currency), 100)
        if left_over:
            raise _not_whole(text, currency)
    elif mark and is_mark_of(mark, currency):
        cents = _figure(_without_mark(text), text, currency)
    elif mark and (code_of(mark) or currencies_of(mark)):
        raise OtherCurrencyError(f"{quoted(text)} is not in {currency.code}, {_why(currency)}.")
    else:
        raise _not_an_amount(text, currency)
    if cents % currency.smallest:
        raise OtherCurrencyError(str(_not_whole(text, currency)))
    return cents


def read_stake(text: str, currency: Currency) -> Cents:
    """An amount that is bet. Zero stands for no bet."""
    cents = read_money(text, currency)
    if cents < 0:
        raise InputError(f"{quoted(text)} is negative. A stake cannot be less than 0.")
    return cents


def read_positive(text: str, currency: Currency) -> Cents:
    """An amount that is more than 0."""
    cents = read_money(text, currency)
    if cents <= 0:
        raise InputError(f"{quoted(text)} must be more than 0.")
    return cents


def mark_in(text: str) -> str:
    """The one sign, code or word beside a figure. It is empty for any other text.

    >>> [mark_in(text) for text in ("-HK$100", "12,50 €", "25", "1k5", "none")]
    ['hk$', '€', '', '', '']
    """
    marks = _MARK.findall(tidy(text))
    if len(marks) == 1 and _FIGURE_ALONE.fullmatch(_MARK.sub("¤", tidy(text))):
        return plain_sign(marks[0])
    return ""


def is_mark_of(mark: str, currency: Currency) -> bool:
    """Whether a sign, a code or a word may stand for a currency's unit."""
    if mark in currency.unit_marks:
        return True
    # These need no look at other countries' signs, which takes a moment.
    if currency == USD or mark in _CODES_BY_WORD.keys() - {"$", "£", "¥"}:
        return code_of(mark) == currency.code
    return currency.code in currencies_of(mark)


def code_of(mark: str) -> str | None:
    """The currency that a common sign or word most likely stands for."""
    return _CODES_BY_WORD.get(mark) or _CODES_BY_WORD.get(mark.removesuffix("s"))


def likely_currency(text: str) -> Currency:
    """The currency that an amount seems to be in, for where no game says."""
    return Currency(code_of(mark_in(text)) or USD.code)


def _names_none(currency: Currency) -> bool:
    return currency == USD and not currency.is_named


def _why(currency: Currency) -> str:
    if _names_none(currency):
        return 'which is taken where a file has no "currency" line'
    return "the currency that is named"


def _without_mark(text: str) -> str:
    return _MARK.sub("", tidy(text)).strip()


def _figure(figure: str, text: str, currency: Currency) -> Cents:
    """`figure` is what is left of the `text` that was typed."""
    value = signed_figure(figure)
    if value is None:
        raise _not_an_amount(text, currency)
    hundredths = 100 * value
    if hundredths.denominator != 1:
        raise _not_whole(text, currency)
    return int(hundredths)


def _not_an_amount(text: str, currency: Currency) -> InputError:
    return InputError(
        f"{quoted(text)} is not an amount of money. Write it as 25 or {currency.odd_example}."
    )


def _not_whole(text: str, currency: Currency) -> InputError:
    return InputError(f"{quoted(text)} is not a whole number of {currency.least_units}.")
