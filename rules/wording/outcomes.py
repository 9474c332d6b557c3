"""The title of an outcome, for a row of a table."""

from typing import assert_never

from rules.model.bets import Bet, By, Line, Role
from rules.model.game import Game
from rules.model.outcomes import BetEnding, Fate, Ground, Held, OnLine, OnNoLine
from rules.wording.conditions import condition_title
from rules.wording.hand_titles import ANY_OTHER_HAND, line_title


def outcome_title(game: Game, ending: BetEnding) -> str:
    """How an opening bet ended, such as "play: dealer qualifies; player wins"."""
    choices = ", ".join(choice.name for choice in ending.play)
    grounds = _grounds_title(game, ending.grounds)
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


def _grounds_title(game: Game, grounds: tuple[Ground, ...]) -> str:
    if not grounds:
        return "any other result"
    # Several bets are often settled by one condition, which is said once.
    titles = dict.fromkeys(_ground_title(game, ground) for ground in grounds)
    return "; ".join(titles)


def title_of_line(bet: Bet, line: Line) -> str:
    """A line of one of a bet's paytables: "flush", "its number is 6", "4 collected"."""
    title = line_title(line.matcher)
    for lookup in bet.lookups():
        if lookup.by is By.COLLECTED and line in lookup.table.lines:
            return f"{title} collected"
        if lookup.by is By.ITS_NUMBER and line in lookup.table.lines:
            return f"its number is {title}"
    return title


def _ground_title(game: Game, ground: Ground) -> str:
    match ground:
        case Held(condition):
            return condition_title(game, condition)
        case OnLine(bet, line):
            if bet.role in (Role.OPENING, Role.OFFERED):
                return title_of_line(bet, line)
            return f"{bet.label} on {line_title(line.matcher)}"
        case OnNoLine():
            return "any other number" if game.has_runs else ANY_OTHER_HAND
        case _:
            assert_never(ground)
