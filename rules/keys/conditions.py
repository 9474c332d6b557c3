"""The key of a condition, which is a spelling of it in the rules language.

The labelled spelling follows the file in two points that the stable one ignores:

    The file says          Labelled               Stable
    player has a natural   player has a natural   player has natural
    {not: player drew}     not (player drew)      player stood

Both follow the file's choice of verb and its order of parts. So "player wins" and "player beats
dealer" have different keys, even where they mean the same. A set of totals is spelt by its
numbers, so that a new name for it changes nothing.
"""

from typing import assert_never

from rules.equipment.cards import rank_plural
from rules.equipment.devices import WHEEL
from rules.keys.key import Key
from rules.model.conditions import (
    AllOf,
    Always,
    AnyOf,
    Chose,
    Compares,
    Condition,
    Fouls,
    Has,
    Memory,
    Not,
    Placed,
    Qualifies,
    Recalls,
    Relation,
    Verb,
    WinsEveryPart,
)
from rules.model.game import Game
from rules.rankings.holding_spellings import spell_holding
from rules.rankings.matchers import Matcher, Score, holding_of
from rules.rankings.points import PointsRanking


def condition_key(game: Game, condition: Condition) -> Key:  # noqa: C901 (one case for each kind)
    match condition:
        case Always():
            return Key.of("otherwise")
        case Has():
            return _test_key(game, condition)
        case Qualifies(hand):
            return Key.of(f"{hand} qualifies")
        case Compares():
            return _comparison_key(game, condition)
        case Chose(choice):
            return Key.of(f"player chose {choice}")
        case Recalls():
            return Key.of(_memory_key(condition))
        case Fouls(hand):
            return Key.of(f"{hand} fouls")
        case WinsEveryPart(hand):
            return Key.of(f"{hand} wins both")
        case Placed(bet):
            return Key.of(f"{bet} is bet")
        case Not():
            return _negation_key(game, condition)
        case AllOf(parts):
            return Key.joined(" and ", [_grouped_key(game, part) for part in parts])
        case AnyOf(parts):
            return Key.joined(" or ", [condition_key(game, part) for part in parts])
        case _:
            assert_never(condition)


def _memory_key(recalls: Recalls) -> str:
    match recalls.memory:
        case Memory.MARK_IS_SET:
            return f"{recalls.name} is set"
        case Memory.TOTALS_MARK:
            return f"dice total the {recalls.name}"
        case Memory.CHANGE:
            return recalls.name
        case Memory.HAS_NUMBER:
            return "it has a number"
        case Memory.TOTALS_ITS_NUMBER:
            return "dice total its number"
        case Memory.HAS_THEM_ALL:
            return "it has them all"
        case Memory.IN_PRISON:
            return "it is in prison"
        case _:
            assert_never(recalls.memory)


def _grouped_key(game: Game, part: Condition) -> Key:
    if isinstance(part, AnyOf):
        return Key.of("(", condition_key(game, part), ")")
    return condition_key(game, part)


def _negation_key(game: Game, negation: Not) -> Key:
    with_a_verb = _denied_by_a_verb(game, negation.part)
    if with_a_verb and negation.own_verb:
        return with_a_verb
    in_brackets = Key.of("not (", condition_key(game, negation.part), ")")
    if with_a_verb:
        return in_brackets.with_stable(with_a_verb.stable)
    return in_brackets


def _denied_by_a_verb(game: Game, condition: Condition) -> Key | None:  # noqa: C901 (as above)
    """The key of a condition's opposite, where the language has a verb for that."""
    match condition:
        case Has(hand, verb=Verb.DREW):
            return Key.of(f"{hand} stood")
        case Has(hand, verb=Verb.BUSTS):
            return Key.of(f"{hand} does not bust")
        case Has(hand, verb=Verb.HAS_SPLIT):
            return Key.of(f"{hand} has not split")
        case Has(hand, verb=Verb.HAS):
            return Key.of(game.hands[hand], " does not have ", _what_is_held(condition))
        case Has(hand, matcher, verb=Verb.HOLDS):
            return Key.of(game.hands[hand], " does not hold ", _holding(matcher))
        case Qualifies(hand):
            return Key.of(f"{hand} does not qualify")
        case Recalls(Memory.MARK_IS_SET, mark):
            return Key.of(f"no {mark}")
        case Recalls(Memory.HAS_NUMBER):
            return Key.of("it has no number")
        case Recalls(Memory.IN_PRISON):
            return Key.of("it is not in prison")
        case Fouls() | WinsEveryPart():
            return None
        case Placed(bet):
            return Key.of(f"{bet} is not bet")
        case Always() | Has() | Compares() | Chose() | Recalls() | Not() | AllOf() | AnyOf():
            return None
        case _:
            assert_never(condition)


def _comparison_key(game: Game, compares: Compares) -> Key:
    first, second = game.hands[compares.first], game.hands[compares.second]
    match compares.relation:
        case Relation.FIRST_WINS:
            return Key.of(f"{first.name} wins")
        case Relation.SECOND_WINS:
            return Key.of(f"{second.name} wins")
        case Relation.TIE:
            return Key.of("tie")
        case Relation.BEATS:
            return Key.of(first, " beats ", second)
        case Relation.TIES:
            return Key.of(first, " ties ", second)
        case _:
            assert_never(compares.relation)


def _test_key(game: Game, has: Has) -> Key:
    if has.verb is Verb.GETS_THE_MATCH:
        return Key.of(place_of_the_match(game, has), " ", _predicate(game, has))
    if has.verb in (Verb.HAS, Verb.IS, Verb.HOLDS):
        return Key.of(game.hands[has.hand], " ", _predicate(game, has))
    return Key.of(has.hand, " ", _predicate(game, has))


def _predicate(game: Game, has: Has) -> str | Key:  # noqa: C901 (one plain case for each verb)
    name = has.matcher.name
    span = has.matcher.span if isinstance(has.matcher, Score) else name
    shows = "shows" if has.hand == WHEEL else "show"
    match has.verb:
        case Verb.HAS:
            return Key.of("has ", _what_is_held(has))
        case Verb.IS:
            return Key.of("is ", _what_is_held(has))
        case Verb.HOLDS:
            return f"holds {_holding(has.matcher)}"
        case Verb.BUSTS:
            return "busts"
        case Verb.HAS_SPLIT:
            return "has split"
        case Verb.SPLIT_A_PAIR:
            return f"split {pair_that_was_split(game, has)}"
        case Verb.DREW:
            return "drew"
        case Verb.DREW_POINTS:
            return f"drew {span}"
        case Verb.WINS_BY:
            return f"wins by {span}"
        case Verb.GETS_THE_MATCH:
            return "gets the match"
        case Verb.TAKES:
            return f"takes {name}"
        case Verb.TOTALS:
            return f"total {span}"
        case Verb.SHOWS:
            return f"{shows} {name}"
        case Verb.SHOWS_ALIKE:
            return f"{shows} {span} alike"
        case Verb.SHOWS_ITS_NUMBER:
            return f"{shows} its number"
        case Verb.SHOWS_ITS_NUMBER_TIMES:
            return f"{shows} its number {name}"
        case Verb.SHOWS_ALL_ITS_NUMBERS:
            return f"{shows} all its numbers"
        case _:
            assert_never(has.verb)


def place_of_the_match(game: Game, has: Has) -> str:
    """The place that is said to get the match."""
    assert game.deal_until
    assert isinstance(has.matcher, Score)
    return game.deal_until.to[has.matcher.low]


def pair_that_was_split(game: Game, has: Has) -> str:
    """The lowest rank that has the points which are asked about: "aces", "tens"."""
    ranking = game.hands[has.hand].ranking
    assert isinstance(ranking, PointsRanking)
    assert isinstance(has.matcher, Score)
    ranks = [rank for rank, points in ranking.points.items() if points == has.matcher.low]
    return rank_plural(min(ranks))


def _holding(test: Matcher) -> str:
    holding = holding_of(test)
    assert holding
    return spell_holding(holding)


def _what_is_held(has: Has) -> Key:
    name = has.matcher.name
    if has.article:
        return Key.of(f"{has.article} {name}").with_stable(name)
    return Key.of(name)
