"""Exact numbers from text, and exact rounding back to text."""

import re
from decimal import Decimal
from fractions import Fraction
from math import isqrt

from rules.basics.errors import InputError
from rules.basics.words import quoted, tidy

MOST_DIGITS = 15

# 1,250.50 or 1 250.50
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([, ])[0-9]{3}(\1[0-9]{3})*(\.[0-9]+)?")
# 1.250,50 or 1 250,50
_GROUPED_WITH_DECIMAL_COMMA = re.compile(r"[1-9][0-9]{0,2}([. ][0-9]{3})+,[0-9]{1,2}")
# 1250.50, 1250,50 or .5
_UNGROUPED = re.compile(r"[0-9]+([.,][0-9]+)?|\.[0-9]+")
# 1.250, in which the point could be either mark.
_POINT_OR_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{2}0")


def parse_number(text: str) -> Fraction:
    """A number without a sign, with its thousands and decimals marked either way.

    >>> [str(parse_number(text)) for text in ("1,000", "1.5", "1,5", "1.250,50")]
    ['1000', '3/2', '3/2', '2501/2']
    """
    text = tidy(text)
    if _POINT_OR_THOUSANDS.fullmatch(text):
        thousands = text.replace(".", "")
        decimal = text.rstrip("0").rstrip(".")
        raise InputError(f"{quoted(text)} could mean {thousands} or {decimal}. Write one of those.")
    if _GROUPED.fullmatch(text):
        return Fraction(parse_decimal(re.sub("[, ]", "", text)))
    if _GROUPED_WITH_DECIMAL_COMMA.fullmatch(text):
        return Fraction(parse_decimal(re.sub("[. ]", "", text)))
    return Fraction(parse_decimal(text))


def parse_decimal(text: str) -> Decimal:
    """A number with no thousands marks, so that a comma is a decimal point. Keeps its digits."""
    if not _UNGROUPED.fullmatch(text):
        raise InputError(f"{quoted(text)} is not a number.")
    if sum(map(str.isdigit, text)) > MOST_DIGITS:
        raise InputError(f"{quoted(text)} has more than {MOST_DIGITS} digits.")
    return Decimal(text.replace(",", "."))


def parse_signed(text: str) -> Decimal:
    """A number with no thousands marks, which may have a sign."""
    text = tidy(text)
    if text.startswith("-"):
        return -parse_decimal(text.removeprefix("-"))
    return parse_decimal(text.removeprefix("+"))


def parse_percentage(text: str) -> Decimal:
    """The number before a % sign, with its digits as written.

    >>> parse_percentage("3,370 %")
    Decimal('3.370')
    """
    match = re.fullmatch(r"(.+?) ?(%|percent|per cent)", tidy(text))
    if not match:
        raise InputError(f"{quoted(text)} is not a percentage. Write a number and then a % sign.")
    return parse_signed(match[1])


def parse_whole(text: str, least: int, most: int) -> int:
    """A whole number from `least` to `most`."""
    if text[:1].isdigit():
        number = parse_number(text)
        if number.denominator == 1 and least <= number <= most:
            return int(number)
    raise InputError(f"{quoted(text)} is not a whole number from {least:,} to {most:,}.")


def rounded(value: Fraction, places: int) -> Decimal:
    """A value to so many decimal places. A half is rounded away from zero.

    >>> rounded(Fraction(-1, 8), 2)
    Decimal('-0.13')
    """
    units = int(abs(value) * 10**places + Fraction(1, 2))
    if value < 0:
        units = -units
    return Decimal(f"{units}e-{places}")


def rounded_root(square: Fraction, places: int) -> Decimal:
    """The square root, rounded half up, in integers alone so that no digit is in doubt.

    >>> rounded_root(Fraction(2), 4)
    Decimal('1.4142')
    """
    halves = isqrt(int(4 * square * 100**places))
    return Decimal(f"{(halves + 1) // 2}e-{places}")


def percent(share: Fraction, places: int = 4) -> str:
    """A share of 1, written as a percentage.

    >>> percent(Fraction(128, 5525))
    '2.3167%'
    """
    return f"{rounded(100 * share, places):f}%"


def exact_text(value: Fraction) -> str:
    """A number in full: in decimals where they end, and otherwise as a fraction.

    >>> exact_text(Fraction(2001, 2)), exact_text(Fraction(7, 6))
    ('1,000.5', '7/6')
    """
    places = decimal_places(value)
    if places is None:
        return str(value)
    return f"{rounded(value, places):,f}"


def decimal_places(value: Fraction) -> int | None:
    """How many decimals it takes to write a value exactly. None if it takes too many.

    >>> decimal_places(Fraction(19, 20)), decimal_places(Fraction(1, 3))
    (2, None)
    """
    for places in range(MOST_DIGITS + 1):
        if (value * 10**places).denominator == 1:
            return places
    return None


def exact_percent(share: Fraction) -> str:
    """A rate as a percentage, with nothing rounded.

    >>> exact_percent(Fraction(1, 40))
    '2.5%'
    """
    return f"{exact_text(100 * share)}%"
