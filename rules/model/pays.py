"""What a bet pays, held as the net result of one unit staked."""

import re
from fractions import Fraction
from typing import TypeAlias

from rules.basics.errors import InputError
from rules.basics.numbers import exact_text, parse_number
from rules.basics.words import quoted, tidy

Pay: TypeAlias = Fraction

LOSES = Pay(-1)
LOSES_HALF = Pay(-1, 2)
PUSH = Pay(0)

# The one line of a bet that has its own `pays` in place of a paytable.
WIN = "win"

_WORDS = {
    **dict.fromkeys(["loses", "lose", "loss"], LOSES),
    **dict.fromkeys(["loses half", "lose half"], LOSES_HALF),
    **dict.fromkeys(["push", "pushes", "stand off", "stand-off", "no bonus"], PUSH),
    **dict.fromkeys(["even money", "evens", "even"], Pay(1)),
}
_NUMBER = r"\.?[0-9](?:[0-9.,]| [0-9]{3})*"
_ODDS = re.compile(rf"({_NUMBER})(?:(?:[ -]?(to|for)[ -]?| ?[:/-] ?)({_NUMBER}))?")


def parse_pay(text: str) -> Pay:
    """
    >>> [str(parse_pay(text)) for text in ("4 to 1", "3:2", "5 for 1", "even money", "loses")]
    ['4', '3/2', '4', '1', '-1']
    """
    words = tidy(text)
    if words in _WORDS:
        return _WORDS[words]
    match = _ODDS.fullmatch(words)
    if not match:
        raise InputError(
            f'{quoted(text)} cannot be read as a pay. Write odds such as "4 to 1", or "push" '
            'or "loses".'
        )
    paid, staked = parse_number(match[1]), parse_number(match[3] or "1")
    if not staked:
        raise InputError(f"{quoted(text)} pays on a stake of 0. The second number must be more.")
    if not paid and not match[3]:
        raise InputError('A pay of 0 could mean a push or a loss. Write "push" or "loses".')
    return paid / staked - 1 if match[2] == "for" else paid / staked


def pay_text(pay: Pay) -> str:
    """
    >>> [pay_text(Pay(text)) for text in ("1000", "3/2", "0.95", "0", "-1/2")]
    ['1,000 to 1', '3 to 2', '0.95 to 1', 'push', 'loses half']
    """
    if pay <= 0:
        named = {PUSH: "push", LOSES: "loses", LOSES_HALF: "loses half"}
        return named.get(pay) or f"loses {exact_text(-pay)} of the stake"
    if pay.denominator > 10 and "/" not in exact_text(pay):
        return f"{exact_text(pay)} to 1"
    return f"{pay.numerator:,} to {pay.denominator:,}"
