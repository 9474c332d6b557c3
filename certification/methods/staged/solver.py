"""Finds best play by backward induction, over only what the player can see at each decision."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from certification.counting.card_rows import Array
from certification.counting.facts import Facts, Totals, Value
from certification.counting.first_decision import NOT_ASKED
from certification.counting.questions import Questions
from certification.methods.staged.stages import Ending, Node, Stage, carry_forward_to, sum_back_to
from rules.model.choices import Play, forfeit_in
from rules.model.game import Game

# For each node, the pick in each position: a place in `Decision.by_wager`, or `NOT_ASKED`.
Picks: TypeAlias = Mapping[Node, Array]

# A position's pick until some branch is found that is open in it.
_NO_PICK_YET = NOT_ASKED - 1


class Solved(NamedTuple):
    """Best play through a tree."""

    picks: Picks
    # For each pick at the first stage, by position: the sum of the net over every way to finish.
    first_worths: dict[int, Array]
    # The nets were multiplied by this, to make them whole.
    scale: int


class _Branch(NamedTuple):
    """One way to go on from a node: a choice, or not being asked."""

    pick: int
    # With this branch's choice, if it has one.
    play: Play
    # For each position, whether the branch is open there. None where it is open in all.
    is_open: Array | None
    # The next stage at which the player can be asked. None where the play is over.
    next_stage: int | None


class _Best(NamedTuple):
    """The best open branch in each position."""

    worth: Array
    picks: Array


class _Offers(NamedTuple):
    """The facts that settle whether a stage's decision comes up, and which choices it offers."""

    # Each set of such facts that some position has.
    facts: list[Facts]
    # For each position, its place in that list.
    of_position: Array


class Tree:
    """Every line of play through some stages, after the choices `so_far`."""

    def __init__(self, game: Game, stages: Sequence[Stage], so_far: Play = ()) -> None:
        self._stages = stages
        self._offers = [_offers_at(game, stage) for stage in stages]
        self._root = Node(0, so_far)
        self._branches: dict[Node, list[_Branch]] = {}
        self._grow(self._root)

    def solve(self, ending: Ending, value: Value) -> Solved:
        """Picks in each position the choice with the greatest mean result."""
        leaves = list(self._leaves())
        worth = ending.worth(leaves, value)
        leaf_worths = dict(zip(leaves, worth.nodes, strict=True))
        picks: dict[Node, Array] = {}
        first_worths = self._worth_of_picks(self._root, leaf_worths, picks)
        picks[self._root] = _best_of(self._branches[self._root], first_worths).picks
        return Solved(picks, first_worths, worth.scale)

    def follow(self, picks: Picks, ending: Ending, value: Value) -> Totals:
        """Counts every deal under some picks, by how it is played and how it falls."""
        every_deal = self._stages[0].positions.rows.ways
        arrivals = dict(self._arrivals_at_leaves(self._root, every_deal, picks))
        return ending.totals(arrivals, value)

    def nearest_open(self, wanted: Array) -> Picks:
        """The picks at the only stage, for a player who wants these in each position.

        Where that choice is not offered, the player stays in with the smallest wager, if any is.
        """
        picks = np.full(len(wanted), _NO_PICK_YET, np.int8)
        branches = self._branches[self._root]
        for branch in sorted(branches, key=lambda branch: forfeit_in(branch.play) is not None):
            is_taken = (picks == _NO_PICK_YET) | (wanted == branch.pick)
            if branch.is_open is not None:
                is_taken &= branch.is_open
            picks[is_taken] = branch.pick
        return {self._root: picks}

    def _leaves(self) -> Iterator[Node]:
        """Each whole line of play, at the stage where it ends."""
        for node, branches in self._branches.items():
            for branch in branches:
                if branch.next_stage is None:
                    yield Node(node.stage, branch.play)

    def _worth_of_picks(
        self, node: Node, leaf_worths: Mapping[Node, Array], picks: dict[Node, Array]
    ) -> dict[int, Array]:
        """Each pick's worth by position, with best play after it, which is added to `picks`."""
        worths = {}
        for branch in self._branches[node]:
            if branch.next_stage is None:
                worths[branch.pick] = leaf_worths[Node(node.stage, branch.play)]
                continue
            later = Node(branch.next_stage, branch.play)
            best = _best_of(self._branches[later], self._worth_of_picks(later, leaf_worths, picks))
            picks[later] = best.picks
            worths[branch.pick] = sum_back_to(self._stages, best.worth, later.stage, node.stage)
        return worths

    def _arrivals_at_leaves(
        self, node: Node, arrivals: Array, picks: Picks
    ) -> Iterator[tuple[Node, Array]]:
        """Each leaf that the picks lead to, with the ways to come to it in each position.

        `arrivals` has the ways to come to `node` in each position.
        """
        for branch in self._branches[node]:
            taken = arrivals * (picks[node] == branch.pick)
            if not taken.any():
                continue
            if branch.next_stage is None:
                yield Node(node.stage, branch.play), taken
            else:
                later = Node(branch.next_stage, branch.play)
                later_arrivals = carry_forward_to(self._stages, taken, node.stage, later.stage)
                yield from self._arrivals_at_leaves(later, later_arrivals, picks)

    def _grow(self, node: Node) -> None:
        """Adds a node's branches, and those of every node that follows from it."""
        self._branches[node] = list(self._branches_at(node))
        for branch in self._branches[node]:
            if branch.next_stage is not None:
                self._grow(Node(branch.next_stage, branch.play))

    def _branches_at(self, node: Node) -> Iterator[_Branch]:
        """The branches that are open in some position: not being asked, and then by wager."""
        decision = self._stages[node.stage].decision
        offered = [facts.choices(decision, node.play) for facts in self._offers[node.stage].facts]
        is_not_asked = [not choices for choices in offered]
        if any(is_not_asked):
            yield self._branch(node.stage, NOT_ASKED, node.play, is_not_asked)
        if decision is None:
            return
        for pick, choice in enumerate(decision.by_wager):
            is_offered = [choice in choices for choices in offered]
            if any(is_offered):
                yield self._branch(node.stage, pick, (*node.play, choice), is_offered)

    def _branch(self, stage: int, pick: int, play: Play, open_by_facts: list[bool]) -> _Branch:
        is_open = None
        if not all(open_by_facts):
            is_open = np.array(open_by_facts)[self._offers[stage].of_position]
        return _Branch(pick, play, is_open, self._next_to_ask(stage, play))

    def _next_to_ask(self, stage: int, play: Play) -> int | None:
        """The first later stage whose decision can come up after a line of play."""
        for later in range(stage + 1, len(self._stages)):
            decision = self._stages[later].decision
            if any(facts.choices(decision, play) for facts in self._offers[later].facts):
                return later
        return None


def _offers_at(game: Game, stage: Stage) -> _Offers:
    conditions = stage.decision.conditions if stage.decision else []
    asked = Questions.about(game, conditions)
    if not asked.hands:
        # All positions are alike, so no branch is ever open in only some of them.
        return _Offers([Facts()], np.zeros(1, np.int64))
    codes = asked.encode(stage.positions.deals, stage.positions.rows.cards)
    distinct_codes, of_position = np.unique(codes, return_inverse=True)
    return _Offers(list(map(asked.decode, distinct_codes.tolist())), of_position)


def _best_of(branches: Sequence[_Branch], worths: Mapping[int, Array]) -> _Best:
    """Compares some branches, given each one's worth by its pick and then by position.

    Branches come in order of wager, and only a better one displaces an earlier.
    """
    best = worths[branches[0].pick].astype(np.result_type(*worths.values()))
    picks = np.full(len(best), _NO_PICK_YET, np.int8)
    for branch in branches:
        worth = worths[branch.pick]
        is_better = (picks == _NO_PICK_YET) | (worth > best)
        if branch.is_open is not None:
            is_better &= branch.is_open
        np.copyto(best, worth, where=is_better)
        np.copyto(picks, branch.pick, where=is_better)
    return _Best(best, picks)
