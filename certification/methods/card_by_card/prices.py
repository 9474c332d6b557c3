"""What each way of ending a hand pays, against each of the dealer's results."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array
from certification.counting.facts import Facts, HandComparison, Value
from certification.methods.card_by_card.card_sets import NONE
from certification.methods.card_by_card.classes import HandClass, Reading
from certification.methods.card_by_card.graph import Graph
from certification.methods.scaling import common_denominator
from rules.model.bets import Lookup
from rules.model.choices import Play


class Ending(NamedTuple):
    """Settled positions that the bet cannot tell apart."""

    lasting_moves: Play
    hand: HandClass


class Endings:
    """The endings of a graph. It knows the rules that settle them, but not their pays."""

    def __init__(self, graph: Graph, results: list[Reading]) -> None:
        """`results` are those that the dealer can come to once a hand has been played."""
        self.graph = graph
        self.results = results
        numbers: dict[Ending, int] = {}
        # [position]: a place in `all`, or NONE where it is open.
        self.of_position = np.full(len(graph.set_of), NONE)
        for history_number, history in enumerate(graph.histories):
            settled = np.flatnonzero((graph.history_of == history_number) & ~graph.is_open)
            classes = graph.allowed.classes(history)
            used, places = np.unique(classes.of_set[graph.set_of[settled]], return_inverse=True)
            own_numbers = []
            for class_number in used.tolist():
                ending = Ending(history.lasting_moves, self._as_settled(classes.all[class_number]))
                own_numbers.append(numbers.setdefault(ending, len(numbers)))
            self.of_position[settled] = np.array(own_numbers, dtype=np.int64)[places]
        self.all = list(numbers)
        # [ending]. One that does not, such as a bust, is counted as if against the first result.
        self.turns_on_dealer = np.array([self._turns_on_dealer(ending) for ending in self.all])

    def facts(self, hand: Reading, dealer: Reading) -> Facts:
        shape = self.graph.shape
        passed = hand.passed | dealer.passed | self.graph.shown_tests
        strengths = {shape.player.name: hand.strength, shape.dealer.name: dealer.strength}
        return Facts(passed & shape.settling_tests, frozenset([HandComparison.of(strengths)]))

    def every_settlement(self) -> Iterator[tuple[Play, Facts]]:
        """All that any play could bring a hand to."""
        for ending in self.all:
            for hand, _ in ending.hand:
                for result in self.results:
                    yield ending.lasting_moves, self.facts(hand, result)

    def _as_settled(self, hand_class: HandClass) -> HandClass:
        """A class without the tests that only moves make."""
        chances: dict[Reading, Fraction] = {}
        for reading, chance in hand_class:
            plain = self.as_settled(reading)
            chances[plain] = chances.get(plain, 0) + chance
        return tuple(chances.items())

    def as_settled(self, reading: Reading) -> Reading:
        return Reading(reading.strength, reading.passed & self.graph.shape.settling_tests)

    def _turns_on_dealer(self, ending: Ending) -> bool:
        shape = self.graph.shape
        for hand, _ in ending.hand:
            rules = set()
            for result in self.results:
                facts = self.facts(hand, result)
                rule = facts.rule_that_fits(shape.bet, ending.lasting_moves)
                pays = rule.pays if rule else None
                if isinstance(pays, Lookup) and pays.hand == shape.dealer.name:
                    return True
                rules.add(id(rule))
            if len(rules) > 1:
                return True
        return False


class Prices:
    """The net of each ending against each result, as whole numbers."""

    def __init__(self, endings: Endings, value: Value) -> None:
        self.endings = endings
        self._value = value
        self._known: dict[tuple[Play, Facts], Fraction] = {}
        # [ending][result]: the mean over the ending's readings, in opening bets.
        self.mean_nets = [
            [self._mean_net(ending, result) for result in endings.results] for ending in endings.all
        ]
        # The smallest multiplier that turns those into whole numbers.
        self.scale = common_denominator(net for nets in self.mean_nets for net in nets)
        scaled = [[int(net * self.scale) for net in nets] for nets in self.mean_nets]
        # [ending, result]
        self.nets: Array = np.array(scaled, dtype=object)

    def net(self, made: Play, hand: Reading, dealer: Reading) -> Fraction:
        settlement = made, self.endings.facts(hand, dealer)
        if settlement not in self._known:
            self._known[settlement] = self._value(settlement[1], made)
        return self._known[settlement]

    def _mean_net(self, ending: Ending, dealer: Reading) -> Fraction:
        mean = Fraction(0)
        for hand, chance in ending.hand:
            mean += chance * self.net(ending.lasting_moves, hand, dealer)
        return mean
