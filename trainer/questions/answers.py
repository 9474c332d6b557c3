"""Answers as people type them."""

import re
from collections.abc import Mapping
from typing import TypeVar

from rules.basics.errors import InputError
from rules.basics.money import Cents, parse_money
from rules.basics.words import slug, tidy

T = TypeVar("T")

_EVEN = {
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
_VERB = re.compile(
    r"(?:(?:the )?player )?"
    r"(?:(?P<loss>(?:dealer|house) wins|loses?|lost|loss|takes?|minus|l)|wins?|won|pays?|plus|w)"
    r"(?![a-z]) ?(?P<amount>.*)"
)


def read_net(answer: str, stake: Cents | None = None) -> Cents:
    """A result for the player. A bare "lose" is the whole of `stake`, where there is only one.

    >>> [read_net(text) for text in ("$1,250", "37.50", "Push", "lose 20", "-20", "win $5")]
    [125000, 3750, 0, -2000, -2000, 500]
    """
    words = re.sub(r" ?dollars?$", "", tidy(answer).rstrip("."))
    if words in _EVEN:
        return 0
    match = _VERB.fullmatch(words)
    if match and match["loss"] and not match["amount"] and stake:
        return -stake
    try:
        cents = parse_money(match["amount"] if match else words)
    except InputError:
        raise InputError('Give an amount, such as 35, 37.50, "lose 20" or "push".') from None
    return -abs(cents) if match and match["loss"] else cents


def read_word(answer: str, meanings: Mapping[str, T], hint: str) -> T:
    """One of some words, or the start of a word if that leaves no doubt."""
    typed = slug(answer.rstrip(". !")).removeprefix("the-")
    spelled = {slug(word.rstrip(".")).removeprefix("the-"): each for word, each in meanings.items()}
    if typed in spelled:
        return spelled[typed]
    started = [meaning for word, meaning in spelled.items() if typed and word.startswith(typed)]
    if not started or any(meaning != started[0] for meaning in started):
        raise InputError(hint)
    return started[0]


def read_count(answer: str) -> int:
    """
    >>> read_count("1,260 chips")
    1260
    """
    match = re.fullmatch(
        r"([0-9]{1,3}(?:[, ]?[0-9]{3}){0,2}) ?(?:chips?|pieces?)?\.?", tidy(answer)
    )
    if not match:
        raise InputError("Give a number of chips, such as 135.")
    return int(re.sub("[, ]", "", match[1]))
