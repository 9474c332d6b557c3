"""The chart of totals that comes nearest to best play.

A cell holds all the hands of one hard total, soft total or pair. Of two moves it prefers the one
that gains more, over the hands of that cell which could make either, each as often as best play
comes to it. A split hand is played by the same chart, unless its stake is free.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cmp_to_key
from math import lcm
from typing import NamedTuple

import numpy as np

from certification.counting.by_totals import Cell, Departure, Heading, HeadingKind
from certification.counting.card_rows import Array
from certification.methods.card_by_card.card_sets import NONE, CardSets
from certification.methods.card_by_card.graph import Graph, History, preference
from certification.methods.card_by_card.play import BestPlay, Worth
from certification.methods.card_by_card.splits import SplitHand
from certification.methods.card_by_card.terms import Plan, after_split, joined_hands, unsplit, walk
from rules.model.choices import Play
from rules.model.moves import Move, moves_in
from rules.rankings.values import Count


class Headings:
    """The row or the column of a chart that each set belongs to."""

    def __init__(self, sets: CardSets) -> None:
        self._sets = sets
        counts = sets.totals().counts
        self._points: list[int] = counts[Count.POINTS].tolist()
        self._is_soft: list[bool] = (counts[Count.SOFT] >= 0).tolist()
        self._is_pair = ((sets.sizes == 2) & (sets.counts.max(axis=1) == 2)).tolist()

    def of_player(self, number: int) -> Heading:
        if self._is_pair[number]:
            return Heading(HeadingKind.PAIR, self._sets.ranks_in(number)[0])
        return self._by_total(number)

    def of_dealer(self, number: int) -> Heading:
        ranks = self._sets.ranks_in(number)
        if not ranks:
            return Heading(HeadingKind.NO_CARDS, 0)
        if len(ranks) == 1:
            return Heading(HeadingKind.ONE_CARD, ranks[0])
        return self._by_total(number)

    def _by_total(self, number: int) -> Heading:
        kind = HeadingKind.SOFT if self._is_soft[number] else HeadingKind.HARD
        return Heading(kind, self._points[number])


class _Row(NamedTuple):
    """The hands of one row, in the chart for those that have made some moves."""

    after: Play
    hand: Heading


class _Hand(NamedTuple):
    """One position of a cell, against one set of shown cards."""

    best: BestPlay
    position: int
    # How often best play comes there, in a unit that suits the worths of all shown cards.
    weight: int
    worth: dict[Move, Worth]


class Chart:
    """The chart, for all the cards that the dealer can show."""

    def __init__(self, plays: Sequence[BestPlay]) -> None:
        self._headings = Headings(plays[0].graph.sets)
        self._rows = {graph: self._rows_of(graph) for graph in {best.graph for best in plays}}
        common_scale = lcm(*(best.prices.scale for best in plays))
        self._reached: dict[Cell, list[_Hand]] = defaultdict(list)
        unreached: dict[Cell, list[_Hand]] = defaultdict(list)
        for best in plays:
            dealer = self._headings.of_dealer(best.shown.number)
            orders = _orders_under_best_play(best)
            unit = best.shown.ways * common_scale // best.prices.scale
            for row, positions in self._rows[best.graph].items():
                cell = Cell(*row, dealer)
                if orders[positions].any():
                    reached = positions[orders[positions] != 0]
                    self._reached[cell] += _hands(best, reached, unit * orders[reached])
                else:
                    # Such a row is judged by its shortest hands.
                    sizes = best.graph.sets.sizes[best.graph.set_of[positions]]
                    unreached[cell] += _hands(best, positions[sizes == sizes.min()], unit)
        self._preferred: dict[Cell, list[Move]] = {}
        for cell in {**self._reached, **unreached}:
            if hands := self._reached[cell] or unreached[cell]:
                self._preferred[cell] = _best_first(hands)

    def cells(self) -> dict[Cell, tuple[Move, ...]]:
        """Each cell's moves, down to the first that only stands or only takes a card."""
        cells = {}
        for cell, moves in self._preferred.items():
            needed: list[Move] = []
            for move in moves:
                needed.append(move)
                if not move.wager and not move.gives_up:
                    break
            cells[cell] = tuple(needed)
        return cells

    def plan(self, best: BestPlay) -> Plan:
        """The chart as a way to play against one set of shown cards."""
        graph = best.graph
        dealer = self._headings.of_dealer(best.shown.number)
        edges = best.plan.edges.copy()
        for row, positions in self._rows[graph].items():
            for move in reversed(self._preferred.get(Cell(*row, dealer), [])):
                if not move.splits and move in graph.moves:
                    its_edges = graph.edge_of[positions, graph.moves.index(move)]
                    is_allowed = its_edges != NONE
                    edges[positions[is_allowed]] = its_edges[is_allowed]
        pairs = []
        for pair in graph.pairs:
            cell = Cell((), self._headings.of_player(graph.set_of[pair.position]), dealer)
            if self._preferred.get(cell, [])[:1] == [pair.move]:
                pairs.append(pair)
        return Plan(edges, pairs)

    def departures(self) -> Iterator[Departure]:
        for cell, hands in self._reached.items():
            visits: dict[Move, Counter[tuple[int, ...]]] = defaultdict(Counter)
            for hand in hands:
                charted = next(move for move in self._preferred[cell] if move in hand.worth)
                move = max(hand.worth, key=hand.worth.__getitem__)
                if hand.worth[move] > hand.worth[charted]:
                    graph = hand.best.graph
                    visits[move][graph.sets.ranks_in(graph.set_of[hand.position])] += _visits(hand)
            for move, by_ranks in visits.items():
                likeliest_first = [ranks for ranks, _ in by_ranks.most_common()]
                share = Fraction(by_ranks.total(), sum(map(_visits, hands)))
                yield Departure(cell, move, tuple(sorted(likeliest_first, key=len)), share)

    def _rows_of(self, graph: Graph) -> dict[_Row, Array]:
        """The positions of each row, of all those at which there is a choice."""
        has_a_choice = graph.is_open.copy()
        has_a_choice[[pair.position for pair in graph.pairs]] = True
        rows: dict[_Row, Array] = {}
        for number, history in enumerate(graph.histories):
            by_heading: dict[Heading, list[int]] = defaultdict(list)
            positions = np.flatnonzero(has_a_choice & (graph.history_of == number))
            numbers = graph.set_of[positions].tolist()
            for position, held in zip(positions.tolist(), numbers, strict=True):
                by_heading[self._headings.of_player(held)].append(position)
            for heading, its_own in by_heading.items():
                row = _Row(_moves_that_need_a_chart(history), heading)
                rows[row] = np.array([*rows.get(row, []), *its_own])
        return rows


def _moves_that_need_a_chart(history: History) -> Play:
    moves = moves_in(history.lasting_moves)
    return tuple(move for move in moves if move.is_free or not move.splits)


def _orders_under_best_play(best: BestPlay) -> Array:
    """[position]: the orders of its cards in which it comes, unsplit or with a free stake."""
    graph = best.graph
    starts = [unsplit(graph, best.plan)]
    for pair in best.plan.pairs:
        if pair.move.is_free:
            starts.append(after_split(pair, SplitHand(is_first=False, is_unpaired=False), group=0))
    visited = walk(graph, best.plan.edges, joined_hands(starts))
    orders: Array = np.zeros(len(graph.set_of), np.int64)
    np.add.at(orders, visited.positions, visited.orders)
    orders[[pair.position for pair in best.plan.pairs]] = 1
    return orders.astype(object)


def _hands(best: BestPlay, positions: Array, weights: Array | int) -> list[_Hand]:
    """Those of some positions that can be dealt and are played, with their worths."""
    numbers = best.graph.set_of[positions]
    weights = weights * best.shown.ways_to_deal(numbers)
    hands = []
    for position, number, weight in zip(positions.tolist(), numbers, weights, strict=True):
        if weight and best.shown.played_of_set[number]:
            hands.append(_Hand(best, position, weight, best.worth_of_moves(position)))
    return hands


def _visits(hand: _Hand) -> int:
    number = hand.best.graph.set_of[hand.position]
    return int(hand.weight * hand.best.prices.scale * hand.best.shown.played_of_set[number])


def _best_first(hands: Sequence[_Hand]) -> list[Move]:
    def compare(first: Move, second: Move) -> int:
        gain: Worth = 0
        for hand in hands:
            if first in hand.worth and second in hand.worth:
                gain += hand.weight * (hand.worth[second] - hand.worth[first])
        return (gain > 0) - (gain < 0)

    moves = {move for hand in hands for move in hand.worth}
    return sorted(sorted(moves, key=preference), key=cmp_to_key(compare))
