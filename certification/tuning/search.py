"""Tunes a paytable: says what each line is worth, and suggests tables for a target edge."""

import gc
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from certification.analysis.analyser import Analyser, BetAnalysis
from certification.analysis.figures import Figures
from certification.analysis.nets import paid_first
from certification.analysis.together import Together
from certification.tuning.edges import edge_model, follows_play
from certification.tuning.goal import Candidates, Target, count_tables, pays_short_odds
from certification.tuning.grid import TableGrid
from rules.basics.errors import InputError
from rules.model.pays import Pay, written_like
from rules.model.paytables import pay_lists, payer_of

MOST_TABLES = 20_000_000

_SUGGESTIONS = 10
# Each suggestion is counted again in full, which takes seconds in the largest games.
_SUGGESTIONS_IF_SLOW = 3
# In a turn, new moves may take a table off its target. So many times the tables may be solved.
_TRIES_FOR_EACH = 3


class Suggestion(NamedTuple):
    """A paytable that the search found, with the bet's exact figures under it."""

    pays: dict[str, Pay]
    figures: Figures
    on_target: bool
    # Its key and its title. The solution itself is not kept, since one can take 100 MB.
    best_play: str | None
    best_play_title: str | None
    # Whether best play under it is not the present best play.
    play_moves: bool
    # Each side bet that turns on the play, with the main bet, where this table bears on them.
    together: Sequence[Together] = ()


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
    # Whether pays such as 6 to 5 are usual, and so a line may be worth very little.
    short_odds: bool
    # The number of tables that were tried.
    searched: int = 0
    suggestions: Sequence[Suggestion] = ()
    # As for a suggestion, at the present pays.
    together: Sequence[Together] = ()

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
    if paid_first(payer_of(game, table)):
        raise InputError(
            f"The {payer_of(game, table).label} bet's commission is paid when it is made, so its "
            'pays cannot be searched together. Price a change with "pitbook diff".'
        )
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
    short_odds = pays_short_odds(game, table)
    together = played_for_together(analyser, table)
    return Tuning(table, pays, present, worth, at_present_play, short_odds, together=together)


def played_for_together(analyser: Analyser, table: str) -> list[Together]:
    """The main bet with its side bets, in each set of which some bet is paid from this table."""
    game = analyser.game
    paid = []
    for name, bet in game.counted_bets.items():
        is_played_for = game.decides(bet) or name in analyser.side_bets.tied_to_play
        if is_played_for and table in pay_lists(game, game.counted_with(name)):
            paid.append(bet)
    if not paid:
        return []
    sets = []
    for together in analyser.side_bets.every_set():
        if any(bet in paid for bet in (together.main, *together.sides)):
            sets.append(together)
    return sets


def _usual_number_of_suggestions(present: BetAnalysis) -> int:
    if present.strategy and (present.strategy.method.slow or present.strategy.game.turn):
        return _SUGGESTIONS_IF_SLOW
    return _SUGGESTIONS


def _nearest_tables(
    analyser: Analyser, tuning: Tuning, candidates: Candidates, target: Target, top: int
) -> list[Suggestion]:
    opening = analyser.game.bets[tuning.present.bet]
    model = edge_model(analyser, opening, tuning.table, candidates)
    grid = TableGrid(analyser, tuning.table, candidates, model)
    if not analyser.game.is_settled_by_hand(opening):
        return [solved(analyser, tuning, pays, target) for pays in grid.best(target, top)]

    suggestions: list[Suggestion] = []
    for pays in grid.best(target, _TRIES_FOR_EACH * top):
        found = sum(suggestion.on_target for suggestion in suggestions)
        edge_at_present_play = tuning.present.repriced(analyser.game, tuning.table, pays).house_edge
        has_enough_near_misses = len(suggestions) >= top and not target.is_met(edge_at_present_play)
        if found == top or has_enough_near_misses:
            break
        # New moves can only lower an edge, so one that is too low already can only be a near miss.
        if not found or edge_at_present_play >= target.low - target.slack:
            suggestions.append(solved(analyser, tuning, pays, target))
            # A solution's large arrays lie in cycles, and the command seldom collects those.
            gc.collect()
    return sorted(suggestions, key=lambda one: target.miss(one.figures.house_edge))[:top]


def solved(analyser: Analyser, tuning: Tuning, pays: dict[str, Pay], target: Target) -> Suggestion:
    """A table is priced again in full, so that nothing shown rests on the search's arithmetic."""
    game, present = analyser.game, tuning.present
    pays = {line: written_like(tuning.pays[line], pay) for line, pay in pays.items()}
    if pays != tuning.pays:
        analyser = analyser.repriced(tuning.table, pays)
    figures = analyser.analyse(present.bet)
    play_moves = figures.best_play != present.best_play
    if game.is_settled_by_hand(game.figured_bets[present.bet]):
        # Its `best_play` is a definition, which no pay changes.
        play_moves = figures.house_edge != present.repriced(game, tuning.table, pays).house_edge
    return Suggestion(
        pays=pays,
        figures=Figures(figures.outcomes, split_hands=figures.split_hands),
        on_target=target.is_met(figures.house_edge),
        best_play=figures.best_play,
        best_play_title=figures.best_play_title,
        play_moves=play_moves,
        together=played_for_together(analyser, tuning.table),
    )
