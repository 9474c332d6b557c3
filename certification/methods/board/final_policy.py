"""Best play at a decision on the whole board, worked out for one real table at a time."""

import numpy as np

from certification.counting.card_rows import CARD_COUNT, Array, draw, stock_of
from certification.counting.facts import Value
from certification.counting.positions import row_of
from certification.methods.board.board_facts import BoardFacts, Finish, common_scale
from certification.methods.board.shape import HOLDING_SIZE, BoardShape
from certification.methods.compiled.results import TIE, result_column
from rules.equipment.cards import Cards
from rules.model.choices import Choice, Play
from rules.model.game import Game


class FinalPolicy:
    """A function from the cards and the play so far to the best choice at the last decision.

    There are too many such positions to keep a choice for each. So it ranks every holding that the
    rival could have, and comes to the choice that the compiled passes made.
    """

    def __init__(self, game: Game, shape: BoardShape, facts: BoardFacts, value: Value) -> None:
        self._deals = (shape.holding, *shape.board)
        self._facts = facts
        self._value = value
        self._holdings = draw(stock_of(game.shoe), HOLDING_SIZE).cards.astype(np.int64)
        self._finishes: dict[Play, list[Finish]] = {}

    def __call__(self, cards: Cards, play: Play) -> Choice:
        seen = row_of(self._deals, cards)
        holding = seen[:HOLDING_SIZE]
        board = seen[HOLDING_SIZE:]
        holdings = np.vstack([holding, self._holdings_without(seen)])
        standings = self._facts.standings.on_board(board, holdings)
        group = self._facts.group_of[standings[0]]
        rivals = self._count_rivals(standings[0], standings[1:])

        def total_net(finish: Finish) -> int:
            return int(finish.nets[group] @ rivals)

        allowed = [finish for finish in self._whole_finishes(play) if finish.allowed[group]]
        # Of equals this is the first, which is the smaller wager.
        best = max(allowed, key=total_net)
        return best.play[-1]

    def _holdings_without(self, cards: list[int]) -> Array:
        is_gone = np.zeros(CARD_COUNT, dtype=bool)
        is_gone[cards] = True
        one, other = self._holdings.T
        holdings: Array = self._holdings[~(is_gone[one] | is_gone[other])]
        return holdings

    def _count_rivals(self, standing: int, rival_standings: Array) -> Array:
        """The number of rival holdings in each result column."""
        # A weaker rival makes a WIN, which is one below a TIE, and a stronger a LOSS, one above.
        results: Array = TIE + np.sign(rival_standings - standing)
        columns = result_column(self._facts.band_of[rival_standings], results)
        return np.bincount(columns, minlength=self._facts.column_count)

    def _whole_finishes(self, play: Play) -> list[Finish]:
        """The finishes of a line of play, with nets in whole numbers, which are quicker to add."""
        if play not in self._finishes:
            finishes = self._facts.finishes(play, self._value)
            scale = common_scale(finishes)
            self._finishes[play] = [
                finish._replace(nets=finish.whole_nets(scale)) for finish in finishes
            ]
        return self._finishes[play]
