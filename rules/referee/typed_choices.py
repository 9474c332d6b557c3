"""Choices as people name them."""

import re
from collections.abc import Mapping
from fractions import Fraction

from rules.basics.errors import InputError
from rules.basics.words import listing, quoted, slug, unknown
from rules.model.game import Game
from rules.model.steps import Choice, Decision


def choice_named(
    text: str, decision: Decision, offered: Mapping[str, Choice], placed: Mapping[str, Fraction]
) -> Choice:
    """As "raise 3x", "3x" or "raise 3". Bare "raise" will do where `placed` gives the size."""
    fitting = _fitting(text, decision)
    if len(fitting) > 1:
        fitting = [each for each in fitting if placed.get(each.bet or "") == each.times] or fitting
    if len(fitting) > 1:
        raise InputError(f"Say which: {listing((each.name for each in fitting), 'or')}.")
    if not fitting and len(offered) == 2 and not re.search("[0-9]", text):
        raise InputError(unknown(text, "a choice at this point", offered))
    if not fitting:
        names = (f"{c.word} {c.times}x" if c.bet else c.name for c in offered.values())
        raise InputError(
            f"{quoted(text)} is not a choice at this point. Use {listing(names, 'or')}."
        )
    if fitting[0].name not in offered:
        raise InputError(f'"{fitting[0].name}" is allowed only when the {fitting[0].when.text}.')
    return fitting[0]


def implied_check(
    game: Game, text: str, decision: Decision, offered: Mapping[str, Choice]
) -> Choice | None:
    """A choice that only a later decision offers, such as "2x", means a check at this one."""
    later = (_fitting(text, each) for each in game.decisions[decision.turn + 1 :])
    return None if _fitting(text, decision) or not any(later) else check_among(offered)


def check_among(offered: Mapping[str, Choice]) -> Choice | None:
    return next((choice for choice in offered.values() if choice.checks), None)


def _fitting(text: str, decision: Decision) -> list[Choice]:
    choices = decision.choices.values()
    match = re.fullmatch(r"(.*?)-?(?:x?([0-9]{1,4})-?(?:x|×|times)?)?", slug(text))
    word, times = match.groups() if match else (text, None)
    return [choice for choice in choices if slug(choice.name) == slug(text)] or [
        choice
        for choice in choices
        if word == choice.word or (times and word in ("bet", "raise", ""))
        if not times or (choice.bet and choice.times == int(times))
    ]
