"""Tries every sensible table within the bounds, and keeps those that change the least."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from math import ceil, floor, prod
from typing import NamedTuple

import numpy as np

from certification.analysis.analyser import Analyser, BetAnalysis
from certification.analysis.possible_lines import specials_over
from certification.counting.card_rows import Array, count_type
from certification.tuning.edges import EdgeModel, edge_model, follows_play
from certification.tuning.goal import Target
from rules.basics.errors import InputError
from rules.model.pays import Pay
from rules.model.paytables import pay_lists, payer_of, ranked_pairs

MOST_TABLES = 20_000_000

_BATCH = 200_000
_TOP, _TOP_IF_SLOW = 10, 3
# Relative changes are compared in millionths.
_MILLION = 10**6

Candidates = dict[str, Sequence[Pay]]


class Suggestion(NamedTuple):
    pays: dict[str, Pay]
    figures: BetAnalysis
    on_target: bool


@dataclass(frozen=True)
class Tuning:
    # A paytable, or a bet that has its own `pays`, and what each line pays now.
    table: str
    pays: dict[str, Pay]
    present: BetAnalysis
    # What the house edge loses when a line pays one more.
    worth: dict[str, Fraction]
    # Whether the search and `worth` keep to the present play. Suggestions never do.
    at_present_play: bool
    searched: int = 0
    suggestions: Sequence[Suggestion] = ()

    def changes(self, suggestion: Suggestion) -> dict[str, Pay]:
        return {name: pay for name, pay in suggestion.pays.items() if pay != self.pays[name]}


def tune(
    analyser: Analyser, table: str, candidates: Candidates, target: Target | None, top: int | None
) -> Tuning:
    """Where no table meets the target, the suggestions are those that come nearest."""
    game = analyser.game
    opening, now = game.bets[payer_of(game, table).opened_by], pay_lists(game)[table]

    def figures(pays: dict[str, Pay]) -> BetAnalysis:
        return analyser.repriced(table, pays).analyse(opening.name)

    present = analyser.analyse(opening.name)
    fixed = bool(present.strategy) and not follows_play(present)
    raised = partial(present.repriced, game, table) if fixed else figures
    worth = {
        line: present.house_edge - raised({line: pay + 1}).house_edge
        for line, pay in now.items()
        if pay > 0
    }
    tuning = Tuning(table, now, present, worth, fixed)
    if target is None:
        return tuning
    searched = prod(map(len, candidates.values()))
    if not candidates:
        raise InputError(f"The {table} paytable has no paying line to change.")
    if searched > MOST_TABLES:
        raise InputError(
            f"That is {searched:,} tables, and the limit is {MOST_TABLES:,}. "
            "Hold or bound more lines."
        )
    slow = bool(present.strategy and present.strategy.method.slow)
    top = top or (_TOP_IF_SLOW if slow else _TOP)
    search = _Search(analyser, table, candidates, edge_model(analyser, opening, table, candidates))
    # Each is priced again in full, so that nothing shown rests on the search's own arithmetic.
    priced = [(pays, figures(pays)) for pays in search.best(target, top)]
    found = [Suggestion(pays, each, target.is_met(each.house_edge)) for pays, each in priced]
    if not found:
        raise InputError("Within these bounds some better hand always pays less. Widen them.")
    met = [each for each in found if each.on_target]
    return replace(tuning, searched=searched, suggestions=met or found)


class _Search:
    def __init__(
        self, analyser: Analyser, table: str, candidates: Candidates, model: EdgeModel
    ) -> None:
        self._candidates = candidates
        self._model = model
        self._shape = [len(pays) for pays in candidates.values()]
        kind = count_type(_MILLION * model.scale * ceil(max(map(max, candidates.values()))))
        self._pays: list[Array] = [
            np.array([int(model.scale * pay) for pay in pays], dtype=kind)
            for pays in candidates.values()
        ]
        now, lookup = pay_lists(analyser.game)[table], analyser.game.paytables.get(table)
        self._now: Array = np.array(
            [int(model.scale * now[name]) for name in candidates], dtype=kind
        )
        self._pairs = (
            ranked_pairs(analyser.game, lookup) + specials_over(analyser, lookup) if lookup else []
        )

    def best(self, target: Target, top: int) -> list[dict[str, Pay]]:
        """By distance from the target, then lines changed, then the size of the change."""
        divisor, total = self._model.divisor, prod(self._shape)
        low, high = ceil(target.low * divisor), floor(target.high * divisor)
        kept: list[tuple[int, ...]] = []
        for start in range(0, total, _BATCH):
            numbers = np.arange(start, min(total, start + _BATCH))
            places = np.unravel_index(numbers, self._shape)
            tables = np.column_stack(
                [pays[at] for pays, at in zip(self._pays, places, strict=True)]
            )
            sensible = self._sensible(tables)
            numbers, tables = numbers[sensible], tables[sensible]
            losses: Array = self._model.losses(tables).astype(
                count_type(abs(low) + abs(high) + 10**4 * divisor)
            )
            miss = np.maximum(np.maximum(low - losses, losses - high), 0)
            change = (_MILLION * abs(tables - self._now) // self._now).sum(axis=1)
            keys = [miss, (tables != self._now).sum(axis=1), change, numbers]
            first = np.lexsort(keys[::-1])[:top]
            kept = sorted([*kept, *zip(*(key[first].tolist() for key in keys), strict=True)])[:top]
        return [self._table(number) for *_, number in kept]

    def _table(self, number: int) -> dict[str, Pay]:
        places = np.unravel_index(number, self._shape)
        return {
            name: pays[int(at)]
            for (name, pays), at in zip(self._candidates.items(), places, strict=True)
        }

    def _sensible(self, tables: Array) -> Array:
        columns = dict(zip(self._candidates, tables.T, strict=True))
        sensible = np.ones(len(tables), dtype=bool)
        for better, worse in self._pairs:
            if better.name in columns and worse.name in columns:
                sensible &= columns[better.name] >= columns[worse.name]
        return sensible
