"""Reads answers as people type them: amounts, counts and words."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import TypeVar

from rules.basics.currency import Currency
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.basics.typed_money import OtherCurrencyError, read_money
from rules.basics.typing_habits import loose_spelling, plain_typing
from rules.basics.words import slug, tidy
from rules.loading.loader import usual_words
from rules.model.vocabulary import Call, Vocabulary

T = TypeVar("T", bound=Hashable)

_ABOUT_THE_PLAYER = re.compile(r"^(?:the )?(?:player|customer) ")
# The lessons say "take it", "it loses" and "it is a push", and a beginner says them back.
_ABOUT_THE_BET = re.compile(r"^(?:it['’]?s |it is |it )?(?:a )?| it$")
_AHEAD_OR_BEHIND = re.compile(r"(?:is )?(?P<amount>[^-+]+) (?P<side>ahead|behind)")
_YES_IN_FULL = ("it does", "yes it does", "yes, it does")
_NO_IN_FULL = ("it does not", "no it does not", "no, it does not")
_TWO_LETTERS = re.compile("[a-z]{2}")
_LONGEST_VERB = 60
_COUNT = re.compile(r"(?P<digits>[0-9]{1,3}(?:[, ]?[0-9]{3}){0,2}) ?(?:chips?|pieces?)?\.?")


class PrizeOrOddsError(InputError):
    """An amount that could be either a prize or a win at odds."""


def read_net(
    answer: str,
    stake: Cents | None = None,
    *,
    words: Vocabulary | None = None,
    currency: Currency,
) -> Cents:
    """A result for the player. A bare "lose" is the whole of `stake`, where there is only one.

    `words` are those of a game's procedure. Without them, only the usual words are understood.

    >>> typed = ("$1,250", "37.50", "Stand-off", "take 20", "-20", "win $5")
    >>> [read_net(text, currency=Currency("USD")) for text in typed]
    [125000, 3750, 0, -2000, -2000, 500]
    """
    words = words or usual_words()
    typed = _as_typed(answer)
    # A house's own word may begin with "player", so the whole is tried first.
    for text in (typed, _ABOUT_THE_PLAYER.sub("", typed), _ABOUT_THE_BET.sub("", typed)):
        if is_call(text, words, Call.PUSH, Call.TIE):
            return 0
        if stake and is_call(text, words, Call.LOSE):
            return -stake
        for verb, amount in _verbs_and_amounts(text):
            if not is_call(verb, words, Call.LOSE, Call.WIN):
                continue
            cents = _amount_or_none(amount, currency)
            if cents is not None:
                return -abs(cents) if is_call(verb, words, Call.LOSE) else cents
    if standing := _AHEAD_OR_BEHIND.fullmatch(_ABOUT_THE_PLAYER.sub("", typed)):
        cents = _amount_or_none(standing["amount"], currency)
        if cents is not None and cents >= 0:
            return cents if standing["side"] == "ahead" else -cents
    cents = _amount_or_none(typed, currency)
    if cents is None:
        example = currency.odd_example
        raise InputError(f'Give an amount, such as 35, {example}, "lose 20" or "push".')
    return cents


def _amount_or_none(text: str, currency: Currency) -> Cents | None:
    """None for what is no amount. One that is not in the game's money is refused with the cause."""
    try:
        return read_money(text, currency)
    except OtherCurrencyError:
        raise
    except InputError:
        return None


def _verbs_and_amounts(text: str) -> Iterator[tuple[str, str]]:
    """Each way to cut a text in two, the earliest first. Some scripts put no space before a sum."""
    if text.startswith(("-", "+")):
        return
    for cut in range(1, min(len(text), _LONGEST_VERB)):
        is_inside_a_word = _TWO_LETTERS.fullmatch(text[cut - 1 : cut + 1])
        if not is_inside_a_word and text[cut - 1] not in " -.":
            yield text[:cut], text[cut:].strip()


def is_call(answer: str, words: Vocabulary, *calls: Call) -> bool:
    """Whether an answer is one of the words for any of some calls."""
    return loose_spelling(answer) in map(loose_spelling, words.words_for(*calls))


def read_sum(answer: str, currency: Currency) -> Cents:
    """An amount of money that is neither won nor lost, such as a stake.

    >>> [read_sum(text, Currency("USD")) for text in ("$12.50", "40 dollars", "nothing")]
    [1250, 4000, 0]
    """
    words = _as_typed(answer)
    if words in ("nothing", "none", "zero"):
        return 0
    amount = _amount_or_none(words, currency)
    if amount is None or amount < 0:
        raise InputError(f"Give the amount alone, such as 35 or {currency.odd_example}.")
    return amount


def _as_typed(answer: str) -> str:
    return tidy(plain_typing(answer)).rstrip(".")


def read_word(
    answer: str, meanings: Mapping[str, T], hint: str, also: Mapping[str, T] | None = None
) -> T:
    """The meaning of one of some words, or of the start of a word if that leaves no doubt.

    The words in `also` must be given whole, so that one more of them spoils no short answer.
    Any other answer raises InputError with the `hint`.
    """
    for possible in _readings(answer, meanings, also or {}):
        if len(possible) == 1:
            return possible.pop()
    raise InputError(hint)


def _readings(answer: str, meanings: Mapping[str, T], also: Mapping[str, T]) -> Iterator[set[T]]:
    """What an answer could mean, by the strictest way of reading it first."""
    spellers: list[Callable[[str], str]] = [_plain_spelling, loose_spelling]
    spellers = [spell for spell in spellers if spell(answer)]
    for spell in spellers:
        typed = spell(answer)
        for words in (meanings, also):
            yield {meaning for word, meaning in words.items() if spell(word) == typed}
    for spell in spellers:
        typed = spell(answer)
        yield {meaning for word, meaning in meanings.items() if spell(word).startswith(typed)}


def read_yes_or_no(
    answer: str,
    words: Vocabulary,
    yes: Iterable[str] = (),
    no: Iterable[str] = (),
    also: Mapping[str, bool] | None = None,
) -> bool:
    """True for "yes". `yes` and `no` hold a question's own words, and `also` is for `read_word`."""
    meanings = dict.fromkeys(["yes", *yes], True) | dict.fromkeys(["no", *no], False)
    calls = dict.fromkeys([*words.words_for(Call.YES), *_YES_IN_FULL], True)
    calls |= dict.fromkeys([*words.words_for(Call.NO), *_NO_IN_FULL], False)
    return read_word(answer, meanings, "Answer yes or no.", {**calls, **(also or {})})


def _plain_spelling(words: str) -> str:
    return slug(words.rstrip(". !")).removeprefix("the-")


def read_count(answer: str) -> int:
    """A number of chips.

    >>> read_count("1,260 chips")
    1260
    """
    match = _COUNT.fullmatch(tidy(plain_typing(answer)))
    if not match:
        raise InputError("Give a number of chips, such as 135.")
    return int(re.sub("[, ]", "", match["digits"]))
