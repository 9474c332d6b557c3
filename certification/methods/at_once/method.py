"""The method for a count that is made in one pass, with nothing to choose."""

from collections.abc import Callable, Sequence
from functools import cached_property

from certification.counting.facts import Facts, Totals, Value
from certification.counting.tally import Tally
from certification.methods.method import Method, Policy, RoundAtDecision, SimplePlay, Solution, Way
from rules.model.bets import Bet
from rules.model.choices import Choice
from rules.model.hands import Hand


class AtOnceMethod(Method):
    """A method for bets that no choice bears on, so that every play has the same totals."""

    def __init__(self, way: Way, make_tally: Callable[[], Tally]) -> None:
        self._way = way
        self._make_tally = make_tally

    @cached_property
    def _tally(self) -> Tally:
        return self._make_tally()

    def count(self) -> Totals:
        every_position = self._tally.positions.rows.ways
        totals = Totals()
        for facts, deals in self._tally.totals(every_position).items():
            totals[(), facts] = deals
        return totals

    def solve(self, value: Value) -> Solution:
        return AnyPlay(self.count())

    def follow(self, play: Solution | SimplePlay, bets: Sequence[Bet]) -> Totals:
        return self.count()

    def way(self, bets: Sequence[Bet]) -> Way:
        return self._way

    def name_hands(self, bets: Sequence[Bet], facts: Facts, hand: Hand) -> str | None:
        return self._tally.hands_with(facts, hand)


class AnyPlay(Solution):
    """The solution where all choices are worth the same, so that the smallest wager is best."""

    def policy(self) -> Policy:
        return self

    def choose(self, round: RoundAtDecision) -> Choice:
        return round.decision.by_wager[0]
