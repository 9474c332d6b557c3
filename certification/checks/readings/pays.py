"""Pays, and lines of a paytable, that have two readings."""

import re
from collections.abc import Iterator
from fractions import Fraction

from certification.checks.readings.doubt import Doubt
from certification.checks.readings.of_cards import (
    a_card_of,
    as_high_cards,
    limit_passed_unawares,
    ranks_named_alone,
)
from rules.basics.errors import Fault
from rules.basics.words import tidy
from rules.model.bets import Bet, Line, Lookup
from rules.model.game import Game
from rules.model.pays import ODDS_ON, PUSH, Pay, pay_words
from rules.rankings.matchers import Score
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.syntax.nodes import Node, ScalarNode

_WHOLE_ODDS = re.compile(r"[0-9][0-9,]* ?(?:to|[:/-]) ?[0-9][0-9,]*")
_FOR = re.compile(r"[0-9].*for.*")
# Houses do pay 1 to 2, and 19 to 20 or the like in place of a commission.
_HALF = Fraction(1, 2)
_NEARLY_EVEN = Fraction(9, 10)


def doubtful_pays(game: Game, bet: Bet) -> Iterator[Fault]:
    for rule in bet.rules:
        if rule.written and not isinstance(rule.pays, Lookup):
            yield from _of_pay(game, rule.pays, rule.written.get("pays"))
    for line in bet.lines():
        if line.written:
            yield from _of_pay(game, line.pay, line.written.value)


def doubtful_lines(game: Game, bet: Bet) -> Iterator[Fault]:
    for lookup in bet.lookups():
        for line in lookup.table.lines:
            if line.written and (doubt := _doubt_of_line(game, bet, lookup, line)):
                yield doubt.fault(game, line.written.key.text, line.location)


def _of_pay(game: Game, pay: Pay, node: Node | None) -> Iterator[Fault]:
    if isinstance(node, ScalarNode) and (doubt := _doubt_of_pay(pay, tidy(node.text))):
        yield doubt.fault(game, node.text, node.location)


def _doubt_of_pay(pay: Pay, words: str) -> Doubt | None:
    if pay == PUSH and _FOR.fullmatch(words):
        return Doubt("the stake back and no win", "push", "even money", "1 to 1")
    if 0 < pay < _NEARLY_EVEN and pay != _HALF and _WHOLE_ODDS.fullmatch(words):
        reading = "a win of less than the stake"
        other = pay_words(1 / pay)
        return Doubt(reading, pay_words(pay) + ODDS_ON, "the odds the other way round", other)
    return None


def _doubt_of_line(game: Game, bet: Bet, lookup: Lookup, line: Line) -> Doubt | None:
    assert line.written
    hand = game.hands[lookup.hand]
    test = line.matcher
    if isinstance(hand.ranking, PatternRanking):
        ranks = ranks_named_alone(hand, hand.ranking, test, tidy(line.written.key.text))
        if len(ranks) == 1:
            card = a_card_of(ranks[0])
            reading = f"{line.name}, with no better hand"
            holds = f"when: {hand.name} holds {card}"
            return Doubt(reading, as_high_cards(ranks), f"a settle line on holding {card}", holds)
    if isinstance(hand.ranking, PointsRanking) and isinstance(test, Score):
        others = [other for name, other in bet.tests() if name == hand.name]
        # A hand that has bust never wins, so a table for the winner has none to deal with.
        is_for_any_hand = len(bet.rules) == 1
        if is_for_any_hand and (limit := limit_passed_unawares(hand, hand.ranking, test, others)):
            standing = f"{test.low}-{limit}"
            both = f'{standing}" and "{limit + 1} or more'
            return Doubt("taking in a hand that busts", both, "a hand that has not bust", standing)
    return None
