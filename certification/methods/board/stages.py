"""The stages of a round with a board: the decisions that come before the board is whole."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import perm

import numpy as np

from certification.counting.card_rows import Array, CardRows, side_by_side
from certification.counting.positions import Positions
from certification.methods.board.boards import Boards
from certification.methods.board.wide_sums import bit_slices, joined
from certification.methods.compiled.board_parts import carry_rows_forward, sum_rows_back
from certification.methods.compiled.runner import call
from rules.model.steps import Decision


@dataclass(frozen=True)
class BoardStage:
    """A stage whose positions are every holding with every class of the board seen so far.

    An array over its positions is [class of board, holding], made flat. So that all rows are alike,
    a holding that shares a card with its board has a position too, with no ways to come about.
    """

    boards: Boards
    decision: Decision | None
    # The number of board cards that the player has seen.
    seen: int
    before: "BoardStage | None"

    @cached_property
    def possible(self) -> Array:
        """For each position, whether its holding and its board have no card in common."""
        deck_size = len(self.boards.classes.deck)
        is_free = np.ones((len(self._examples.ways), deck_size), dtype=bool)
        np.put_along_axis(is_free, self._examples.cards, False, axis=1)
        low, high = self.boards.holdings.T
        return np.ravel(is_free[:, low] & is_free[:, high])

    @cached_property
    def positions(self) -> Positions:
        """The board's cards appear as one deal, in whatever order they came."""
        shape = self.boards.shape
        deck = self.boards.classes.deck
        board, holding = side_by_side(deck[self._examples.cards], deck[self.boards.holdings])
        ways = self._class_sizes * self.possible * shape.orders(0, self.seen)
        deals = [shape.holding]
        if self.seen:
            deals.append(replace(shape.board[0], cards=self.seen))
        return Positions(tuple(deals), CardRows(np.hstack([holding, board]), ways))

    def for_one_board(self, arrivals: Array) -> Array:
        """The ways to come to each position on just one board of its class, as [class, holding].

        These count only the orders in which that board's cards can have come. A hand has seven
        cards at most, so a board has five, and their 120 orders fit in a byte.
        """
        ways = (arrivals // self._class_sizes).astype(np.uint8)
        return ways.reshape(-1, len(self.boards.holdings))

    def sum_back(self, worth: Array) -> Array:
        """For each position of the stage before, the sum of `worth` over all that can follow it."""
        assert self.before
        boards = self.boards
        new_cards = self.seen - self.before.seen
        most_terms = perm(len(boards.classes.deck), new_cards) * len(boards.classes.swaps)
        largest = max(int(worth.max()), -int(worth.min()))
        slices = bit_slices(largest, most_terms)
        if len(slices) == 1:
            return self._sum_back(worth.astype(np.int64, copy=False))
        parts = [((worth >> shift) & mask).astype(np.int64) for shift, mask in slices]
        return joined(slices, [self._sum_back(part) for part in parts])

    def _sum_back(self, worth: Array) -> Array:
        """As `sum_back`, for sums that fit in a kernel's integers."""
        assert self.before
        boards = self.boards
        seen_before = self.before.seen
        holding_count = len(boards.holdings)
        weighted = (worth * self._class_sizes * self.possible).reshape(-1, holding_count)
        sums = np.zeros((boards.class_count(seen_before), holding_count), np.int64)
        tables = boards.part_tables
        call(sum_rows_back, boards.resources, sums, seen_before, self._examples, tables, weighted)
        orders = boards.shape.orders(seen_before, self.seen)
        return boards.worth_by_position(sums, seen_before) * orders

    def carry_forward(self, arrivals: Array) -> Array:
        """The ways to come to each position, given those for the stage before."""
        assert self.before
        boards = self.boards
        seen_before = self.before.seen
        ways_before = self.before.for_one_board(arrivals)
        ways = np.empty((boards.class_count(self.seen), len(boards.holdings)), np.uint8)
        tables = boards.part_tables
        call(
            carry_rows_forward,
            boards.resources,
            ways_before,
            seen_before,
            self._examples,
            tables,
            ways,
        )
        orders = boards.shape.orders(seen_before, self.seen)
        return np.asarray(ways.ravel() * self.possible * self._class_sizes * orders)

    @property
    def _examples(self) -> CardRows:
        return self.boards.examples(self.seen)

    @cached_property
    def _class_sizes(self) -> Array:
        """For each position, the number of boards in its class."""
        return self._examples.ways.repeat(len(self.boards.holdings))
