"""The stages and the ending for two holdings that share a board. The count is compiled."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from certification.counting.facts import Value
from certification.counting.questions import Questions
from certification.methods.board.shape import BoardShape
from certification.methods.method import Way
from certification.methods.staged.stages import Ending, LastChooser, Staging
from certification.resources import Resources
from rules.model.bets import Bet
from rules.model.game import Game

if TYPE_CHECKING:
    from certification.methods.board.stages import BoardStage


class BoardStaging(Staging):
    """A stage for each decision that comes before the board is whole."""

    slow = True
    way = Way.SHARED_BOARD

    def __init__(
        self, game: Game, shape: BoardShape, bets: Sequence[Bet], resources: Resources
    ) -> None:
        """`bets` are those that the decisions are about."""
        self._game = game
        self._shape = shape
        self._bets = bets
        self._resources = resources

    @cached_property
    def stages(self) -> list["BoardStage"]:
        from certification.methods.board.boards import Boards
        from certification.methods.board.stages import BoardStage

        boards = Boards(self._game, self._shape, self._resources)
        stages: list[BoardStage] = []
        before = None
        for decision, seen in self._shape.staged:
            stage = BoardStage(boards, decision, seen, before)
            stages.append(stage)
            before = stage
        return stages

    @property
    def keeps_deals_apart(self) -> bool:
        """Whether the stages hold every decision, and know which deal brought each card.

        Only then can they be finished by an ending that is not the board's own.
        """
        most_seen = self._shape.staged[-1].seen
        return self._shape.last is None and most_seen <= self._shape.board[0].cards

    def questions(self, bets: Sequence[Bet]) -> Questions | None:
        """What the board's own ending must find out for some bets, or None if it cannot.

        The last decision is made as the deals are counted, so its bets are always counted too.
        """
        return self._shape.questions(self._game, [*self._bets, *bets])

    def ending(self, bet: Bet, questions: Questions) -> Ending:
        from certification.methods.board.board_facts import BoardFacts
        from certification.methods.board.ending import BoardEnding

        return BoardEnding(self._game, bet, self.stages, BoardFacts(self._shape, questions))

    def final_policy(self, value: Value) -> LastChooser | None:
        from certification.methods.board.board_facts import BoardFacts
        from certification.methods.board.final_policy import FinalPolicy

        questions = self.questions([])
        if self._shape.last is None or questions is None:
            return None
        return FinalPolicy(self._game, self._shape, BoardFacts(self._shape, questions), value)
