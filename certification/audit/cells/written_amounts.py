"""Takes apart an amount as accounts write it: its sign, its currency, and its digits and marks."""

import re
from fractions import Fraction
from typing import NamedTuple

from rules.basics.currency_signs import is_currency, plain_sign
from rules.basics.errors import InputError
from rules.basics.numbers import parse_decimal
from rules.basics.words import quoted, tidy

POINT = "."
COMMA = ","

_MOST_LETTERS = 60
# Programs put these round an amount in text that runs from right to left.
_DIRECTION_MARKS = str.maketrans("", "", "\u200e\u200f\u061c")
_CURRENCY = re.compile(r"[^-+()0-9.,' ]+(?:(?<=\w)\.)?")
# The point in Rs.500 ends a short form. In USD.50 it could as well start the cents.
_DOUBTFUL_POINT = re.compile(r"[^\W0-9](?<!rs|kr|fr)\.[0-9]")
_NUMBER = re.compile(r"\.?[0-9](?:[0-9.,' ]*[0-9])?")
# What stands round the number, N, once the currency is taken out, and the sign that it gives.
_SIGNS = {"N": 1, "+N": 1, "N+": 1, "-N": -1, "N-": -1, "(N)": -1}
# In Germany and Switzerland, 10,- and 10.- are ten with no cents.
_NO_CENTS = re.compile(r"(?<=[0-9])[.,]--?(?![0-9])")
_SIDE_OF_THE_BOOKS = re.compile(r"(?<![a-z])(cr|dr)(?![a-z])")

_INDIAN_GROUPS = r"[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}"


def _number_form(thousands_marks: str, decimal_mark: str) -> re.Pattern[str]:
    grouped = rf"[1-9][0-9]{{0,2}}(?P<gap>[{thousands_marks}])[0-9]{{3}}(?:(?P=gap)[0-9]{{3}})*"
    whole = f"[0-9]*|{grouped}"
    if decimal_mark == POINT:
        whole += f"|{_INDIAN_GROUPS}"
    return re.compile(rf"(?P<whole>{whole})(?:[{decimal_mark}](?P<decimals>[0-9]+))?")


_FORMS = {POINT: _number_form(", '", POINT), COMMA: _number_form(". '", COMMA)}


class WrittenAmount(NamedTuple):
    """An amount, before it is known which decimal mark its log has."""

    # Its value with each decimal mark that it could have been written with.
    values: dict[str, Fraction]
    # The sign or code in lower case. It is empty where there is none.
    currency: str
    ends_in_currency: bool

    @property
    def has_two_readings(self) -> bool:
        return len(set(self.values.values())) > 1


def take_apart(text: str) -> WrittenAmount:
    """What an amount says. A dash alone is nothing.

    >>> take_apart("£(1,250.50)").values
    {'.': Fraction(-2501, 2)}
    >>> take_apart("1,250").values
    {'.': Fraction(1250, 1), ',': Fraction(5, 4)}
    """
    if len(text) > _MOST_LETTERS:
        raise _not_an_amount(text)
    plain = _NO_CENTS.sub("", tidy(text.translate(_DIRECTION_MARKS)))
    if _SIDE_OF_THE_BOOKS.search(plain):
        raise InputError(
            f"{quoted(text)} is a credit or a debit, but the log does not say whose. "
            "Write a player's loss with a minus sign."
        )
    if _DOUBTFUL_POINT.search(plain):
        raise _not_an_amount(text)
    currencies = [plain_sign(sign) for sign in _CURRENCY.findall(plain)]
    # Something stays in a currency's place, so that 1$000 is not a thousand.
    marked = _CURRENCY.sub("¤", plain)
    shape = _NUMBER.sub("N", marked).replace("¤", "").replace(" ", "")
    number = _NUMBER.search(marked)
    values = {}
    if shape == "-":
        values = dict.fromkeys(_FORMS, Fraction(0))
    elif number and shape in _SIGNS:
        values = _values(number[0], _SIGNS[shape])
    if not values or len(currencies) > 1 or not all(map(is_currency, currencies)):
        raise _not_an_amount(text)
    return WrittenAmount(values, "".join(currencies), marked.rstrip(" )-").endswith("¤"))


def _values(number: str, sign: int) -> dict[str, Fraction]:
    values = {}
    for mark, form in _FORMS.items():
        if parts := form.fullmatch(number):
            digits = re.sub("[^0-9]", "", parts["whole"])
            if parts["decimals"]:
                digits += f".{parts['decimals']}"
            values[mark] = sign * Fraction(parse_decimal(digits))
    return values


def _not_an_amount(text: str) -> InputError:
    return InputError(f"{quoted(text)} is not an amount of money. Write it as 25 or 37.50.")
