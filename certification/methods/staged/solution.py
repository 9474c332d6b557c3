"""Best play as the staged method finds it: a pick for each position of each stage."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from certification.counting.errors import TooLargeError
from certification.counting.facts import Totals, Value
from certification.counting.finder import Finder
from certification.counting.first_decision import FirstDecision
from certification.counting.positions import own_hand
from certification.counting.tally import Tally
from certification.methods.method import (
    Policy,
    RoundAtDecision,
    Solution,
    play_from_json,
    play_json,
)
from certification.methods.staged.solver import Picks
from certification.methods.staged.stages import Node, Staging
from rules.model.choices import Choice, Play
from rules.model.game import Game


class Findings(NamedTuple):
    """What solving found, besides the totals. It holds no cards, and so is small enough to keep."""

    # The choices that were made before the first stage.
    so_far: Play
    picks: Picks
    # The mean net of each first pick by position, times `divisor`. Empty where positions are many.
    first_worths: Mapping[int, Sequence[int]]
    divisor: int

    def as_json(self) -> dict[str, Any]:
        stored_picks = []
        for node, picks in self.picks.items():
            packed = b64encode(zlib.compress(picks.tobytes(), level=1)).decode()
            stored_picks.append([node.stage, play_json(node.play), packed])
        return {
            "so_far": play_json(self.so_far),
            "picks": stored_picks,
            "first_worths": list(self.first_worths.items()),
            "divisor": self.divisor,
        }

    @classmethod
    def from_json(cls, game: Game, stored: Mapping[str, Any]) -> "Findings":
        picks = {}
        for stage, play, packed in stored["picks"]:
            node = Node(stage, play_from_json(game, play))
            picks[node] = np.frombuffer(zlib.decompress(b64decode(packed)), np.int8)
        so_far = play_from_json(game, stored["so_far"])
        return cls(so_far, picks, dict(stored["first_worths"]), stored["divisor"])


class StagedSolution(Solution):
    """A staged method's solution. One from the cache lists the stages only if it has to."""

    def __init__(
        self,
        totals: Totals,
        game: Game,
        staging: Staging,
        value: Value,
        findings: Findings,
        tally: Tally | None,
    ) -> None:
        """`tally` is of the last stage, where the ending has one."""
        super().__init__(totals)
        self.value = value
        self.findings = findings
        self._game = game
        self._staging = staging
        self._tally = tally

    def policy(self) -> Policy:
        return _PickingPolicy(self._game, self._staging, self.findings.picks, self.value)

    def worth_of_choices(self, round: RoundAtDecision) -> dict[Choice, Fraction]:
        findings = self.findings
        if not findings.first_worths or not self._is_at_first_stage(round):
            raise TooLargeError(
                "From this position the rest of the round has too many deals to count, and the "
                "count of the whole game keeps the worth of each choice only for a first decision "
                "that has few positions."
            )
        row = self._first_row(round)
        worths = {}
        for pick, choice in enumerate(round.decision.by_wager):
            if pick in findings.first_worths:
                worths[choice] = Fraction(findings.first_worths[pick][row], findings.divisor)
        return worths

    def first_decision(self) -> FirstDecision | None:
        stage = self._staging.stages[0]
        if stage.decision is None:
            return None
        hand = own_hand(self._game, stage.positions)
        picks = self.findings.picks[Node(0, self.findings.so_far)]
        return FirstDecision(stage.positions, hand, stage.decision.by_wager, picks)

    def first_tally(self) -> Tally | None:
        if len(self._game.decisions) > 1:
            return None
        return self._tally

    def details(self) -> Any:
        return self.findings.as_json()

    def _is_at_first_stage(self, round: RoundAtDecision) -> bool:
        if round.made != self.findings.so_far:
            return False
        # The choices alone do not tell, since the first decision may not have come up.
        return round.decision == self._staging.stages[0].decision

    def _first_row(self, round: RoundAtDecision) -> int:
        positions = self._staging.stages[0].positions
        if len(positions) == 1:
            return 0
        return Finder(self._game, positions).row(round.cards)


class _PickingPolicy:
    """A policy that finds real cards among a stage's positions, and looks up the pick there."""

    def __init__(self, game: Game, staging: Staging, picks: Picks, value: Value) -> None:
        self._finders = [
            Finder(game, stage.positions) for stage in staging.stages if stage.decision
        ]
        self._picks = picks
        self._final_policy = staging.final_policy(value)

    def choose(self, round: RoundAtDecision) -> Choice:
        decision, made, cards = round.decision, round.made, round.cards
        if self._final_policy and decision.turn == len(self._finders):
            return self._final_policy(cards, made)
        row = self._finders[decision.turn].row(cards)
        pick = self._picks[Node(decision.turn, made)][row]
        return decision.by_wager[int(pick)]
