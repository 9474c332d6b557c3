"""Why a hand drew or stood, in the words that a dealer would use."""

from collections.abc import Mapping

from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.model.steps import Draw, DrawRule
from rules.rankings.values import Count, HandValue
from rules.wording.conditions import condition_title
from rules.wording.hand_titles import line_title, threshold_title, value_title


def draw_reason(
    game: Game, draw: Draw, rule: DrawRule | None, hands: Mapping[str, HandValue], *, draws: bool
) -> str:
    """Why a hand draws or stands, such as "the banker has 5, and draws on 0-5".

    `rule` is the line of the drawing table that fits, and `hands` are as they stood before.
    """
    if draw.repeats:
        return _reason_in_a_run_of_draws(game, draw, rule, hands[draw.to], draws=draws)
    held = f"the {draw.to} has {hands[draw.to].points}"
    if rule is None:
        return f"{held}, and no line of the table gives a draw"
    case = f"the {condition_title(game, rule.when)}"
    if rule.on is None:
        return f"{case}, so the {draw.to} stands"
    if draws:
        reason = f"{held}, and draws on {line_title(rule.on)}"
    else:
        reason = f"{held}, and draws only on {line_title(rule.on)}"
    if rule.when is ALWAYS:
        return reason
    return f"{reason} when {case}"


def _reason_in_a_run_of_draws(
    game: Game, draw: Draw, rule: DrawRule | None, value: HandValue, *, draws: bool
) -> str:
    if Count.BUST in value.counts:
        return f"the {draw.to} has bust with {value.points}"
    held = f"the {draw.to} has {value_title(game.hands[draw.to].ranking, value)}"
    if not draws:
        return f"{held}, and must stand on that"
    if rule and rule.on and rule.when is ALWAYS:
        return f"{held}, and draws on {threshold_title(rule.on)}"
    return f"{held}, and must draw on that"
