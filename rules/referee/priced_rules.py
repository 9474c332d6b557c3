"""What each of a bet's rules would pay on a stake.

That does not turn on the cards, so it is worked out as the bet is placed.
"""

from dataclasses import dataclass
from typing import TypeAlias

from rules.basics.money import Cents
from rules.model.bets import Bet, Line, Lookup, Role, Rule
from rules.model.game import Game
from rules.model.pays import PUSH, MoneyPay, Pay
from rules.rankings.matchers import Listed
from rules.referee.bet_result import BetResult


@dataclass(frozen=True, slots=True)
class PricedPaytable:
    """A rule's paytable, with the result of one stake on each line."""

    # The name of the hand that is looked up, or of the `By` that stands in for it in a run.
    hand: str
    # The test and the result of each line, in order.
    lines: tuple[tuple[Listed, BetResult], ...]
    # The result where no line fits, if the game gives one.
    otherwise: BetResult | None


# A rule with its one result, or with its paytable of them.
PricedRule: TypeAlias = tuple[Rule, BetResult | PricedPaytable]


def priced_rules(game: Game, bet: Bet, stake: Cents) -> tuple[PricedRule, ...]:
    """A bet's rules, in order, each with what it would pay."""
    return tuple((rule, _priced(game, bet, stake, rule)) for rule in bet.rules)


def result_at(
    game: Game, bet: Bet, stake: Cents, pay: Pay, rule: Rule | None = None, line: Line | None = None
) -> BetResult:
    """The result of a stake at a pay, with the rule and the line that gave the pay."""
    if bet.role is Role.BONUS and pay < 0:
        pay = PUSH  # A bonus has no stake of its own to lose.
    elif type(pay) is MoneyPay:
        pay = pay.on(stake)
    return BetResult(bet, stake, game.payout(bet, stake, pay), pay, rule, line)


def _priced(game: Game, bet: Bet, stake: Cents, rule: Rule) -> BetResult | PricedPaytable:
    if not isinstance(rule.pays, Lookup):
        return result_at(game, bet, stake, rule.pays, rule)
    lookup = rule.pays
    lines = []
    for line in lookup.table.lines:
        lines.append((line.matcher, result_at(game, bet, stake, line.pay, rule, line)))
    otherwise = None
    if lookup.otherwise is not None:
        otherwise = result_at(game, bet, stake, lookup.otherwise, rule)
    read_by = lookup.by.name if lookup.by else lookup.hand
    return PricedPaytable(read_by, tuple(lines), otherwise)
