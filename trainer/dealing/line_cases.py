"""A case for each rule of a bet, and for each line of its paytables."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, assert_never

from rules.model.bets import Bet, Line, Lookup, Rule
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
    WinsEveryPart,
    never_holds,
    parts_of,
    tests_in,
)
from rules.model.game import Game
from rules.model.pays import Pay
from rules.rankings.matchers import Special
from rules.referee.settlement import BetResult, Settlement
from trainer.dealing.case import Aim, Case
from trainer.dealing.stacking.wish import ANYTHING, Wish
from trainer.titles import topics as titles

if TYPE_CHECKING:
    from trainer.dealing.stacking.chart import Verdict
    from trainer.dealing.stacking.positions import Position


def line_cases(game: Game, bet: Bet) -> Iterator[Case]:
    """A case for each rule of a bet, and within a paytable for each of its lines."""
    for rule in bet.rules:
        if never_holds(rule.when):
            continue
        if isinstance(rule.pays, Lookup):
            for line in rule.pays.table.lines:
                yield settled_by(game, bet, rule, line)
            if rule.pays.otherwise is not None:
                yield settled_by(game, bet, rule, None)
        else:
            yield settled_by(game, bet, rule, None)


def settled_by(game: Game, bet: Bet, rule: Rule, line: Line | None) -> Case:
    """The case in which one rule settles a bet, by one line if it has a paytable."""

    def fits(dealt: Settlement) -> bool:
        return any(result.rule is rule and result.line is line for result in results_of(dealt, bet))

    aims = aims_for(rule.when)
    if offer := game.offer_of(bet):
        aims += aims_for(offer.when)
    pay = None
    if line and isinstance(rule.pays, Lookup):
        aims.insert(0, Aim(rule.pays.hand, line.matcher, _needs_no_qualifier(rule)))
        pay = line.pay
    elif rule is bet.winning_rule and isinstance(rule.pays, Pay):
        pay = rule.pays
    topic = titles.settled_by(game, bet, rule, line)
    wish = _wish_for(game, bet, rule, line)
    fouls = True if any(isinstance(part, Fouls) for part in parts_of(rule.when)) else None
    return Case(topic, fits, tuple(aims), bet, line, pay, wish=wish, fouls=fouls)


def _needs_no_qualifier(rule: Rule) -> bool:
    parts = parts_of(rule.when)
    return any(isinstance(part, Not) and isinstance(part.part, Qualifies) for part in parts)


def results_of(dealt: Settlement, bet: Bet) -> list[BetResult]:
    """How a bet was settled: once for each hand of a turn, or not at all if it was not made."""
    if dealt.game.is_settled_by_hand(bet):
        return [hand.result for hand in dealt.by_hand]
    result = dealt.result_of(bet)
    return [result] if result else []


def _wish_for(game: Game, bet: Bet, rule: Rule, line: Line | None) -> Wish:
    if game.offer_of(bet):
        return Wish(takes=bet.name)
    if not game.is_settled_by_hand(bet):
        return ANYTHING
    tests = [test for _, test in tests_in([rule.when])]
    if line:
        tests.append(line.matcher)
    if any(isinstance(test, Special) and test.names_cards for test in tests):
        return ANYTHING  # Steering knows no ranks or suits, so the cards are set aside instead.
    needed = [part.choice for part in parts_of(rule.when) if isinstance(part, Chose)]

    def has_made_its_moves(position: "Position") -> bool:
        made = position.box.moves
        return all(any(name in (move.name, move.word) for move in made) for name in needed)

    def is_settled_by_it(_: "Position", verdict: "Verdict") -> bool:
        return verdict.rule is rule and verdict.line is line

    return Wish(ends=is_settled_by_it, passes=has_made_its_moves)


def aims_for(condition: Condition) -> list[Aim]:
    """The hands that a condition plainly asks for. Whatever else it asks is left to chance."""
    match condition:
        case Has(hand, matcher):
            return [Aim(hand, matcher)]
        case AllOf(parts):
            aims = []
            for part in parts:
                aims += aims_for(part)
            return aims
        case Fouls() | WinsEveryPart():
            return []
        case Always() | Qualifies() | Compares() | Chose() | Placed() | Recalls() | Not() | AnyOf():
            return []
        case _:
            assert_never(condition)
