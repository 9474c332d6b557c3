"""Finishes each line of play over every whole board, once to choose and once to count.

This module lays the work out as arrays, and reads the results. `compiled.board_passes` does it.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import TypeAlias

import numpy as np

from certification.counting.card_rows import Array, count_type
from certification.counting.facts import Totals, Value
from certification.counting.positions import deal_count
from certification.methods.board.board_facts import BoardFacts, Finish, common_scale
from certification.methods.board.boards import Boards
from certification.methods.board.shape import HOLDING_SIZE
from certification.methods.board.stages import BoardStage
from certification.methods.board.wide_sums import bit_slices, joined
from certification.methods.compiled.board_passes import NodeTables, totals_piece, worth_piece
from certification.methods.compiled.holdings import HandTables
from certification.methods.compiled.runner import in_pieces
from certification.methods.refusal import cannot_count
from certification.methods.staged.stages import Node, Worth
from rules.model.bets import Bet
from rules.model.game import Game

# The most positions, over all nodes, for which a pass keeps a sum.
_MOST_SUMS = 100_000_000
_INT64_LIMIT = 2**63

_FinishesByNode: TypeAlias = Mapping[Node, list[Finish]]


@dataclass(frozen=True)
class BoardEnding:
    """The rest of the board, the rival's holding, and any decision on the whole board."""

    game: Game
    # The bet that a refusal names.
    bet: Bet
    stages: Sequence[BoardStage]
    facts: BoardFacts

    def worth(self, nodes: Sequence[Node], value: Value) -> Worth:
        """For each node and position, the sum of the net over every ending, at best play."""
        finishes = {node: self.facts.finishes(node.play, value) for node in nodes}
        scale = common_scale(chain(*finishes.values()))
        worth: dict[Node, Array] = {}
        unsure = {}
        for node in nodes:
            sure_net = self.facts.sure_net(finishes[node])
            if sure_net is None:
                unsure[node] = finishes[node]
            else:
                stage = self.stages[node.stage]
                total = int(sure_net * scale * self._ending_count(stage))
                worth[node] = stage.possible.astype(count_type(abs(total))) * total
        if unsure:
            worth.update(self._worth_over_boards(unsure, scale))
        return Worth([worth[node] for node in nodes], scale)

    def totals(self, arrivals: Mapping[Node, Array], value: Value) -> Totals:
        """Every deal by its play and facts, given the ways to come to each node's positions."""
        finishes = {node: self.facts.finishes(node.play, value) for node in arrivals}
        tables = self._node_tables(finishes, common_scale(chain(*finishes.values())))
        ways = np.vstack(
            [self.stages[node.stage].for_one_board(arrivals[node]) for node in arrivals]
        )
        counts = np.zeros(tables.nets.shape, np.int64)
        self._run_pass(totals_piece, "Counting outcomes", counts, tables, ways)

        totals: Totals = Counter()
        for node, first_finish in zip(finishes, tables.first_finish, strict=False):
            orders = self._orders_to_come(self.stages[node.stage])
            for number, finish in enumerate(finishes[node], first_finish):
                for group, column in np.argwhere(counts[number]).tolist():
                    deals = orders * int(counts[number, group, column])
                    totals[finish.play, self.facts.facts(group, column)] += deals
        return totals

    @property
    def _boards(self) -> Boards:
        return self.stages[0].boards

    def _worth_over_boards(self, finishes: _FinishesByNode, scale: int) -> dict[Node, Array]:
        tables = self._node_tables(finishes, scale)
        boards = self._boards
        # No sum covers more than every ending of one holding, once for each swap of suits.
        most_terms = self._ending_count(self.stages[0]) * len(boards.classes.swaps)
        largest_on_a_board = int(abs(tables.nets).max()) * self._rival_count
        slices = bit_slices(largest_on_a_board, most_terms // self._rival_count)
        parts: dict[Node, list[Array]] = {node: [] for node in finishes}
        for bits in slices:
            sums = np.zeros((tables.first_row[-1], len(boards.holdings)), np.int64)
            self._run_pass(worth_piece, "Finding best play", sums, tables, *bits)
            for node, (start, stop) in zip(finishes, pairwise(tables.first_row), strict=True):
                stage = self.stages[node.stage]
                orders = self._orders_to_come(stage)
                parts[node].append(boards.worth_by_position(sums[start:stop], stage.seen) * orders)
        return {node: joined(slices, parts[node]) for node in finishes}

    @property
    def _rival_count(self) -> int:
        """The holdings that the rival can have, once the player's and the board are known."""
        shape = self._boards.shape
        return deal_count(self.game, [shape.holding], gone=shape.size + HOLDING_SIZE)

    def _orders_to_come(self, stage: BoardStage) -> int:
        """The number of deals that bring the same rest of the board, which a pass counts once."""
        shape = self._boards.shape
        return shape.orders(stage.seen, shape.size)

    def _ending_count(self, stage: BoardStage) -> int:
        """The ways to deal the rest of the board and the rival's holding, from one position."""
        shape = self._boards.shape
        rest_of_board = [deal for deal in shape.board if deal.start >= stage.seen]
        # The player's deal stands in for the rival's, which is of the same size.
        deals = [*rest_of_board, shape.holding]
        return deal_count(self.game, deals, gone=stage.seen + HOLDING_SIZE)

    def _node_tables(self, finishes: _FinishesByNode, scale: int) -> NodeTables:
        """The nodes as the kernels take them. It refuses any whose sums would not fit."""
        boards = self._boards
        seen = [self.stages[node.stage].seen for node in finishes]
        first_row = np.cumsum([0, *map(boards.class_count, seen)])
        first_finish = np.cumsum([0, *map(len, finishes.values())])
        every_finish = list(chain(*finishes.values()))
        nets = np.array([finish.whole_nets(scale) for finish in every_finish])
        allowed = np.array([finish.allowed for finish in every_finish])

        if first_row[-1] * len(boards.holdings) > _MOST_SUMS:
            raise cannot_count(
                self.bet, f"it has {len(finishes):,} lines of play on a shared board"
            )
        if abs(nets).max() * self._rival_count >= _INT64_LIMIT:
            raise cannot_count(
                self.bet,
                f"its pays are too large or too fine: in whole numbers, one is {abs(nets).max():,}",
            )
        return NodeTables(np.array(seen), first_row, first_finish, nets.astype(np.int64), allowed)

    def _run_pass(
        self, kernel: Callable[..., None], label: str, sums: Array, *more: object
    ) -> None:
        """Has a kernel add to `sums`, which start at zero, for every class of whole board."""
        boards = self._boards
        whole_boards = boards.examples(boards.shape.size)
        arguments = (whole_boards, self._hand_tables(), boards.part_tables, *more)
        board_count = len(whole_boards.ways)
        copies = in_pieces(kernel, boards.resources, label, board_count, sums, *arguments)
        # The first core worked on `sums` itself.
        for copy in copies[1:]:
            sums += copy

    def _hand_tables(self) -> HandTables:
        standings = self.facts.standings
        return HandTables(
            deck=self._boards.classes.deck,
            best_of=self._boards.shape.ranking.best_of,
            with_rank=standings.with_rank,
            unsuited=standings.unsuited,
            suited=standings.suited,
            group_of=self.facts.group_of,
            band_of=self.facts.band_of,
        )
