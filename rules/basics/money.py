"""Money, held as whole cents."""

import re
from decimal import Decimal
from typing import TypeAlias

from rules.basics.errors import InputError
from rules.basics.numbers import parse_number
from rules.basics.words import quoted, tidy

Cents: TypeAlias = int

_AMOUNT = re.compile(r"([-+]?) ?[$€£]? ?([-+]?)([0-9.][0-9., ]*?) ?[$€£]?")


def parse_money(text: str) -> Cents:
    """An amount with or without a sign. Brackets or a minus at the end mean a loss, as in accounts.

    >>> parse_money("$1,250"), parse_money("37.50"), parse_money("-$20"), parse_money("(20)")
    (125000, 3750, -2000, -2000)
    """
    match = _AMOUNT.fullmatch(re.sub(r"^(\$?) ?\((.*)\)$|^([^-]+)-$", r"-\1\2\3", tidy(text)))
    if not match or (match[1] and match[2]):
        raise InputError(f"{quoted(text)} is not an amount of money. Write it as 25 or 37.50.")
    cents = 100 * parse_number(match[3])
    if cents.denominator != 1:
        raise InputError(f"{quoted(text)} is not a whole number of cents.")
    return -int(cents) if "-" in (match[1], match[2]) else int(cents)


def parse_stake(text: str) -> Cents:
    """An amount that is bet. Zero stands for no bet."""
    cents = parse_money(text)
    if cents < 0:
        raise InputError(f"{quoted(text)} is negative. A stake cannot be less than 0.")
    return cents


def parse_positive(text: str) -> Cents:
    cents = parse_money(text)
    if cents <= 0:
        raise InputError(f"{quoted(text)} must be more than 0.")
    return cents


def as_decimal(cents: Cents) -> Decimal:
    """
    >>> as_decimal(36000)
    Decimal('360.00')
    """
    return Decimal(f"{cents}e-2")


def dollars(cents: Cents) -> str:
    """
    >>> dollars(125000), dollars(-3750)
    ('$1,250', '-$37.50')
    """
    whole, part = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}${whole:,}{f'.{part:02}' if part else ''}"


def signed_dollars(cents: Cents) -> str:
    return f"+{dollars(cents)}" if cents > 0 else dollars(cents)
