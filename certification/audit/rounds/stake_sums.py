"""Tells a row of totals that has no label from one more bet on the spin above."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from certification.audit.cells.written_amounts import take_apart
from rules.basics.errors import InputError
from rules.basics.money import Cents


class _Start(NamedTuple):
    """The sums as they stood where a total might begin to count."""

    rows: int
    sums: Sequence[Cents]


class StakeSums:
    """The running sum of each column of stakes."""

    def __init__(self, columns: Sequence[int]) -> None:
        self._columns = columns
        self._rows = 0
        self._sums = [0] * len(columns)
        self._sheet = self._page = self._round = self._here()

    def start_round(self) -> None:
        self._round = self._here()

    def add(self, cells: Sequence[str]) -> None:
        self._rows += 1
        for position, column in enumerate(self._columns):
            if cells[column]:
                self._sums[position] += _stake(cells[column])

    def are_given_by(self, cells: Sequence[str]) -> bool:
        """Whether a row's stakes add up its round, its sheet, or the rows since the last total."""
        stakes = [_stake(cells[column]) for column in self._columns]
        for start in (self._round, self._page, self._sheet):
            sums = [now - before for now, before in zip(self._sums, start.sums, strict=True)]
            if self._rows - start.rows > 1 and any(stakes) and stakes == sums:
                self._page = self._here()
                return True
        return False

    def _here(self) -> _Start:
        return _Start(self._rows, self._sums.copy())


@lru_cache(maxsize=1 << 12)
def _stake(text: str) -> Cents:
    """A cell's amount, or 0. In one such as 1,250 the mark is taken to part thousands."""
    try:
        return int(100 * max(take_apart(text).values.values()))
    except InputError:
        return 0
