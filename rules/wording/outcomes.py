"""The title of an outcome, for a row of a table."""

from typing import assert_never

from rules.model.bets import Bet, By, Line, Role
from rules.model.game import Game
from rules.model.outcomes import BetEnding, Fate, Ground, Held, OnLine, OnNoLine
from rules.rankings.matchers import Score
from rules.rankings.values import Count
from rules.wording.conditions import condition_title
from rules.wording.hand_titles import ANY_OTHER_HAND, line_heading, line_title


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
    titles = {_ground_title(game, ground): ground for ground in grounds}
    first, *others = titles
    return first + "".join(_following(title, titles[title]) for title in others)


def _following(title: str, ground: Ground) -> str:
    """A bet's own line qualifies the condition before it, as in "player wins (blackjack)"."""
    if isinstance(ground, Held):
        return f"; {title}"
    if isinstance(ground, OnLine) and ground.bet.role not in (Role.OPENING, Role.OFFERED):
        return f"; {title}"
    return f" ({title})"


def _title_of_line(game: Game, bet: Bet, line: Line) -> str:
    """A line of one of a bet's paytables: "flush", "on 6", "4 collected", "total 12"."""
    title = line_title(line.matcher)
    by = _read_by(bet, line)
    if by is By.COLLECTED:
        return f"{title} collected"
    if by is By.ITS_NUMBER:
        return f"on {title}"
    if _is_of_points(line):
        return f"total {title}" if game.device else _with_points(line)
    return title


def _is_of_points(line: Line) -> bool:
    return isinstance(line.matcher, Score) and line.matcher.of is Count.POINTS


def _with_points(line: Line) -> str:
    """A bare "0" or "1-5" would read as a figure among those beside it."""
    return line_heading(line.matcher) if _is_of_points(line) else line_title(line.matcher)


def _read_by(bet: Bet, line: Line) -> By | None:
    """What a line's table is read by, where that is not a hand."""
    for lookup in bet.lookups():
        if lookup.by and line in lookup.table.lines:
            return lookup.by
    return None


def _ground_title(game: Game, ground: Ground) -> str:
    match ground:
        case Held(condition):
            return condition_title(game, condition)
        case OnLine(bet, line):
            if bet.role in (Role.OPENING, Role.OFFERED):
                return _title_of_line(game, bet, line)
            return f"{bet.label} on {_with_points(line)}"
        case OnNoLine():
            if game.has_runs:
                return "any other number"
            return "any other result" if game.device else ANY_OTHER_HAND
        case _:
            assert_never(ground)
