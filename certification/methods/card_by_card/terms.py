"""The hands that a way of playing ends with, as terms that can then be counted.

A term is a settled position, some more cards that are out of the shoe, and a whole number of times
that it counts. Up to here nothing is large, and nothing turns on what the shoe holds.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array
from certification.methods.card_by_card import splits
from certification.methods.card_by_card.card_sets import NONE
from certification.methods.card_by_card.graph import Graph, Pair
from certification.methods.card_by_card.sequences import add_up_by_key, orders_of


class Plan(NamedTuple):
    """A way to play every hand."""

    # [position]: the edge that is taken, or NONE where it is settled.
    edges: Array
    # The pairs that are split, and split again whenever they can be.
    pairs: Sequence[Pair]


class Hands(NamedTuple):
    """Some hands on their way through the graph. Each array has an entry for each."""

    # A number by which they are kept apart.
    groups: Array
    positions: Array
    # The number of orders of its cards in which a hand comes there.
    orders: Array

    def where(self, wanted: Array) -> "Hands":
        return Hands(self.groups[wanted], self.positions[wanted], self.orders[wanted])


class Terms(NamedTuple):
    """Some terms. Each array has an entry for each."""

    # A number by which they are counted apart.
    groups: Array
    positions: Array
    # The key of the other cards that are out.
    more_keys: Array
    times: Array

    def negated(self) -> "Terms":
        return self._replace(times=-self.times)


def joined_hands(parts: Sequence[Hands]) -> Hands:
    return Hands(*map(np.concatenate, zip(*parts, strict=True)))


def joined_terms(parts: Sequence[Terms]) -> Terms:
    return Terms(*map(np.concatenate, zip(*parts, strict=True)))


def walk(graph: Graph, edges: Array, hands: Hands) -> Hands:
    """Every position that some hands pass through or end at, when each takes these edges."""
    hands = hands._replace(orders=hands.orders.astype(graph.sets.orders_type))
    visited = [hands]
    playing = hands.where(graph.is_open[hands.positions])
    while len(playing.positions):
        targets = graph.targets[edges[playing.positions]]
        rows, columns = np.nonzero(targets != NONE)
        keys = playing.groups[rows] * len(edges) + targets[rows, columns]
        keys, orders = add_up_by_key(keys, playing.orders[rows])
        groups, positions = np.divmod(keys, len(edges))
        visited.append(Hands(groups, positions, orders))
        playing = visited[-1].where(graph.is_open[positions])
    return joined_hands(visited)


def as_dealt(graph: Graph, positions: Array) -> Hands:
    """Hands that start at some positions, in every order of their cards, as one group."""
    orders = [orders_of(counts) for counts in graph.sets.counts[graph.set_of[positions]]]
    groups = np.zeros(len(positions), np.int64)
    return Hands(groups, positions, np.array(orders, graph.sets.orders_type))


def unsplit(graph: Graph, plan: Plan) -> Hands:
    """The hands as dealt that a plan does not split."""
    return as_dealt(graph, np.setdiff1d(graph.starts, [pair.position for pair in plan.pairs]))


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


def unsplit_terms(graph: Graph, plan: Plan) -> Terms:
    """The hands that are not split, as one group."""
    groups, positions, orders = _ends(graph, plan.edges, unsplit(graph, plan))
    return Terms(groups, positions, np.zeros_like(groups), orders)


def split_terms(graph: Graph, plan: Plan) -> list[Terms]:
    """The hands that come of splitting, with the place of each pair in the plan as its group."""
    starts: list[Hands] = []
    # For each start, the place of its pair, and its weight with each number of more pair cards.
    weights: list[tuple[int, Counter[int]]] = []
    for place, pair in enumerate(plan.pairs):
        by_hand: dict[splits.SplitHand, Counter[int]] = {}
        for (hand,), counts in splits.weights(pair.most_hands, 1).items():
            by_hand.setdefault(alike_hand(pair, hand), Counter()).update(counts)
        for hand, counts in by_hand.items():
            starts.append(after_split(pair, hand, group=len(weights)))
            weights.append((place, counts))
    if not starts:
        return []
    ends = _ends(graph, plan.edges, joined_hands(starts))
    terms = []
    for group, (place, counts) in enumerate(weights):
        _, positions, orders = ends.where(ends.groups == group)
        unit = graph.sets.kinds.units[plan.pairs[place].kind]
        for more, weight in counts.items():
            # The pair's other card is always out.
            more_keys = np.full_like(positions, (1 + more) * unit)
            terms.append(
                Terms(np.full_like(positions, place), positions, more_keys, orders * weight)
            )
    return terms


def _ends(graph: Graph, edges: Array, hands: Hands) -> Hands:
    visited = walk(graph, edges, hands)
    return visited.where(~graph.is_open[visited.positions])
