"""Every set of cards that a hand can come to, from none up to its first bust.

Cards that count alike are one kind, so a set is only a number of each kind. Those numbers are also
packed into one integer, the set's key, such that the keys of two sets add up to that of both.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate
from operator import mul

import numpy as np

from certification.counting.busting import HandTotals, total_up
from certification.counting.card_rows import Array, count_type
from certification.counting.errors import TooLargeError
from certification.methods.card_by_card.splits import MOST_MORE_OF_A_PAIR
from rules.equipment.cards import Card, Shoe
from rules.rankings.points import PointsRanking

# In an array of sets or of positions: there is none.
NONE = -1
MOST_SETS = 120_000

# Numbers of orders are added up with the weights of splits, which come to far less than this.
_ROOM_FOR_WEIGHTS = 2**16
_LARGEST_KEY = 2**62


class Kinds:
    """The cards of a shoe, in groups that play cannot tell apart. The lowest points come first."""

    def __init__(self, shoe: Shoe, ranking: PointsRanking, *, by_rank: bool) -> None:
        assert ranking.busting
        groups: dict[tuple[int, ...], dict[Card, int]] = defaultdict(dict)
        for card, copies in shoe.copies.items():
            told_by = (*ranking.values_of(card.rank), card.rank if by_rank else 0)
            groups[told_by][card] = copies
        # For each kind, the copies of each of its cards.
        self.members = [groups[told_by] for told_by in sorted(groups)]
        # For each kind, its lowest rank, by which it is shown.
        self.ranks = [min(card.rank for card in cards) for cards in self.members]
        self.stock = np.array([sum(cards.values()) for cards in self.members])
        self.points = np.array([ranking.points[rank] for rank in self.ranks])
        self.is_soft = np.array([rank in ranking.busting.soft_ranks for rank in self.ranks])

        most_in_a_hand = ranking.busting.limit // self.points + 1
        # A key may stand for two whole hands, and more cards of the pair that they came from.
        self._radix = 2 * most_in_a_hand + MOST_MORE_OF_A_PAIR + 1
        *units, past_the_largest = accumulate(self._radix.tolist(), mul, initial=1)
        if past_the_largest > _LARGEST_KEY:
            raise too_many_sets()
        # [kind]: the key of a set of one such card.
        self.units = np.array(units)
        self._unit_of_card = {}
        for unit, cards in zip(units, self.members, strict=True):
            self._unit_of_card.update(dict.fromkeys(cards, unit))

    def __len__(self) -> int:
        return len(self.members)

    def key_of(self, cards: Iterable[Card]) -> int:
        return sum(self._unit_of_card[card] for card in cards)

    def counts_in(self, keys: Array) -> Array:
        """[set, kind]: the number of cards."""
        return np.asarray(keys[:, None] // self.units % self._radix)


class CardSets:
    """The sets that have not bust, and those that one more card makes of them. Shortest first."""

    def __init__(self, shoe: Shoe, ranking: PointsRanking, dealt: int, *, by_rank: bool) -> None:
        """`dealt` is the most cards that a hand gets before it could stop for a bust."""
        assert ranking.busting
        self.ranking = ranking
        self.busting = ranking.busting
        self.kinds = kinds = Kinds(shoe, ranking, by_rank=by_rank)
        keys_by_size: list[Array] = []
        children_by_size: list[Array] = []
        keys = np.zeros(1, np.int64)
        listed = 0
        while len(keys):
            listed += len(keys)
            if listed > MOST_SETS:
                raise too_many_sets()
            counts = kinds.counts_in(keys)
            goes_on = (counts @ kinds.points <= self.busting.limit) | (len(keys_by_size) < dealt)
            can_take = goes_on[:, None] & (counts < kinds.stock)
            longer, place = np.unique((keys[:, None] + kinds.units)[can_take], return_inverse=True)
            children = np.full(can_take.shape, NONE)
            children[can_take] = listed + place
            keys_by_size.append(keys)
            children_by_size.append(children)
            keys = longer
        # [set]
        self.keys = np.concatenate(keys_by_size)
        # [set, kind]: the number of cards.
        self.counts = kinds.counts_in(self.keys)
        # [set]
        self.sizes = self.counts.sum(axis=1)
        # [set, kind]: the set that one more card makes, or NONE.
        self.children = np.concatenate(children_by_size)
        # The type that holds the number of orders in which hands can take their cards.
        self.orders_type = count_type(_ROOM_FOR_WEIGHTS * self._most_orders(dealt))

    def __len__(self) -> int:
        return len(self.keys)

    def _most_orders(self, dealt: int) -> int:
        """At least the number of orders of all the sets together, as if no kind could run out."""
        card_points = self.kinds.points.tolist()
        by_total = [1]
        for total in range(1, self.busting.limit + 1):
            by_total.append(sum(by_total[total - last] for last in card_points if last <= total))
        # Each of those may take one more card, and the cards that are dealt may come to any total.
        return int((1 + len(self.kinds)) * (sum(by_total) + len(self.kinds) ** dealt))

    def of_size(self, size: int) -> Array:
        return np.flatnonzero(self.sizes == size)

    def number_of(self, key: int) -> int:
        return self._numbers[key]

    @cached_property
    def _numbers(self) -> dict[int, int]:
        return dict(zip(self.keys.tolist(), range(len(self)), strict=True))

    def totals(self, split_from: int | None = None) -> HandTotals:
        """`split_from` is the points of the card that the hands were split from, if they were."""
        lowest = self.counts @ self.kinds.points
        soft_cards = self.counts[:, self.kinds.is_soft].sum(axis=1)
        return total_up(self.busting, lowest, soft_cards, self.sizes, split_from)

    def ranks_in(self, number: int) -> tuple[int, ...]:
        """A rank for each card of one set, the highest first."""
        ranks = np.repeat(self.kinds.ranks, self.counts[number])
        return tuple(sorted(ranks.tolist(), reverse=True))


def too_many_sets() -> TooLargeError:
    return TooLargeError(
        "With these points and this limit, a hand can be made in too many ways to count exactly. "
        '"pitbook simulate" gives an estimate.'
    )
