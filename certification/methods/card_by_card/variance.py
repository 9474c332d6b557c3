"""How the hands of a split win and lose together.

The square of a round's net is the sum of each hand's square, which the outcomes give, and of the
product of each two hands, which is counted here. A hand is written as a polynomial, whose amounts
are its net times the number of orders in which it gets there. The cards that two hands take
together are all that the dealer's chances turn on.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array
from certification.methods.card_by_card import splits
from certification.methods.card_by_card.card_sets import NONE
from certification.methods.card_by_card.graph import Pair
from certification.methods.card_by_card.play import BestPlay
from certification.methods.card_by_card.products import Polynomial, Sum, added, multiplied
from certification.methods.card_by_card.sequences import ways_to_deal
from certification.methods.card_by_card.shown import ShownCards
from certification.methods.card_by_card.terms import Hands, alike_hand, walk
from certification.methods.card_by_card.varied import VariedHands
from certification.methods.scaling import common_denominator

_SHOES_AT_A_TIME = 16_384


class _Start(NamedTuple):
    """A hand of a split, with every second card or else with only the one that matches."""

    is_first: bool
    matches_the_pair: bool


class _SplitHand(NamedTuple):
    """All the ways in which one hand can end."""

    # In whole numbers, and without the endings whose net turns on ranks or suits.
    plain: Polynomial
    # Those endings, which are few.
    varied: Hands


def products_of_hands(best: BestPlay, shown: ShownCards) -> Fraction:
    """The product of each two different hands' nets, in both orders, summed over all sequences.

    `shown` are the same cards as those of `best`, with sequences long enough for two hands.
    """
    return _Products(best, shown).total()


class _Products:
    """The count for one set of shown cards."""

    def __init__(self, best: BestPlay, shown: ShownCards) -> None:
        self._plan = best.plan
        self._shown = shown
        self._graph = best.graph
        self._endings = best.endings
        self._varied = VariedHands(best.prices)
        # [ending]
        self._is_varied = np.array([len(ending.hand) > 1 for ending in best.endings.all])
        # [ending, result]
        self._mean_nets: Array = np.array(best.prices.mean_nets, dtype=object)
        plain_nets = self._mean_nets * ~self._is_varied[:, None]
        # The smallest multiplier that turns those into whole numbers.
        self._scale = common_denominator(plain_nets.flat)
        self._plain_nets = np.vectorize(int, otypes=[object])(plain_nets * self._scale)

    def total(self) -> Fraction:
        weights_of_pairs = [_weights(pair) for pair in self._plan.pairs]
        # The products are added up with all these weights, and must have room for that.
        room = 0
        for weights in weights_of_pairs:
            room += sum(abs(weight) for counts in weights.values() for weight in counts.values())
        plain, varied = Sum(), Sum()
        for pair, weights in zip(self._plan.pairs, weights_of_pairs, strict=True):
            starts = {start for both in weights for start in both}
            hands = {start: self._hand(pair, start) for start in starts}
            unit = int(self._graph.sets.kinds.units[pair.kind])
            for (first, second), counts in weights.items():
                both = multiplied(hands[first].plain, hands[second].plain, room)
                others = list(self._varied_products(hands[first], hands[second]))
                for more, weight in counts.items():
                    plain.add(both.with_more_cards(more * unit, weight))
                    for part in others:
                        varied.add(part.with_more_cards(more * unit, weight))
        in_one_order = Fraction(self._counted(plain), self._scale**2) + self._counted(varied)
        return 2 * self._shown.ways * in_one_order

    def _counted(self, products: Sum) -> int | Fraction:
        """The sum of some products over all sequences."""
        polynomial = products.total
        if polynomial is None:
            return 0
        total = 0
        for start in range(0, len(polynomial.keys), _SHOES_AT_A_TIME):
            some = slice(start, start + _SHOES_AT_A_TIME)
            gone = self._graph.sets.kinds.counts_in(polynomial.keys[some])
            can_be_dealt = (gone <= self._shown.stock).all(axis=1)
            gone, amounts = gone[can_be_dealt], polynomial.amounts[some][can_be_dealt]
            by_shoe = (amounts * self._shown.results(gone)).sum(axis=1)
            total += (by_shoe * ways_to_deal(self._shown.stock, gone)).sum()
        return total

    def _hand(self, pair: Pair, start: _Start) -> _SplitHand:
        graph, edges = self._graph, self._plan.edges
        positions = pair.kept if start.is_first else pair.new
        if start.matches_the_pair:
            positions = positions[[pair.kind]]
        positions = positions[positions != NONE]
        first = Hands(np.zeros_like(positions), positions, np.ones_like(positions))
        visited = walk(graph, edges, first)
        playing = visited.where(graph.is_open[visited.positions])
        ended = visited.where(~graph.is_open[visited.positions])
        endings = self._endings.of_position[ended.positions]
        parts = [self._at(ended.positions, ended.orders[:, None] * self._plain_nets[endings])]

        # Most endings are busts. A hand that goes on is sure to reach one of its next positions,
        # so adding any amount here and taking it from each of those changes no sum. Adding the net
        # of a bust cancels the busts, and leaves several times fewer terms to multiply.
        targets = graph.targets[edges[playing.positions]]
        history_after = graph.history_of[targets.max(axis=1, initial=0)]
        amounts = playing.orders[:, None] * self._nets_of_busts[history_after]
        rows, columns = np.nonzero(targets != NONE)
        parts.append(self._at(playing.positions, amounts))
        parts.append(self._at(targets[rows, columns], -amounts[rows]))
        return _SplitHand(added(parts), ended.where(self._is_varied[endings]))

    def _at(self, positions: Array, amounts: Array) -> Polynomial:
        return Polynomial(self._graph.sets.keys[self._graph.set_of[positions]], amounts)

    @cached_property
    def _nets_of_busts(self) -> Array:
        """[history, result]: the net of the commonest ending on which the dealer has no bearing."""
        graph, endings = self._graph, self._endings
        nets: Array = np.zeros((len(graph.histories), len(endings.results)), object)
        for number in range(len(graph.histories)):
            own = endings.of_position[(graph.history_of == number) & ~graph.is_open]
            decided = own[~endings.turns_on_dealer[own]]
            if len(decided):
                nets[number] = self._plain_nets[np.bincount(decided).argmax()]
        return nets

    def _varied_products(self, first: _SplitHand, second: _SplitHand) -> Iterator[Polynomial]:
        """The products in which either net turns on ranks or suits. They are fractions."""
        for varied, plain in ((first.varied, second.plain), (second.varied, first.plain)):
            nets = self._mean_nets[self._endings.of_position[varied.positions]]
            amounts = varied.orders[:, None] * nets / self._scale
            yield multiplied(self._at(varied.positions, amounts), plain, room=1)
        keys = self._graph.sets.keys[self._graph.set_of]
        for (one, orders), (other, other_orders) in product(_each(first), _each(second)):
            amounts = orders * other_orders * self._varied.mean_product(one, other)
            yield Polynomial(np.array([keys[one] + keys[other]]), amounts[None, :])


def _each(hand: _SplitHand) -> list[tuple[int, int]]:
    """The position and the orders of each varied ending."""
    return list(zip(hand.varied.positions.tolist(), hand.varied.orders.tolist(), strict=True))


def _weights(pair: Pair) -> dict[tuple[_Start, ...], Counter[int]]:
    """As `splits.weights`, with an unpaired hand taken as any hand, less one that matches."""
    weights: dict[tuple[_Start, ...], Counter[int]] = defaultdict(Counter)
    for hands, counts in splits.weights(pair.most_hands, 2).items():
        for starts in product(*(_starts_of(alike_hand(pair, hand)) for hand in hands)):
            sign = (-1) ** sum(start.matches_the_pair for start in starts)
            for more, weight in counts.items():
                weights[tuple(sorted(starts))][more] += sign * weight
    return weights


def _starts_of(hand: splits.SplitHand) -> list[_Start]:
    starts = [_Start(hand.is_first, matches_the_pair=False)]
    if hand.is_unpaired:
        starts.append(_Start(hand.is_first, matches_the_pair=True))
    return starts
