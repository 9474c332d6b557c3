"""The bets of a log, gathered by round."""

from array import array
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rules.basics.money import Cents

# Rounds that are alike are counted together, among so many different ones at a time.
_ROUNDS_AT_A_TIME = 10_000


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

    def __iter__(self) -> Iterator[tuple[list[SettledBet], int]]:
        """The bets of each round, with a number of rounds that are just like it."""
        bets = [SettledBet(*parts) for parts in self._numbers]
        for batch in self._batches():
            for numbers, rounds in batch.items():
                yield [bets[number] for number in numbers], rounds

    def _batches(self) -> Iterator[Counter[tuple[int, ...]]]:
        batch: Counter[tuple[int, ...]] = Counter()
        for entry in filter(None, self._last_of_round):
            batch[self._chain_from(entry)] += 1
            if len(batch) == _ROUNDS_AT_A_TIME:
                yield batch
                batch = Counter()
        yield batch

    def _chain_from(self, entry: int) -> tuple[int, ...]:
        numbers = []
        while entry:
            numbers.append(self._entries[entry])
            entry = self._links[entry]
        return tuple(sorted(numbers))
