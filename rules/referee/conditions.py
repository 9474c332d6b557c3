"""Whether a condition holds in a round."""

from typing import assert_never

from rules.model.choices import Play
from rules.model.conditions import (
    EQUAL,
    STRONGER,
    WEAKER,
    AllOf,
    Always,
    AnyOf,
    Chose,
    Compares,
    Condition,
    Has,
    Not,
    Placed,
    Qualifies,
)
from rules.rankings.values import NOT_DEALT, HandValue
from rules.referee.hands import Hands


def holds(condition: Condition, hands: Hands, play: Play) -> bool:
    # The commonest kinds come first, since this is the referee's busiest function.
    match condition:
        case Compares():
            result = _compared(hands[condition.first], hands[condition.second])
            return result in condition.results
        case Not():
            return not holds(condition.part, hands, play)
        case Qualifies():
            return condition.qualifier is None or condition.qualifier.fits(hands[condition.hand])
        case Has():
            return condition.matcher.fits(hands[condition.hand])
        case Always():
            return True
        case AllOf():
            return all(holds(part, hands, play) for part in condition.parts)
        case AnyOf():
            return any(holds(part, hands, play) for part in condition.parts)
        case Chose():
            return any(condition.choice in (choice.name, choice.word) for choice in play)
        case Placed():
            return any(condition.bet in choice.bets_placed for choice in play)
        case _:
            assert_never(condition)


def _compared(first: HandValue, second: HandValue) -> int | None:
    """How the first hand stands to the second. None where one of them was not dealt."""
    if first is NOT_DEALT or second is NOT_DEALT:
        return None
    if first.strength > second.strength:
        return STRONGER
    if first.strength < second.strength:
        return WEAKER
    return EQUAL
