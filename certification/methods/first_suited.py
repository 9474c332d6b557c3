"""A method that hands each count to the first of several that suits it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from certification.counting.errors import TooLargeError
from certification.counting.facts import Facts, Totals, Value
from certification.methods.method import Method, SimplePlay, Solution, Way
from certification.methods.refusal import UnsuitedError
from rules.model.bets import Bet
from rules.model.hands import Hand

Result = TypeVar("Result")


class _Origin(NamedTuple):
    """How a solution was found."""

    method: Method
    value: Value


class FirstSuited(Method):
    """Some methods for the same bets, in order of preference. Each is made when it is needed.

    All of them find the same best play. So where the one that solved a game cannot count a side
    bet, a later one solves the game again and counts it.
    """

    def __init__(
        self,
        bets: Sequence[Bet],
        makers: Sequence[Callable[[], Method]],
        refusal: Callable[[Sequence[Bet]], TooLargeError],
    ) -> None:
        """Refuses at once if none suits `bets`. `refusal` gives the error for any bets."""
        self._bets = bets
        self._makers = makers
        self._refusal = refusal
        # By its place among the makers. None for one that does not suit.
        self._made: dict[int, Method | None] = {}
        self._origins: WeakKeyDictionary[Solution, _Origin] = WeakKeyDictionary()
        # By the names of the bets. A method may find only as it counts that it does not suit.
        self._counted_by: dict[tuple[str, ...], Method] = {}
        self._preferred = self._with_first(bets, lambda method: method)
        self.slow = self._preferred.slow

    def require(self, bets: Sequence[Bet]) -> None:
        self._with_first(bets, lambda method: method)

    def solve(self, value: Value) -> Solution:
        def solve_by(method: Method) -> Solution:
            solution = method.solve(value)
            self._origins[solution] = _Origin(method, value)
            return solution

        return self._counting(self._bets, solve_by)

    def follow(self, play: Solution | SimplePlay, bets: Sequence[Bet]) -> Totals:
        def follow_by(method: Method) -> Totals:
            if isinstance(play, SimplePlay) or self._origins[play].method is method:
                return method.follow(play, bets)
            return method.follow(method.solve(self._origins[play].value), bets)

        return self._counting(bets, follow_by)

    def count(self) -> Totals:
        return self._counting(self._bets, lambda method: method.count())

    def read_back(self, totals: Totals, details: Any, value: Value) -> Solution:
        if details is None:
            return self.solve(value)
        solution = self._preferred.read_back(totals, details, value)
        self._origins[solution] = _Origin(self._preferred, value)
        return solution

    def way(self, bets: Sequence[Bet]) -> Way:
        if method := self._counted_by.get(tuple(bet.name for bet in bets)):
            return method.way(bets)
        return self._with_first(bets, lambda method: method).way(bets)

    def name_hands(self, bets: Sequence[Bet], facts: Facts, hand: Hand) -> str | None:
        for method in self._made.values():
            if method and (names := method.name_hands(bets, facts, hand)):
                return names
        return None

    def _counting(self, bets: Sequence[Bet], count: Callable[[Method], Result]) -> Result:
        """As `_with_first`, and it notes which method made the count."""
        result, method = self._with_first(bets, lambda method: (count(method), method))
        self._counted_by[tuple(bet.name for bet in bets)] = method
        return result

    def _with_first(self, bets: Sequence[Bet], work: Callable[[Method], Result]) -> Result:
        for number, make in enumerate(self._makers):
            try:
                if number not in self._made:
                    self._made[number] = None
                    self._made[number] = make()
                if method := self._made[number]:
                    method.require(bets)
                    return work(method)
            except UnsuitedError:
                continue
        raise self._refusal(bets)
