"""Best play against one set of shown cards, and the count of every hand under any play.

Nothing is conditioned on the peek. A hand that is played counts for nothing in the sequences where
the peek would have stopped it, and those sequences are counted once, with the hand as dealt.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, TypeAlias

import numpy as np

from certification.counting.card_rows import Array
from certification.methods.card_by_card import splits
from certification.methods.card_by_card.card_sets import NONE
from certification.methods.card_by_card.graph import Graph, Pair, preference
from certification.methods.card_by_card.prices import Prices
from certification.methods.card_by_card.sequences import add_up_by_key, orders_of, ways_to_deal
from certification.methods.card_by_card.shown import ShownCards
from rules.model.moves import Move

# A net, times the prices' scale, summed over every way to finish a sequence. That of a split is a
# fraction, since it is whole only when summed over the ways to deal the pair too.
Worth: TypeAlias = int | Fraction


class Plan(NamedTuple):
    """A way to play every hand."""

    # [position]: the edge that is taken, or NONE where it is settled.
    edges: Array
    # The pairs that are split, and split again whenever they can be.
    pairs: Sequence[Pair]


class Hands(NamedTuple):
    """Some hands on their way through the graph. Each array has an entry for each."""

    # A number by which they are counted apart.
    groups: Array
    positions: Array
    # The number of orders of its cards in which a hand comes there.
    orders: Array

    def where(self, wanted: Array) -> "Hands":
        return Hands(self.groups[wanted], self.positions[wanted], self.orders[wanted])


def joined(parts: Sequence[Hands]) -> Hands:
    return Hands(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))


def walk(graph: Graph, edges: Array, hands: Hands) -> Hands:
    """Every position that some hands pass through or end at, when each takes these edges."""
    visited = [hands]
    while len((hands := hands.where(graph.is_open[hands.positions])).positions):
        targets = graph.targets[edges[hands.positions]]
        rows, columns = np.nonzero(targets != NONE)
        keys = hands.groups[rows] * len(edges) + targets[rows, columns]
        keys, orders = add_up_by_key(keys, hands.orders[rows])
        hands = Hands(*np.divmod(keys, len(edges)), orders)
        visited.append(hands)
    return joined(visited)


def as_dealt(graph: Graph, positions: Array) -> Hands:
    """Hands that start at some positions, in every order of their cards, as one group."""
    orders = [orders_of(counts) for counts in graph.sets.counts[graph.set_of[positions]]]
    return Hands(np.zeros(len(positions), np.int64), positions, np.array(orders, np.int64))


def after_split(pair: Pair, hand: splits.SplitHand, group: int) -> Hands:
    """One hand of a split, with each second card that it can have."""
    positions = pair.kept if hand.is_first else pair.new
    can_come = positions != NONE
    if hand.is_unpaired:
        can_come[pair.kind] = False
    count = int(can_come.sum())
    return Hands(np.full(count, group), positions[can_come], np.ones(count, np.int64))


def alike_hand(pair: Pair, hand: splits.SplitHand) -> splits.SplitHand:
    """Unless the later stakes are free, the first hand is like any other."""
    return hand._replace(is_first=hand.is_first and pair.move.is_free)


class Counted(NamedTuple):
    """The number of hands, over all sequences, for each ending and each result of the dealer's."""

    endings: Array
    # [place in `endings`, result]
    hands: Array


class BestPlay:
    """Best play against one set of shown cards."""

    def __init__(self, shown: ShownCards, prices: Prices) -> None:
        self.shown = shown
        self.prices = prices
        self.endings = prices.endings
        self.graph = graph = prices.endings.graph
        # [edge]: the net, summed over every way to finish the sequence.
        self._worth_of_edge: Array = np.zeros(len(graph.sources), dtype=object)
        edges = self._choose_edges()

        self._counted_splits = self.count_splits(edges, graph.pairs)
        # By the position of each pair that can be dealt.
        self._splits: dict[int, tuple[Move, Fraction]] = {}
        for pair in graph.pairs:
            if ways := shown.ways_to_deal(graph.set_of[[pair.position]])[0]:
                counted = self._counted_splits[pair.kind]
                net = (counted.hands * prices.nets[counted.endings]).sum()
                self._splits[pair.position] = pair.move, Fraction(net, ways)
        self.plan = Plan(edges, [pair for pair in graph.pairs if self._is_best_to_split(pair)])

    def worth_of_moves(self, position: int) -> dict[Move, Worth]:
        """The worth of each move at a position, with best play after it. The preferred first."""
        worth: dict[Move, Worth] = {}
        for move, edge in self.graph.edges_at(position).items():
            worth[move] = self._worth_of_edge[edge]
        stand = self.graph.shape.turn.stand
        if stand and not worth:
            worth[stand] = self._worth_of_settled(np.array([position]))[0]
        if position in self._splits:
            move, split_worth = self._splits[position]
            worth[move] = split_worth
            return {move: worth[move] for move in sorted(worth, key=preference)}
        return worth

    def _is_best_to_split(self, pair: Pair) -> bool:
        if pair.position not in self._splits:
            return False
        worth = self.worth_of_moves(pair.position)
        return max(worth, key=worth.__getitem__) is pair.move

    def _worth_of_settled(self, positions: Array) -> Array:
        graph, shown = self.graph, self.shown
        endings, numbers = self.endings.of_position[positions], graph.set_of[positions]
        stands = self.endings.turns_on_dealer[endings]
        worth: Array = np.zeros(len(positions), dtype=object)
        worth[~stands] = (
            self.prices.nets[endings[~stands], 0] * shown.played_of_set[numbers[~stands]]
        )
        # One set comes in several positions, which differ in how it was reached.
        distinct, place = np.unique(numbers[stands], return_inverse=True)
        results = shown.results(graph.sets.counts[distinct])
        worth[stands] = (self.prices.nets[endings[stands]] * results[place]).sum(axis=1)
        return worth

    def _choose_edges(self) -> Array:
        """Works from the longest hands to the shortest, so that all that follows is known."""
        graph = self.graph
        settled = np.flatnonzero(~graph.is_open)
        worth_of_position: Array = np.zeros(len(graph.set_of), dtype=object)
        worth_of_position[settled] = self._worth_of_settled(settled)
        left = np.maximum(self.shown.stock - graph.sets.counts[graph.set_of[graph.sources]], 0)
        edges = np.full(len(graph.set_of), NONE)
        for move, layer in reversed(graph.layers):
            sources, targets = graph.sources[layer], graph.targets[layer]
            if move.takes_a_card:
                # Where a target is NONE, no such card is left.
                worth = (left[layer] * worth_of_position[targets]).sum(axis=1)
            else:
                worth = worth_of_position[targets[:, 0]]
            self._worth_of_edge[layer] = worth
            # A move that is preferred comes later here, and so wins a tie.
            is_best = (edges[sources] == NONE) | (worth >= worth_of_position[sources])
            worth_of_position[sources[is_best]] = worth[is_best]
            edges[sources[is_best]] = layer.start + np.flatnonzero(is_best)
        return edges

    # Counting.

    def count_splits(self, edges: Array, pairs: Sequence[Pair]) -> dict[int, Counted]:
        """By the kind of each pair, the hands that come of splitting it."""
        if not pairs:
            return {}
        starts: list[Hands] = []
        # For each start, the place of its pair and its weights.
        weights: list[tuple[int, Counter[int]]] = []
        for place, pair in enumerate(pairs):
            by_hand: dict[splits.SplitHand, Counter[int]] = {}
            for (hand,), counts in splits.weights(pair.most_hands, 1).items():
                by_hand.setdefault(alike_hand(pair, hand), Counter()).update(counts)
            for hand, counts in by_hand.items():
                starts.append(after_split(pair, hand, group=len(weights)))
                weights.append((place, counts))
        ends = self._settled_among(walk(self.graph, edges, joined(starts)))
        parts, more_keys = [], []
        for group, (place, counts) in enumerate(weights):
            own = ends.where(ends.groups == group)
            unit = self.graph.sets.kinds.units[pairs[place].kind]
            for more, weight in counts.items():
                parts.append(
                    Hands(np.full_like(own.groups, place), own.positions, own.orders * weight)
                )
                # The other card of the pair is always out.
                more_keys.append(np.full_like(own.groups, (1 + more) * unit))
        counted = self._count(joined(parts), np.concatenate(more_keys), len(pairs))
        return {pair.kind: its_own for pair, its_own in zip(pairs, counted, strict=True)}

    def _settled_among(self, hands: Hands) -> Hands:
        return hands.where(~self.graph.is_open[hands.positions])

    def _count(self, hands: Hands, more_keys: Array, group_count: int) -> list[Counted]:
        """Counts settled hands by group. `more_keys` are the other cards that are out for each."""
        graph, shown = self.graph, self.shown
        ending_count = len(self.endings.all)
        gone_keys = graph.sets.keys[graph.set_of[hands.positions]] + more_keys
        shoes, shoe_of = np.unique(gone_keys, return_inverse=True)
        cells = hands.groups * ending_count + self.endings.of_position[hands.positions]
        terms, orders = add_up_by_key(cells * len(shoes) + shoe_of, hands.orders)
        cells, shoe_of = np.divmod(terms[orders != 0], len(shoes))
        gone = graph.sets.kinds.counts_in(shoes)
        ways = orders[orders != 0] * ways_to_deal(shown.stock, gone)[shoe_of]

        counts: Array = np.zeros((group_count * ending_count, len(self.endings.results)), object)
        stands = self.endings.turns_on_dealer[cells % ending_count]
        used, place = np.unique(shoe_of[stands], return_inverse=True)
        by_result = ways[stands, None] * shown.results(gone[used])[place]
        rows, sums = add_up_by_key(cells[stands], by_result)
        counts[rows] = sums
        used, place = np.unique(shoe_of[~stands], return_inverse=True)
        rows, sums = add_up_by_key(cells[~stands], ways[~stands] * shown.played(gone[used])[place])
        counts[rows, 0] = sums

        counted = []
        for of_group in counts.reshape(group_count, ending_count, -1):
            endings = np.flatnonzero((of_group != 0).any(axis=1))
            counted.append(Counted(endings, of_group[endings]))
        return counted

    def count(self, plan: Plan) -> Array:
        """[ending, result]: the hands that are played under a plan, over all sequences."""
        graph = self.graph
        unsplit = np.setdiff1d(graph.starts, [pair.position for pair in plan.pairs])
        ends = self._settled_among(walk(graph, plan.edges, as_dealt(graph, unsplit)))
        parts = self._count(ends, np.zeros_like(ends.groups), 1)
        if plan is self.plan:
            parts += [self._counted_splits[pair.kind] for pair in plan.pairs]
        else:
            parts += self.count_splits(plan.edges, plan.pairs).values()
        hands: Array = np.zeros((len(self.endings.all), len(self.endings.results)), object)
        for part in parts:
            hands[part.endings] += part.hands
        return np.asarray(hands * self.shown.ways)

    def count_peeked(self) -> Array:
        """[ending, result that a peek finds]: the hands that are not played."""
        graph, shown = self.graph, self.shown
        dealt = as_dealt(graph, graph.unplayed)
        numbers = graph.set_of[dealt.positions]
        ways = shown.ways * (dealt.orders * shown.ways_to_deal(numbers))
        by_result = ways[:, None] * shown.peeked(graph.sets.counts[numbers])
        hands: Array = np.zeros((len(self.endings.all), by_result.shape[1]), object)
        np.add.at(hands, self.endings.of_position[dealt.positions], by_result)
        return hands
