"""The two passes over every whole board: one finds what play is worth, and one counts deals."""

from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array, Draws
from certification.methods.compiled.board_parts import Layout, add_to_parts, sum_of_parts
from certification.methods.compiled.holdings import (
    END,
    LEVEL,
    NET,
    ONE,
    OTHER,
    PAIRS,
    SORTS,
    Tables,
    sweep_board,
)
from certification.methods.compiled.runner import kernel, unsigned


class Nodes(NamedTuple):
    """For each node: the board cards seen at its stage, where its rows begin, and its ends.

    An end is a way to finish the play. `nets[end, near, column]` has a column for each band and
    each of win, tie and loss, and `allowed[end, near]` says where that end is open.
    """

    seen: Array
    first_row: Array
    first_end: Array
    nets: Array
    allowed: Array


@kernel
def worth_piece(
    start: int, stop: int, sums: Array, boards: Draws, tables: Tables, layout: Layout, nodes: Nodes
) -> None:
    """Adds what each holding nets at best to the rows of each part of its board."""
    sort_of, pairs, counts, by_sorts = _scratch(tables, nodes)
    worth = np.empty(sums.shape[1], np.int64)
    for at in range(start, stop):
        board = boards.cards[at]
        found = sweep_board(board, tables, sort_of, pairs, counts)
        for node in range(len(nodes.seen)):
            _choose_ends(nodes, node, tables.near_of, pairs, found, counts)
            for pair in range(found):
                one, other = pairs[ONE, pair], pairs[OTHER, pair]
                by_sorts[one, other] = by_sorts[other, one] = pairs[NET, pair] * boards.ways[at]
            holding = 0
            for high, sort in enumerate(sort_of):
                for low in range(high):
                    worth[unsigned(holding + low)] = by_sorts[sort, sort_of[low]]
                holding += high
            add_to_parts(sums, nodes.first_row[node], nodes.seen[node], board, layout, worth)


@kernel
def totals_piece(
    start: int,
    stop: int,
    totals: Array,
    boards: Draws,
    tables: Tables,
    layout: Layout,
    nodes: Nodes,
    reach: Array,
) -> None:
    """Counts the deals of each end, near hand and column. `reach` is laid out as `sums` is."""
    sort_of, pairs, counts, by_sorts = _scratch(tables, nodes)
    ways = np.empty(reach.shape[1], np.uint8)
    for at in range(start, stop):
        board = boards.cards[at]
        found = sweep_board(board, tables, sort_of, pairs, counts)
        for node in range(len(nodes.seen)):
            sum_of_parts(reach, nodes.first_row[node], nodes.seen[node], board, layout, ways)
            for pair in range(found):
                one, other = pairs[ONE, pair], pairs[OTHER, pair]
                by_sorts[one, other] = by_sorts[other, one] = 0
            holding = 0
            for high, sort in enumerate(sort_of):
                for low in range(high):
                    by_sorts[sort_of[low], sort] += ways[unsigned(holding + low)]
                holding += high
            _choose_ends(nodes, node, tables.near_of, pairs, found, counts)
            for pair in range(found):
                one, other = pairs[ONE, pair], pairs[OTHER, pair]
                deals = by_sorts[one, other] + by_sorts[other, one] * (one != other)
                end, near = pairs[END, pair], tables.near_of[pairs[LEVEL, pair]]
                for column in range(counts.shape[1] if deals else 0):
                    totals[end, near, column] += deals * boards.ways[at] * counts[pair, column]


@kernel
def _scratch(tables: Tables, nodes: Nodes) -> tuple[Array, ...]:
    return (
        np.empty(len(tables.deck), np.uint8),
        np.empty((7, PAIRS), np.int64),
        np.empty((PAIRS, nodes.nets.shape[2]), np.int64),
        np.zeros((SORTS, SORTS), np.int64),
    )


@kernel
def _choose_ends(
    nodes: Nodes, node: int, near_of: Array, pairs: Array, found: int, counts: Array
) -> None:
    """Each pair's best end and its net. Of equals it is the first, which is the smaller wager."""
    nets, allowed = nodes.nets, nodes.allowed
    first, last = nodes.first_end[node], nodes.first_end[node + 1]
    for pair in range(found):
        best, most, near = -1, 0, unsigned(near_of[pairs[LEVEL, pair]])
        for end in range(first, last):
            net = 0
            for column in range(counts.shape[1]):
                net += nets[unsigned(end), near, column] * counts[pair, column]
            if allowed[end, near] and (best < 0 or net > most):
                best, most = end, net
        pairs[END, pair], pairs[NET, pair] = best, most
