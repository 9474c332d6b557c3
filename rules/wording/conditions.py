"""A condition in words: briefly for a table's row, or as a clause of a sentence."""

from typing import assert_never

from rules.basics.words import listing, sentence, with_article
from rules.equipment.devices import DICE, WHEEL
from rules.keys.conditions import pair_that_was_split, place_of_the_match
from rules.model.conditions import (
    ALWAYS,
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
    Relation,
    Verb,
    WinsEveryPart,
)
from rules.model.game import Game
from rules.rankings.matchers import Score
from rules.wording.hand_titles import line_title
from rules.wording.lasting.memories import phrases_for

# The verbs that read "the wheel shows ..." or "the dice show ...".
_SHOWING = {
    Verb.SHOWS,
    Verb.SHOWS_ALIKE,
    Verb.SHOWS_ITS_NUMBER,
    Verb.SHOWS_ITS_NUMBER_TIMES,
    Verb.SHOWS_ALL_ITS_NUMBERS,
}


def condition_title(game: Game, condition: Condition) -> str:  # noqa: C901 (one case for each kind)
    """A condition in a few words, such as "dealer does not qualify"."""
    match condition:
        case Always():
            return "otherwise"
        case Has():
            return f"{_opening(game, condition)} {_what_is_tested(game, condition)}"
        case Qualifies(hand):
            return f"{hand} qualifies"
        case Compares():
            return _comparison_title(game, condition)
        case Chose():
            return _choice_title(game, condition)
        case Recalls():
            return phrases_for(game, condition).title
        case Fouls(hand):
            return f"{hand} fouls"
        case WinsEveryPart(hand):
            return f"{hand} wins both hands"
        case Placed(bet):
            return f"{bet} is bet"
        case Not():
            return _negation_title(game, condition)
        case AllOf(parts):
            return " and ".join(_grouped_title(game, part) for part in parts)
        case AnyOf(parts):
            if totals := _listed_totals(condition):
                return f"{DICE} {totals}"
            return " or ".join(condition_title(game, part) for part in parts) or "never"
        case _:
            assert_never(condition)


def condition_in_words(game: Game, condition: Condition) -> str:
    """A condition as it follows "if", such as "the dealer does not qualify"."""
    match condition:
        case Always() | Has() | Qualifies() | Chose() | Fouls() | WinsEveryPart():
            return f"the {condition_title(game, condition)}"
        case Compares():
            return _comparison_in_words(game, condition)
        case Recalls():
            return phrases_for(game, condition).in_words
        case Placed(bet):
            return f"{with_article(game.bets[bet].label)} bet has been made"
        case Not():
            return _negation_in_words(game, condition)
        case AllOf(parts):
            return " and ".join(_grouped_in_words(game, part) for part in parts)
        case AnyOf(parts):
            if totals := _listed_totals(condition):
                return f"the {DICE} {totals}"
            return " or ".join(_grouped_in_words(game, part) for part in parts)
        case _:
            assert_never(condition)


def title_without_device(game: Game, condition: Condition) -> str:
    """A title without the "wheel shows" or "dice" that it starts with: "red", "total 4-10"."""
    match condition:
        case Has():
            return _what_is_tested(game, condition)
        case AllOf(parts):
            titles = [_grouped_title(game, part) for part in parts]
            if not isinstance(parts[0], AnyOf):
                titles[0] = title_without_device(game, parts[0])
            return " and ".join(titles)
        case AnyOf(parts):
            if totals := _listed_totals(condition):
                return totals
            titles = [condition_title(game, part) for part in parts]
            titles[0] = title_without_device(game, parts[0])
            return " or ".join(titles)
        case Fouls() | WinsEveryPart():
            return condition_title(game, condition)
        case Always() | Qualifies() | Compares() | Chose() | Placed() | Recalls() | Not():
            return condition_title(game, condition)
        case _:
            assert_never(condition)


def _listed_totals(condition: Condition) -> str:
    """A choice among totals of the dice: "total 7 or 11 (natural)". Empty for anything else."""
    if not isinstance(condition, AnyOf) or not condition.parts:
        return ""
    spans = []
    for part in condition.parts:
        if not isinstance(part, Has) or part.verb is not Verb.TOTALS or part.hand != DICE:
            return ""
        spans.append(part.matcher.span if isinstance(part.matcher, Score) else part.matcher.name)
    if condition.called:
        return f"total {listing(spans, 'or')} ({condition.called})"
    return f"total {listing(spans, 'or')}"


def _choice_title(game: Game, chose: Chose) -> str:
    # A move is named by a verb, and a decision's choice may be a noun, as "war" is.
    if game.turn:
        return f"player chose to {chose.choice}"
    return f"player chose {chose.choice}"


def _grouped_title(game: Game, part: Condition) -> str:
    if isinstance(part, AnyOf) and not _listed_totals(part):
        return f"({condition_title(game, part)})"
    return condition_title(game, part)


def _grouped_in_words(game: Game, part: Condition) -> str:
    # Where any hand qualifies, saying that one does is an aside.
    is_an_aside = isinstance(part, Qualifies) and part.qualifier is None
    has_parts = isinstance(part, AllOf | AnyOf) and not _listed_totals(part)
    if has_parts or is_an_aside:
        return f"({condition_in_words(game, part)})"
    return condition_in_words(game, part)


def _negation_title(game: Game, negation: Not) -> str:
    if negation.own_verb:
        match negation.part:
            case Has(hand, verb=Verb.DREW):
                return f"{hand} stood"
            case Has(hand, verb=Verb.BUSTS):
                return f"{hand} does not bust"
            case Has(hand, verb=Verb.HAS_SPLIT):
                return f"{hand} has not split"
            case Has(hand, matcher, verb=Verb.HOLDS):
                return f"{game.hands[hand].called} does not hold {line_title(matcher)}"
            case Has() as has:
                return f"{game.hands[has.hand].called} does not have {what_is_held(has)}"
            case Qualifies(hand):
                return f"{hand} does not qualify"
            case Recalls() as recalls:
                return phrases_for(game, recalls).denied_title
            case Placed(bet):
                return f"{bet} is not bet"
    return f"not ({condition_title(game, negation.part)})"


def _negation_in_words(game: Game, negation: Not) -> str:
    if isinstance(negation.part, Recalls):
        return phrases_for(game, negation.part).denied_in_words
    if not negation.own_verb:
        return f"it is not so that {condition_in_words(game, negation.part)}"
    if isinstance(negation.part, Placed):
        return f"no {game.bets[negation.part.bet].label} bet has been made"
    return f"the {_negation_title(game, negation)}"


def _comparison_title(game: Game, compares: Compares) -> str:
    first, second = game.hands[compares.first], game.hands[compares.second]
    match compares.relation:
        case Relation.FIRST_WINS:
            return f"{first.name} wins"
        case Relation.SECOND_WINS:
            return f"{second.name} wins"
        case Relation.TIE:
            return "tie"
        case Relation.BEATS:
            return f"{first.called} beats {second.called}"
        case Relation.TIES:
            return f"{first.called} ties {second.called}"
        case _:
            assert_never(compares.relation)


def _comparison_in_words(game: Game, compares: Compares) -> str:
    first, second = game.hands[compares.first], game.hands[compares.second]
    match compares.relation:
        case Relation.FIRST_WINS | Relation.SECOND_WINS:
            return f"the {_comparison_title(game, compares)}"
        case Relation.TIE:
            return "the hands tie"
        case Relation.BEATS:
            return f"the {first.called} beats the {second.called}"
        case Relation.TIES:
            return f"the {first.called} ties the {second.called}"
        case _:
            assert_never(compares.relation)


def _opening(game: Game, has: Has) -> str:
    """The words before what is tested: "player", "dice", "wheel shows"."""
    if has.verb in (Verb.HAS, Verb.IS, Verb.HOLDS):
        return game.hands[has.hand].called
    if has.verb is Verb.GETS_THE_MATCH:
        return place_of_the_match(game, has)
    if has.verb not in _SHOWING:
        return has.hand
    if has.hand == WHEEL:
        return f"{has.hand} shows"
    return f"{has.hand} show"


def _what_is_tested(game: Game, has: Has) -> str:  # noqa: C901 (one plain case for each verb)
    """The words after the opening: "has a flush", "total 4-10", "red"."""
    title = line_title(has.matcher)
    span = has.matcher.span if isinstance(has.matcher, Score) else title
    match has.verb:
        case Verb.HAS:
            return f"has {what_is_held(has)}"
        case Verb.IS:
            return f"is {what_is_held(has)}"
        case Verb.HOLDS:
            return f"holds {title}"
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
            return f"takes {title}"
        case Verb.TOTALS:
            return f"total {span}"
        case Verb.SHOWS:
            return title
        case Verb.SHOWS_ALIKE:
            return f"{span} alike"
        case Verb.SHOWS_ITS_NUMBER:
            return "its number"
        case Verb.SHOWS_ITS_NUMBER_TIMES:
            return f"its number {title}"
        case Verb.SHOWS_ALL_ITS_NUMBERS:
            return "all its numbers"
        case _:
            assert_never(has.verb)


def what_is_held(has: Has) -> str:
    """The words after "has": "a flush", "soft 17"."""
    if has.article:
        return f"{has.article} {line_title(has.matcher)}"
    return line_title(has.matcher)


def only_if(game: Game, when: Condition, text: str) -> str:
    """Some words as a sentence, after the condition on which they hold."""
    if when is ALWAYS:
        return f"{sentence(text)}."
    return f"If {condition_in_words(game, when)}, {text}."
