"""The product of two hands' nets, where each turns on ranks or suits that the kinds do not show.

The two are not independent even once their kinds are known, since they share a shoe. Such hands are
few and short, so every choice of real cards for both is listed.
"""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array
from certification.methods.card_by_card.classes import Reading, readings_of, real_hands
from certification.methods.card_by_card.prices import Prices
from rules.equipment.cards import FULL_DECK, Card


class _RealHand(NamedTuple):
    """One way for real cards to make a position."""

    cards: Counter[Card]
    reading: Reading


class VariedHands:
    """The mean products of such hands, each worked out once."""

    def __init__(self, prices: Prices) -> None:
        self._prices = prices
        self._graph = prices.endings.graph
        self._known: dict[tuple[int, int], Array] = {}

    def mean_product(self, first: int, second: int) -> Array:
        """[result], for two settled positions."""
        if (first, second) not in self._known:
            self._known[first, second] = self._mean_product(first, second)
        return self._known[first, second]

    def _mean_product(self, first: int, second: int) -> Array:
        ways: Counter[tuple[Reading, Reading]] = Counter()
        for one, other in product(self._real_hands(first), self._real_hands(second)):
            ways[one.reading, other.reading] += self._ways_to_deal(one.cards, other.cards)
        mean: Array = np.zeros(len(self._prices.endings.results), object)
        for (reading, other_reading), count in (+ways).items():
            nets = self._nets(first, reading) * self._nets(second, other_reading)
            mean += nets * Fraction(count, ways.total())
        return mean

    def _real_hands(self, position: int) -> list[_RealHand]:
        graph = self._graph
        player = graph.shape.player
        split_from = graph.histories[graph.history_of[position]].split_from
        rows, _ = real_hands(graph.sets, graph.set_of[position])
        readings = readings_of(player, rows, graph.shape.matchers_of(player), split_from)
        hands = []
        for row, reading in zip(rows.tolist(), readings, strict=True):
            hands.append(_RealHand(Counter(FULL_DECK[card] for card in row), reading))
        return hands

    def _ways_to_deal(self, first: Counter[Card], second: Counter[Card]) -> int:
        copies = self._graph.shape.game.shoe.copies
        ways = 1
        for card in first.keys() | second.keys():
            ways *= comb(copies[card], first[card]) * comb(copies[card] - first[card], second[card])
        return ways

    def _nets(self, position: int, reading: Reading) -> Array:
        made = self._graph.histories[self._graph.history_of[position]].lasting_moves
        results = self._prices.endings.results
        return np.array([self._prices.net(made, reading, result) for result in results], object)
