"""What one roll does to one bet, in the order that `rules.model.lasting` gives."""

from collections.abc import Iterator
from typing import NamedTuple

from certification.counting.facts import Facts
from certification.methods.lasting.table import BetState, Marks, Moment, Rolls, TableRolls, union
from rules.model.bets import Bet, By, Lookup
from rules.model.conditions import Condition, Memory, Recalls, simple_parts
from rules.model.lasting.terms import Lasting
from rules.rankings.matchers import Score

_OF_THE_MARKS = (Memory.MARK_IS_SET, Memory.TOTALS_MARK, Memory.CHANGE)


class Effects(NamedTuple):
    """What each roll does to a bet. Every roll is in one entry of one of the lists."""

    stays: list[tuple[Rolls, BetState]]
    settled: list[tuple[Rolls, Facts]]


class BetSteps:
    """One bet on its spot, at a table."""

    def __init__(self, table: TableRolls, bet: Bet) -> None:
        self.bet = bet
        self.terms = bet.lasting or Lasting()
        self._table = table
        self._faces = tuple(bet.spot.numbers) if bet.spot else ()
        self._to_collect = self.terms.collects.totals if self.terms.collects else frozenset()
        self.as_made = BetState(bet.spot.total if bet.spot else None, self._to_collect)

    @property
    def looks_at_marks(self) -> bool:
        """Whether the marks can change what becomes of it, or when, once it is made."""
        return self.is_settled_by_marks or _ask_about_marks([self.terms.off_when])

    @property
    def is_settled_by_marks(self) -> bool:
        """Whether the marks can change what a roll does to it while it is on."""
        terms = self.terms
        conditions = [terms.imprisoned_when, *(rule.when for rule in self.bet.rules)]
        if terms.collects:
            conditions.append(terms.collects.when)
        return terms.number_from is not None or _ask_about_marks(conditions)

    def moment(self, marks: Marks, state: BetState) -> Moment:
        number = state.number
        if number is None and self.terms.number_from:
            number = self._table.mark(marks, self.terms.number_from)
        return Moment(marks, self._faces, number, state.in_prison)

    def is_off(self, marks: Marks, state: BetState) -> bool:
        return bool(self._table.where(self.terms.off_when, self.moment(marks, state)))

    def can_be_made(self, marks: Marks, state: BetState) -> bool:
        """Whether the marks allow it. What the last roll must have been is `made_after`."""
        return bool(self._table.where(self.terms.made_when, self.moment(marks, state)))

    def can_be_taken_down(self, marks: Marks, state: BetState) -> bool:
        allowing = self._table.where(self.terms.taken_down, self.moment(marks, state))
        return bool(allowing) and not state.in_prison

    def made_after(self, marks: Marks) -> Rolls:
        """The rolls from these marks straight after which it can be made."""
        return self._table.where(self.terms.made_after, self.moment(marks, self.as_made))

    def effects(self, marks: Marks, state: BetState) -> Effects:
        table = self._table
        left = table.every_roll
        if self.is_off(marks, state):
            return Effects([(left, state)], [])
        moment = self.moment(marks, state)
        effects = Effects([], [])

        if not state.in_prison and (jailing := table.where(self.terms.imprisoned_when, moment)):
            effects.stays.append((jailing, state._replace(in_prison=True)))
            left &= ~jailing

        taking = self._taking(moment, state)
        adding = union(taking.values())
        if self.terms.collects and not state.lacking:
            moment = moment._replace(completing=table.every_roll)
        elif len(state.lacking) == 1:
            moment = moment._replace(completing=adding)

        for place, rule in enumerate(self.bet.rules):
            if fitting := left & table.where(rule.when, moment):
                left &= ~fitting
                effects.settled.extend(self._settlements(place, fitting, moment, state, adding))

        for total, rolls in taking.items():
            if rolls & left:
                holding = BetState(state.number, state.lacking - {total}, state.in_prison)
                effects.stays.extend(self._moved(rolls & left, holding))
        if left & ~adding:
            effects.stays.extend(self._moved(left & ~adding, state))
        return effects

    def _taking(self, moment: Moment, state: BetState) -> dict[int, Rolls]:
        """The rolls on which the bet collects each total that it lacks."""
        if self.terms.collects is None:
            return {}
        allowed = self._table.where(self.terms.collects.when, moment)
        return {total: allowed & self._table.by_total.get(total, 0) for total in state.lacking}

    def _moved(self, rolls: Rolls, state: BetState) -> Iterator[tuple[Rolls, BetState]]:
        """Where some rolls leave a bet that they do not settle."""
        if self.terms.moves and state.number is None:
            for spot in self.bet.spots:
                assert spot.total is not None
                if moving := rolls & self._table.by_total.get(spot.total, 0):
                    rolls &= ~moving
                    yield moving, state._replace(number=spot.total)
        if rolls:
            yield rolls, state

    def _settlements(
        self, place: int, rolls: Rolls, moment: Moment, state: BetState, adding: Rolls
    ) -> Iterator[tuple[Rolls, Facts]]:
        """The rolls that fit one rule, told apart by the lines of its paytable that they fit."""
        lookup = self.bet.rules[place].pays
        if not isinstance(lookup, Lookup):
            yield rolls, Facts(rule=place)
        elif lookup.by is By.ITS_NUMBER:
            yield rolls, _looked_up(place, lookup, moment.number)
        elif lookup.by is By.COLLECTED:
            held = len(self._to_collect) - len(state.lacking)
            for these, count in ((rolls & ~adding, held), (rolls & adding, held + 1)):
                if these:
                    yield these, _looked_up(place, lookup, count)
        else:
            yield from self._by_the_roll(place, lookup, rolls)

    def _by_the_roll(
        self, place: int, lookup: Lookup, rolls: Rolls
    ) -> Iterator[tuple[Rolls, Facts]]:
        # Every line that fits is kept, since other pays may put the lines in another order.
        groups = [(rolls, Facts(rule=place))]
        for line in lookup.table.lines:
            passing = self._table.passing(lookup.hand, line.matcher, self._faces)
            earlier, groups = groups, []
            for these, facts in earlier:
                if these & passing:
                    passed = facts.passed | {(lookup.hand, line.matcher)}
                    groups.append((these & passing, facts._replace(passed=passed)))
                if these & ~passing:
                    groups.append((these & ~passing, facts))
        yield from groups


def _ask_about_marks(conditions: list[Condition]) -> bool:
    for part in simple_parts(conditions):
        if isinstance(part, Recalls) and part.memory in _OF_THE_MARKS:
            return True
    return False


def _looked_up(place: int, lookup: Lookup, number: int | None) -> Facts:
    passed = []
    for line in lookup.table.lines:
        test = line.matcher
        if number is not None and isinstance(test, Score) and test.low <= number <= test.high:
            passed.append((lookup.hand, test))
    return Facts(frozenset(passed), rule=place)
