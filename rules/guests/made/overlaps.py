"""Which conditions rule each other out, so that their order need not be told.

The answers err on the safe side: two conditions that are not known to clash may both hold.
"""

from itertools import product

from rules.equipment.devices import WHEEL
from rules.model.conditions import (
    ALWAYS,
    AllOf,
    AnyOf,
    Chose,
    Compares,
    Condition,
    Has,
    Memory,
    Not,
    Qualifies,
    Recalls,
    WinsEveryPart,
    never_holds,
    parts_of,
)
from rules.model.game import Game
from rules.model.steps import Deal
from rules.rankings.matchers import Score, Shows, Special, overlap
from rules.rankings.values import Count


def can_hold(condition: Condition) -> bool:
    """False where the game's options have ruled a condition out, as they may a tie.

    Unlike the model's `never_holds`, it also looks inside "or" and "not".
    """
    match condition:
        case AnyOf(parts):
            return any(map(can_hold, parts))
        case AllOf(parts):
            return all(map(can_hold, parts))
        case Not(part):
            return not always_holds(part)
        case _:
            return not never_holds(condition)


def always_holds(condition: Condition) -> bool:
    """True of no condition at all, and of "qualifies" where any hand does."""
    match condition:
        case AnyOf(parts):
            return any(map(always_holds, parts))
        case AllOf(parts):
            return all(map(always_holds, parts))
        case Not(part):
            return not can_hold(part)
        case Qualifies(qualifier=qualifier):
            return qualifier is None
        case _:
            return condition is ALWAYS


def exclude_each_other(game: Game, one: Condition, other: Condition) -> bool:
    for first, second in product(_implied_by(game, one), _implied_by(game, other)):
        if _clash(game, first, second) or _clash(game, second, first):
            return True
    return False


def _implied_by(game: Game, condition: Condition) -> list[Condition]:
    """Its parts, and what must be so of the table for each to hold."""
    implied = parts_of(condition)
    for part in parts_of(condition):
        match part:
            case Has(hand, Special(score=Score() as score)):
                implied.append(Has(hand, score))
            case Recalls(Memory.TOTALS_MARK, name):
                implied.append(Recalls(Memory.MARK_IS_SET, name))
            case Recalls(Memory.TOTALS_ITS_NUMBER):
                implied.append(Recalls(Memory.HAS_NUMBER))
            case Recalls(Memory.CHANGE, name):
                changes = [change for mark in game.marks for change in mark.changes]
                called = [change for change in changes if change.called == name]
                if len(called) == 1:
                    implied += _implied_by(game, called[0].when)
    return implied


def _clash(game: Game, one: Condition, other: Condition) -> bool:
    match one, other:
        case Not(part), _:
            return part == other
        case AnyOf(parts), _:
            return all(exclude_each_other(game, part, other) for part in parts)
        case Compares(), Compares():
            return _results_clash(one, other)
        case Has(), Has():
            return one.hand == other.hand and _tests_clash(one, other)
        case Has(), Chose(choice):
            is_a_move = game.turn is not None and choice in game.turn.moves
            return is_a_move and _is_found_by_the_peek(game, one)
        case WinsEveryPart(), WinsEveryPart():
            are_rivals = (one.hand, one.rival) == (other.rival, other.hand)
            return are_rivals and not (one.wins_ties and other.wins_ties)
        case _:
            return False


def _is_found_by_the_peek(game: Game, test: Has) -> bool:
    """Whether a hand that passes a test at the end must have passed it when it was peeked at."""
    if game.turn is None or test != game.turn.peek or not isinstance(test.matcher, Special):
        return False
    hand = game.hands[test.hand]
    before = game.steps[: game.steps.index(game.turn)]
    dealt = sum(step.cards for step in before if isinstance(step, Deal) and hand.takes(step))
    return test.matcher.sizes == Score(dealt, dealt, Count.CARDS)


def _results_clash(one: Compares, other: Compares) -> bool:
    if (one.first, one.second) == (other.first, other.second):
        return one.results.isdisjoint(other.results)
    if (one.first, one.second) == (other.second, other.first):
        return one.results.isdisjoint(-result for result in other.results)
    return False


def _tests_clash(one: Has, other: Has) -> bool:
    match one.matcher, other.matcher:
        case Score() as first, Score() as second:
            return first.of is second.of and not overlap(first, second)
        case Shows() as first, Shows() as second:
            # Dice may show a face of each group.
            return one.hand == WHEEL and first.faces.isdisjoint(second.faces)
        case _:
            return False
