"""The cases in which a hand of a turn is paid a fraction of an awkward stake."""

from collections.abc import Iterator
from dataclasses import replace

from rules.model.bets import Bet, Line, Lookup
from rules.model.conditions import (
    never_holds,
)
from rules.model.game import Game
from rules.model.pays import Pay
from trainer.dealing.case import Case
from trainer.dealing.line_cases import settled_by
from trainer.titles import turns as titles


def awkward_cases(game: Game, bet: Bet) -> Iterator[Case]:
    """An awkward stake, for each way in which a bet comes to a pay that has a fraction."""
    for rule in bet.rules:
        ways: list[tuple[Line | None, Pay]] = []
        if isinstance(rule.pays, Lookup):
            ways += [(line, line.pay) for line in rule.pays.table.lines]
        else:
            ways.append((None, rule.pays))
        for line, pay in ways:
            if pay.denominator > 1 and not never_holds(rule.when):
                case = settled_by(game, bet, rule, line).without_odds()
                topic = titles.on_an_awkward_stake(case.topic)
                yield replace(case, topic=topic, is_awkward=True)
