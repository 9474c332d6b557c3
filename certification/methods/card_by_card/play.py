"""Best play against one set of shown cards, and the count of every hand under any play.

Nothing is conditioned on the peek. A hand that is played counts for nothing in the sequences where
the peek would have stopped it, and those sequences are counted once, with the hand as dealt.
"""

from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, TypeAlias

import numpy as np

from certification.counting.card_rows import Array
from certification.methods.card_by_card.allowed_moves import preference
from certification.methods.card_by_card.card_sets import NONE
from certification.methods.card_by_card.graph import Pair
from certification.methods.card_by_card.prices import Prices
from certification.methods.card_by_card.sequences import add_up_by_key, ways_to_deal
from certification.methods.card_by_card.shown import ShownCards
from certification.methods.card_by_card.terms import (
    Plan,
    Terms,
    as_dealt,
    joined_terms,
    split_terms,
    unsplit_terms,
)
from rules.model.moves import Move

# A net, times the prices' scale, summed over every way to finish a sequence. That of a split is a
# fraction, since it is whole only when summed over the ways to deal the pair too.
Worth: TypeAlias = int | Fraction


class MoveWorths(NamedTuple):
    """One move at some positions. Each array has an entry for each."""

    is_allowed: Array
    # It means nothing where the move is not allowed.
    worth: Array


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

        every_split = split_terms(graph, Plan(edges, graph.pairs))
        self._hands_of_splits = self._count(every_split, groups=len(graph.pairs))
        # By the position of each pair that can be dealt.
        self._splits: dict[int, tuple[Move, Fraction]] = {}
        for pair, hands in zip(graph.pairs, self._hands_of_splits, strict=True):
            if ways := shown.ways_to_deal(graph.set_of[[pair.position]])[0]:
                self._splits[pair.position] = pair.move, Fraction((hands * prices.nets).sum(), ways)
        self.plan = Plan(edges, [pair for pair in graph.pairs if self._is_best_to_split(pair)])

    def worths_at(self, positions: Array) -> dict[Move, MoveWorths]:
        """Each move's worth at some positions, with best play after it. The preferred first."""
        graph = self.graph
        worths = {}
        for move, edges in zip(graph.moves, graph.edge_of[positions].T, strict=True):
            if (edges != NONE).any():
                worths[move] = MoveWorths(edges != NONE, self._worth_of_edge[edges])

        def allow(move: Move, place: int, worth: Worth) -> None:
            if move not in worths:
                nowhere = np.zeros(len(positions), bool)
                worths[move] = MoveWorths(nowhere, np.zeros(len(positions), object))
            worths[move].is_allowed[place] = True
            worths[move].worth[place] = worth

        # Neither a split, nor standing where the only other move is a split, has an edge.
        stand = graph.shape.turn.stand
        for place in np.flatnonzero(graph.sets.sizes[graph.set_of[positions]] == 2).tolist():
            position = positions[place]
            if stand and not graph.is_open[position] and graph.allows(position, stand):
                allow(stand, place, self._worth_of_settled(positions[[place]])[0])
            if position in self._splits:
                move, worth = self._splits[position]
                allow(move, place, worth)
        return {move: worths[move] for move in sorted(worths, key=preference)}

    def worth_of_moves(self, position: int) -> dict[Move, Worth]:
        """As `worths_at`, for one position."""
        worths = self.worths_at(np.array([position]))
        return {move: of_move.worth[0] for move, of_move in worths.items()}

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

    # Counting. Each count is of hands, over all the sequences that start with the shown cards.

    @cached_property
    def hands(self) -> Array:
        """[ending, result]: the hands that are played."""
        (hands,) = self._count([unsplit_terms(self.graph, self.plan)], groups=1)
        for place, pair in enumerate(self.graph.pairs):
            if any(pair is split for split in self.plan.pairs):
                hands = hands + self._hands_of_splits[place]
        return np.asarray(hands * self.shown.ways)

    def hands_under(self, plan: Plan) -> Array:
        """As `hands`, under another plan. Most terms are those of best play, and cancel."""
        graph = self.graph
        ours = [unsplit_terms(graph, self.plan), *split_terms(graph, self.plan)]
        theirs = [unsplit_terms(graph, plan), *split_terms(graph, plan)]
        change = joined_terms([*theirs, *(terms.negated() for terms in ours)])
        (more,) = self._count([change._replace(groups=np.zeros_like(change.groups))], groups=1)
        return np.asarray(self.hands + more * self.shown.ways)

    def _count(self, parts: list[Terms], groups: int) -> Array:
        """[group, ending, result], with the shown cards dealt in one given way."""
        graph, shown = self.graph, self.shown
        ending_count = len(self.endings.all)
        counts: Array = np.zeros((groups * ending_count, len(self.endings.results)), object)
        if not parts:
            return counts
        terms = joined_terms(parts)
        gone_keys = graph.sets.keys[graph.set_of[terms.positions]] + terms.more_keys
        rows = terms.groups * ending_count + self.endings.of_position[terms.positions]
        # Terms with one ending and one shoe are added up, while they are still small numbers.
        shoes, shoe_of = np.unique(gone_keys, return_inverse=True)
        rows_and_shoes, times = add_up_by_key(rows * len(shoes) + shoe_of, terms.times)
        rows, shoe_of = np.divmod(rows_and_shoes[times != 0], len(shoes))
        times = times[times != 0]

        stands = self.endings.turns_on_dealer[rows % ending_count]
        for some, count_dealer in ((stands, shown.results), (~stands, shown.played)):
            needed, place = np.unique(shoe_of[some], return_inverse=True)
            gone = graph.sets.kinds.counts_in(shoes[needed])
            ways = times[some] * ways_to_deal(shown.stock, gone)[place]
            counted_rows, sums = add_up_by_key(
                rows[some], ways[:, None] * count_dealer(gone)[place]
            )
            counts[counted_rows, : sums.shape[1]] = sums
        return counts.reshape(groups, ending_count, -1)

    def hands_not_played(self) -> Array:
        """[ending, result that a peek finds]: the hands that are not played."""
        graph, shown = self.graph, self.shown
        dealt = as_dealt(graph, graph.unplayed)
        numbers = graph.set_of[dealt.positions]
        ways = shown.ways * (dealt.orders * shown.ways_to_deal(numbers))
        by_result = ways[:, None] * shown.peeked(graph.sets.counts[numbers])
        hands: Array = np.zeros((len(self.endings.all), by_result.shape[1]), object)
        np.add.at(hands, self.endings.of_position[dealt.positions], by_result)
        return hands
