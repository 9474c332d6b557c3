"""How a hand that draws by a table ends, for many shoes at once.

The sets on which it can stand are listed once, each with the number of orders in which it gets
there. They are kept as a tree of their kinds, so that sets which begin alike share their work, and
every shoe is carried through that tree as one entry of a vector.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import perm, prod
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array
from certification.counting.errors import TooLargeError
from certification.counting.facts import Facts
from certification.methods.card_by_card.card_sets import NONE, CardSets
from certification.methods.card_by_card.classes import Reading, classify
from certification.methods.card_by_card.sequences import Sequences, add_up_by_key
from rules.model.conditions import tests_in
from rules.model.hands import Hand
from rules.model.steps import Draw, conditions_of
from rules.rankings.matchers import Matcher
from rules.rankings.points import BUST_STRENGTH

_LARGEST_MACHINE_INTEGER = 2**63 - 1
# So many shoes' vectors stay in the processor's cache.
_SHOES_AT_A_TIME = 8192


class Dealer:
    """The hand that draws: the sets on which it does, and what the rules see in the others."""

    def __init__(
        self, sets: CardSets, hand: Hand, draw: Draw | None, asked: Sequence[Matcher]
    ) -> None:
        """`asked` are the tests that bets make of it. With no `draw`, it stands as it is dealt."""
        self.sets = sets
        self.hand = hand
        of_the_table = _tests_of_table(draw) if draw else []
        classes = classify(sets, hand, list(dict.fromkeys([*asked, *of_the_table])))
        if any(len(readings) > 1 for readings in classes.all):
            raise TooLargeError(
                f"A rule names the ranks or suits of the {hand.name}'s whole hand, which is "
                "counted by its points alone."
            )
        wanted = {(hand.name, matcher) for matcher in asked}
        # For each class, what the bets see in it.
        self.readings = []
        draws = []
        for ((reading, _),) in classes.all:
            self.readings.append(Reading(reading.strength, reading.passed & wanted))
            draws.append(draw is not None and _draws(draw, reading))
        # [set]
        self.class_of_set = classes.of_set
        self.takes_a_card = np.array(draws)[classes.of_set] | (sets.sizes < hand.size)

    def stands(self, known: int) -> tuple[Array, Array]:
        """Each set on which the hand can end from this one, and its number of orders."""
        ends, orders_of_ends = [], []
        held = np.array([known])
        orders: Array = np.ones(1, self.sets.orders_type)
        while len(held):
            goes_on = self.takes_a_card[held]
            ends.append(held[~goes_on])
            orders_of_ends.append(orders[~goes_on])
            children = self.sets.children[held[goes_on]]
            rows, kinds = np.nonzero(children != NONE)
            held, orders = add_up_by_key(children[rows, kinds], orders[goes_on][rows])
        return np.concatenate(ends), np.concatenate(orders_of_ends)


def _tests_of_table(draw: Draw) -> list[Matcher]:
    tests = [matcher for _, matcher in tests_in(conditions_of(draw))]
    return tests + [rule.on for rule in draw.rules if rule.on]


def _draws(draw: Draw, reading: Reading) -> bool:
    return reading.strength != BUST_STRENGTH and Facts(reading.passed).call_for(draw, ())


class _Leaf(NamedTuple):
    """One set on which the hand stands."""

    result: int
    drawn: int
    orders: int


@dataclass
class _Branch:
    """The sets that have the same numbers of the highest few kinds."""

    leaf: _Leaf | None = None
    # By the next lower kind that a set has, and its number of them.
    onward: dict[tuple[int, int], "_Branch"] = field(default_factory=dict)

    def carry(
        self, ways: Array, ways_to_take: Mapping[tuple[int, int], Array], by_length: Array
    ) -> None:
        """Adds each set from here on to `by_length`. `ways` are those that lead here."""
        if leaf := self.leaf:
            by_length[leaf.result, leaf.drawn] += leaf.orders * ways
        for step, onward in self.onward.items():
            onward.carry(ways * ways_to_take[step], ways_to_take, by_length)


class DealerResults:
    """The results that the hand can come to from some known cards, and a way to count them."""

    def __init__(
        self, dealer: Dealer, known: int, result_of_class: Sequence[int], result_count: int
    ) -> None:
        """`result_of_class` numbers the dealer's classes. Those of one number are one result."""
        sets = dealer.sets
        ends, orders = dealer.stands(known)
        results = np.array(result_of_class)[dealer.class_of_set[ends]]
        self._known_cards = int(sets.sizes[known])
        self._stock = sets.kinds.stock - sets.counts[known]
        self._result_count = result_count
        # The result with the most sets is not listed. It is what the others leave.
        self._remainder = int(np.bincount(results).argmax())
        listed = results != self._remainder
        drawn = sets.counts[ends[listed]] - sets.counts[known]
        # The most cards that a count has to look at.
        self.longest = int(drawn.sum(axis=1).max(initial=0))
        self._most_of_kind = drawn.max(axis=0, initial=0).tolist()
        self._tree = _Branch()
        # For each number of cards drawn, the ways of all listed sets from the fullest shoe.
        self._most_ways: Counter[int] = Counter()
        for counts, result, its_orders in zip(
            drawn.tolist(), results[listed].tolist(), orders[listed].tolist(), strict=True
        ):
            self._add(counts, _Leaf(result, sum(counts), its_orders))

    def _add(self, counts: list[int], leaf: _Leaf) -> None:
        branch = self._tree
        for kind in reversed(range(len(counts))):
            if counts[kind]:
                step = kind, counts[kind]
                if step not in branch.onward:
                    branch.onward[step] = _Branch()
                branch = branch.onward[step]
        branch.leaf = leaf
        ways = prod(map(perm, self._stock.tolist(), counts))
        self._most_ways[leaf.drawn] += leaf.orders * ways

    def ways(self, gone: Array, sequences: Sequences, wanted: Sequence[int]) -> Array:
        """[shoe, place in `wanted`]: the ways to finish a sequence with each of some results.

        `gone` is [shoe, kind]: the cards that are out, apart from the hand's own known ones.
        """
        ways = np.zeros((len(gone), len(wanted)), dtype=object)
        for start in range(0, len(gone), _SHOES_AT_A_TIME):
            some = slice(start, start + _SHOES_AT_A_TIME)
            ways[some] = self._finished(gone[some], sequences, list(wanted)).T
        return ways

    def _finished(self, gone: Array, sequences: Sequences, wanted: list[int]) -> Array:
        """[place in `wanted`, shoe]. Draws of each length are made up to whole sequences."""
        by_length = self._by_length(np.maximum(self._stock - gone, 0))
        cards_out = self._known_cards + gone.sum(axis=1)
        # Machine integers are far quicker, so the short draws are added up in them first.
        short = self._longest_that_fits(int(sequences.next_cards[0]))
        all_short: Array = np.ones(len(gone), by_length.dtype)
        ways_short = by_length[:, 0]
        for drawn in range(1, short + 1):
            next_cards = sequences.next_cards[cards_out + drawn - 1]
            all_short = all_short * next_cards
            ways_short = ways_short * next_cards + by_length[:, drawn]
        ways_short[self._remainder] = all_short - ways_short.sum(axis=0)
        ways: Array = ways_short[wanted] * sequences.rest[cards_out + short]
        for drawn in range(short + 1, self.longest + 1):
            ways_long = by_length[:, drawn]
            ways_long[self._remainder] = -ways_long.sum(axis=0)
            places = np.flatnonzero(ways_long[wanted].any(axis=1))
            ways[places] += ways_long[wanted][places] * sequences.rest[cards_out + drawn]
        return ways

    def _longest_that_fits(self, shoe_size: int) -> int:
        length = self.longest
        while shoe_size**length > _LARGEST_MACHINE_INTEGER:
            length -= 1
        return length

    def _by_length(self, left: Array) -> Array:
        """[result, cards drawn, shoe]: the ordered draws, from shoes that are [shoe, kind]."""
        # NumPy overflows in silence. No shoe has more ways than the fullest, so that is the bound.
        fits = max(self._most_ways.values(), default=0) <= _LARGEST_MACHINE_INTEGER
        number_type = np.int64 if fits else object
        ways_to_take = {}
        for kind, most in enumerate(self._most_of_kind):
            ways: Array = np.ones(len(left), number_type)
            for taken in range(most):
                ways = ways * np.maximum(left[:, kind] - taken, 0).astype(number_type)
                ways_to_take[kind, taken + 1] = ways
        by_length: Array = np.zeros((self._result_count, self.longest + 1, len(left)), number_type)
        self._tree.carry(np.ones(len(left), number_type), ways_to_take, by_length)
        return by_length
