"""Solves an absorbing chain exactly: how it ends, and how long it stays in each state.

The mean number of visits to each state is the solution of a linear system. The states are split
into strongly connected parts, and each part is solved by itself once all that flows into it is
known. So a thousand states that form no cycle cost a thousand divisions.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

State = TypeVar("State", bound=Hashable)
End = TypeVar("End", bound=Hashable)

MOST_STATES = 20_000
# The work of solving one part grows as the cube of its size.
MOST_STATES_IN_A_PART = 150


class EndlessError(Exception):
    """The chain can come to states from which no ending can be reached."""


class TooManyStatesError(Exception):
    """The chain has over MOST_STATES states."""


class TooTangledError(Exception):
    """Over MOST_STATES_IN_A_PART of the chain's states all lead to one another."""


class Step(NamedTuple, Generic[State, End]):
    """Where the rolls lead from one state, each place with its number of rolls."""

    onward: Mapping[State, int]
    endings: Mapping[End, int]


class Solved(NamedTuple, Generic[State, End]):
    """The chance of each ending, and the mean number of rolls that are made from each state."""

    endings: dict[End, Fraction]
    visits: dict[State, Fraction]


def solve(
    start: Mapping[State, Fraction], step_from: Callable[[State], Step[State, End]], rolls: int
) -> Solved[State, End]:
    """Solves the chain that begins in each state with the given chance. Each step has `rolls`."""
    steps = _every_step(start, step_from)
    parts = _strongly_connected({state: step.onward for state, step in steps.items()})
    for part in parts:
        _check_part(part, steps)

    inflow: defaultdict[State, Fraction] = defaultdict(Fraction, start)
    endings: defaultdict[End, Fraction] = defaultdict(Fraction)
    visits = {}
    for part in reversed(parts):
        of_one_roll = _solve_part(part, steps, inflow, rolls)
        for state, chance in of_one_roll.items():
            visits[state] = chance * rolls
            for target, ways in steps[state].onward.items():
                if target not in of_one_roll:
                    inflow[target] += chance * ways
            for ending, ways in steps[state].endings.items():
                endings[ending] += chance * ways
    return Solved(dict(endings), visits)


def _every_step(
    start: Iterable[State], step_from: Callable[[State], Step[State, End]]
) -> dict[State, Step[State, End]]:
    steps: dict[State, Step[State, End]] = {}
    waiting = list(start)
    while waiting:
        state = waiting.pop()
        if state in steps:
            continue
        if len(steps) == MOST_STATES:
            raise TooManyStatesError
        steps[state] = step_from(state)
        waiting += steps[state].onward
    return steps


def _strongly_connected(onward: Mapping[State, Iterable[State]]) -> list[list[State]]:
    """Tarjan's algorithm, without recursion. A part comes after every part that it leads to."""
    parts = []
    finished: set[State] = set()
    stack: list[State] = []
    # For each state that has been met, the lowest place on the stack that it is known to reach.
    lowest: dict[State, int] = {}
    path: list[tuple[State, int, Iterator[State]]] = []

    def enter(state: State) -> None:
        lowest[state] = len(stack)
        path.append((state, len(stack), iter(onward[state])))
        stack.append(state)

    for root in onward:
        if root not in lowest:
            enter(root)
        while path:
            state, place, targets = path[-1]
            unmet = next((target for target in targets if target not in lowest), None)
            if unmet is not None:
                enter(unmet)
                continue
            path.pop()
            reached = [lowest[target] for target in onward[state] if target not in finished]
            lowest[state] = min([place, *reached])
            if lowest[state] == place:
                parts.append(stack[place:])
                finished.update(stack[place:])
                del stack[place:]
    return parts


def _check_part(part: list[State], steps: Mapping[State, Step[State, End]]) -> None:
    members = set(part)
    if not any(steps[state].endings or steps[state].onward.keys() - members for state in part):
        raise EndlessError
    if len(part) > MOST_STATES_IN_A_PART:
        raise TooTangledError


def _solve_part(
    part: list[State],
    steps: Mapping[State, Step[State, End]],
    inflow: Mapping[State, Fraction],
    rolls: int,
) -> dict[State, Fraction]:
    """For each state, the mean number of times that any one given roll is made from it.

    Each state has an equation: all that leaves it equals all that enters it.
    """
    if len(part) == 1:
        (state,) = part
        return {state: inflow[state] / (rolls - steps[state].onward.get(state, 0))}
    equations = {state: {state: Fraction(rolls)} for state in part}
    for source in part:
        for target, ways in steps[source].onward.items():
            if target in equations:
                equations[target][source] = equations[target].get(source, Fraction(0)) - ways
    return _eliminate(equations, {state: inflow[state] for state in part})


def _eliminate(
    equations: dict[State, dict[State, Fraction]], sums: dict[State, Fraction]
) -> dict[State, Fraction]:
    """Gaussian elimination. No pivot is zero, since some roll leaves the part."""
    # Taking the shortest equations first keeps the others short.
    order = sorted(equations, key=lambda state: len(equations[state]))
    pivots = {}
    for place, state in enumerate(order):
        pivots[state] = equations[state].pop(state)
        for later in order[place + 1 :]:
            equation = equations[later]
            if state not in equation:
                continue
            factor = equation.pop(state) / pivots[state]
            sums[later] -= factor * sums[state]
            for other, weight in equations[state].items():
                equation[other] = equation.get(other, 0) - factor * weight
    solution: dict[State, Fraction] = {}
    for state in reversed(order):
        known = sum(weight * solution[other] for other, weight in equations[state].items())
        solution[state] = (sums[state] - known) / pivots[state]
    return solution
