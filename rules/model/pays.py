"""What a bet pays, held as the net result of one unit staked."""

import re
from fractions import Fraction
from typing import Any, NamedTuple, Self, TypeAlias

from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.numbers import decimal_places, exact_text, parse_number
from rules.basics.words import quoted, tidy

Pay: TypeAlias = Fraction

LOSES = Pay(-1)
LOSES_HALF = Pay(-1, 2)
PUSH = Pay(0)

# The one line of a bet that has its own `pays` in place of a paytable.
WIN = "win"

ODDS_ON = " odds-on"

_WORDS = {
    **dict.fromkeys(["loses", "lose", "loss"], LOSES),
    **dict.fromkeys(["loses half", "lose half"], LOSES_HALF),
    **dict.fromkeys(["push", "pushes", "stand off", "stand-off", "no bonus"], PUSH),
    **dict.fromkeys(["even money", "evens", "even"], Pay(1)),
}
_LOSS_WORDS = {LOSES: "loses", LOSES_HALF: "loses half"}

_NUMBER = r"\.?[0-9](?:[0-9.,]| [0-9]{3})*"
# "4", "4 to 1", "5 for 1", "3:2", "3/2" or "3-2".
_ODDS = re.compile(
    rf"(?P<paid>{_NUMBER})(?:(?:[ -]?(?P<word>to|for)[ -]?| ?[:/-] ?)(?P<staked>{_NUMBER}))?"
)
# Odds on a larger stake than this read better in decimals: 0.95 to 1, and not 19 to 20.
_LARGEST_PLAIN_STAKE = 10


class Prize(NamedTuple):
    """Money that is handed over in place of the stake: a fixed amount, or a share of the meter."""

    # As the rules language spells it: "$500" or "10% of meter".
    text: str
    amount: Cents = 0
    share: Fraction = Fraction(0)


class MoneyPay(Fraction):
    """A pay that is a prize. As a number it is the net result of one unit of some stake.

    So it is compared and counted as any pay is, and arithmetic on it gives a plain `Pay`. But it is
    shown as its prize, and `Game.payout` hands over the same money whatever is staked.
    """

    __slots__ = ("cents", "prize", "stake", "worth")

    prize: Prize
    # The prize exactly, and as it is handed over. They differ only for a share of the meter.
    worth: Fraction | Cents
    cents: Cents
    stake: Cents

    def __new__(cls, prize: Prize, worth: Fraction | Cents, cents: Cents, stake: Cents) -> Self:
        pay = super().__new__(cls, worth - stake, stake)
        pay.prize = prize
        pay.worth = worth
        pay.cents = cents
        pay.stake = stake
        return pay

    def on(self, stake: Cents) -> "MoneyPay":
        """The same prize, won on another stake."""
        return MoneyPay(self.prize, self.worth, self.cents, stake)

    # A fraction would rebuild itself from its two terms alone.

    def __reduce__(self) -> tuple[Any, ...]:
        return MoneyPay, (self.prize, self.worth, self.cents, self.stake)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: Any) -> Self:
        return self


class ForPay(Fraction):
    """A win that was written with its stake counted in, as "30 for 1" and "15 for 2" are.

    As a number it is the net win on one unit, so it equals "29 to 1" and hashes alike, and
    arithmetic on it gives a plain `Pay`. It differs only in how `pay_words` shows it.
    """

    __slots__ = ("staked",)

    # The second number, as it was written.
    staked: Fraction

    # The first two arguments are a fraction's, since its own methods pass those.
    def __new__(cls, net: Fraction | int, per: int = 1, staked: Fraction | int = 1) -> Self:
        pay = super().__new__(cls, net, per)
        pay.staked = Fraction(staked)
        return pay

    @property
    def returned(self) -> Fraction:
        """The first number: the win and the stake together."""
        return (self + 1) * self.staked

    def __reduce__(self) -> tuple[Any, ...]:
        return ForPay, (self.numerator, self.denominator, self.staked)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: Any) -> Self:
        return self


def plain_pay(pay: Pay) -> Pay:
    """The same pay, shown with "to" however it was written."""
    if isinstance(pay, ForPay):
        return Pay(pay)
    return pay


def written_like(model: Pay | None, pay: Pay) -> Pay:
    """A pay, to be shown with "for" if the model is, and otherwise with "to".

    >>> pay_words(written_like(parse_pay("30 for 1"), Pay(24)))
    '25 for 1'
    >>> pay_words(written_like(parse_pay("30 for 1"), Pay(13, 2)))
    '15 for 2'
    """
    if not isinstance(model, ForPay) or prize_of(pay) or pay <= PUSH:
        return plain_pay(pay)
    if pay == model:
        return model
    if _reads_best_in_decimals(pay):
        return ForPay(pay)
    return ForPay(pay, staked=pay.denominator)


def prize_of(pay: Pay | None) -> Prize | None:
    """The prize that a pay is. None for odds."""
    if type(pay) is MoneyPay:
        return pay.prize
    return None


def is_a_win(pay: Pay) -> bool:
    """Whether a pay is won. A prize is, even if it comes to no more than the stake."""
    return pay > PUSH or prize_of(pay) is not None


def pay_form(pay: Pay) -> str:
    """A pay as hashes hold it. Two are the same pay only if this is, whatever the meter reads."""
    prize = prize_of(pay)
    if prize is None:
        return str(pay)
    if prize.share:
        return f"{prize.share} of meter"
    return f"{prize.amount} hundredths"


def parse_pay(text: str) -> Pay:
    """The pay that some odds, or a word such as "push", stand for.

    >>> [str(parse_pay(text)) for text in ("4 to 1", "3:2", "5 for 1", "even money", "loses")]
    ['4', '3/2', '4', '1', '-1']
    """
    words = tidy(text)
    if words in _WORDS:
        return _WORDS[words]
    if words.endswith(ODDS_ON):
        return _odds_on(words)
    odds = _ODDS.fullmatch(words)
    if not odds:
        raise InputError(
            f'{quoted(text)} cannot be read as a pay. Write odds such as "4 to 1", or "push" '
            'or "loses".'
        )
    paid = parse_number(odds["paid"])
    if odds["staked"] is None:
        if not paid:
            raise InputError('A pay of 0 could mean a push or a loss. Write "push" or "loses".')
        return paid
    staked = parse_number(odds["staked"])
    if not staked:
        raise InputError(f"{quoted(text)} pays on a stake of 0. The second number must be more.")
    if odds["word"] != "for":
        return paid / staked
    net = paid / staked - 1
    # "1 for 1" is a push and "0 for 1" a loss, and they are called so.
    if net <= PUSH:
        return net
    return ForPay(net, staked=staked)


def _odds_on(words: str) -> Pay:
    """Odds that are marked as paying less than the stake, so that none takes them for a slip."""
    pay = parse_pay(words.replace(ODDS_ON, ""))
    if not 0 < pay < 1:
        raise InputError(
            f'{quoted(words)} must win less than the stake, as "2 to 3{ODDS_ON}" does.'
        )
    return pay


def pay_text(pay: Pay) -> str:
    """A pay as keys, certificates and JSON hold it. FROZEN. People are shown `pay_words`.

    >>> [pay_text(Pay(text)) for text in ("1000", "3/2", "0.95", "0", "-1/2")]
    ['1,000 to 1', '3 to 2', '0.95 to 1', 'push', 'loses half']
    """
    if prize := prize_of(pay):
        return prize.text
    if pay == 0:
        return "push"
    if pay < 0:
        if pay in _LOSS_WORDS:
            return _LOSS_WORDS[pay]
        return f"loses {exact_text(-pay)} of the stake"
    if _reads_best_in_decimals(pay):
        return f"{exact_text(pay)} to 1"
    return f"{pay.numerator:,} to {pay.denominator:,}"


def pay_words(pay: Pay) -> str:
    """A pay as a person reads it, which is with "for" if it was written so.

    >>> [pay_words(parse_pay(text)) for text in ("1000 for 1", "15 for 2", "3:2", "1 for 1")]
    ['1,000 for 1', '15 for 2', '3 to 2', 'push']
    """
    if isinstance(pay, ForPay):
        return f"{exact_text(pay.returned)} for {exact_text(pay.staked)}"
    return pay_text(pay)


def _reads_best_in_decimals(pay: Pay) -> bool:
    return pay.denominator > _LARGEST_PLAIN_STAKE and decimal_places(pay) is not None
