"""Clauses of a condition that have two readings."""

import re
from collections.abc import Iterator
from typing import NamedTuple, assert_never

from certification.checks.readings.doubt import Doubt
from certification.checks.readings.of_cards import doubt_of_pattern, doubt_of_points
from certification.checks.readings.of_dice import doubt_of_dice
from rules.basics.errors import Fault
from rules.model.bets import Bet
from rules.model.conditions import (
    EQUAL,
    Compares,
    Has,
    Qualifies,
    Relation,
    Simple,
    simple_parts,
    tests_in,
)
from rules.model.game import Game
from rules.model.steps import conditions_of
from rules.rankings.deal_lengths import LengthRanking
from rules.rankings.faces import FacesRanking
from rules.rankings.matchers import Matcher
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking


class _Setting(NamedTuple):
    """The bet or the step in which a clause stands."""

    bet: Bet | None
    # Every test that it makes. One that deals with the doubtful hands shows what the writer meant.
    tests: list[tuple[str, Matcher]]


def doubtful_clauses(game: Game) -> Iterator[Fault]:
    settings = _settings(game)
    for clause in game.origin.clauses:
        for part in simple_parts([clause.condition]):
            if id(part) not in settings:
                continue
            if doubt := _doubt(game, part, clause.words, settings[id(part)]):
                yield doubt.fault(game, clause.words, clause.location)


def _settings(game: Game) -> dict[int, _Setting]:
    """Where each simple condition stands, by identity, since equal ones stand in many places."""
    settings = {}
    for step in game.steps:
        conditions = list(conditions_of(step))
        setting = _Setting(None, list(tests_in(conditions)))
        for part in simple_parts(conditions):
            settings[id(part)] = setting
    for bet in game.bets.values():
        setting = _Setting(bet, list(bet.tests()))
        for part in simple_parts(rule.when for rule in bet.rules):
            settings[id(part)] = setting
    return settings


def _doubt(game: Game, part: Simple, words: str, setting: _Setting) -> Doubt | None:
    if isinstance(part, Compares) and setting.bet:
        return _doubt_of_a_win(game, part, setting.bet)
    if not isinstance(part, Has) or re.search(r"\bexactly\b", words):
        return None
    hand = game.hands[part.hand]
    others = [test for name, test in setting.tests if name == hand.name and test != part.matcher]
    match hand.ranking:
        case PatternRanking():
            return doubt_of_pattern(hand, hand.ranking, part, words, others)
        case PointsRanking():
            settles = setting.bet is not None
            return doubt_of_points(hand, hand.ranking, part, words, others, settles=settles)
        case LengthRanking():
            return None
        case FacesRanking():
            return doubt_of_dice(hand.size, part, words, others)
        case _:
            assert_never(hand.ranking)


def _doubt_of_a_win(game: Game, win: Compares, bet: Bet) -> Doubt | None:
    """At the table the dealer cannot win without qualifying, but "dealer wins" only compares."""
    showdown = game.showdown
    is_a_win = win.relation in (Relation.FIRST_WINS, Relation.SECOND_WINS)
    if not is_a_win or showdown is None or showdown.qualifier is None:
        return None
    rules = [rule for other in game.counted_with(bet.opened_by) for rule in other.rules]
    if any(isinstance(part, Qualifies) for part in simple_parts(rule.when for rule in rules)):
        return None
    first, second = showdown.first, showdown.second
    if win.relation is Relation.FIRST_WINS:
        beats = f"{first} beats {second}"
        other_reading = f"a win also when the {second} does not qualify"
        other_spelling = f"{{any: [{second} does not qualify, {first} wins]}}"
    else:
        beats = f"{second} beats {first}"
        other_reading = f"a win only when the {second} qualifies"
        other_spelling = f"{second} qualifies and {second} wins"
    if EQUAL in win.results:
        beats = f"{{any: [{beats}, {first} ties {second}]}}"
    reading = f"having the better hand, whether or not the {second} qualifies"
    return Doubt(reading, beats, other_reading, other_spelling)
