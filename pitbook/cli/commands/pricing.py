"""`diff` and `tune`: what a change costs, and which change to make."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pitbook.cli.arguments import Format, FormatOption, GameArgument, examples, pairs
from pitbook.cli.views.output import CHECK_FAILED, complain, say_json, warn
from pitbook.cli.views.progress_bar import watched_resources
from rules.basics.errors import InputError
from rules.basics.money import parse_positive
from rules.basics.numbers import percent
from rules.basics.saving import check_target, write_new
from rules.basics.words import listing, slug
from rules.loading.loader import load_game
from rules.model.game import Game
from rules.model.paytables import pay_lists
from rules.writing.variant_files import repriced_variant

if TYPE_CHECKING:
    from certification.tuning.search import Tuning

commands = typer.Typer()


@commands.command(
    epilog=examples("diff three-card-poker harbour.yaml --seats 4 --pace 30 --stake 10")
)
def diff(
    before: Annotated[str, typer.Argument(metavar="A", help="The game as it was.")],
    after: Annotated[str, typer.Argument(metavar="B", help="The game as it would be.")],
    pace: Annotated[int, typer.Option(min=1, max=10**4, metavar="N", help="Rounds an hour.")] = 30,
    seats: Annotated[
        int, typer.Option(min=1, max=10**4, metavar="N", help="Players who make the bet.")
    ] = 4,
    stake: Annotated[str, typer.Option(metavar="AMOUNT", help="What each of them bets.")] = "10",
    output: FormatOption = Format.TEXT,
) -> None:
    """Compare two games: their rules, edges and win an hour."""
    from certification.comparison import Traffic, compare
    from pitbook.cli.views.comparison import comparison_json, print_comparison

    comparison = compare(
        load_game(before),
        load_game(after),
        Traffic(pace, seats, parse_positive(stake)),
        watched_resources(),
    )
    for game in (comparison.old, comparison.new):
        for bet in game.opening_bets.values():
            if breach := bet.limits.breach(comparison.traffic.stake):
                warn(f"In {game.name}, this stake on {bet.label} is {breach}.")
    if output is Format.JSON:
        say_json(comparison_json(comparison))
    else:
        print_comparison(comparison)


@commands.command(
    epilog=examples(
        "tune three-card-poker --bet pair-plus --edge 4%-5% --hold pair",
        "tune three-card-poker --bet ante-bonus --edge 3.6% --bounds trips=2-5 --write new.yaml",
    )
)
def tune(
    name: GameArgument,
    bet: Annotated[
        str | None, typer.Option(metavar="NAME", help="The bet or paytable to change.")
    ] = None,
    edge: Annotated[
        str | None, typer.Option(metavar="TARGET", help="As in 4.5%, or 4%-5%.")
    ] = None,
    hold: Annotated[
        list[str] | None,
        typer.Option(metavar="LINE", help="Keep this line's pay. May be repeated."),
    ] = None,
    bounds: Annotated[
        list[str] | None,
        typer.Option(metavar="LINE=LOW-HIGH", help="Try these odds. May be repeated."),
    ] = None,
    top: Annotated[
        int | None,
        typer.Option(min=1, max=200, metavar="N", help="Tables to list: 10, or 3 in a slow game."),
    ] = None,
    write: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a table as a new variant.")
    ] = None,
    pick: Annotated[int, typer.Option(min=1, metavar="N", help="Which table to write.")] = 1,
    output: FormatOption = Format.TEXT,
) -> None:
    """Find paytables for a target edge, and what each line is worth."""
    from certification.analysis.analyser import Analyser
    from certification.tuning.goal import candidate_pays, parse_target
    from certification.tuning.search import tune
    from pitbook.cli.views.tuning import print_tuning, tuning_json

    if not edge and (write or hold or bounds):
        raise InputError("Give the edge to aim for, as in --edge 4%-5%.")
    if write:
        check_target(write, [".yaml", ".yml"])
    game = load_game(name)
    table, target = _paytable(game, bet), parse_target(edge) if edge else None
    candidates = candidate_pays(game, table, hold or (), pairs(bounds, "--bounds", "flush=3-5"))
    tuning = tune(Analyser(game, watched_resources()), table, candidates, target, top)
    missed = bool(edge) and not tuning.suggestions[0].on_target
    if write and not missed:
        _write(game, tuning, pick, write)
    if output is Format.JSON:
        say_json(tuning_json(tuning))
    else:
        print_tuning(tuning)
    if missed:
        complain(
            "No table meets the target"
            + ", so none was written" * bool(write)
            + ". Widen it or the bounds."
        )
        raise typer.Exit(CHECK_FAILED)


def _paytable(game: Game, name: str | None) -> str:
    """A bet with no pays of its own stands for the one table of the bets that follow it."""
    lists = pay_lists(game)
    if name and slug(name) in lists:
        return slug(name)
    bets = (
        game.counted_with(game.bets[game.bet(name).kind].opened_by) if name else game.bets.values()
    )
    tables = list(pay_lists(game, bets))
    if name and not tables:
        raise InputError(
            f"The {game.bet(name).label} bet has no paytable, and only those are tuned."
        )
    if len(tables) != 1:
        raise InputError(f"Say which paytable to change, with --bet: {listing(lists, 'or')}.")
    return tables[0]


def _write(game: Game, tuning: "Tuning", pick: int, path: Path) -> None:
    if pick > len(tuning.suggestions):
        raise InputError(f"There is no table {pick}: the list has {len(tuning.suggestions)}.")
    chosen = tuning.suggestions[pick - 1]
    claim = {chosen.figures.bet: percent(chosen.figures.house_edge)}
    text = repriced_variant(game, path, tuning.table, chosen.pays, claim)
    write_new(path, text.encode())
    complain(f"Wrote table {pick} to {path}.")
