"""Why a bet was settled as it was, in the words that a dealer would use."""

import re
from collections.abc import Mapping

from rules.basics.money import Cents, dollars
from rules.basics.words import listing
from rules.model.bets import Bet, Line, Lookup, Role, Rule
from rules.model.choices import Choice
from rules.model.conditions import (
    ALWAYS,
    AllOf,
    Compares,
    Condition,
    Not,
    Qualifies,
    hands_in,
    simple_parts,
)
from rules.model.game import Game
from rules.model.hands import Hand, Showdown
from rules.model.outcomes import Ruling
from rules.model.pays import PUSH, Pay, pay_text
from rules.rankings.matchers import AtLeast, Score, is_lead
from rules.rankings.ranking import kicker_decides
from rules.rankings.values import NOT_DEALT, Count, HandValue
from rules.wording.conditions import condition_title
from rules.wording.hand_titles import threshold_title, value_in_words

Hands = Mapping[str, HandValue]


def why_settled(game: Game, ruling: Ruling, hands: Hands, stake: Cents, net: Cents) -> str:
    """What settled a bet by its rules, and what that does to it."""
    bet, rule, line, pay = ruling
    because = cause(game, bet, rule, line, hands)
    result = effect(game, bet, pay, stake, net)
    if not because or (result == "loses" and " loses to " in because):
        return because or result
    return f"{because}: {result}"


def why_forfeited(game: Game, bet: Bet, fold: Choice, pay: Pay, stake: Cents, net: Cents) -> str:
    result = effect(game, bet, pay, stake, net)
    if fold.word == "fold":
        return f"the player folded: {result}"
    return f"the player chose {fold.word}: {result}"


def net_in_words(net: Cents) -> str:
    if net > 0:
        return f"the player wins {dollars(net)}"
    if net < 0:
        return f"the player loses {dollars(-net)}"
    return "the player breaks even"


def cause(game: Game, bet: Bet, rule: Rule, line: Line | None, hands: Hands) -> str:
    if game.device:
        came = hands[game.device.name].name
        told = (
            line.name
            if line
            else ""
            if rule.when is ALWAYS or bet.spot
            else condition_title(game, rule.when)
        )
        told = re.sub(r"^(wheel|dice) (shows? )?", "", told)
        return came if told in ("", *came.split(", "), *came.split()) else f"{came} ({told})"
    if rule.when is ALWAYS and not isinstance(rule.pays, Lookup):
        return _what_came(game, bet, hands) or "none of its results came"
    parts = [_condition(game, rule.when, hands)]
    if isinstance(rule.pays, Lookup):
        parts.append(
            _line(game, rule.pays.hand, line, hands)
            if line
            else _no_line(game, bet, rule.pays, hands)
        )
        if parts[0].startswith(f"{parts[1]} "):
            parts.pop()
    return "; ".join(filter(None, parts))


def _what_came(game: Game, bet: Bet, hands: Hands) -> str:
    """For a bet that none of its lines has won."""
    conditions = [rule.when for rule in bet.rules]
    parts = simple_parts(conditions)
    compared = (_condition(game, part, hands) for part in parts if isinstance(part, Compares))
    if told := next(filter(None, compared), ""):
        return told
    named = dict.fromkeys(hands_in(conditions))
    return listing(hands[name].name for name in named) if named else ""


def effect(game: Game, bet: Bet, pay: Pay, stake: Cents, net: Cents) -> str:
    if not pay:
        return "no bonus" if bet.role is Role.BONUS else "push"
    text = f"pays {pay_text(pay)}" if pay > 0 else pay_text(pay)
    if net == stake * pay:
        return text
    if bet.commission and pay > 0 and net != bet.cap:
        return f"{text}, less {dollars(game.rounding.net(stake, pay) - net)} commission"
    return f"{text}, {'capped at' if net == bet.cap else 'rounded to'} {dollars(abs(net))}"


def comparison(game: Game, showdown: Showdown, hands: Hands) -> str:
    """Who wins and with what, with the kickers only where they decide."""
    ranking = game.hands[showdown.first].ranking
    first, second = hands[showdown.first], hands[showdown.second]
    if first.strength == second.strength:
        given = "" if showdown.ties == "push" else f", and the {showdown.ties} wins ties"
        called = value_in_words(ranking, first, kickers=True)
        return f"tie {'on' if ' with ' in called else 'with'} {called}{given}"
    close = kicker_decides(ranking, first, second)
    ours, theirs = (value_in_words(ranking, hand, kickers=close) for hand in (first, second))
    if not game.seats_hold_cards or showdown is not game.showdown:
        one, other = (_owner(game.hands[name]) for name in (showdown.first, showdown.second))
        sides = [f"the {one}'s {ours}", f"the {other}'s {theirs}"]
        return " beats ".join(sides if first.strength > second.strength else sides[::-1])
    verb = "beats" if first.strength > second.strength else "loses to"
    return f"{ours} {verb} the {showdown.second}'s {theirs}"


def _owner(hand: Hand) -> str:
    return hand.places[0] if len(hand.places) == 1 else hand.name


def qualifying(game: Game, showdown: Showdown, hands: Hands) -> str:
    hand = hands[showdown.second]
    ranking = game.hands[showdown.second].ranking
    if showdown.qualifier is None or showdown.qualifier.fits(hand):
        return f"{showdown.second} qualifies with {value_in_words(ranking, hand)}"
    needs = threshold_title(showdown.qualifier)
    close = not isinstance(showdown.qualifier, Score) and len(showdown.qualifier.floor) > 2
    called = value_in_words(ranking, hand, kickers=close)
    return f"{showdown.second} does not qualify with {called} (needs {needs})"


def _condition(game: Game, condition: Condition, hands: Hands) -> str:
    if isinstance(condition, AllOf):
        return "; ".join(_condition(game, part, hands) for part in condition.parts)
    if isinstance(condition, Compares):
        if hands[condition.first] is NOT_DEALT or hands[condition.second] is NOT_DEALT:
            return ""
        showdown = game.showdown
        if not showdown or showdown.rival(condition.first) != condition.second:
            showdown = Showdown(condition.first, condition.second, None, "push")
        later = any(part.start for part in game.hands[condition.first].parts)
        return "then " * later + comparison(game, showdown, hands)
    if condition is ALWAYS or (isinstance(condition, Qualifies) and not condition.qualifier):
        return ""
    part = condition.part if isinstance(condition, Not) else condition
    if game.showdown and isinstance(part, Qualifies) and part.qualifier:
        return qualifying(game, game.showdown, hands)
    return condition_title(game, condition)


def _no_line(game: Game, bet: Bet, lookup: Lookup, hands: Hands) -> str:
    hand, lowest = hands[lookup.hand], lookup.table.lines[-1:]
    if any(is_lead(line.matcher) for line in lowest):
        return f"the margin of {hand.counts.get(Count.LEAD)} has no line"
    if lookup.otherwise == PUSH and bet.role is not Role.BONUS and lowest:
        return f"the lowest line is {lowest[0].name}"
    return value_in_words(game.hands[lookup.hand].ranking, hand)


def _line(game: Game, name: str, line: Line, hands: Hands) -> str:
    hand = hands[name]
    if isinstance(line.matcher, AtLeast):
        called = value_in_words(game.hands[name].ranking, hand)
        return called if called == line.name else f"{called} ({line.name})"
    if not isinstance(line.matcher, Score) or line.matcher.of is not Count.POINTS:
        return line.name
    return hand.name if line.matcher.low == line.matcher.high else f"{hand.name} ({line.name})"
