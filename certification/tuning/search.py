"""Tunes a paytable: says what each line is worth, and suggests tables for a target edge."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from certification.analysis.analyser import Analyser, BetAnalysis
from certification.analysis.figures import Figures
from certification.tuning.edges import edge_model, follows_play
from certification.tuning.goal import Candidates, Target, count_tables
from certification.tuning.grid import TableGrid
from rules.basics.errors import InputError
from rules.model.pays import Pay
from rules.model.paytables import pay_lists, payer_of

MOST_TABLES = 20_000_000

_SUGGESTIONS = 10
# Each suggestion is counted again in full, which takes seconds in the largest games.
_SUGGESTIONS_IF_SLOW = 3


class Suggestion(NamedTuple):
    """A paytable that the search found, with the bet's exact figures under it."""

    pays: dict[str, Pay]
    figures: BetAnalysis
    on_target: bool


@dataclass(frozen=True)
class Tuning:
    """What each line of a paytable is worth, and any tables that were found for a target."""

    # The name of a paytable, or of a bet that has its own `pays`.
    table: str
    # What each line pays now, and the bet's figures at those pays.
    pays: dict[str, Pay]
    present: BetAnalysis
    # What the house edge loses when a line pays one more.
    worth: dict[str, Fraction]
    # Whether the search and `worth` keep to the present play. Suggestions never do.
    at_present_play: bool
    # The number of tables that were tried.
    searched: int = 0
    suggestions: Sequence[Suggestion] = ()

    def changes(self, suggestion: Suggestion) -> dict[str, Pay]:
        """The new pay of each line that a suggestion changes."""
        return {line: pay for line, pay in suggestion.pays.items() if pay != self.pays[line]}


def tune(
    analyser: Analyser, table: str, candidates: Candidates, target: Target | None, top: int | None
) -> Tuning:
    """What a table's lines are worth and, for a target, up to `top` tables that meet it.

    Where no table meets the target, the suggestions are those that come nearest.
    """
    tuning = _without_suggestions(analyser, table)
    if target is None:
        return tuning
    if not candidates:
        raise InputError(f"The {table} paytable has no paying line to change.")
    searched = count_tables(candidates)
    if searched > MOST_TABLES:
        raise InputError(
            f"That is {searched:,} tables, and the limit is {MOST_TABLES:,}. "
            "Hold or bound more lines."
        )
    if not top:
        top = _usual_number_of_suggestions(tuning.present)
    nearest = _nearest_tables(analyser, tuning, candidates, target, top)
    if not nearest:
        raise InputError("Within these bounds some better hand always pays less. Widen them.")
    if on_target := [suggestion for suggestion in nearest if suggestion.on_target]:
        return replace(tuning, searched=searched, suggestions=on_target)
    return replace(tuning, searched=searched, suggestions=nearest)


def _without_suggestions(analyser: Analyser, table: str) -> Tuning:
    game = analyser.game
    pays = pay_lists(game)[table]
    present = analyser.analyse(payer_of(game, table).opened_by)
    at_present_play = present.strategy is not None and not follows_play(present)
    worth = {}
    for line, pay in pays.items():
        if pay <= 0:
            continue
        one_more = {line: pay + 1}
        raised: Figures
        if at_present_play:
            raised = present.repriced(game, table, one_more)
        else:
            raised = analyser.repriced(table, one_more).analyse(present.bet)
        worth[line] = present.house_edge - raised.house_edge
    return Tuning(table, pays, present, worth, at_present_play)


def _usual_number_of_suggestions(present: BetAnalysis) -> int:
    if present.strategy and present.strategy.method.slow:
        return _SUGGESTIONS_IF_SLOW
    return _SUGGESTIONS


def _nearest_tables(
    analyser: Analyser, tuning: Tuning, candidates: Candidates, target: Target, top: int
) -> list[Suggestion]:
    opening = analyser.game.bets[tuning.present.bet]
    model = edge_model(analyser, opening, tuning.table, candidates)
    suggestions = []
    for pays in TableGrid(analyser, tuning.table, candidates, model).best(target, top):
        # It is priced again in full, so that nothing shown rests on the search's own arithmetic.
        figures = analyser.repriced(tuning.table, pays).analyse(opening.name)
        suggestions.append(Suggestion(pays, figures, target.is_met(figures.house_edge)))
    return suggestions
