"""`diff` and `tune`: what a change costs, and which change to make."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pitbook.cli.arguments import YAML_SUFFIXES, Format, FormatOption, GameArgument, examples, pairs
from pitbook.cli.letterheads import LetterheadOption, letterhead_from, refuse_unused_letterhead
from pitbook.cli.letters import PaytableOption, load_with_letters
from pitbook.cli.views.output import CHECK_FAILED, complain, say_json, warn
from pitbook.cli.views.progress_bar import watched_resources
from pitbook.version import __version__
from rules.basics.errors import InputError
from rules.basics.saving import check_target
from rules.basics.typed_money import read_positive

if TYPE_CHECKING:
    from certification.comparison import GameComparison
    from certification.tuning.prizes.search import PrizeTuning
    from documents.letterhead import Letterhead

commands = typer.Typer()

# In dollars, pounds or euros. It is larger in a currency of small units.
_USUAL_STAKE = 10
_USUAL_SEATS = 4
_USUAL_ROUNDS_AN_HOUR = 30
# At a table that keeps a mark, such as a point, few rolls stop the game for paying.
_USUAL_ROLLS_AN_HOUR = 100


@commands.command(
    epilog=examples(
        "diff three-card-poker harbour.yaml --seats 4 --pace 30 --stake 10",
        "diff today.yaml harbour.yaml --report change.pdf --letterhead casino.yaml",
    )
)
def diff(
    before: Annotated[
        str,
        typer.Argument(metavar="BEFORE", help="The game as it is."),
    ],
    after: Annotated[str, typer.Argument(metavar="AFTER", help="The game as it would be.")],
    pace: Annotated[
        int | None,
        typer.Option(
            min=1, max=10**4, metavar="N", help="Rounds an hour. Default: 30, or 100 rolls."
        ),
    ] = None,
    seats: Annotated[
        int,
        typer.Option(
            "--seats", "--players", min=1, max=10**4, metavar="N", help="Players who make the bet."
        ),
    ] = _USUAL_SEATS,
    stake: Annotated[
        str | None,
        typer.Option(
            metavar="AMOUNT",
            help="What each player bets. Default: $10, or the like in other money.",
        ),
    ] = None,
    variance: Annotated[
        bool,
        typer.Option("--variance", help="Count the standard deviation even where hands are split."),
    ] = False,
    paytable: PaytableOption = None,
    report: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="FILE", help="Write the change for filing: .pdf, .html or .md. May be repeated."
        ),
    ] = None,
    letterhead: LetterheadOption = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Compare two games: their rules, edges and win an hour."""
    from certification.compare import compare
    from certification.comparison import Traffic
    from documents.suffixes import DOCUMENT_SUFFIXES
    from pitbook.cli.views.comparison import print_comparison
    from pitbook.payloads.comparison import comparison_json

    reports = report or []
    for path in reports:
        check_target(path, DOCUMENT_SUFFIXES)
    refuse_unused_letterhead(letterhead, prints=bool(reports), remedy="Add --report FILE")
    stationery = letterhead_from(letterhead)
    old, new = load_with_letters([before, after], paytable)
    if stake is None:
        stake = str(_USUAL_STAKE * new.currency.scale)
    if pace is None:
        pace = _USUAL_ROLLS_AN_HOUR if new.marks else _USUAL_ROUNDS_AN_HOUR
    traffic = Traffic(pace, seats, read_positive(stake, new.currency))
    comparison = compare(old, new, traffic, watched_resources(), variance=variance)
    for warning in comparison.warnings:
        warn(warning)
    if reports:
        _write_reports(comparison, reports, stationery)
    if output is Format.JSON:
        say_json(comparison_json(comparison))
    else:
        print_comparison(comparison)


def _write_reports(
    comparison: "GameComparison", paths: list[Path], letterhead: "Letterhead"
) -> None:
    from certification.changes.report import change_report
    from pitbook.cli.saving import save_document

    document = change_report(comparison, watched_resources(), __version__, date.today())
    for path in paths:
        save_document(document, path, letterhead)
        complain(f"Wrote {path}.")


@commands.command(
    epilog=examples(
        "tune three-card-poker --bet pair-plus --edge 4%-5% --hold pair",
        "tune three-card-poker --bet ante-bonus --edge 3.6% --bounds trips=2-5 --write new.yaml",
        "tune three-card-poker-progressive --bet progressive --edge 25% --hold seed",
    )
)
def tune(
    name: GameArgument,
    bet: Annotated[
        str | None, typer.Option(metavar="NAME", help="The bet or paytable to change.")
    ] = None,
    edge: Annotated[
        str | None,
        typer.Option(
            metavar="TARGET",
            help="The house edge to aim for, as in 4.5% or 4%-5%. "
            "For a progressive, it is what the house keeps in the long run.",
        ),
    ] = None,
    hold: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LINE",
            help="Keep this hand's pay, the seed or the contribution. May be repeated.",
        ),
    ] = None,
    bounds: Annotated[
        list[str] | None,
        typer.Option(
            metavar="LINE=LOW-HIGH", help="Try these odds, as in flush=3-5. May be repeated."
        ),
    ] = None,
    top: Annotated[
        int | None,
        typer.Option(
            min=1, max=200, metavar="N", help="Tables to list. Default: 10, or 3 in a slow game."
        ),
    ] = None,
    write: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write a table as a new variant.")
    ] = None,
    pick: Annotated[int, typer.Option(min=1, metavar="N", help="Which table to write.")] = 1,
    seats: Annotated[
        int,
        typer.Option(
            "--seats",
            "--players",
            min=1,
            metavar="N",
            help="Players who make a bet that has prizes and envy.",
        ),
    ] = _USUAL_SEATS,
    paytable: PaytableOption = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Find paytables that give the house edge you want."""
    from certification.analysis.analyser import Analyser
    from certification.checks.warnings.together import warnings_about
    from certification.tuning.goal import parse_target
    from certification.tuning.tables import (
        LineLimits,
        check_has_target,
        misses_target,
        others_paid_from,
        pays_money,
        table_to_tune,
        tunings_of,
        write_if_on_target,
    )
    from pitbook.cli.views.tuning import print_tunings
    from pitbook.payloads.tuning import tunings_json

    check_has_target(edge, writes=write is not None, limits_lines=bool(hold or bounds))
    if write:
        check_target(write, YAML_SUFFIXES)
    (game,) = load_with_letters([name], paytable)
    table = table_to_tune(game, bet)
    target = parse_target(edge) if edge else None
    limits = LineLimits(hold or (), list(pairs(bounds, "--bounds", "flush=3-5")))
    analyser = Analyser(game, watched_resources())
    if pays_money(game, table):
        from certification.tuning.prizes.search import tune_prizes

        if bounds:
            raise InputError("A table of prizes takes no --bounds. Keep a prize with --hold.")
        tuning = tune_prizes(analyser, table, seats, limits.held, target)
        _give_prize_tuning(tuning._replace(changes=tuning.changes[:top]), write, pick, output)
        return

    tunings = tunings_of(analyser, table, bet, limits, target, top)

    for warning in others_paid_from(game, tunings[0]):
        warn(warning)
    if write and write_if_on_target(game, tunings, pick, write):
        complain(f"Wrote table {pick} to {write}.")
        for warning in warnings_about(tunings[0].suggestions[pick - 1].together):
            warn(warning)
    if output is Format.JSON:
        say_json(tunings_json(tunings))
    else:
        print_tunings(tunings)
    if any(map(misses_target, tunings)):
        if write:
            complain("No table meets the target, so none was written. Widen it or the bounds.")
        else:
            complain("No table meets the target. Widen it or the bounds.")
        raise typer.Exit(CHECK_FAILED)


def _give_prize_tuning(
    tuning: "PrizeTuning", write: Path | None, pick: int, output: Format
) -> None:
    from certification.checks.warnings.together import warnings_about
    from certification.tuning.prizes.search import write_change
    from pitbook.cli.views.prize_tuning import print_prize_tuning
    from pitbook.payloads.prize_tuning import prize_tuning_json

    if write and tuning.changes:
        change = write_change(tuning, pick, write)
        complain(f"Wrote change {pick} to {write}.")
        for warning in warnings_about(change.together):
            warn(warning)
    elif write:
        complain("There is no change to write.")
    if output is Format.JSON:
        say_json(prize_tuning_json(tuning))
    else:
        print_prize_tuning(tuning)
    if tuning.misses_target:
        complain("No one change meets the target. Widen it, or tune towards it in two steps.")
        raise typer.Exit(CHECK_FAILED)
