"""A method that has another solution to fall back on, where its own count proves too large."""

from collections.abc import Callable, Sequence

from certification.counting.errors import TooLargeError
from certification.counting.facts import Totals, Value
from certification.methods.method import Method, SimplePlay, Solution
from rules.model.bets import Bet


class WithFallback(Method):
    """A method for advice, which only solves. A count's size is not known until it is tried."""

    def __init__(self, preferred: Method, fallback: Callable[[], Solution]) -> None:
        self._preferred = preferred
        self._fallback = fallback

    def solve(self, value: Value) -> Solution:
        try:
            return self._preferred.solve(value)
        except TooLargeError:
            return self._fallback()

    def follow(self, play: Solution | SimplePlay, bets: Sequence[Bet]) -> Totals:
        raise AssertionError("Advice counts no bet under the play that it finds.")
