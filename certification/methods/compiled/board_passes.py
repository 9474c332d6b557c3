"""The two passes over every class of whole board.

The first finds what each line of play is worth, and adds that up to the stage at which the line was
chosen. The solver then picks the best lines. The second counts the deals that follow those lines.

Both passes treat a board alike: they sort its cards into kinds, rank the pairs of kinds, count each
pair's rivals, and choose each pair's best finish. There are too many whole boards to keep any of
this, so the second pass works it out again, and comes to the same choices.

The words finish, group and band are defined in `board.board_facts`.
"""

from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array, CardRows
from certification.methods.compiled.board_parts import PartTables, add_to_parts, sum_of_parts
from certification.methods.compiled.compiling import helper, kernel, unsigned
from certification.methods.compiled.holdings import (
    HandTables,
    Kinds,
    Pairs,
    rank_pairs,
    sort_into_kinds,
)
from certification.methods.compiled.rivals import count_rivals

_NO_FINISH_YET = -1


class NodeTables(NamedTuple):
    """The lines of play that a pass follows, each of which is one of the solver's nodes.

    A node has a row of holdings for each class of the board as it was seen at the node's stage.
    The rows of all nodes lie in one array, and so do their finishes.
    """

    # [node]: the number of board cards seen at its stage.
    seen: Array
    # [node]: its first row and its first finish. One more at the end counts them all.
    first_row: Array
    first_finish: Array
    # [finish, group, result column]: the player's net, scaled to a whole number.
    nets: Array
    # [finish, group]: whether a player's hand of that group may take the finish.
    allowed: Array


class _Chosen(NamedTuple):
    """The best finish for each pair of kinds on one board. Each array is [pair]."""

    finishes: Array
    # The sum of that finish's net over every rival holding.
    nets: Array


@kernel
def worth_piece(
    start: int,
    stop: int,
    sums: Array,
    boards: CardRows,
    hands: HandTables,
    parts: PartTables,
    nodes: NodeTables,
    shift: int,
    mask: int,
) -> None:
    """Adds to `sums[row, holding]` what each holding nets at best, on some of the boards.

    Only the bits of each net that `shift` and `mask` pick out are added: see `board.wide_sums`.
    """
    worth = np.empty(sums.shape[1], np.int64)
    for number in range(start, stop):
        board = boards.cards[number]
        kinds = sort_into_kinds(board, hands)
        pairs = rank_pairs(board, hands, kinds)
        rivals = count_rivals(pairs, kinds.copies, hands.band_of)
        for node in range(len(nodes.seen)):
            chosen = _choose_finishes(nodes, node, pairs, hands.group_of, rivals)
            nets = chosen.nets
            for pair in range(len(nets)):
                nets[pair] = (nets[pair] >> shift) & mask
            _give_to_holdings(kinds, pairs, nets, boards.ways[number], worth)
            add_to_parts(sums[nodes.first_row[node] :], nodes.seen[node], board, parts, worth)


@kernel
def totals_piece(
    start: int,
    stop: int,
    totals: Array,
    boards: CardRows,
    hands: HandTables,
    parts: PartTables,
    nodes: NodeTables,
    arrivals: Array,
) -> None:
    """Adds to `totals[finish, group, result column]` the deals on some of the boards.

    `arrivals[row, holding]` is the number of ways in which play comes to that position and node.
    """
    ways = np.empty(arrivals.shape[1], np.uint8)
    for number in range(start, stop):
        board = boards.cards[number]
        kinds = sort_into_kinds(board, hands)
        pairs = rank_pairs(board, hands, kinds)
        rivals = count_rivals(pairs, kinds.copies, hands.band_of)
        for node in range(len(nodes.seen)):
            sum_of_parts(arrivals[nodes.first_row[node] :], nodes.seen[node], board, parts, ways)
            ways_by_pair = _gather_from_holdings(kinds, pairs, ways)
            chosen = _choose_finishes(nodes, node, pairs, hands.group_of, rivals)
            for pair in range(len(rivals)):
                deals = ways_by_pair[pair] * boards.ways[number]
                if deals == 0:
                    continue
                finish = chosen.finishes[pair]
                group = hands.group_of[pairs.standings[pair]]
                for column in range(rivals.shape[1]):
                    totals[finish, group, column] += deals * rivals[pair, column]


@helper
def _choose_finishes(
    nodes: NodeTables, node: int, pairs: Pairs, group_of: Array, rivals: Array
) -> _Chosen:
    """Each pair's best finish from a node. Of equals it is the first, which is the smaller wager.

    `rivals` is [pair, result column], the number of rival holdings.
    """
    nets = nodes.nets
    allowed = nodes.allowed
    start = unsigned(nodes.first_finish[node])
    stop = unsigned(nodes.first_finish[node + 1])
    chosen = _Chosen(np.empty(len(rivals), np.int64), np.empty(len(rivals), np.int64))
    for pair in range(len(rivals)):
        group = unsigned(group_of[pairs.standings[pair]])
        best_finish = _NO_FINISH_YET
        best_net = 0
        for finish in range(start, stop):
            if not allowed[finish, group]:
                continue
            net = 0
            for column in range(rivals.shape[1]):
                net += nets[finish, group, column] * rivals[pair, column]
            if best_finish == _NO_FINISH_YET or net > best_net:
                best_finish = finish
                best_net = net
        chosen.finishes[pair] = best_finish
        chosen.nets[pair] = best_net
    return chosen


@helper
def _give_to_holdings(kinds: Kinds, pairs: Pairs, nets: Array, weight: int, worth: Array) -> None:
    """Fills `worth[holding]` from `nets[pair]`, times a weight.

    A holding that shares a card with the board is of no pair, and gets 0.
    """
    by_kinds = np.zeros((len(kinds.ranks), len(kinds.ranks)), np.int64)
    for pair in range(len(nets)):
        by_kinds[pairs.one[pair], pairs.other[pair]] = nets[pair] * weight
        by_kinds[pairs.other[pair], pairs.one[pair]] = nets[pair] * weight
    kind_of = kinds.of_card
    # The holdings with the same higher card are numbered together, by their lower cards.
    first_holding = 0
    for high, high_kind in enumerate(kind_of):
        for low in range(high):
            worth[unsigned(first_holding + low)] = by_kinds[high_kind, kind_of[low]]
        first_holding += high


@helper
def _gather_from_holdings(kinds: Kinds, pairs: Pairs, ways: Array) -> Array:
    """For each pair, the sum of `ways[holding]` over its holdings."""
    # By the kind of the lower card, and then that of the higher.
    by_kinds = np.zeros((len(kinds.ranks), len(kinds.ranks)), np.int64)
    kind_of = kinds.of_card
    first_holding = 0
    for high, high_kind in enumerate(kind_of):
        for low in range(high):
            by_kinds[kind_of[low], high_kind] += ways[unsigned(first_holding + low)]
        first_holding += high
    by_pair = np.empty(len(pairs.one), np.int64)
    for pair in range(len(by_pair)):
        one = pairs.one[pair]
        other = pairs.other[pair]
        by_pair[pair] = by_kinds[one, other]
        if one != other:
            by_pair[pair] += by_kinds[other, one]
    return by_pair
