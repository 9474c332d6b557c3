"""Finishes each line of play over every whole board, once to choose and once to count."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from certification.counting.card_rows import Array
from certification.counting.facts import Totals, Value
from certification.counting.positions import deal_count
from certification.methods.board.board_facts import BoardFacts, End, in_whole_numbers
from certification.methods.board.stages import BoardStage
from certification.methods.compiled.board_passes import Nodes, totals_piece, worth_piece
from certification.methods.compiled.holdings import Tables
from certification.methods.compiled.runner import in_pieces
from certification.methods.refusal import too_large
from certification.methods.staged.stages import Node, Worth
from rules.model.game import Game

_MOST_SUMS = 100_000_000


@dataclass(frozen=True)
class BoardEnding:
    game: Game
    stages: Sequence[BoardStage]
    facts: BoardFacts

    def worth(self, nodes: Sequence[Node], value: Value) -> Worth:
        boards, ends = self.stages[0].boards, {n: self.facts.ends(n.play, value) for n in nodes}
        scale = in_whole_numbers([end for each in ends.values() for end in each])[1]
        sure = {node: self.facts.sure_net(ends[node]) for node in nodes}
        swept = [node for node in nodes if sure[node] is None]
        worth = {
            node: self.stages[node.stage].possible * int(net * scale * self._endings(node))
            for node, net in sure.items()
            if net is not None
        }
        if swept:
            packed = self._packed({node: ends[node] for node in swept}, scale)
            sums = np.zeros((packed.first_row[-1], len(boards.holdings)), np.int64)
            sums = self._run(worth_piece, "Finding best play", sums, packed)
            for node, (start, stop) in zip(swept, pairwise(packed.first_row), strict=True):
                seen = self.stages[node.stage].seen
                orders = boards.shape.orders(seen, boards.shape.size)
                worth[node] = boards.evened(sums[start:stop], seen) * orders
        return Worth([worth[node] for node in nodes], scale)

    def totals(self, reach: Mapping[Node, Array], value: Value) -> Totals:
        shape, ends = (
            self.stages[0].boards.shape,
            {n: self.facts.ends(n.play, value) for n in reach},
        )
        flat = [(node, end) for node, each in ends.items() for end in each]
        packed = self._packed(ends, in_whole_numbers([end for _, end in flat])[1])
        ways = np.vstack([self.stages[n.stage].for_one_board(reach[n]) for n in reach])
        counts = np.zeros(packed.nets.shape, np.int64)
        counts = self._run(totals_piece, "Counting outcomes", counts, packed, ways)
        totals: Totals = Counter()
        for at, near, column in np.argwhere(counts).tolist():
            node, end = flat[at]
            orders = shape.orders(self.stages[node.stage].seen, shape.size)
            totals[end.play, self.facts.facts(near, column)] += orders * int(
                counts[at, near, column]
            )
        return totals

    def _endings(self, node: Node) -> int:
        shape, seen = self.stages[0].boards.shape, self.stages[node.stage].seen
        rest = [deal for deal in shape.board if deal.start >= seen]
        return deal_count(self.game, [*rest, shape.own], gone=seen + 2)

    def _packed(self, ends: Mapping[Node, list[End]], scale: int) -> Nodes:
        boards, flat = self.stages[0].boards, [end for each in ends.values() for end in each]
        seen = [self.stages[node.stage].seen for node in ends]
        first_row = np.cumsum([0, *map(boards.rows, seen)])
        nets = np.array([end.nets for end in flat]) * scale
        # No sum covers more than every ending of one holding, once for each swap of suits.
        most = abs(nets).max() * self._endings(Node(0, ())) * len(boards.classes.swaps)
        if most >= 2**63 or first_row[-1] * len(boards.holdings) > _MOST_SUMS:
            raise too_large(self.game)
        first_end = np.cumsum([0, *map(len, ends.values())])
        allowed = np.array([end.allowed for end in flat])
        return Nodes(np.array(seen), first_row, first_end, nets.astype(np.int64), allowed)

    def _run(self, function: Callable[..., None], label: str, sums: Array, *more: object) -> Array:
        boards, facts, strengths = self.stages[0].boards, self.facts, self.facts.strengths
        whole = boards.classes.examples[boards.shape.size]
        ranks = strengths.grow, strengths.plain, strengths.suited
        tables = Tables(
            boards.classes.deck, boards.shape.ranking.best_of, *ranks, facts.near_of, facts.band_of
        )
        shared = whole, tables, boards.layout, *more
        for other in in_pieces(function, boards.resources, label, len(whole.ways), sums, *shared)[
            1:
        ]:
            sums += other
        return sums
