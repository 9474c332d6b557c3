"""Reads answers as people type them: amounts, counts and words."""

import re
from collections.abc import Hashable, Iterable, Mapping
from typing import TypeVar

from rules.basics.errors import InputError
from rules.basics.money import Cents, parse_money
from rules.basics.words import slug, tidy

T = TypeVar("T", bound=Hashable)

_WORDS_FOR_EVEN = {
    "push",
    "pushes",
    "even",
    "break even",
    "breaks even",
    "nothing",
    "zero",
    "no bonus",
    "tie",
}
_VERB_AND_AMOUNT = re.compile(
    r"(?:(?:the )?player )?"
    r"(?:(?P<loss>(?:dealer|house) wins|loses?|lost|loss|takes?|minus|l)|wins?|won|pays?|plus|w)"
    r"(?![a-z]) ?(?P<amount>.*)"
)
_COUNT = re.compile(r"(?P<digits>[0-9]{1,3}(?:[, ]?[0-9]{3}){0,2}) ?(?:chips?|pieces?)?\.?")


def read_net(answer: str, stake: Cents | None = None) -> Cents:
    """A result for the player. A bare "lose" is the whole of `stake`, where there is only one.

    >>> [read_net(text) for text in ("$1,250", "37.50", "Push", "lose 20", "-20", "win $5")]
    [125000, 3750, 0, -2000, -2000, 500]
    """
    words = _without_unit(answer)
    if words in _WORDS_FOR_EVEN:
        return 0
    match = _VERB_AND_AMOUNT.fullmatch(words)
    if not match:
        return _read_amount(words)
    if not match["loss"]:
        return _read_amount(match["amount"])
    if stake and not match["amount"]:
        return -stake
    return -abs(_read_amount(match["amount"]))


def read_sum(answer: str) -> Cents:
    """An amount of money that is neither won nor lost, such as a stake.

    >>> [read_sum(text) for text in ("$12.50", "40 dollars", "nothing")]
    [1250, 4000, 0]
    """
    hint = "Give the amount alone, such as 35 or 37.50."
    words = _without_unit(answer)
    if words in ("nothing", "none", "zero"):
        return 0
    try:
        amount = parse_money(words)
    except InputError:
        raise InputError(hint) from None
    if amount < 0:
        raise InputError(hint)
    return amount


def _without_unit(answer: str) -> str:
    return re.sub(r" ?dollars?$", "", tidy(answer).rstrip("."))


def _read_amount(words: str) -> Cents:
    try:
        return parse_money(words)
    except InputError:
        raise InputError('Give an amount, such as 35, 37.50, "lose 20" or "push".') from None


def read_word(answer: str, meanings: Mapping[str, T], hint: str) -> T:
    """The meaning of one of some words, or of the start of a word if that leaves no doubt.

    Any other answer raises InputError with the `hint`.
    """
    typed = _plain_spelling(answer.rstrip(". !"))
    spellings = {_plain_spelling(word.rstrip(".")): meaning for word, meaning in meanings.items()}
    if typed in spellings:
        return spellings[typed]
    possible = {meaning for word, meaning in spellings.items() if word.startswith(typed)}
    if not typed or len(possible) != 1:
        raise InputError(hint)
    return possible.pop()


def read_yes_or_no(answer: str, yes: Iterable[str] = (), no: Iterable[str] = ()) -> bool:
    """True for "yes". `yes` and `no` hold any other words that a question takes for them."""
    meanings = dict.fromkeys(["yes", *yes], True) | dict.fromkeys(["no", *no], False)
    return read_word(answer, meanings, "Answer yes or no.")


def _plain_spelling(words: str) -> str:
    return slug(words).removeprefix("the-")


def read_count(answer: str) -> int:
    """A number of chips.

    >>> read_count("1,260 chips")
    1260
    """
    match = _COUNT.fullmatch(tidy(answer))
    if not match:
        raise InputError("Give a number of chips, such as 135.")
    return int(re.sub("[, ]", "", match["digits"]))
