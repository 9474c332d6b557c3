"""Best play once the whole board is seen."""

import numpy as np

from certification.counting.card_rows import draw, stock_of
from certification.counting.facts import Value
from certification.counting.positions import row_of
from certification.methods.board.board_facts import BoardFacts, End, in_whole_numbers
from certification.methods.board.shape import BoardShape
from rules.equipment.cards import FULL_DECK, Cards
from rules.model.choices import Choice, Play
from rules.model.game import Game


class FinalPolicy:
    """Best play for one holding on a whole board, by ranking each holding that is left."""

    def __init__(self, game: Game, shape: BoardShape, facts: BoardFacts, value: Value) -> None:
        self._deals = (shape.own, *shape.board)
        self._facts = facts
        self._value = value
        self._holdings = draw(stock_of(game.shoe), 2).cards.astype(np.int64)
        self._ends: dict[Play, list[End]] = {}

    def __call__(self, cards: Cards, play: Play) -> Choice:
        facts, row = self._facts, row_of(self._deals, cards)
        gone = np.zeros(len(FULL_DECK), dtype=bool)
        gone[row] = True
        left = self._holdings[~(gone[self._holdings[:, 0]] | gone[self._holdings[:, 1]])]
        levels = facts.strengths.levels(row[2:], np.vstack([row[:2], left]))
        own, near, ends = levels[0], facts.near_of[levels[0]], self._whole_ends(play)
        columns = 3 * facts.band_of[levels[1:]] + 1 + np.sign(levels[1:] - own)
        counts = np.bincount(columns, minlength=ends[0].nets.shape[1])
        open_ends = (end for end in ends if end.allowed[near])
        return max(open_ends, key=lambda end: int(end.nets[near] @ counts)).play[-1]

    def _whole_ends(self, play: Play) -> list[End]:
        if play not in self._ends:
            self._ends[play] = in_whole_numbers(self._facts.ends(play, self._value))[0]
        return self._ends[play]
