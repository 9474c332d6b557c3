"""Tries every sensible table within the bounds, and keeps those that change the least.

An array of `tables` has a row for each table and a column for each line. It holds the pays times
the edge model's scale, which makes them whole numbers.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations, pairwise, permutations
from math import ceil, floor
from typing import NamedTuple

import numpy as np

from certification.analysis.analyser import Analyser
from certification.analysis.possible_lines import specials_over, specials_within
from certification.counting.card_rows import Array, count_type
from certification.tuning.edges import EdgeModel
from certification.tuning.goal import Candidates, Target, count_tables
from rules.model.bets import Line, Lookup
from rules.model.pays import Pay
from rules.model.paytables import pay_lists, ranked_pairs
from rules.rankings.matchers import Special, holding_of

_TABLES_AT_A_TIME = 200_000
# Relative changes are compared in millionths.
_MILLION = 10**6
# Arrays are wide enough for a house edge of this many bets, either way.
_GREATEST_EDGE = 10**4


class _Standing(NamedTuple):
    """How good a table is. Of two standings, the lesser is the better."""

    # How far its edge is from the target, times the edge model's divisor.
    miss: int
    lines_changed: int
    # Each line's change as a share of its present pay, added up, in millionths.
    size_of_change: int
    # Its number in the grid.
    number: int


class TableGrid:
    """Every way to give each line one of its candidate pays, numbered from 0."""

    def __init__(
        self, analyser: Analyser, table: str, candidates: Candidates, model: EdgeModel
    ) -> None:
        self._candidates = candidates
        self._model = model
        self._shape = [len(pays) for pays in candidates.values()]
        greatest_pay = max(map(max, candidates.values()))
        self._whole_type = count_type(_MILLION * model.scale * ceil(greatest_pay))
        # For each line, its candidates. And the present table, as one row.
        self._scaled_pays = [self._scaled(pays) for pays in candidates.values()]
        present_pays = pay_lists(analyser.game)[table]
        self._present = self._scaled(present_pays[line] for line in candidates)
        self._better_and_worse = _lines_in_order(analyser, table)

    def best(self, target: Target, top: int) -> list[dict[str, Pay]]:
        """The `top` tables: by distance from the target, then lines changed, then by how much."""
        total = count_tables(self._candidates)
        best: list[_Standing] = []
        for start in range(0, total, _TABLES_AT_A_TIME):
            numbers = np.arange(start, min(total, start + _TABLES_AT_A_TIME))
            best = sorted(best + self._best_among(numbers, target, top))[:top]
        return [self._pays_of(standing.number) for standing in best]

    def _best_among(self, numbers: Array, target: Target, top: int) -> list[_Standing]:
        """The standings of the `top` tables among those with these numbers."""
        tables = self._tables(numbers)
        sensible = self._are_sensible(tables)
        numbers = numbers[sensible]
        tables = tables[sensible]
        misses = self._misses(tables, target)
        lines_changed = (tables != self._present).sum(axis=1)
        sizes = (_MILLION * abs(tables - self._present) // self._present).sum(axis=1)
        # The last of these keys counts the most.
        best_first = np.lexsort([numbers, sizes, lines_changed, misses])
        standings = []
        for row in best_first[:top]:
            parts = misses[row], lines_changed[row], sizes[row], numbers[row]
            standings.append(_Standing(*map(int, parts)))
        return standings

    def _misses(self, tables: Array, target: Target) -> Array:
        """For each table, how far its edge is from the target, times the edge model's divisor."""
        divisor = self._model.divisor
        low = ceil(target.low * divisor)
        high = floor(target.high * divisor)
        wide_enough = count_type(abs(low) + abs(high) + _GREATEST_EDGE * divisor)
        losses: Array = self._model.losses(tables).astype(wide_enough)
        misses: Array = np.maximum(np.maximum(low - losses, losses - high), 0)
        return misses

    def _are_sensible(self, tables: Array) -> Array:
        """For each table, whether no hand pays less than a worse one."""
        pays_on = dict(zip(self._candidates, tables.T, strict=True))
        sensible = np.ones(len(tables), dtype=bool)
        for better, worse in self._better_and_worse:
            if better.name in pays_on and worse.name in pays_on:
                sensible &= pays_on[better.name] >= pays_on[worse.name]
        return sensible

    def _tables(self, numbers: Array) -> Array:
        """The tables that have these numbers."""
        picks = np.unravel_index(numbers, self._shape)
        columns = [pays[pick] for pays, pick in zip(self._scaled_pays, picks, strict=True)]
        return np.column_stack(columns)

    def _pays_of(self, number: int) -> dict[str, Pay]:
        picks = np.unravel_index(number, self._shape)
        pays = {}
        for line, pick in zip(self._candidates, picks, strict=True):
            pays[line] = self._candidates[line][int(pick)]
        return pays

    def _scaled(self, pays: Iterable[Pay]) -> Array:
        return np.array([int(self._model.scale * pay) for pay in pays], dtype=self._whole_type)


def _lines_in_order(analyser: Analyser, table: str) -> list[tuple[Line, Line]]:
    """Pairs of a table's lines, of which the first should pay no less than the second."""
    lookup = analyser.game.paytables.get(table)
    if lookup is None:
        return []
    if lookup.table.by_best_line:
        # The hands that each line takes stay the same only while the pays keep their order.
        return list(pairwise(lookup.table.lines))
    pairs = ranked_pairs(analyser.game, lookup) + specials_over(analyser, lookup)
    if analyser.game.turn:
        pairs += specials_within(analyser, lookup) + _longer_and_shorter(lookup)
    return pairs + _around_holdings(lookup)


def _around_holdings(lookup: Lookup) -> list[tuple[Line, Line]]:
    """A holding keeps its place among the specials, since only its pay puts it above them."""
    specials = [line for line in lookup.table.lines if isinstance(line.matcher, Special)]
    pairs = []
    for higher, lower in combinations(specials, 2):
        if holding_of(higher.matcher) or holding_of(lower.matcher):
            pairs.append((higher, lower))
    return pairs


def _longer_and_shorter(lookup: Lookup) -> list[tuple[Line, Line]]:
    """Special hands that are alike but for their numbers of cards, and pay more for more."""
    pairs = []
    for longer, shorter in permutations(lookup.table.lines, 2):
        first, second = longer.matcher, shorter.matcher
        if not isinstance(first, Special) or not isinstance(second, Special):
            continue
        are_alike = replace(first, size=second.size, most_cards=second.most_cards) == second
        if are_alike and first.size > second.size and longer.pay >= shorter.pay:
            pairs.append((longer, shorter))
    return pairs
