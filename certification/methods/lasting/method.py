"""The method for a bet that lasts: the chain of the table's marks and the bet's own state.

A bet is made at the first moment of a run at which it can be, is never called off or on, and is
followed until it is first settled.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

from certification.counting.facts import HANDED_BACK, Facts, Totals, Value
from certification.methods.at_once.method import AnyPlay
from certification.methods.lasting import absorbing
from certification.methods.lasting.absorbing import End, Solved, State, Step
from certification.methods.lasting.steps import BetSteps
from certification.methods.lasting.table import BetState, Marks, Rolls, TableRolls, add_ways, union
from certification.methods.lasting.together import StepsTogether
from certification.methods.method import Backed, LastingMethod, SimplePlay, Solution, Way
from certification.methods.refusal import cannot_follow
from certification.methods.scaling import common_denominator
from rules.model.bets import Bet
from rules.model.conditions import NEVER
from rules.model.game import Game

_MOST_ROLLS = 50_000


class _Alone(NamedTuple):
    """A state of the chain of one bet."""

    marks: Marks
    own: BetState
    # The bet that it is behind, if it is behind one.
    front: BetState | None = None


class ChainMethod(LastingMethod):
    """The method for one bet on one spot."""

    def __init__(self, game: Game, bet: Bet) -> None:
        if game.shoe.size ** game.deals[0].cards > _MOST_ROLLS:
            raise cannot_follow(bet, f"the dice can fall in over {_MOST_ROLLS:,} ways")
        self._bet = bet
        self._table = _table_of(game)
        self._own = BetSteps(self._table, bet)
        self._front = None
        if behind := self._own.terms.behind:
            front = game.bets[behind.bet]
            if front.lasting and (front.lasting.stays_up or front.lasting.behind):
                cause = f"the {front.label} bet stays up after a win, or is itself behind another"
                raise cannot_follow(bet, cause)
            self._front = BetSteps(self._table, front.placed_on(bet.spot) if bet.spot else front)
        self._follows_marks = self._own.looks_at_marks or self._front is not None

    def count(self) -> Totals:
        return _as_totals(self._solved.endings)

    def way(self, bets: Sequence[Bet]) -> Way:
        return Way.CHAIN

    def solve(self, value: Value) -> Solution:
        return AnyPlay(self.count())

    def follow(self, play: Solution | SimplePlay, bets: Sequence[Bet]) -> Totals:
        return self.count()

    @cached_property
    def mean_rolls(self) -> Fraction:
        working = Fraction(0)
        for state, visits in self._solved.visits.items():
            if not self._own.is_off(state.marks, state.own):
                working += visits
        return working

    def with_the_most_behind(self, bet: Bet) -> dict[Backed, Fraction]:
        together = StepsTogether(self._table, self._own, BetSteps(self._table, bet))
        start = {}
        for marks, chance in self._marks_when_made.items():
            start[together.once_backed(marks, self._own.as_made)] = chance
        return self._solve(start, together.step).endings

    def at_each_moment(self) -> dict[Marks, Totals]:
        if not self._own.is_settled_by_marks:
            return {}
        totals = {}
        for marks in self._marks_that_allow_it():
            solved = self._solved
            if self._marks_when_made.keys() != {marks}:
                solved = self._solve_from({marks: Fraction(1)})
            totals[marks] = _as_totals(solved.endings)
        return totals

    def taken_down_early(self) -> Totals | None:
        own = self._own
        # Any other bet has the same chances on every roll, so that leaving early gains nothing.
        chances_change = own.is_settled_by_marks or own.terms.moves or own.terms.collects
        if not chances_change or own.terms.taken_down == NEVER:
            return None
        start = {}
        for marks, chance in self._marks_when_made.items():
            start[self._newly_made(marks)] = chance
        return _as_totals(self._solve(start, self._step_or_take_down).endings)

    def _step_or_take_down(self, state: _Alone) -> Step[_Alone, Facts]:
        step = self._step_alone(state)
        onward = {}
        endings = Counter(step.endings)
        for after, ways in step.onward.items():
            if self._own.can_be_taken_down(after.marks, after.own):
                endings[HANDED_BACK] += ways
            else:
                onward[after] = ways
        return Step(onward, endings)

    def _marks_that_allow_it(self) -> list[Marks]:
        """Every set of marks that a run can come to at a moment when the bet can be made."""
        reached = {self._table.fresh}
        waiting = [self._table.fresh]
        # A dictionary, to keep their order.
        after_a_fitting_roll = {self._table.fresh: True}
        while waiting:
            marks = waiting.pop()
            allowing = self._own.made_after(marks)
            for these, after in self._table.marks_after(marks):
                if these & allowing:
                    after_a_fitting_roll[after] = True
                if after not in reached:
                    reached.add(after)
                    waiting.append(after)
            if len(reached) > absorbing.MOST_STATES_IN_A_PART:
                most = absorbing.MOST_STATES_IN_A_PART
                raise cannot_follow(self._bet, f"the table can be in over {most} states")
        own = self._own
        return [marks for marks in after_a_fitting_roll if own.can_be_made(marks, own.as_made)]

    @cached_property
    def _solved(self) -> Solved[_Alone, Facts]:
        return self._solve_from(self._marks_when_made)

    def _solve_from(self, marks_when_made: Mapping[Marks, Fraction]) -> Solved[_Alone, Facts]:
        start: defaultdict[_Alone, Fraction] = defaultdict(Fraction)
        for marks, chance in marks_when_made.items():
            # Marks that it never looks at would only multiply its states.
            followed = marks if self._follows_marks else ()
            start[self._newly_made(followed)] += chance
        return self._solve(start, self._step_alone)

    def _newly_made(self, marks: Marks) -> _Alone:
        front = self._front.as_made if self._front else None
        return _Alone(marks, self._own.as_made, front)

    @cached_property
    def _marks_when_made(self) -> dict[Marks, Fraction]:
        """The chance of each set of marks, at the first moment at which the bet can be made."""
        fresh = {self._table.fresh: Fraction(1)}
        if self._is_made_at(self._table.fresh):
            return fresh
        endless = "a run may never come to a moment at which it can be made"
        return self._solve(fresh, self._step_while_waiting, endless).endings

    def _is_made_at(self, marks: Marks) -> bool:
        """Whether the bet is made at these marks."""
        own = self._own
        # A bet behind another waits until it is on, or it could be handed back before it worked.
        if self._front and own.is_off(marks, own.as_made):
            return False
        return own.can_be_made(marks, own.as_made)

    def _step_while_waiting(self, marks: Marks) -> Step[Marks, Marks]:
        waiting: Counter[Marks] = Counter()
        made: Counter[Marks] = Counter()
        allowing = self._own.made_after(marks)
        for these, after in self._table.marks_after(marks):
            making = these & allowing if self._is_made_at(after) else 0
            made[after] += making.bit_count()
            waiting[after] += (these & ~making).bit_count()
        # The plus signs drop the marks that no roll leads to.
        return Step(+waiting, +made)

    def _step_alone(self, state: _Alone) -> Step[_Alone, Facts]:
        onward: dict[_Alone, int] = {}
        endings: dict[Facts, int] = {}
        stays, settled = self._own.effects(state.marks, state.own)
        for these, facts in settled:
            add_ways(endings, facts, these)

        fronts: Sequence[tuple[Rolls, BetState | None]] = [(self._table.every_roll, None)]
        front_comes_down = 0
        if self._front and state.front:
            fronts, front_settled = self._front.effects(state.marks, state.front)
            front_comes_down = union(these for these, _ in front_settled)
        for staying, own in stays:
            add_ways(endings, HANDED_BACK, staying & front_comes_down)
            for leaving, front in fronts:
                for marking, marks in self._table.marks_after(state.marks):
                    if these := staying & leaving & marking:
                        add_ways(onward, _Alone(marks, own, front), these)
        return Step(onward, endings)

    def _solve(
        self,
        start: Mapping[State, Fraction],
        step_from: Callable[[State], Step[State, End]],
        endless: str = "it may never end: some rolls leave it where none of its lines can ever fit",
    ) -> Solved[State, End]:
        try:
            return absorbing.solve(start, step_from, self._table.size)
        except absorbing.EndlessError:
            cause = endless
        except absorbing.TooManyStatesError:
            cause = f"it and the table can be in over {absorbing.MOST_STATES:,} states"
        except absorbing.TooTangledError:
            most = absorbing.MOST_STATES_IN_A_PART
            cause = f"over {most} states of the table all lead to one another while it is up"
        raise cannot_follow(self._bet, cause)


@lru_cache(maxsize=4)
def _table_of(game: Game) -> TableRolls:
    """A game's bets share a table, so that each change of the marks is worked out once."""
    return TableRolls(game)


def _as_totals(chances: Mapping[Facts, Fraction]) -> Totals:
    ways = common_denominator(chances.values())
    return Totals({((), facts): int(chance * ways) for facts, chance in chances.items()})
