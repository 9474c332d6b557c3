"""The canonical form of a condition."""

from typing import assert_never

from rules.comparing.canonical.forms import Form, unordered, without_defaults
from rules.comparing.canonical.hands import hand_form, matcher_form
from rules.model.conditions import (
    ALWAYS,
    AllOf,
    Always,
    AnyOf,
    Chose,
    Compares,
    Condition,
    Fouls,
    Has,
    Not,
    Placed,
    Qualifies,
    Recalls,
    WinsEveryPart,
)
from rules.model.game import Game


def when_form(game: Game, condition: Condition) -> Form:
    if condition is ALWAYS:
        return {}
    return {"when": condition_form(game, condition)}


def condition_form(game: Game, condition: Condition) -> Form:  # noqa: C901 (one case for each kind)
    match condition:
        case Always():
            return {"all": []}
        case Has(hand, matcher):
            return {"hand": hand_form(game, hand), "has": matcher_form(matcher)}
        case Qualifies(hand, qualifier):
            meaning = ALWAYS if qualifier is None else Has(hand, qualifier)
            return condition_form(game, meaning)
        case Compares(first, second, results):
            hands = [hand_form(game, first), hand_form(game, second)]
            return {"compare": hands, "results": sorted(results)}
        case Chose(choice):
            return {"chose": choice}
        case Recalls(memory, name):
            return without_defaults({"recalls": memory.name.lower(), "of": name})
        case Fouls(hand):
            return {"fouls": hand}
        case WinsEveryPart(hand, rival, wins_ties):
            return {"wins-every-part": [hand, rival], "wins-ties": wins_ties}
        case Placed(bet):
            return {"placed": bet}
        case Not(part):
            return {"not": condition_form(game, part)}
        case AllOf(parts):
            return {"all": unordered(condition_form(game, part) for part in parts)}
        case AnyOf(parts):
            return {"any": unordered(condition_form(game, part) for part in parts)}
        case _:
            assert_never(condition)
