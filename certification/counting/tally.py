"""For each position, the number of ways to finish the deal with each set of facts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array, Draws, count_type
from certification.counting.facts import Facts
from certification.counting.positions import Positions
from certification.counting.questions import Questions
from rules.basics.words import listing
from rules.model.hands import Hand

_MOST_EXAMPLES = 6
# Long columns are taken in pieces that fit in the processor's cache.
_IN_CACHE = 1 << 14


class Column(NamedTuple):
    """The counts for some neighbouring positions. Elsewhere these facts may have other columns."""

    facts: Facts
    rows: slice
    counts: Array


@dataclass(frozen=True)
class Tally:
    positions: Positions
    columns: tuple[Column, ...]

    @classmethod
    def of(cls, positions: Positions, questions: Questions, counts: Mapping[int, Array]) -> "Tally":
        codes = sorted(code for code in counts if counts[code].any())
        every = slice(0, len(positions))
        return cls(positions, tuple(Column(questions.decode(c), every, counts[c]) for c in codes))

    @classmethod
    def of_totals(cls, questions: Questions, totals: Mapping[int, int]) -> "Tally":
        """With one position, at which nothing has been dealt."""
        nothing = Positions((), Draws(np.zeros((1, 0), np.int8), np.ones(1, np.int64)))
        return cls.of(nothing, questions, {c: np.array([n], object) for c, n in totals.items()})

    @cached_property
    def endings(self) -> int:
        """The number of ways to finish any one position, or more."""
        return sum(int(column.counts.max()) for column in self.columns)

    def worth(self, nets: Sequence[int], kind: type) -> Array:
        """For each position, the sum over its endings of their column's net."""
        if len(set(nets)) == 1:
            # Every position that can come about has as many endings as this one.
            row = int(self.positions.draws.ways.argmax())
            own = (
                n.counts[row - n.rows.start]
                for n in self.columns
                if n.rows.start <= row < n.rows.stop
            )
            return np.broadcast_to(
                np.array(nets[0] * sum(map(int, own)), kind), len(self.positions)
            )
        worth: Array = np.zeros(len(self.positions), dtype=kind)
        for (_, rows, counts), net in zip(self.columns, nets, strict=True):
            for start in range(0, len(counts) if net else 0, _IN_CACHE):
                piece = slice(start, start + _IN_CACHE)
                worth[rows][piece] += counts[piece].astype(kind, copy=False) * net
        return worth

    def totals(self, reach: Array) -> Counter[Facts]:
        """`reach` is the number of ways to come to each position."""
        kind = count_type(int(reach.sum()) * self.endings)
        totals: Counter[Facts] = Counter()
        for facts, rows, counts in self.columns:
            for start in range(0, len(counts), _IN_CACHE):
                piece = slice(start, start + _IN_CACHE)
                ways: Array = np.asarray(reach[rows][piece], kind)
                totals[facts] += int(ways @ counts[piece].astype(kind)) if ways.any() else 0
        return +totals

    def hands_with(self, facts: Facts, hand: Hand) -> str | None:
        """The names of the hands that can have these facts, where positions show them."""
        if not self.positions.holds(hand):
            return None
        if not (own := [each for each in self.columns if each.facts == facts]):
            return None
        rows = np.concatenate([each.rows.start + np.flatnonzero(each.counts) for each in own])
        rows = rows[:: 1 + len(rows) // 2000]
        values = sorted(hand.ranking.value(self.positions.cards(row, hand.takes)) for row in rows)
        names = list(dict.fromkeys(value.name for value in reversed(values)))
        if len(names) > _MOST_EXAMPLES:
            names[_MOST_EXAMPLES - 1 :] = ["others"]
        return listing(names)


def add_up(codes: Array, ways: Array) -> dict[int, int]:
    return {code: int(ways[codes == code].sum()) for code in np.unique(codes).tolist()}
