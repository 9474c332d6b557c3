"""A condition as it is put to a guest, to follow "if"."""

from typing import assert_never

from rules.basics.words import listing
from rules.equipment.devices import DICE, WHEEL, numbers_text
from rules.guests.made.names import a_bet, cards_of, is_a_side, is_one_card, is_you, who
from rules.guests.made.overlaps import always_holds, can_hold
from rules.keys.conditions import pair_that_was_split, place_of_the_match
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
    Verb,
    WinsEveryPart,
)
from rules.model.game import Game
from rules.model.hands import Hand
from rules.rankings.matchers import AtLeast, OfClass, Score, Shows
from rules.wording.conditions import condition_in_words, what_is_held
from rules.wording.hand_titles import hand_in_a_sentence, hand_title, line_title

# A group of more numbers than this may go by its name, if a bet does too.
_MOST_NUMBERS_SPELLED = 4


def clause(game: Game, condition: Condition) -> str:  # noqa: C901 (one case for each kind)
    """Such as "you beat the dealer", or "the dealer does not qualify"."""
    match condition:
        case Has():
            return _test(game, condition)
        case Qualifies(hand):
            return _with_subject(game, hand, "qualify", "qualifies")
        case Compares():
            return _comparison(game, condition)
        case Chose(choice):
            return f"you {_choosing(game, choice)}"
        case Placed(bet):
            return f"you have made {a_bet(game.bets[bet])}"
        case Fouls(hand) if is_you(game, hand):
            return "your low hand beats your high hand"
        case WinsEveryPart(hand):
            return _with_subject(game, hand, "win both hands", "wins both hands")
        case Not():
            return _negation(game, condition)
        case AllOf(parts):
            return " and ".join(_as_a_part(game, part) for part in parts if not always_holds(part))
        case AnyOf():
            return _any_of(game, condition)
        case Always() | Recalls() | Fouls():
            return condition_in_words(game, condition)
        case _:
            assert_never(condition)


def _with_subject(game: Game, side: str, of_you: str, of_another: str) -> str:
    if is_you(game, side):
        return f"you {of_you}"
    return f"{who(game, side)} {of_another}"


def _choosing(game: Game, choice: str) -> str:
    # A move is named by a verb, and a decision's choice may be a noun.
    if game.turn and choice in game.turn.moves:
        return choice
    return f'choose "{choice}"'


def _as_a_part(game: Game, part: Condition) -> str:
    if isinstance(part, AnyOf) and len(part.parts) > 1 and not _totals(part):
        return f"(either {clause(game, part)})"
    if isinstance(part, Not) and _plain_negation(game, part) is None:
        return f"({clause(game, part)})"
    return clause(game, part)


def _any_of(game: Game, condition: AnyOf) -> str:
    if totals := _totals(condition):
        return f"the {DICE} total {listing(totals, 'or')}"
    clauses = [clause(game, part) for part in condition.parts if can_hold(part)]
    if any(isinstance(part, AllOf | Not) for part in condition.parts):
        return ", or if ".join(clauses)
    return " or ".join(clauses)


def _totals(condition: AnyOf) -> list[str]:
    """The totals of the dice, where a condition only lists some."""
    totals = []
    for part in condition.parts:
        match part:
            case Has(hand, Score() as score, verb=Verb.TOTALS) if hand == DICE:
                totals.append(score.span)
            case _:
                return []
    return totals


def _negation(game: Game, negation: Not) -> str:
    return _plain_negation(game, negation) or f"it is not so that {_whole(game, negation.part)}"


def _whole(game: Game, condition: Condition) -> str:
    if isinstance(condition, AllOf | AnyOf):
        return f"({clause(game, condition)})"
    return clause(game, condition)


def _plain_negation(game: Game, negation: Not) -> str | None:
    """None for a condition that has no opposite in plain words."""
    match negation.part:
        case Qualifies(hand):
            return _with_subject(game, hand, "do not qualify", "does not qualify")
        case Placed(bet):
            return f"you have not made {a_bet(game.bets[bet])}"
        case Chose(choice):
            return f"you do not {_choosing(game, choice)}"
        case Recalls():
            return condition_in_words(game, negation)
        case Has() as has if not game.device and (verbs := _denied_verbs(has)):
            return _said_of(game, game.hands[has.hand], *verbs)
        case _:
            return None


# A test of one hand.


def _test(game: Game, has: Has) -> str:
    if game.device:
        return _test_of_a_device(game, has)
    if has.verb is Verb.GETS_THE_MATCH:
        return f"{who(game, place_of_the_match(game, has))} gets the match"
    if verbs := _verbs(game, has):
        return _said_of(game, game.hands[has.hand], *verbs)
    return condition_in_words(game, has)


def _said_of(game: Game, hand: Hand, plural: str, singular: str) -> str:
    if is_a_side(game, hand):
        return _with_subject(game, hand.name, plural, singular)
    if is_one_card(hand):
        return f"{cards_of(game, hand)} {singular}"
    return f"{cards_of(game, hand)} {plural}"


def _verbs(game: Game, has: Has) -> tuple[str, str] | None:
    """What is said of a hand, in the plural and the singular. None for a test of no hand."""
    hand = game.hands[has.hand]
    span = has.matcher.span if isinstance(has.matcher, Score) else ""
    match has.verb:
        case Verb.HAS | Verb.IS:
            held = _held(has)
            if is_a_side(game, hand):
                return f"have {held}", f"has {held}"
            return f"make {held}", f"is {held}"
        case Verb.HOLDS:
            return f"hold {line_title(has.matcher)}", f"holds {line_title(has.matcher)}"
        case Verb.BUSTS:
            return "bust", "busts"
        case Verb.HAS_SPLIT:
            return "have split", "has split"
        case Verb.SPLIT_A_PAIR:
            pair = pair_that_was_split(game, has)
            return f"have split {pair}", f"has split {pair}"
        case Verb.DREW:
            return "drew a card", "drew a card"
        case Verb.DREW_POINTS:
            return f"drew a card worth {span}", f"drew a card worth {span}"
        case Verb.WINS_BY:
            return f"win by {span}", f"wins by {span}"
        case _:
            return None


def _held(has: Has) -> str:
    """The words after "have". A class of hand takes its article, though the file gave it none."""
    if isinstance(has.matcher, OfClass | AtLeast) and not has.article:
        return hand_in_a_sentence(line_title(has.matcher))
    return what_is_held(has)


def _denied_verbs(has: Has) -> tuple[str, str] | None:
    match has.verb:
        case Verb.HAS | Verb.IS:
            return f"do not have {_held(has)}", f"does not have {_held(has)}"
        case Verb.HOLDS:
            held = line_title(has.matcher)
            return f"do not hold {held}", f"does not hold {held}"
        case Verb.BUSTS:
            return "do not bust", "does not bust"
        case Verb.HAS_SPLIT:
            return "have not split", "has not split"
        case Verb.DREW:
            return "drew no card", "drew no card"
        case _:
            return None


def _test_of_a_device(game: Game, has: Has) -> str:
    assert game.device
    shows = f"the {WHEEL} shows" if has.hand == WHEEL else f"the {DICE} show"
    match has:
        case Has(matcher=Shows() as group) if not game.device.has_signs:
            subject = f"the {WHEEL}" if has.hand == WHEEL else "any die"
            return f"{subject} shows {_numbers_of(game, group)}"
        case Has(verb=Verb.SHOWS_ITS_NUMBER):
            return f"{shows} a number that it covers"
        case Has(verb=Verb.SHOWS_ITS_NUMBER_TIMES):
            return f"{shows} your number {line_title(has.matcher)}"
        case Has(verb=Verb.SHOWS_ALL_ITS_NUMBERS):
            return f"{shows} all your numbers"
        case _:
            return condition_in_words(game, has)


def _numbers_of(game: Game, group: Shows) -> str:
    """Its numbers, unless it is a large group that the layout marks with a bet of its name."""
    if len(group.faces) <= _MOST_NUMBERS_SPELLED:
        return listing(map(str, sorted(group.faces)), "or")
    if group.name in game.bets:
        return group.name
    return numbers_text(group.faces)


# Two hands.


def _comparison(game: Game, compares: Compares) -> str:
    """The rule for ties is worked into the results, so they are worded, and not the relation."""
    first, second = game.hands[compares.first], game.hands[compares.second]
    results = compares.results
    if WEAKER in results and STRONGER not in results:
        first, second = second, first
    if results == {EQUAL}:
        verbs = "tie with", "ties with"
    elif results in ({STRONGER}, {WEAKER}):
        verbs = "beat", "beats"
    elif results in ({STRONGER, EQUAL}, {WEAKER, EQUAL}):
        verbs = "beat or tie", "beats or ties"
    else:
        return condition_in_words(game, compares)
    if is_a_side(game, first) and is_a_side(game, second):
        if results == {EQUAL} and game.showdown and game.showdown.rival(first.name) == second.name:
            return "the hands tie"
        return f"{_with_subject(game, first.name, *verbs)} {who(game, second.name)}"
    return f"{_hand_compared(game, first)} {verbs[1]} {_hand_compared(game, second)}"


def _hand_compared(game: Game, hand: Hand) -> str:
    if is_one_card(hand):
        return cards_of(game, hand)
    if is_you(game, hand.name):
        return "your hand"
    return f"the {hand_title(hand)}"
