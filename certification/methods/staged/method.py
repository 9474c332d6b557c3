"""The method that solves a round stage by stage, however its stages and endings are counted."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from certification.counting.card_rows import Array, distinct_neighbours
from certification.counting.facts import Facts, Totals, Value
from certification.counting.grading import grade
from certification.counting.tally import Tally
from certification.methods.method import Method, SimplePlay, Solution, Way, no_value
from certification.methods.staged.solution import Findings, StagedSolution
from certification.methods.staged.solver import Tree
from certification.methods.staged.stages import Ending, Node, Stage, Staging
from certification.methods.staged.tallied import Tallied
from rules.model.bets import Bet
from rules.model.choices import Play
from rules.model.game import Game
from rules.model.hands import Hand

# A first decision with no more positions than this keeps the worth of each choice.
_FEW_POSITIONS = 2000


class StagedMethod(Method):
    """A method for a round with a fixed line of decisions, each of which is a stage."""

    def __init__(
        self,
        game: Game,
        bets: Sequence[Bet],
        staging: Staging,
        plan_ending: Callable[[Sequence[Bet]], Callable[[], Ending]],
        so_far: Play = (),
    ) -> None:
        """`so_far` are the choices that were made before the first stage.

        `plan_ending` refuses some bets at once, or else gives what counts their ending.
        """
        self.slow = staging.slow
        self._game = game
        self._bets = bets
        self._staging = staging
        self._plan_ending = plan_ending
        self._so_far = so_far
        self._endings: dict[tuple[str, ...], Ending] = {}

    def require(self, bets: Sequence[Bet]) -> None:
        if _names_of(bets) not in self._endings:
            self._plan_ending(bets)

    def solve(self, value: Value) -> Solution:
        ending = self._ending(self._bets)
        tree = self._tree()
        solved = tree.solve(ending, value)
        totals = tree.follow(solved.picks, ending, value)

        positions = self._staging.stages[0].positions
        first_worths = {}
        if len(positions) <= _FEW_POSITIONS:
            first_worths = {pick: worth.tolist() for pick, worth in solved.first_worths.items()}
        divisor = solved.scale * totals.total() // int(positions.rows.ways.sum())
        findings = Findings(self._so_far, solved.picks, first_worths, divisor)
        tally = self._counted_tally(self._bets)
        return StagedSolution(totals, self._game, self._staging, value, findings, tally)

    def follow(self, play: Solution | SimplePlay, bets: Sequence[Bet]) -> Totals:
        tree = self._tree()
        if isinstance(play, SimplePlay):
            picks = tree.nearest_open(_simple_picks(self._staging.stages[0], play))
            return tree.follow(picks, self._ending(bets), no_value)
        assert isinstance(play, StagedSolution)
        return tree.follow(play.findings.picks, self._ending(bets), play.value)

    def count(self) -> Totals:
        every_deal = self._staging.stages[0].positions.rows.ways
        return self._ending(self._bets).totals({Node(0, ()): every_deal}, no_value)

    def read_back(self, totals: Totals, details: Any, value: Value) -> Solution:
        findings = Findings.from_json(self._game, details)
        return StagedSolution(totals, self._game, self._staging, value, findings, None)

    def way(self, bets: Sequence[Bet]) -> Way:
        return self._staging.way

    def name_hands(self, bets: Sequence[Bet], facts: Facts, hand: Hand) -> str | None:
        if tally := self._counted_tally(bets):
            return tally.hands_with(facts, hand)
        return None

    def _tree(self) -> Tree:
        return Tree(self._game, self._staging.stages, self._so_far)

    def _ending(self, bets: Sequence[Bet]) -> Ending:
        """The ending for some bets. Other pays leave it as it is, so it is filed by their names."""
        names = _names_of(bets)
        if names not in self._endings:
            self._endings[names] = self._plan_ending(bets)()
        return self._endings[names]

    def _counted_tally(self, bets: Sequence[Bet]) -> Tally | None:
        """The tally behind the ending for some bets, if it has one and is already counted."""
        ending = self._endings.get(_names_of(bets))
        if isinstance(ending, Tallied):
            return ending.tally
        return None


def _names_of(bets: Sequence[Bet]) -> tuple[str, ...]:
    return tuple(bet.name for bet in bets)


def _simple_picks(stage: Stage, play: SimplePlay) -> Array:
    """What a simple play would pick in each position of the only stage, if it were offered."""
    assert stage.decision
    stay = stage.decision.by_wager.index(play.stay)
    fold = stage.decision.by_wager.index(play.fold)
    if play.threshold is None:
        return np.full(len(stage.positions), stay)
    hand, least = play.threshold
    held, hand_of_position = distinct_neighbours(stage.positions.of(hand.takes))
    is_good_enough = grade(hand, held, [least]).fits[0]
    return np.where(is_good_enough[hand_of_position], stay, fold)
