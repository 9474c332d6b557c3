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
    Fouls,
    Has,
    Not,
    Placed,
    Qualifies,
    Recalls,
    WinsEveryPart,
)
from rules.rankings.values import NOT_DEALT, HandValue
from rules.referee.hands import Hands


def holds(condition: Condition, hands: Hands, play: Play) -> bool:  # noqa: C901 (one case for each kind)
    # The commonest kinds come first, since this is the referee's busiest function. It has no
    # generator of its own, because Python would set up for one on every call.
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
            return _all_hold(condition.parts, hands, play)
        case AnyOf():
            return _any_holds(condition.parts, hands, play)
        case Chose():
            return _was_chosen(condition.choice, play)
        case Placed():
            return _was_placed(condition.bet, play)
        case Fouls() | WinsEveryPart():
            from rules.referee.setting.table import holds_of_parts

            return holds_of_parts(condition, hands, play)
        case Recalls():
            return hands.recalls(condition)
        case _:
            assert_never(condition)


def _all_hold(parts: tuple[Condition, ...], hands: Hands, play: Play) -> bool:
    return all(holds(part, hands, play) for part in parts)


def _any_holds(parts: tuple[Condition, ...], hands: Hands, play: Play) -> bool:
    return any(holds(part, hands, play) for part in parts)


def _was_chosen(name: str, play: Play) -> bool:
    return any(name in (choice.name, choice.word) for choice in play)


def _was_placed(bet: str, play: Play) -> bool:
    return any(bet in choice.bets_placed for choice in play)


def _compared(first: HandValue, second: HandValue) -> int | None:
    """How the first hand stands to the second. None where one of them was not dealt."""
    if first is NOT_DEALT or second is NOT_DEALT:
        return None
    strength, rival_strength = first.strength, second.strength
    if strength > rival_strength:
        return STRONGER
    if strength < rival_strength:
        return WEAKER
    return EQUAL
