"""The dealer's hands as the house sets them, grouped by what the rules ask of them."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array
from certification.counting.facts import Facts, HandComparison
from certification.methods.set_hands.house_way import HouseWay
from certification.methods.set_hands.kinds import Kinds
from certification.methods.set_hands.shape import SetShape
from certification.methods.set_hands.splits import Splits


class Result(IntEnum):
    """Who wins every part."""

    PLAYER = 1
    NEITHER = 0
    DEALER = -1


class Group(NamedTuple):
    """The dealer's hands that pass the same tests."""

    # [kind]: whether it is in the group.
    holds: Array
    facts: dict[Result, Facts]
    # Whether it matters who wins. It does not where the dealer's hand alone makes a push.
    is_contested: bool


class Contest(NamedTuple):
    """What one sweep counts: the deals in which the dealer is in a group, and one side wins."""

    group: Group
    winner: Result


class Rivals(NamedTuple):
    """The dealer's hands."""

    # [kind]: the strength of each part.
    high: Array
    low: Array
    groups: list[Group]


def rivals_of(shape: SetShape, kinds: Kinds, splits: Splits, way: HouseWay) -> Rivals:
    rows = np.arange(len(kinds.cards))
    codes = np.zeros(len(rows), dtype=np.int64)
    if shape.questions.tests:
        codes = shape.questions.grade({shape.dealer: kinds.cards}, len(rows)).codes
    groups = [_group(shape, int(code), codes == code) for code in np.unique(codes)]
    return Rivals(splits.high[rows, way.split], splits.low[rows, way.split], groups)


def _group(shape: SetShape, code: int, holds: Array) -> Group:
    passed = shape.questions.decode(code).passed
    facts = {}
    for result in Result:
        comparison = HandComparison.of({shape.player: result, shape.dealer: 0})
        facts[result] = Facts(passed, frozenset([comparison]))
    rulings = {_rules_that_fit(shape, each) for each in facts.values()}
    return Group(holds, facts, is_contested=len(rulings) > 1)


def _rules_that_fit(shape: SetShape, facts: Facts) -> tuple[int | None, ...]:
    """The number of the rule that settles each bet."""
    numbers = []
    for bet in shape.bets:
        fitting = (number for number, rule in enumerate(bet.rules) if facts.satisfy(rule.when, ()))
        numbers.append(next(fitting, None))
    return tuple(numbers)
