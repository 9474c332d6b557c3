"""What one roll does to a bet that has the most that is allowed put behind it."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from certification.counting.facts import HANDED_BACK, Facts
from certification.methods.lasting.absorbing import Step
from certification.methods.lasting.steps import BetSteps
from certification.methods.lasting.table import BetState, Marks, Rolls, TableRolls, add_ways
from certification.methods.method import Backed

# The bet behind: None until it is made, its state while it is up, and the facts once it is settled.
_Behind: TypeAlias = BetState | Facts | None


class BothBets(NamedTuple):
    """A state of the chain of a bet and the one that is put behind it."""

    marks: Marks
    front: BetState
    behind: _Behind = None
    # The stake behind, as a multiple of the front bet's.
    times: Fraction | None = None


class StepsTogether:
    """A bet and the one behind it, which are followed until the one in front is settled."""

    def __init__(self, table: TableRolls, front: BetSteps, behind: BetSteps) -> None:
        self._table = table
        self._front = front
        self._behind = behind

    def once_backed(self, marks: Marks, front: BetState) -> BothBets:
        """The state once the most that is allowed has been put behind a bet, if any is yet."""
        behind = self._behind
        state = behind.as_made
        if behind.bet.spots:
            if all(spot.total != front.number for spot in behind.bet.spots):
                return BothBets(marks, front)
            state = state._replace(number=front.number)
        number = behind.moment(marks, state).number
        if number is None or not behind.can_be_made(marks, state):
            return BothBets(marks, front)
        assert behind.terms.behind
        return BothBets(marks, front, state, behind.terms.behind.most_times(number))

    def step(self, state: BothBets) -> Step[BothBets, Backed]:
        onward: dict[BothBets, int] = {}
        endings: dict[Backed, int] = {}
        stays, settled = self._front.effects(state.marks, state.front)
        for rolls, behind in self._effects_behind(state):
            # A bet that is still up comes down with the one in front.
            last_result = HANDED_BACK if isinstance(behind, BetState) else behind
            for settling, facts in settled:
                add_ways(endings, Backed(facts, last_result, state.times), rolls & settling)
            for staying, front in stays:
                for marking, marks in self._table.marks_after(state.marks):
                    leading_there = rolls & staying & marking
                    if not leading_there:
                        continue
                    if behind is None:
                        after = self.once_backed(marks, front)
                    else:
                        after = BothBets(marks, front, behind, state.times)
                    add_ways(onward, after, leading_there)
        return Step(onward, endings)

    def _effects_behind(self, state: BothBets) -> Sequence[tuple[Rolls, _Behind]]:
        """What each roll does to the bet behind. No roll changes one that is not up."""
        if not isinstance(state.behind, BetState):
            return [(self._table.every_roll, state.behind)]
        stays, settled = self._behind.effects(state.marks, state.behind)
        return [*stays, *settled]
