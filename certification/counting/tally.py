"""The number of ways to finish the deal with each set of facts, from each position.

A tally is a table with a row for each position and a column for each set of facts. An ending is one
physical way to deal the cards that a position lacks. No pay enters into a tally, so one count
serves for every line of play and every paytable.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array, before_any_card, count_type
from certification.counting.facts import Facts
from certification.counting.positions import Positions
from certification.counting.questions import Questions
from rules.basics.words import listing
from rules.model.hands import Hand

# To say which hands have some facts, about this many are valued, and this many are named.
_MOST_HANDS_VALUED = 2000
_MOST_HANDS_NAMED = 6
# Long columns are taken in pieces that fit in the processor's cache.
_PIECE_LENGTH = 1 << 14


class Column(NamedTuple):
    """The endings that have one set of facts, for a stretch of neighbouring positions.

    The same facts may have other columns, for other stretches.
    """

    facts: Facts
    rows: slice
    # [position within `rows`]: the number of endings.
    counts: Array


@dataclass(frozen=True)
class Tally:
    """The endings of some positions, counted by their facts."""

    positions: Positions
    columns: tuple[Column, ...]

    @classmethod
    def of(cls, positions: Positions, questions: Questions, counts: Mapping[int, Array]) -> "Tally":
        """A tally from the counts for each code, which are arrays over all the positions."""
        every_row = slice(0, len(positions))
        columns = []
        for code in sorted(counts):
            if counts[code].any():
                columns.append(Column(questions.decode(code), every_row, counts[code]))
        return cls(positions, tuple(columns))

    @classmethod
    def of_totals(cls, questions: Questions, totals: Mapping[int, int]) -> "Tally":
        """A tally from the deals with each code. Its one position is before any card is dealt."""
        no_cards = before_any_card(np.int64)
        counts = {code: np.array([total], object) for code, total in totals.items()}
        return cls.of(Positions((), no_cards), questions, counts)

    @cached_property
    def endings(self) -> int:
        """An upper bound on the number of endings of any one position."""
        return sum(int(column.counts.max()) for column in self.columns)

    def worth(self, nets: Sequence[int], kind: type) -> Array:
        """For each position, the sum of the net over all its endings.

        `nets` has the net of each column, and `kind` is a type that can hold the sums.
        """
        if len(set(nets)) == 1:
            # The cards change nothing, as after a fold, so one number serves for every position.
            total: Array = np.array(nets[0] * self._endings_of_a_position(), kind)
            return np.broadcast_to(total, len(self.positions))
        worth: Array = np.zeros(len(self.positions), dtype=kind)
        for column, net in zip(self.columns, nets, strict=True):
            if net == 0:
                continue
            stretch = worth[column.rows]
            for piece in _pieces(column):
                stretch[piece] += column.counts[piece].astype(kind, copy=False) * net
        return worth

    def totals(self, arrivals: Array) -> Counter[Facts]:
        """The number of deals with each set of facts, given the ways to come to each position."""
        kind = count_type(int(arrivals.sum()) * self.endings)
        totals: Counter[Facts] = Counter()
        for column in self.columns:
            totals[column.facts] += _deals_in(column, arrivals, kind)
        # This drops the facts that no deal has.
        return +totals

    def hands_with(self, facts: Facts, hand: Hand) -> str | None:
        """The names of the best few hands that can have these facts, if positions show them."""
        columns = [column for column in self.columns if column.facts == facts]
        if not columns or not self.positions.holds(hand):
            return None
        rows = np.concatenate([_rows_with_endings(column) for column in columns])
        step = 1 + len(rows) // _MOST_HANDS_VALUED
        values = []
        for row in rows[::step]:
            values.append(hand.ranking.value(self.positions.cards(row, hand.takes)))
        values.sort()
        names = list(dict.fromkeys(value.name for value in reversed(values)))
        if len(names) > _MOST_HANDS_NAMED:
            names = [*names[: _MOST_HANDS_NAMED - 1], "others"]
        return listing(names)

    def _endings_of_a_position(self) -> int:
        """Every position that can come about has equally many, so this counts the likeliest's."""
        row = int(self.positions.rows.ways.argmax())
        endings = 0
        for column in self.columns:
            if column.rows.start <= row < column.rows.stop:
                endings += int(column.counts[row - column.rows.start])
        return endings


def _pieces(column: Column) -> Iterator[slice]:
    for start in range(0, len(column.counts), _PIECE_LENGTH):
        yield slice(start, start + _PIECE_LENGTH)


def _deals_in(column: Column, arrivals: Array, kind: type) -> int:
    """The sum, over a column's positions, of the ways to come there times the endings."""
    stretch = arrivals[column.rows]
    deals = 0
    for piece in _pieces(column):
        ways: Array = np.asarray(stretch[piece], kind)
        if ways.any():
            deals += int(ways @ column.counts[piece].astype(kind))
    return deals


def _rows_with_endings(column: Column) -> Array:
    return np.asarray(column.rows.start + np.flatnonzero(column.counts))


def add_up(codes: Array, ways: Array) -> dict[int, int]:
    """The total of `ways` for each different code. Both arrays have an entry for each row."""
    totals = {}
    for code in np.unique(codes).tolist():
        totals[code] = int(ways[codes == code].sum())
    return totals
