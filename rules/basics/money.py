"""Money, held as whole hundredths of its unit, which the code calls cents in any currency."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import TypeAlias

from rules.basics.errors import InputError
from rules.basics.numbers import parse_number
from rules.basics.words import quoted, tidy

Cents: TypeAlias = int

# The sign may stand on either side of the currency: -$20 or $-20.
_AMOUNT = re.compile(
    r"(?P<outer_sign>[-+]?) ?[$€£]? ?(?P<inner_sign>[-+]?)(?P<number>[0-9.][0-9., ]*?) ?[$€£]?"
)
# (20), $(20) or 20-
_LOSS_IN_ACCOUNTS = re.compile(r"^([$€£]?) ?\((.*)\)$|^([^-]+)-$")


def parse_money(text: str) -> Cents:
    """An amount with or without a sign. Brackets or a minus at the end mean a loss, as in accounts.

    >>> parse_money("$1,250"), parse_money("37.50"), parse_money("-$20"), parse_money("(20)")
    (125000, 3750, -2000, -2000)
    """
    figure = signed_figure(text)
    if figure is None:
        raise InputError(f"{quoted(text)} is not an amount of money. Write it as 25 or 37.50.")
    cents = 100 * figure
    if cents.denominator != 1:
        raise InputError(f"{quoted(text)} is not a whole number of cents.")
    return int(cents)


def signed_figure(text: str) -> Fraction | None:
    """The number of units in an amount. None for text that has not the shape of one."""
    signed = _LOSS_IN_ACCOUNTS.sub(r"-\1\2\3", tidy(text))
    amount = _AMOUNT.fullmatch(signed)
    if not amount or (amount["outer_sign"] and amount["inner_sign"]):
        return None
    if "-" in (amount["outer_sign"], amount["inner_sign"]):
        return -parse_number(amount["number"])
    return parse_number(amount["number"])


def parse_positive(text: str) -> Cents:
    """An amount that is more than 0."""
    cents = parse_money(text)
    if cents <= 0:
        raise InputError(f"{quoted(text)} must be more than 0.")
    return cents


def as_decimal(cents: Cents) -> Decimal:
    """An amount in whole units, with two decimal places.

    >>> as_decimal(36000)
    Decimal('360.00')
    """
    return Decimal(f"{cents}e-2")
