"""The conditions about what earlier rolls have left, in words."""

from typing import NamedTuple, assert_never

from rules.equipment.devices import WHEEL
from rules.model.conditions import Memory, Recalls
from rules.model.game import Game


class Phrases(NamedTuple):
    """A condition and its opposite, each as a row's title and as it follows "if"."""

    title: str
    in_words: str
    denied_title: str
    denied_in_words: str


def phrases_for(game: Game, recalls: Recalls) -> Phrases:
    name = recalls.name.replace("-", " ")
    match recalls.memory:
        case Memory.MARK_IS_SET:
            return Phrases(
                f"{name} is set", f"the {name} is set", f"no {name}", f"there is no {name}"
            )
        case Memory.TOTALS_MARK:
            return _of_the_result(game, f"the {name}")
        case Memory.CHANGE:
            call = f'"{name}"'
            return Phrases(name, f"the call is {call}", f"not {name}", f"the call is not {call}")
        case Memory.HAS_NUMBER:
            return _of_the_bet("has a number", "has no number yet")
        case Memory.TOTALS_ITS_NUMBER:
            return _of_the_result(game, "its number")
        case Memory.HAS_THEM_ALL:
            return _of_the_bet("has collected them all", "has not collected them all")
        case Memory.IN_PRISON:
            return _of_the_bet("is in prison", "is not in prison")
        case _:
            assert_never(recalls.memory)


def _of_the_result(game: Game, number: str) -> Phrases:
    holds, fails = f"dice total {number}", f"dice do not total {number}"
    if game.device and game.device.name == WHEEL:
        holds, fails = f"wheel shows {number}", f"wheel does not show {number}"
    return Phrases(holds, f"the {holds}", fails, f"the {fails}")


def _of_the_bet(holds: str, fails: str) -> Phrases:
    return Phrases(f"it {holds}", f"it {holds}", f"it {fails}", f"it {fails}")
