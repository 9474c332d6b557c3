"""Which of a game's paytables is tuned, and saving a table that was found for it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from certification.analysis.analyser import Analyser
from certification.tuning.goal import Target, bounded_lines, candidate_pays
from certification.tuning.search import Tuning, tune
from rules.basics.errors import InputError
from rules.basics.numbers import percent
from rules.basics.saving import write_new
from rules.basics.words import listing, slug
from rules.model.game import Game
from rules.model.pays import Pay, pay_words, prize_of
from rules.model.paytables import exception_pays, pay_lists
from rules.writing.tuned_variants import repriced_variant


class LineLimits(NamedTuple):
    """The lines that must not change, and those with a range such as "3-5", as they were typed."""

    held: Sequence[str]
    bounds: Sequence[tuple[str, str]]


def table_to_tune(game: Game, name: str | None) -> str:
    """The paytable, or the bet with its own `pays`, that someone means by a name or by none.

    A bet with no pays of its own stands for the one table of the bets that follow it.
    """
    every_table = list(pay_lists(game))
    if not name:
        fitting = every_table
    elif slug(name) in every_table:
        fitting = [slug(name)]
    else:
        fitting = _tables_counted_with(game, name)
    if len(fitting) != 1:
        raise InputError(f"Say which paytable to change, with --bet: {listing(every_table, 'or')}.")
    return fitting[0]


def pays_money(game: Game, table: str) -> bool:
    """Whether a table has a prize in it, so that it is tuned by what the house keeps."""
    return game.has_prizes and any(map(prize_of, pay_lists(game)[table].values()))


def _tables_counted_with(game: Game, name: str) -> list[str]:
    bet = game.bet(name)
    opening = game.bets[bet.kind].opened_by
    tables = list(pay_lists(game, game.counted_with(opening)))
    if not tables:
        raise InputError(f"The {bet.label} bet has no paytable, and only those are tuned.")
    return tables


def tunings_of(
    analyser: Analyser,
    table: str,
    bet: str | None,
    limits: LineLimits,
    target: Target | None,
    top: int | None,
) -> list[Tuning]:
    """One tuning, or one for each spot where the table pays each on a line of its own."""
    game = analyser.game
    candidates = candidate_pays(game, table, limits.held, limits.bounds)
    if game.has_runs:
        from certification.tuning.by_number import spots_to_tune, tune_by_number

        if spots := spots_to_tune(game, table, bet):
            bounded = bounded_lines(game, table, limits.bounds)
            return tune_by_number(analyser, table, spots, candidates, bounded, target, top)
    return [tune(analyser, table, candidates, target, top)]


def others_paid_from(game: Game, tuning: Tuning) -> list[str]:
    """In a game with runs, a warning if the table also pays bets that the tuning did not count."""
    tuned = game.bet(tuning.present.bet).kind
    labels = []
    for bet in game.bets.values():
        if game.has_runs and bet.name != tuned and tuning.table in pay_lists(game, [bet]):
            labels.append(bet.label)
    if not labels:
        return []
    return [
        f"The {tuning.table} paytable also pays {listing(labels)}. A change moves every edge that "
        'rests on it, so price it with "pitbook diff".'
    ]


def check_has_target(edge: str | None, *, writes: bool, limits_lines: bool) -> None:
    """Refuses to write a table, or to hold or bound its lines, with no edge to aim for."""
    if not edge and (writes or limits_lines):
        raise InputError("Give the edge to aim for, as in --edge 4%-5%.")


def misses_target(tuning: Tuning) -> bool:
    """Whether there was a target, and no table meets it."""
    return bool(tuning.suggestions) and not tuning.suggestions[0].on_target


def _refuse_changed_exceptions(game: Game, tuning: Tuning, pays: Mapping[str, Pay]) -> None:
    """A variant replaces a bet's whole `unless`, and conditions are never written back."""
    if tuning.table in game.paytables:
        return
    bet = game.bets[tuning.table]
    for line, present in exception_pays(bet).items():
        if pays.get(line, present) != present:
            raise InputError(
                f'A pay under "unless" cannot be written. Copy the "unless" of the {bet.label} bet '
                f"into a variant, and change {pay_words(present)} to {pay_words(pays[line])}."
            )


def write_if_on_target(game: Game, tunings: Sequence[Tuning], number: int, path: Path) -> bool:
    """Writes one of the tables, numbered from 1, as a new variant that claims its edge.

    Several tunings are those of one table's spots, and each gives its own line.
    Says whether it wrote: a table that only comes near the target is never written.
    """
    if any(map(misses_target, tunings)):
        return False
    pays = dict(tunings[0].pays)
    edges = {}
    for tuning in tunings:
        if number > len(tuning.suggestions):
            raise InputError(f"There is no table {number}: the list has {len(tuning.suggestions)}.")
        chosen = tuning.suggestions[number - 1]
        pays |= tuning.changes(chosen)
        edges[tuning.present.bet] = percent(chosen.figures.house_edge)
    _refuse_changed_exceptions(game, tunings[0], pays)
    write_new(path, repriced_variant(game, path, tunings[0].table, pays, edges).encode())
    return True
