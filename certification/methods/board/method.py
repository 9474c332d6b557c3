"""The method for two holdings that share a board."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from certification.counting.facts import Value
from certification.methods.board.board_facts import BoardFacts
from certification.methods.board.final_policy import FinalPolicy
from certification.methods.board.shape import BoardShape
from certification.methods.refusal import too_large
from certification.methods.staged.listed import tallied
from certification.methods.staged.stages import Ending, Method
from certification.resources import Resources
from rules.equipment.cards import Cards
from rules.model.bets import Bet
from rules.model.choices import Choice, Play
from rules.model.game import Game

if TYPE_CHECKING:
    from certification.methods.board.stages import BoardStage


class BoardMethod(Method):
    slow = True

    def __init__(
        self, game: Game, shape: BoardShape, bets: Sequence[Bet], effort: int, resources: Resources
    ) -> None:
        self._game = game
        self._shape = shape
        self._bets = bets
        self._effort = effort
        self._resources = resources

    @cached_property
    def stages(self) -> list["BoardStage"]:
        from certification.methods.board.boards import Boards
        from certification.methods.board.stages import BoardStage

        boards, stages = Boards(self._game, self._shape, self._resources), list[BoardStage]()
        for decision, seen in self._shape.staged:
            stages.append(BoardStage(boards, decision, seen, stages[-1] if stages else None))
        return stages

    def ending(self, bets: Sequence[Bet]) -> Ending:
        """The last decision is made as the deals are counted, so its own bet is counted too."""
        from certification.methods.board.ending import BoardEnding

        if questions := self._shape.questions(self._game, [*self._bets, *bets]):
            return BoardEnding(self._game, self.stages, BoardFacts(self._shape, questions))
        if self._shape.last or self._shape.staged[-1][1] > self._shape.board[0].cards:
            raise too_large(self._game)
        return tallied(self._game, self.stages, bets, self._effort, self._resources)

    def final_policy(self, value: Value) -> Callable[[Cards, Play], Choice] | None:
        questions = self._shape.last and self._shape.questions(self._game, self._bets)
        if not questions:
            return None
        return FinalPolicy(self._game, self._shape, BoardFacts(self._shape, questions), value)
