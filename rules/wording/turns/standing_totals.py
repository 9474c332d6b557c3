"""A table of repeated draws as the felt puts it: "draws to 16 and stands on all 17s"."""

from typing import NamedTuple

from rules.model.conditions import ALWAYS, Has
from rules.model.game import Game
from rules.model.steps import Draw, DrawRule
from rules.rankings.matchers import Score
from rules.rankings.ranking import busting_of
from rules.rankings.values import Count, HandValue
from rules.wording.turns.house_rules import TOTALS


class StandingTotals(NamedTuple):
    """The least hard and the least soft total on which a hand stands. It draws on any less."""

    hard: int
    soft: int


def standing_totals(game: Game, draw: Draw) -> StandingTotals | None:
    """None for a table that two such totals cannot sum up."""
    busting = busting_of(game.hands[draw.to].ranking)
    if busting is None or not all(_asks_only_its_total(draw, rule) for rule in draw.rules):
        return None
    least_totals = {Count.HARD: 2, Count.SOFT: 2 + busting.soft_extra}
    standing = []
    for kind, least in least_totals.items():
        totals = range(least, busting.limit + 1)
        stood_on = [total for total in totals if not _draws(draw, total, kind)]
        if not stood_on or stood_on != list(range(stood_on[0], busting.limit + 1)):
            return None
        standing.append(stood_on[0])
    return StandingTotals(*standing)


def soft_rule(totals: StandingTotals) -> str:
    """What a sign says of the one total on which houses differ: "hits soft 17"."""
    if totals.soft == totals.hard:
        return f"stands on all {totals.hard}s"
    if totals.soft < totals.hard:
        return f"stands on soft {totals.soft} or more"
    return f"hits {Score(totals.hard, totals.soft - 1, Count.SOFT).name}"


def _asks_only_its_total(draw: Draw, rule: DrawRule) -> bool:
    when = rule.when
    if when is ALWAYS:
        return True
    if not isinstance(when, Has) or when.hand != draw.to:
        return False
    return isinstance(when.matcher, Score) and when.matcher.of in TOTALS


def _draws(draw: Draw, total: int, kind: Count) -> bool:
    value = HandValue((total,), "", total, (), {kind: total})
    for rule in draw.rules:
        if not isinstance(rule.when, Has) or rule.when.matcher.fits(value):
            return rule.on is not None and rule.on.fits(value)
    return False
