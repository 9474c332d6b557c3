"""What happened in a round to settle a bet: the first half of a dealer's reason."""

from collections.abc import Mapping
from typing import TypeAlias, assert_never

from rules.basics.words import listing
from rules.model.bets import Bet, Line, Lookup, Role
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
    Verb,
    WinsEveryPart,
    hands_in,
    simple_parts,
)
from rules.model.game import Game
from rules.model.hands import Showdown
from rules.model.outcomes import Ruling
from rules.model.pays import PUSH
from rules.model.steps import PLAYER
from rules.rankings.matchers import AtLeast, OfClass, Score, Special, is_lead
from rules.rankings.ranking import Ranking, busting_of
from rules.rankings.values import NOT_DEALT, Count, HandValue
from rules.wording.conditions import condition_title, title_without_device
from rules.wording.hand_titles import line_title, value_in_words, value_title
from rules.wording.reasons.busting_causes import (
    of_the_player,
    parts_worth_saying,
    what_did_not_come,
    with_its_line,
)
from rules.wording.reasons.clauses import NOTHING_TO_SAY, Clause, joined
from rules.wording.reasons.showdowns import comparison_clause, qualifying

Hands: TypeAlias = Mapping[str, HandValue]


def cause_of(game: Game, ruling: Ruling, hands: Hands) -> Clause:
    """The condition that held and the hand that was paid, such as "dealer qualifies; flush"."""
    rule = ruling.rule
    if game.device:
        return Clause(_spin_or_roll(game, ruling, game.device.name, hands))
    if isinstance(rule.pays, Lookup):
        return _cause_with_paytable(game, ruling, rule.pays, hands)
    if rule.when is ALWAYS:
        return _what_came_instead(game, ruling.bet, hands)
    return _whole_condition(game, rule.when, hands)


# Wheels and dice.


def _spin_or_roll(game: Game, ruling: Ruling, device: str, hands: Hands) -> str:
    """What came, and in brackets what that is to the bet: "17 black (odd)"."""
    result = hands[device]
    came = value_title(game.hands[device].ranking, result)
    if ruling.line:
        counts_as = line_title(ruling.line.matcher)
    elif ruling.rule.when is ALWAYS or ruling.bet.spot:
        return came
    else:
        counts_as = title_without_device(game, ruling.rule.when)
    if counts_as in told_by_its_title(result):
        return came
    return f"{came} ({counts_as})"


def told_by_its_title(result: HandValue) -> list[str]:
    """What the title of a spin or a roll tells already: a number and its colour, or a total."""
    faces = result.best_picks[0]
    if len(faces) == 1:
        return [str(faces[0]), faces[0].suit]
    return [str(result.points), f"total {result.points}"]


# Conditions on cards.


def _what_came_instead(game: Game, bet: Bet, hands: Hands) -> Clause:
    """For a bet that none of its rules has won, the hands that those rules look at."""
    if game.hands_can_bust and (denial := what_did_not_come(game, bet)):
        return Clause(denial)
    conditions = [rule.when for rule in bet.rules]
    for part in simple_parts(conditions):
        if isinstance(part, WinsEveryPart):
            return Clause("neither side wins both hands")
        if isinstance(part, Compares):
            clause = _comparison(game, part, hands)
            if clause.text:
                return clause
    titles = []
    for name in dict.fromkeys(hands_in(conditions)):
        hand = game.hands[name]
        title = value_title(hand.ranking, hands[name])
        # A bare total does not say whose it is.
        titles.append(f"{hand.called} has {title}" if busting_of(hand.ranking) else title)
    if not titles:
        return Clause("none of its results came")
    return Clause(listing(titles))


def _whole_condition(game: Game, condition: Condition, hands: Hands) -> Clause:
    if not game.hands_can_bust or not isinstance(condition, AllOf):
        return _condition(game, condition, hands)
    parts = parts_worth_saying(condition, hands)
    if game.turn and (said := of_the_player(game, parts)):
        return Clause(said)
    return joined([_condition(game, part, hands) for part in parts])


def _condition(game: Game, condition: Condition, hands: Hands) -> Clause:
    """A condition that held, told with the round's own hands where they bear on it."""
    match condition:
        case Always() | Qualifies(qualifier=None):
            return NOTHING_TO_SAY
        case AllOf(parts):
            return joined([_condition(game, part, hands) for part in parts])
        case Compares():
            return _comparison(game, condition, hands)
        case Qualifies() | Not(Qualifies()):
            if game.showdown and game.showdown.qualifier:
                return Clause(qualifying(game, game.showdown, hands))
            return Clause(condition_title(game, condition))
        case Has(hand, verb=Verb.BUSTS):
            text = f"{hand} busts with {hands[hand].points}"
            return Clause(text, tells_of_loss=hand == PLAYER)
        case Has() | Chose() | Placed() | Recalls() | Not() | AnyOf() | Fouls() | WinsEveryPart():
            return Clause(condition_title(game, condition))
        case _:
            assert_never(condition)


def _comparison(game: Game, compares: Compares, hands: Hands) -> Clause:
    if hands[compares.first] is NOT_DEALT or hands[compares.second] is NOT_DEALT:
        return NOTHING_TO_SAY
    showdown = game.showdown
    if not showdown or showdown.rival(compares.first) != compares.second:
        showdown = Showdown(compares.first, compares.second, qualifier=None, ties="push")
    clause = comparison_clause(game, showdown, hands)
    is_of_later_cards = any(part.start for part in game.hands[compares.first].parts)
    if is_of_later_cards:
        return Clause(f"then {clause.text}", clause.tells_of_loss)
    return clause


# Paytables.


def _cause_with_paytable(game: Game, ruling: Ruling, lookup: Lookup, hands: Hands) -> Clause:
    when = ruling.rule.when
    condition = _whole_condition(game, when, hands)
    ranking = game.hands[lookup.hand].ranking
    value = hands[lookup.hand]
    is_told_with_its_line = condition.text and busting_of(ranking)
    if is_told_with_its_line and (
        both := with_its_line(condition.text, when, lookup, ruling.line, value)
    ):
        return condition._replace(text=both)
    if ruling.line:
        paid_on = _on_line(ranking, value, ruling.line)
    else:
        paid_on = _on_no_line(ranking, value, ruling.bet, lookup)
    if not condition.text:
        return Clause(paid_on)
    if paid_on in condition.opening_titles:
        return condition
    return joined([condition, Clause(paid_on)])


def _on_line(ranking: Ranking, value: HandValue, line: Line) -> str:
    """The line that a hand is paid on, after the hand itself where the line takes in others."""
    matcher = line.matcher
    title = line_title(matcher)
    match matcher:
        case AtLeast():
            held = value_in_words(ranking, value)
            if held == title:
                return held
            return f"{held} ({title})"
        case Score(of=Count.POINTS):
            held = value_title(ranking, value)
            if matcher.low == matcher.high:
                return held
            return f"{held} ({title})"
        case OfClass() if matcher.level != value.strength[0]:
            return f"{title}, which pays no less than the hand's {value.name}"
        case Score() | OfClass() | Special():
            return title
        case _:
            assert_never(matcher)


def _on_no_line(ranking: Ranking, value: HandValue, bet: Bet, lookup: Lookup) -> str:
    """A hand that the paytable does not list, or why the table pays nothing on it."""
    if lookup.table.lines:
        lowest = lookup.table.lines[-1].matcher
        if is_lead(lowest):
            return f"the margin of {value.counts.get(Count.LEAD)} has no line"
        if lookup.otherwise == PUSH and bet.role is not Role.BONUS:
            return f"the lowest line is {line_title(lowest)}"
    return value_in_words(ranking, value)
