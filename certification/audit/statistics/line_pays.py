"""Finds the lines of a paytable that a log pays at some other pay, time after time."""

from collections import Counter, defaultdict
from fractions import Fraction
from typing import NamedTuple

from certification.audit.statistics.fits import LinePay, OtherPay
from rules.basics.money import Cents
from rules.model.bets import Lookup
from rules.model.game import Game
from rules.model.pays import WIN, Pay
from rules.referee.settlement import BetResult, Settlement
from rules.wording.hand_titles import line_title

# Fewer mispays than this can fit one pay by accident.
_LEAST_MISPAYS = 3
_MOST_LINES = 3
# Odds are tried on each of these stakes in turn: "4 to 1", "3 to 2", and so on.
_STAKES_OF_ODDS = (1, 2, 4, 5, 10, 20)


class _Paid(NamedTuple):
    """What a row's bets on one line were paid, if all of the row's error lies with them."""

    # The kind and the stake of each.
    stakes: tuple[tuple[str, Cents], ...]
    net: Cents


class LinePays:
    """The wins of a log on each line, by the names of its table and itself."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._wins: dict[tuple[str, str], int] = defaultdict(int)
        self._mispays: dict[tuple[str, str], Counter[_Paid]] = defaultdict(Counter)
        self._examples: dict[tuple[str, str], BetResult] = {}

    def add(self, right: Settlement, logged: Cents) -> None:
        by_line: dict[tuple[str, str], list[BetResult]] = {}
        for result in right.bets.values():
            if result.net_cents > 0 and (line := _line_of(result)):
                by_line.setdefault(line, []).append(result)
        for line, results in by_line.items():
            self._wins[line] += 1
            if logged != right.net_cents:
                stakes = tuple((result.bet.kind, result.stake_cents) for result in results)
                due = sum(result.net_cents for result in results)
                self._mispays[line][_Paid(stakes, due + logged - right.net_cents)] += 1
                self._examples[line] = results[0]

    def found(self) -> list[LinePay]:
        """First those that were mispaid most often for their wins, since a row may win on two."""
        found = []
        for (table, line), mispays in self._mispays.items():
            if mispays.total() < _LEAST_MISPAYS:
                continue
            pay = self._pay_that_fits(list(mispays))
            if pay is None:
                continue
            example = self._examples[table, line]
            title = line_title(example.line.matcher) if example.line else None
            change = OtherPay(line, title, pay, example.pay)
            found.append(LinePay(table, change, mispays.total(), self._wins[table, line]))
        found.sort(key=lambda line: (-Fraction(line.mispays, line.wins), -line.mispays, line.table))
        return found[:_MOST_LINES]

    def _pay_that_fits(self, mispays: list[_Paid]) -> Pay | None:
        # Rounding blurs the pay least where the most was staked.
        largest = max(mispays, key=self._paid_at_evens)
        roughly = largest.net / self._paid_at_evens(largest)
        for stake in _STAKES_OF_ODDS:
            pay = Pay(round(roughly * stake), stake)
            if pay >= 0 and all(self._net_at(paid, pay) == paid.net for paid in mispays):
                return pay
        return None

    def _paid_at_evens(self, paid: _Paid) -> Fraction:
        total = Fraction(0)
        for kind, stake in paid.stakes:
            total += stake * self._game.bets[kind].after_commission(Pay(1))
        return total

    def _net_at(self, paid: _Paid, pay: Pay) -> Cents:
        game = self._game
        return sum(game.payout(game.bets[kind], stake, pay) for kind, stake in paid.stakes)


def _line_of(result: BetResult) -> tuple[str, str] | None:
    """The table and the line that paid a bet. None for any other rule, and for split hands."""
    rule = result.rule
    if rule is None or not result.stake_cents:
        return None
    if result.line and isinstance(rule.pays, Lookup):
        return rule.pays.table.name, result.line.name
    if rule is result.bet.winning_rule:
        return result.bet.kind, WIN
    return None
