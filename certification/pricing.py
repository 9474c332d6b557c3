"""What a set of facts is worth to the player under a choice, in opening bets."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from certification.counting.facts import Facts, Tally
from certification.figures import Part, net_of
from rules.conditions import AllOf, AnyOf, Compares, Condition, Has, Not
from rules.errors import FileError
from rules.game import Bet, Choice, Game, Hand, Lookup, Role, Rule
from rules.money import Cents
from rules.outcomes import Ruling, outcome_name
from rules.pays import LOSES, PUSH
from rules.words import listing

_MOST_EXAMPLES = 6


class Price(NamedTuple):
    """`place` puts outcomes in the order of the rules and lines that give them."""

    place: tuple[int, ...]
    name: str
    net: Fraction
    staked: int
    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Pricer:
    """Prices the columns of one opening bet's tally. With a stake, caps and rounding apply."""

    game: Game
    opening: Bet
    tally: Tally
    stake: Cents | None

    def price(self, column: int, choice: Choice | None) -> Price:
        forfeited = choice is not None and choice.folds and self.opening.forfeited_by_fold
        skipped = forfeited and self.game.decides(self.opening)
        rulings = [] if skipped else list(self.rulings(column, choice))
        name = outcome_name(self.game, self.opening, choice, rulings)
        place = tuple(at for ruling in rulings for at in _place(ruling))
        parts = tuple(_part(ruling, choice) for ruling in rulings)
        if forfeited:
            late = [part.pay for part in parts if part.pay] != [LOSES]
            return Price(
                (late, *place),
                name,
                LOSES,
                1,
                (Part(self.opening.name, 1, LOSES),) if late else parts,
            )
        staked = sum(
            part.units for part in parts if self.game.bets[part.bet].role is not Role.BONUS
        )
        return Price((0, *place), name, net_of(parts, self.game, self.stake), staked, parts)

    def rulings(self, column: int, choice: Choice | None) -> Iterator[Ruling]:
        for bet in self.game.counted_with(self.opening.name):
            if bet.role is not Role.RAISE or (choice and choice.bet == bet.name):
                ruling = self._ruling(bet, column, choice)
                yield (
                    ruling._replace(pay=max(ruling.pay, PUSH)) if bet.role is Role.BONUS else ruling
                )

    def _ruling(self, bet: Bet, column: int, choice: Choice | None) -> Ruling:
        facts = self.tally.facts[column]
        rule = next((rule for rule in bet.rules if _holds(rule.when, facts, choice)), None)
        if rule is None:
            raise self._no_pay(bet, None, next(iter(self.game.hands.values())), column)
        if not isinstance(rule.pays, Lookup):
            return Ruling(bet, rule, None, rule.pays)
        for line in rule.pays.table.lines:
            if (rule.pays.hand, line.matcher) in facts.passed:
                return Ruling(bet, rule, line, line.pay)
        if rule.pays.otherwise is None:
            raise self._no_pay(bet, rule, self.game.hands[rule.pays.hand], column)
        return Ruling(bet, rule, None, rule.pays.otherwise)

    def _no_pay(self, bet: Bet, rule: Rule | None, hand: Hand, column: int) -> FileError:
        positions = self.tally.positions
        if not positions.holds(hand):
            return self.game.no_pay(bet, rule, "some hands")
        rows = np.flatnonzero(self.tally.counts[:, column]).tolist()
        values = sorted(hand.ranking.value(positions.cards(row, hand.places)) for row in rows)
        names = list(dict.fromkeys(value.name for value in reversed(values)))
        if len(names) > _MOST_EXAMPLES:
            names[_MOST_EXAMPLES - 1 :] = ["others"]
        return self.game.no_pay(bet, rule, listing(names))


def _part(ruling: Ruling, choice: Choice | None) -> Part:
    bet, rule, line, pay = ruling
    units = choice.times if choice and bet.role is Role.RAISE else 1
    if line and isinstance(rule.pays, Lookup):
        return Part(bet.name, units, pay, rule.pays.table.name, line.name)
    return Part(bet.name, units, pay)


def _place(ruling: Ruling) -> tuple[int, int]:
    bet, rule, line, _ = ruling
    lines = rule.pays.table.lines if isinstance(rule.pays, Lookup) else ()
    return bet.rules.index(rule), lines.index(line) if line else len(lines)


def _holds(condition: Condition, facts: Facts, choice: Choice | None) -> bool:
    match condition:
        case Has(hand, matcher):
            return (hand, matcher) in facts.passed
        case Compares(results=results):
            return facts.comparison in results
        case Not(part):
            return not _holds(part, facts, choice)
        case AllOf(parts):
            return all(_holds(part, facts, choice) for part in parts)
        case AnyOf(parts):
            return any(_holds(part, facts, choice) for part in parts)
    return choice is not None and choice.name == condition.choice
