"""The stages of a round with a board: a row of every holding for each class of seen board."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from certification.counting.card_rows import Array, Draws, side_by_side
from certification.counting.positions import Positions
from certification.methods.board.boards import Boards
from certification.methods.compiled.board_parts import lift_rows, spread_rows
from certification.methods.compiled.runner import call
from rules.model.steps import Decision


@dataclass(frozen=True)
class BoardStage:
    """A holding that shares a card with its board has a place, and no ways to come about."""

    boards: Boards
    decision: Decision | None
    seen: int
    before: "BoardStage | None"

    @cached_property
    def _examples(self) -> Draws:
        return self.boards.classes.examples[self.seen]

    @cached_property
    def possible(self) -> Array:
        free = np.ones((len(self._examples.ways), len(self.boards.classes.deck)), dtype=bool)
        np.put_along_axis(free, self._examples.cards, False, axis=1)
        low, high = self.boards.holdings.T
        return np.ravel(free[:, low] & free[:, high])

    @cached_property
    def _weights(self) -> Array:
        return self._examples.ways.repeat(len(self.boards.holdings))

    @cached_property
    def positions(self) -> Positions:
        shape, deck = self.boards.shape, self.boards.classes.deck
        board, own = side_by_side(deck[self._examples.cards], deck[self.boards.holdings])
        ways = self._weights * self.possible * shape.orders(0, self.seen)
        deals = (shape.own, replace(shape.board[0], cards=self.seen))
        return Positions(deals[: 1 + bool(self.seen)], Draws(np.hstack([own, board]), ways))

    def for_one_board(self, reach: Array) -> Array:
        """The ways to come to a position, for one board of its class."""
        return (reach // self._weights).astype(np.uint8).reshape(-1, len(self.boards.holdings))

    def lift(self, worth: Array) -> Array:
        assert self.before
        boards, seen = self.boards, self.before.seen
        sums = np.zeros((boards.rows(seen), len(boards.holdings)), np.int64)
        weighted = (worth * self._weights * self.possible).reshape(-1, sums.shape[1])
        call(lift_rows, boards.resources, sums, seen, self._examples, boards.layout, weighted)
        return boards.evened(sums, seen) * boards.shape.orders(seen, self.seen)

    def spread(self, reach: Array) -> Array:
        assert self.before
        boards, seen, earlier = self.boards, self.before.seen, self.before.for_one_board(reach)
        ways = np.empty((boards.rows(self.seen), earlier.shape[1]), np.uint8)
        call(spread_rows, boards.resources, earlier, seen, self._examples, boards.layout, ways)
        orders = boards.shape.orders(seen, self.seen)
        return np.asarray(ways.ravel() * self.possible * self._weights * orders)
