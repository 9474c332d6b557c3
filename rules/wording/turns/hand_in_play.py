"""A condition of a turn in words. It is about one hand, of which a player may have several."""

from typing import assert_never

from rules.basics.words import listing
from rules.keys.conditions import pair_that_was_split
from rules.model.conditions import (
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
    Verb,
    WinsEveryPart,
)
from rules.model.game import Game
from rules.model.steps import PLAYER
from rules.wording.conditions import condition_in_words, what_is_held


def in_play_in_words(game: Game, conditions: list[Condition], joiner: str = "and") -> str:
    """Some conditions as one clause: "the hand has 2 cards and did not come from a split"."""
    predicates = [said_of_the_hand(game, condition) for condition in conditions]
    if all(predicates):
        return f"the hand {listing(predicates, joiner)}"
    clauses = [_clause(game, condition) for condition in conditions]
    if any(isinstance(condition, AllOf | AnyOf) for condition in conditions):
        return f", {joiner} if ".join(clauses)
    return listing(clauses, joiner)


def _clause(game: Game, condition: Condition) -> str:
    match condition:
        case AllOf(parts):
            return in_play_in_words(game, list(parts))
        case AnyOf(parts):
            return in_play_in_words(game, list(parts), "or")
        case Fouls() | WinsEveryPart():
            return condition_in_words(game, condition)
        case Always() | Has() | Qualifies() | Compares() | Chose() | Placed() | Recalls() | Not():
            if said := said_of_the_hand(game, condition):
                return f"the hand {said}"
            return condition_in_words(game, condition)
        case _:
            assert_never(condition)


def said_of_the_hand(game: Game, condition: Condition) -> str:
    """The words that follow "the hand". Empty where the condition is not one test of that hand."""
    test = condition.part if isinstance(condition, Not) else condition
    if not isinstance(test, Has) or test.hand != PLAYER:
        return ""
    if test.verb is Verb.HAS_SPLIT:
        affirmed, denied = "came from a split", "did not come from a split"
    elif test.verb is Verb.SPLIT_A_PAIR:
        pair = pair_that_was_split(game, test)
        affirmed, denied = f"came from split {pair}", f"did not come from split {pair}"
    elif test.verb is Verb.BUSTS:
        affirmed, denied = "has bust", "has not bust"
    else:
        affirmed, denied = f"has {what_is_held(test)}", f"does not have {what_is_held(test)}"
    return affirmed if test is condition else denied
