"""The title of an outcome, for a row of a table."""

from typing import assert_never

from rules.model.bets import Role
from rules.model.game import Game
from rules.model.outcomes import BetEnding, Fate, Ground, Held, OnLine, OnNoLine
from rules.wording.conditions import condition_title


def outcome_title(game: Game, ending: BetEnding) -> str:
    choices = ", ".join(choice.name for choice in ending.play)
    # Several bets are often settled by one condition, which is said once.
    titles = dict.fromkeys(_ground_title(game, ground) for ground in ending.grounds)
    grounds = "; ".join(titles) or "any other result"
    match ending.fate:
        case Fate.FOLDED:
            return choices
        case Fate.FORFEITED:
            return f"{grounds}, forfeited by a fold"
        case Fate.SETTLED:
            if choices:
                return f"{choices}: {grounds}"
            return grounds
        case _:
            assert_never(ending.fate)


def _ground_title(game: Game, ground: Ground) -> str:
    match ground:
        case Held(condition):
            return condition_title(game, condition)
        case OnLine(bet, line):
            if bet.role is Role.OPENING:
                return line.name
            return f"{bet.label} on {line.name}"
        case OnNoLine():
            return "any other hand"
        case _:
            assert_never(ground)
