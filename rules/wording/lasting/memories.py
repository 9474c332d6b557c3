"""The conditions about what earlier rolls have left, in words."""

from typing import NamedTuple, assert_never

from rules.equipment.devices import WHEEL
from rules.model.conditions import Memory, Recalls
from rules.model.game import Game


class Phrases(NamedTuple):
    """A condition and its opposite: as a row's title, as it follows "if", and in a few words."""

    title: str
    in_words: str
    in_brief: str
    denied_title: str
    denied_in_words: str
    denied_in_brief: str


def phrases_for(game: Game, recalls: Recalls) -> Phrases:
    name = recalls.name.replace("-", " ")
    match recalls.memory:
        case Memory.MARK_IS_SET:
            return _of_a_mark(name)
        case Memory.TOTALS_MARK:
            return _of_the_result(game, f"the {name}")
        case Memory.CHANGE:
            return _of_a_change(name)
        case Memory.HAS_NUMBER:
            phrases = _of_the_bet("has a number", "has no number yet")
            return phrases._replace(denied_in_brief="it has no number")
        case Memory.TOTALS_ITS_NUMBER:
            return _of_the_result(game, "its number")
        case Memory.HAS_THEM_ALL:
            phrases = _of_the_bet("has collected them all", "has not collected them all")
            return phrases._replace(in_brief="it has them all", denied_in_brief="it lacks a number")
        case Memory.IN_PRISON:
            return _of_the_bet("is in prison", "is not in prison")
        case _:
            assert_never(recalls.memory)


def _of_a_mark(name: str) -> Phrases:
    return Phrases(
        title=f"{name} is set",
        in_words=f"the {name} is set",
        in_brief=f"there is a {name}",
        denied_title=f"no {name}",
        denied_in_words=f"there is no {name}",
        denied_in_brief=f"there is no {name}",
    )


def _of_a_change(name: str) -> Phrases:
    return Phrases(
        title=name,
        in_words=f'the call is "{name}"',
        in_brief=name,
        denied_title=f"not {name}",
        denied_in_words=f'the call is not "{name}"',
        denied_in_brief=f"no {name}",
    )


def _of_the_result(game: Game, number: str) -> Phrases:
    holds, fails = f"dice total {number}", f"dice do not total {number}"
    if game.device and game.device.name == WHEEL:
        holds, fails = f"wheel shows {number}", f"wheel does not show {number}"
    return Phrases(
        title=holds,
        in_words=f"the {holds}",
        in_brief=number,
        denied_title=fails,
        denied_in_words=f"the {fails}",
        denied_in_brief=f"not {number}",
    )


def _of_the_bet(holds: str, fails: str) -> Phrases:
    """These read the same in all three places."""
    said, denied = f"it {holds}", f"it {fails}"
    return Phrases(said, said, said, denied, denied, denied)
