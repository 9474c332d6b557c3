"""The chart of totals that is made from best play.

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
from certification.methods.card_by_card.allowed_moves import History, preference
from certification.methods.card_by_card.card_sets import NONE, CardSets
from certification.methods.card_by_card.graph import Graph
from certification.methods.card_by_card.play import BestPlay, MoveWorths, Worth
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


class _Hands(NamedTuple):
    """Some positions of one cell, against one set of shown cards."""

    best: BestPlay
    positions: Array
    # How often best play comes to each, in a unit that suits the worths of all shown cards.
    weights: Array
    worths: dict[Move, MoveWorths]


class Chart:
    """The chart, for all the cards that the dealer can show."""

    def __init__(self, plays: Sequence[BestPlay]) -> None:
        self._headings = Headings(plays[0].graph.sets)
        self._rows = {graph: self._rows_of(graph) for graph in {best.graph for best in plays}}
        common_scale = lcm(*(best.prices.scale for best in plays))
        self._reached: dict[Cell, list[_Hands]] = defaultdict(list)
        unreached: dict[Cell, list[_Hands]] = defaultdict(list)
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
        for cell, groups in self._reached.items():
            visits: dict[Move, Counter[tuple[int, ...]]] = defaultdict(Counter)
            for hands in groups:
                graph = hands.best.graph
                for place, move in _better_moves(hands, self._preferred[cell]):
                    ranks = graph.sets.ranks_in(graph.set_of[hands.positions[place]])
                    visits[move][ranks] += _visits(hands, [place])
            for move, by_ranks in visits.items():
                likeliest_first = [ranks for ranks, _ in by_ranks.most_common()]
                in_all = sum(_visits(hands, slice(None)) for hands in groups)
                share = Fraction(by_ranks.total(), in_all)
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
    orders: Array = np.zeros(len(graph.set_of), graph.sets.orders_type)
    np.add.at(orders, visited.positions, visited.orders)
    orders[[pair.position for pair in best.plan.pairs]] = 1
    return orders.astype(object)


def _hands(best: BestPlay, positions: Array, weights: Array | int) -> list[_Hands]:
    """Those of some positions that can be dealt and are played, if there are any."""
    numbers = best.graph.set_of[positions]
    all_weights = weights * best.shown.ways_to_deal(numbers)
    can_come = (all_weights != 0) & (best.shown.played_of_set[numbers] != 0)
    if not can_come.any():
        return []
    positions = positions[can_come]
    return [_Hands(best, positions, all_weights[can_come], best.worths_at(positions))]


def _better_moves(hands: _Hands, charted: Sequence[Move]) -> Iterator[tuple[int, Move]]:
    """The place of each hand whose best move is worth more than the chart's, with that move."""
    worth_by_chart: Array = np.zeros(len(hands.positions), object)
    for move in reversed(charted):
        if move in hands.worths:
            is_allowed, worth = hands.worths[move]
            worth_by_chart[is_allowed] = worth[is_allowed]
    can_gain = np.zeros(len(hands.positions), bool)
    for is_allowed, worth in hands.worths.values():
        can_gain |= is_allowed & (worth > worth_by_chart)
    for place in np.flatnonzero(can_gain).tolist():
        worth_of_moves = hands.best.worth_of_moves(hands.positions[place])
        yield place, max(worth_of_moves, key=worth_of_moves.__getitem__)


def _visits(hands: _Hands, places: list[int] | slice) -> int:
    played = hands.best.shown.played_of_set[hands.best.graph.set_of[hands.positions[places]]]
    return int((hands.weights[places] * played).sum() * hands.best.prices.scale)


def _best_first(groups: Sequence[_Hands]) -> list[Move]:
    def compare(first: Move, second: Move) -> int:
        gain: Worth = 0
        for hands in groups:
            if first in hands.worths and second in hands.worths:
                one, other = hands.worths[first], hands.worths[second]
                both = one.is_allowed & other.is_allowed
                gain += (hands.weights[both] * (other.worth[both] - one.worth[both])).sum()
        return int(gain > 0) - int(gain < 0)

    moves = {move for hands in groups for move in hands.worths}
    return sorted(sorted(moves, key=preference), key=cmp_to_key(compare))
