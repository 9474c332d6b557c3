"""Finds best play by backward induction, over only what the player can see at each decision."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

import numpy as np

from certification.counting.card_rows import Array
from certification.counting.facts import Facts, Totals, Value
from certification.counting.questions import Questions
from certification.methods.staged.stages import Ending, Node, Stage, lifted, spread_over
from rules.model.choices import Play
from rules.model.game import Game

# Where a decision does not come up. Other picks are places in `Decision.by_wager`.
NOT_ASKED = -1

# For each stage and the play so far, the pick in each position.
Picks: TypeAlias = Mapping[Node, Array]


class Branch(NamedTuple):
    """`where` marks the positions in which it is open. `then` is the next stage with a decision."""

    pick: int
    play: Play
    where: Array | None
    then: int | None


class Solved(NamedTuple):
    """`first` is the worth of each pick at the first stage, times `scale`."""

    picks: Picks
    first: dict[int, Array]
    scale: int


class Tree:
    """Every line of play through a method's stages."""

    def __init__(self, game: Game, stages: Sequence[Stage], so_far: Play = ()) -> None:
        self._stages = stages
        self._gates = [_gate(game, stage) for stage in stages]
        self._root = Node(0, so_far)
        self.branches: dict[Node, list[Branch]] = {}
        self._grow(self._root)

    def solve(self, ending: Ending, value: Value) -> Solved:
        """In each position, the choice with the greatest mean result."""
        forks = self.branches.items()
        leaves = [Node(n.stage, b.play) for n, each in forks for b in each if b.then is None]
        found = ending.worth(leaves, value)
        at_leaf, picks, first = dict(zip(leaves, found.nodes, strict=True)), {}, {}

        def worth(node: Node, branch: Branch) -> Array:
            if branch.then is None:
                return at_leaf[Node(node.stage, branch.play)]
            later = best(Node(branch.then, branch.play))
            return lifted(self._stages, later, branch.then, node.stage)

        def best(node: Node) -> Array:
            options = {each.pick: worth(node, each) for each in self.branches[node]}
            first.update(options if node == self._root else {})
            most, picks[node] = _best_of(self.branches[node], options)
            return most

        best(self._root)
        return Solved(picks, first, found.scale)

    def follow(self, picks: Picks, ending: Ending, value: Value) -> Totals:
        """Every deal, by how it is played and how it falls."""
        reached: dict[Node, Array] = {}

        def walk(node: Node, reach: Array) -> None:
            for pick, play, _, then in self.branches[node]:
                if not (taken := reach * (picks[node] == pick)).any():
                    continue
                if then is None:
                    reached[Node(node.stage, play)] = taken
                else:
                    walk(Node(then, play), spread_over(self._stages, taken, node.stage, then))

        walk(self._root, self._stages[0].positions.draws.ways)
        return ending.totals(reached, value)

    def _grow(self, node: Node) -> None:
        decision, (facts, which) = self._stages[node.stage].decision, self._gates[node.stage]
        offers = [each.choices(decision, node.play) for each in facts]
        self.branches[node] = []
        for pick, choice in enumerate([None, *(decision.by_wager if decision else ())], NOT_ASKED):
            open_to = np.array([choice in each if choice else not each for each in offers])
            if open_to.any():
                play = (*node.play, choice) if choice else node.play
                then = next(
                    filter(partial(self._asks, play), range(node.stage + 1, len(self._stages))),
                    None,
                )
                self.branches[node].append(
                    Branch(pick, play, None if open_to.all() else open_to[which], then)
                )
                if then is not None:
                    self._grow(Node(then, play))

    def _asks(self, play: Play, stage: int) -> bool:
        decision = self._stages[stage].decision
        return any(facts.choices(decision, play) for facts in self._gates[stage][0])


def _gate(game: Game, stage: Stage) -> tuple[list[Facts], Array]:
    """The sets of facts that a decision's conditions meet, and which of them each position has."""
    asked = Questions.about(game, stage.decision.conditions if stage.decision else ())
    if not asked.hands:
        return [Facts()], np.zeros(1, np.int64)
    codes = asked.encode(stage.positions.deals, stage.positions.draws.cards)
    distinct, which = np.unique(codes, return_inverse=True)
    return list(map(asked.decode, distinct.tolist())), which


def _best_of(branches: Sequence[Branch], worth: Mapping[int, Array]) -> tuple[Array, Array]:
    """Branches come in order of wager, and only a better one displaces an earlier."""
    most = worth[branches[0].pick].copy()
    unset = NOT_ASKED - 1
    picks = np.full(len(most), unset, np.int8)
    for pick, _, where, _ in branches:
        better = (picks == unset) | (worth[pick] > most)
        better = better if where is None else better & where
        np.copyto(most, worth[pick], where=better)
        np.copyto(picks, pick, where=better)
    return most, picks
