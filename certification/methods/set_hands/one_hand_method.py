"""The method that gives advice on setting one hand."""

from collections.abc import Sequence
from fractions import Fraction

from certification.counting.facts import Totals, Value
from certification.methods.method import (
    Method,
    Policy,
    RoundAtDecision,
    SimplePlay,
    Solution,
)
from certification.methods.set_hands.one_hand import hand_of, worth_of_splits
from certification.methods.set_hands.shape import SetShape
from certification.methods.set_hands.splits import low_places
from certification.methods.set_hands.tables import Tables, make_tables
from certification.resources import Resources
from rules.equipment.cards import Card
from rules.model.bets import Bet
from rules.model.choices import Choice
from rules.model.setting.parts import PutsLow


class _OneHandSolution(Solution):
    """The worth of each setting of any one hand, which is counted when it is asked for."""

    def __init__(self, tables: Tables, value: Value) -> None:
        super().__init__(Totals())
        self._tables = tables
        self._value = value

    def policy(self) -> Policy:
        return self

    def choose(self, round: RoundAtDecision) -> Choice:
        worths = self.worth_of_choices(round)
        return max(worths, key=worths.__getitem__)

    def worth_of_choices(self, round: RoundAtDecision) -> dict[Choice, Fraction]:
        tables, shape = self._tables, self._tables.shape
        hand = hand_of(tables, shape.player, round.cards)
        by_split = worth_of_splits(tables, round.cards, self._value)
        house_way = tables.way.split[hand.kind]
        # The choice of the house way names no cards.
        by_low: dict[frozenset[Card], Fraction] = {frozenset(): by_split[house_way]}
        for places, worth in zip(low_places(shape.setting), by_split, strict=True):
            by_low[frozenset(hand.cards[place] for place in places)] = worth
        worths: dict[Choice, Fraction] = {}
        for choice in round.decision.choices.values():
            assert isinstance(choice, PutsLow)
            worths[choice] = by_low[frozenset(choice.low)]
        return worths


class OneHandMethod(Method):
    """A method that gives advice on one hand, without counting every deal."""

    def __init__(self, shape: SetShape, resources: Resources) -> None:
        self._shape = shape
        self._resources = resources

    def solve(self, value: Value) -> Solution:
        return _OneHandSolution(make_tables(self._shape, self._resources), value)

    def follow(self, play: Solution | SimplePlay, bets: Sequence[Bet]) -> Totals:
        raise AssertionError("Advice on one hand has no totals.")
