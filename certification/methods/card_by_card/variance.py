"""How the hands of a split win and lose together.

The square of a round's net is the sum of each hand's square, which the outcomes give, and of the
product of each two hands, which is counted here.

One hand is written as a polynomial: for each set of cards that it can end with, its net times the
number of orders in which it gets there. Multiplying two such polynomials gives both hands at once,
by the cards that they take together, and those cards are all that the dealer's chances turn on.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import product
from math import comb, lcm
from typing import NamedTuple, TypeAlias

import numpy as np

from certification.counting.card_rows import Array, count_type
from certification.methods.card_by_card import splits
from certification.methods.card_by_card.card_sets import NONE
from certification.methods.card_by_card.classes import readings_of, real_hands
from certification.methods.card_by_card.graph import Pair
from certification.methods.card_by_card.play import BestPlay, Hands, alike_hand, walk
from certification.methods.card_by_card.sequences import add_up_by_key, ways_to_deal
from certification.methods.card_by_card.shown import ShownCards
from rules.equipment.cards import FULL_DECK

_PRODUCTS_AT_A_TIME = 250_000
# More than the sum of the sizes of all the weights, of all the pairs that can be split.
_ROOM_FOR_WEIGHTS = 10_000

# One hand's net against each result of the dealer's.
_Nets: TypeAlias = tuple[Fraction, ...]


class _Polynomial(NamedTuple):
    """Some sets of cards, each with an amount for each result of the dealer's."""

    keys: Array
    # [set, result]
    amounts: Array


class _Start(NamedTuple):
    """A hand of a split, with every second card or else with only the one that matches."""

    is_first: bool
    matches_the_pair: bool


class _SplitHand(NamedTuple):
    """All the ways in which one hand can end."""

    # In units of the plain scale, and without the endings whose net turns on ranks or suits.
    plain: _Polynomial
    # Those endings, which are few.
    varied: Hands


def products_of_hands(best: BestPlay, shown: ShownCards) -> Fraction:
    """The product of each two different hands' nets, in both orders, summed over all sequences.

    `shown` are the same cards as those of `best`, with sequences long enough for two hands.
    """
    return _Products(best, shown).total()


class _Products:
    def __init__(self, best: BestPlay, shown: ShownCards) -> None:
        self._best = best
        self._shown = shown
        self._graph = best.graph
        self._endings = endings = best.endings
        self._is_varied = np.array([len(ending.hand) > 1 for ending in endings.all])
        # [ending, result]
        self._mean_nets: Array = np.array(best.prices.mean_nets, dtype=object)
        plain_nets = self._mean_nets * ~self._is_varied[:, None]
        self._scale = lcm(*(net.denominator for net in plain_nets.flat))
        self._plain_nets = np.vectorize(int, otypes=[object])(plain_nets * self._scale)

    def total(self) -> Fraction:
        plain, varied = [], []
        for pair in self._best.plan.pairs:
            weights = _weights(pair)
            starts = {start for both in weights for start in both}
            hands = {start: self._hand(pair, start) for start in starts}
            unit = int(self._graph.sets.kinds.units[pair.kind])
            for (first, second), counts in weights.items():
                more = {extra * unit: weight for extra, weight in counts.items() if weight}
                both = _multiplied(hands[first].plain, hands[second].plain)
                plain += _with_more_cards(both, more)
                for part in self._varied_products(hands[first], hands[second]):
                    varied += _with_more_cards(part, more)
        in_one_order = Fraction(self._counted(plain), self._scale**2) + self._counted(varied)
        return 2 * self._shown.ways * in_one_order

    def _counted(self, parts: Sequence[_Polynomial]) -> int | Fraction:
        """The sum of some polynomials over all sequences."""
        if not parts:
            return 0
        keys, amounts = _added(parts)
        gone = self._graph.sets.kinds.counts_in(keys)
        can_be_dealt = np.flatnonzero((gone <= self._shown.stock).all(axis=1))
        total = 0
        for rows in np.array_split(can_be_dealt, 1 + len(can_be_dealt) // _PRODUCTS_AT_A_TIME):
            by_shoe = (amounts[rows] * self._shown.results(gone[rows])).sum(axis=1)
            total += (by_shoe * ways_to_deal(self._shown.stock, gone[rows])).sum()
        return total

    def _hand(self, pair: Pair, start: _Start) -> _SplitHand:
        graph, edges = self._graph, self._best.plan.edges
        positions = pair.kept if start.is_first else pair.new
        if start.matches_the_pair:
            positions = positions[[pair.kind]]
        positions = positions[positions != NONE]
        first = Hands(np.zeros_like(positions), positions, np.ones_like(positions))
        visited = walk(graph, edges, first)
        playing = visited.where(graph.is_open[visited.positions])
        ended = visited.where(~graph.is_open[visited.positions])
        endings = self._endings.of_position[ended.positions]
        parts = [self._terms(ended.positions, ended.orders[:, None] * self._plain_nets[endings])]

        # Most endings are busts. A hand that goes on is sure to reach one of its next positions,
        # so adding any amount here and taking it from each of those changes no sum. Adding the net
        # of a bust cancels the busts, and leaves several times fewer terms to multiply.
        targets = graph.targets[edges[playing.positions]]
        history_after = graph.history_of[targets.max(axis=1, initial=0)]
        amounts = playing.orders[:, None] * self._nets_of_busts()[history_after]
        rows, columns = np.nonzero(targets != NONE)
        parts.append(self._terms(playing.positions, amounts))
        parts.append(self._terms(targets[rows, columns], -amounts[rows]))
        return _SplitHand(_added(parts), ended.where(self._is_varied[endings]))

    def _terms(self, positions: Array, amounts: Array) -> _Polynomial:
        return _Polynomial(self._graph.sets.keys[self._graph.set_of[positions]], amounts)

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

    # Endings whose net turns on ranks or suits. Their amounts are fractions.

    def _varied_products(self, first: _SplitHand, second: _SplitHand) -> Iterator[_Polynomial]:
        for one, other in ((first, second), (second, first)):
            varied = one.varied
            if len(varied.positions):
                nets = self._mean_nets[self._endings.of_position[varied.positions]]
                mean = self._terms(varied.positions, varied.orders[:, None] * nets / self._scale)
                yield _multiplied(mean, other.plain)
        keys = self._graph.sets.keys[self._graph.set_of]
        for one_hand, other_hand in product(
            zip(*first.varied, strict=True), zip(*second.varied, strict=True)
        ):
            _, one_position, one_orders = one_hand
            _, other_position, other_orders = other_hand
            amounts = int(one_orders * other_orders) * self._mean_product(
                one_position, other_position
            )
            yield _Polynomial(
                np.array([keys[one_position] + keys[other_position]]), amounts[None, :]
            )

    def _mean_product(self, first: int, second: int) -> Array:
        """[result]. The two hands' suits are not independent, since they come from one shoe."""
        copies = self._graph.shape.game.shoe.copies
        total: Array = np.zeros(len(self._endings.results), object)
        all_ways = 0
        ways_by_nets: Counter[tuple[_Nets, _Nets]] = Counter()
        for (cards, nets), (other_cards, other_nets) in product(
            self._real(first), self._real(second)
        ):
            ways = 1
            for card in cards.keys() | other_cards.keys():
                held, in_shoe = cards[card], copies[FULL_DECK[card]]
                ways *= comb(in_shoe, held) * comb(max(in_shoe - held, 0), other_cards[card])
            ways_by_nets[nets, other_nets] += ways
        for (nets, other_nets), ways in ways_by_nets.items():
            total += ways * np.array(nets, object) * np.array(other_nets, object)
            all_ways += ways
        return total / max(all_ways, 1)

    def _real(self, position: int) -> list[tuple[Counter[int], _Nets]]:
        """Each way for real cards to make a settled position, with its net for each result."""
        graph = self._graph
        history, player = graph.histories[graph.history_of[position]], graph.shape.player
        cards, _ = real_hands(graph.sets, graph.set_of[position])
        readings = readings_of(player, cards, graph.shape.matchers_of(player), history.split_from)
        nets = {}
        for reading in set(readings):
            net_against = partial(self._best.prices.net, history.lasting_moves, reading)
            nets[reading] = tuple(map(net_against, self._endings.results))
        return [
            (Counter(row), nets[one]) for row, one in zip(cards.tolist(), readings, strict=True)
        ]


def _weights(pair: Pair) -> dict[tuple[_Start, ...], Counter[int]]:
    """As `splits.weights`, with an unpaired hand taken as any hand, less one that matches."""
    weights: dict[tuple[_Start, ...], Counter[int]] = defaultdict(Counter)
    for hands, counts in splits.weights(pair.most_hands, 2).items():
        forms = []
        for hand in hands:
            is_first = alike_hand(pair, hand).is_first
            forms.append([_Start(is_first, False), _Start(is_first, True)][: 1 + hand.is_unpaired])
        for starts in product(*forms):
            sign = (-1) ** sum(start.matches_the_pair for start in starts)
            for more, weight in counts.items():
                weights[tuple(sorted(starts))][more] += sign * weight
    return weights


def _with_more_cards(polynomial: _Polynomial, weights: dict[int, int]) -> list[_Polynomial]:
    """A copy for the key of each further set of cards, times its weight."""
    keys, amounts = polynomial
    return [_Polynomial(keys + key, amounts * weight) for key, weight in weights.items()]


def _added(parts: Sequence[_Polynomial]) -> _Polynomial:
    keys = np.concatenate([part.keys for part in parts])
    keys, amounts = add_up_by_key(keys, np.concatenate([part.amounts for part in parts]))
    is_needed = (amounts != 0).any(axis=1)
    return _Polynomial(keys[is_needed], amounts[is_needed])


def _multiplied(first: _Polynomial, second: _Polynomial) -> _Polynomial:
    if not len(first.keys) or not len(second.keys):
        return _Polynomial(first.keys[:0], first.amounts[:0])
    # This bounds every sum that the product can go into, with room for the weights of splits.
    most = np.abs(first.amounts).sum() * np.abs(second.amounts).sum() * _ROOM_FOR_WEIGHTS
    number_type = count_type(most) if isinstance(most, int) else object
    first_amounts: Array = first.amounts.astype(number_type)
    second_amounts: Array = second.amounts.astype(number_type)
    parts = []
    step = max(1, _PRODUCTS_AT_A_TIME // len(second.keys))
    for start in range(0, len(first.keys), step):
        some = slice(start, start + step)
        keys = first.keys[some, None] + second.keys
        amounts = first_amounts[some, None, :] * second_amounts
        parts.append(_added([_Polynomial(keys.ravel(), amounts.reshape(keys.size, -1))]))
    return _added(parts)
