"""`audit`: settling a log again, or holding bare totals to the theory."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from certification.audit.options import LogOptions
from documents.letterhead import Letterhead
from pitbook.cli.arguments import Format, FormatOption, GameArgument, examples
from pitbook.cli.letterheads import LetterheadOption, letterhead_from, refuse_unused_letterhead
from pitbook.cli.views.output import CHECK_FAILED, say, say_json, warn
from pitbook.cli.views.progress_bar import watched_resources
from rules.basics.errors import InputError
from rules.basics.words import counted, quoted
from rules.loading.loader import load_game
from rules.model.game import Game
from rules.referee.typed.meters import read_meter

if TYPE_CHECKING:
    from certification.audit.totals import BetTotals

commands = typer.Typer()


@commands.command(
    epilog=examples(
        "audit three-card-poker table-4.csv",
        "audit baccarat march.xlsx --findings findings.xlsx",
        "audit harbour.yaml --bet pair-plus --rounds 100000 --stake 5 --returned 488400",
    )
)
def audit(
    name: GameArgument,
    log: Annotated[
        Path | None, typer.Argument(help="CSV or xlsx, a row for each seat in each round.")
    ] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(
            metavar="HEADING=WHAT", help="What a column holds, or ignore. May be repeated."
        ),
    ] = None,
    ignore_sheet: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A sheet to pass over. May be repeated."),
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="The encoding of a CSV log, such as gbk.")
    ] = None,
    decimal_mark: Annotated[
        str | None, typer.Option(metavar="MARK", help="A log's decimal mark: point or comma.")
    ] = None,
    meter: Annotated[
        str | None,
        typer.Option(metavar="AMOUNT", help="What the meter showed, where a row does not say."),
    ] = None,
    findings: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write every finding to this .xlsx or .csv file."),
    ] = None,
    letterhead_file: LetterheadOption = None,
    bet: Annotated[str | None, typer.Option(metavar="NAME", help="For totals: the bet.")] = None,
    rounds: Annotated[
        str | None, typer.Option(metavar="N", help="For totals: how many were made.")
    ] = None,
    stake: Annotated[
        str | None, typer.Option(metavar="AMOUNT", help="For totals: the stake on each.")
    ] = None,
    returned: Annotated[
        str | None, typer.Option(metavar="AMOUNT", help="For totals: paid out, with stakes.")
    ] = None,
    net: Annotated[
        str | None,
        typer.Option(
            metavar="AMOUNT", help="For totals: the players' net, in place of --returned."
        ),
    ] = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Check a log of dealt hands, or the totals of a bet."""
    is_workbook = findings is not None and findings.suffix.lower() == ".xlsx"
    refuse_unused_letterhead(letterhead_file, prints=is_workbook, remedy="Use --findings FILE.xlsx")
    letterhead = letterhead_from(letterhead_file)
    game = load_game(name)
    # The players' result is given in one of two ways, and never in both.
    results = [text for text in (returned, net) if text]
    if log and not (bet or rounds or stake or results):
        options = LogOptions(_named_columns(column), encoding, decimal_mark, ignore_sheet or ())
        options = options._replace(meter=read_meter(game, meter))
        passed = _audit_log(game, log, options, findings, letterhead, output)
    elif not log and bet and rounds and stake and len(results) == 1:
        from certification.audit.totals import read_totals

        if column or encoding or decimal_mark or findings:
            raise InputError(
                "--column, --encoding, --decimal-mark and --findings are for a LOG, not for totals."
            )
        if ignore_sheet:
            raise InputError("--ignore-sheet is for a LOG, not for totals.")
        if meter is not None:
            raise InputError("--meter is for a LOG, not for totals.")
        totals = read_totals(game, bet, rounds, stake, results[0], includes_stakes=bool(returned))
        passed = _audit_totals(game, totals, output)
    else:
        raise InputError("Give a LOG, or else --bet, --rounds, --stake, and --returned or --net.")
    if not passed:
        raise typer.Exit(CHECK_FAILED)


def _named_columns(given: list[str] | None) -> list[tuple[str, str]]:
    """Each heading with its meaning. A heading may have an = of its own, so the last parts them."""
    named = []
    for text in given or ():
        heading, equals, what = text.rpartition("=")
        if not equals:
            raise InputError(
                f"--column {quoted(text)} needs a name and =, as in --column Win/Loss=net."
            )
        named.append((heading.strip(), what.strip()))
    return named


def _audit_log(
    game: Game,
    log: Path,
    options: LogOptions,
    findings: Path | None,
    letterhead: Letterhead,
    output: Format,
) -> bool:
    """Prints the audit of a log, and says whether it passed."""
    from certification.audit.auditor import audit_log
    from certification.audit.summary.remarks import audit_warnings
    from pitbook.cli.views.lab.audit import print_audit
    from pitbook.payloads.audit import audit_json

    if findings:
        # Imported late: only this option needs the library that writes workbooks.
        from certification.audit.summary import findings_file

        findings_file.check_findings_file(findings, log)
    audit = audit_log(game, log, watched_resources(), options)
    if findings:
        findings_file.write_findings(game, audit, log, findings, letterhead)
    if output is Format.JSON:
        say_json(audit_json(game, audit))
    else:
        print_audit(game, audit, has_findings_file=findings is not None)
        if findings:
            say(f"Wrote {counted(findings_file.count_findings(audit), 'finding')} to {findings}.")
    for warning in audit_warnings(game, audit):
        warn(warning)
    return audit.passed


def _audit_totals(game: Game, totals: "BetTotals", output: Format) -> bool:
    """Prints the audit of one bet's totals, and says whether it passed."""
    from certification.audit.totals import audit_totals
    from pitbook.cli.views.lab.returns import print_returns
    from pitbook.payloads.audit import totals_json

    returns = audit_totals(game, totals, watched_resources())
    if output is Format.JSON:
        say_json(totals_json(game, totals, returns))
    else:
        print_returns(returns, game.currency)
    return not returns.alert
