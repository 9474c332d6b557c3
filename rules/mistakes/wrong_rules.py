"""A game with its rules changed to what a dealer who misjudges the showdown believes."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import assert_never

from rules.model.conditions import (
    ALWAYS,
    EQUAL,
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
    Simple,
    WinsEveryPart,
)
from rules.model.game import Game


@lru_cache(maxsize=16)
def with_qualifier_reversed(game: Game) -> Game:
    """The game in which a hand qualifies exactly where it should not."""

    def reverse(condition: Simple) -> Condition:
        if isinstance(condition, Qualifies):
            return Not(condition)
        return condition

    return with_conditions_changed(game, reverse)


@lru_cache(maxsize=64)
def with_showdown_result(game: Game, result: int) -> Game:
    """The game in which the first hand is always taken as STRONGER, EQUAL or WEAKER."""
    showdown = game.showdown
    assert showdown
    sides = (showdown.first, showdown.second)

    def decide(condition: Simple) -> Condition:
        if not isinstance(condition, Compares) or condition.first not in sides:
            return condition
        if result == EQUAL and showdown.ties in sides:
            # "tie" has no results where one side wins ties, but a dealer can still call one.
            holds = not condition.results
        else:
            holds = result in condition.results
        return ALWAYS if holds else Not(ALWAYS)

    return with_conditions_changed(game, decide)


def with_conditions_changed(game: Game, change: Callable[[Simple], Condition]) -> Game:
    """The game with `change` made to each simple condition in the rules of its bets."""
    bets = {}
    for name, bet in game.bets.items():
        rules = [replace(rule, when=_changed(rule.when, change)) for rule in bet.rules]
        bets[name] = replace(bet, rules=tuple(rules))
    return replace(game, bets=bets)


def _changed(condition: Condition, change: Callable[[Simple], Condition]) -> Condition:
    match condition:
        case Always():
            return condition
        case (
            Has()
            | Qualifies()
            | Compares()
            | Chose()
            | Placed()
            | Recalls()
            | Fouls()
            | WinsEveryPart()
        ):
            return change(condition)
        case Not(part):
            return replace(condition, part=_changed(part, change))
        case AllOf(parts) | AnyOf(parts):
            return replace(condition, parts=tuple(_changed(part, change) for part in parts))
        case _:
            assert_never(condition)
