"""The bets of a log, gathered by round."""

from array import array
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from rules.basics.money import Cents

# Rounds that are alike are counted together, among so many at a time.
_ROUNDS_AT_A_TIME = 20_000


class SettledBet(NamedTuple):
    """An opening or offered bet at one seat, with the bets that follow from it."""

    # With its numbers, as in "split 17-20".
    name: str
    stake: Cents
    # By the rules, whatever was logged.
    net: Cents


class RoundsOfBets:
    """Which bets each round holds.

    A round's rows may lie far apart, so every bet is kept, in eight bytes: the number of its
    `SettledBet`, and a link to the bet before it in its round. Entry 0 ends every chain.
    """

    def __init__(self) -> None:
        self._numbers: dict[tuple[str, Cents, Cents], int] = {}
        self._entries = array("I", [0])
        self._links = array("I", [0])
        self._last_of_round = array("I")

    def add(self, round_number: int, name: str, stake: Cents, net: Cents) -> None:
        while len(self._last_of_round) <= round_number:
            self._last_of_round.append(0)
        self._links.append(self._last_of_round[round_number])
        self._last_of_round[round_number] = len(self._entries)
        self._entries.append(self._numbers.setdefault((name, stake, net), len(self._numbers)))

    @property
    def rounds(self) -> int:
        """The number of rounds that hold a bet."""
        return len(self._last_of_round) - self._last_of_round.count(0)

    @property
    def bets(self) -> list[SettledBet]:
        """Each different bet, in the order of their numbers."""
        return [SettledBet(*parts) for parts in self._numbers]

    def __iter__(self) -> Iterator[tuple[tuple[int, ...], int]]:
        """The numbers of each round's bets, with a number of rounds that are just like it."""
        chains = map(self._chain_from, filter(None, self._last_of_round))
        while batch := Counter(islice(chains, _ROUNDS_AT_A_TIME)):
            yield from batch.items()

    def _chain_from(self, entry: int) -> tuple[int, ...]:
        numbers = []
        while entry:
            numbers.append(self._entries[entry])
            entry = self._links[entry]
        return tuple(numbers)
