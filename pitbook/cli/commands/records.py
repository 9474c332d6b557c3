"""`progress`, `roster` and `records`: reading and moving the training records."""

from pathlib import Path
from typing import Annotated

import typer

from pitbook.cli.arguments import (
    AsciiOption,
    Format,
    FormatOption,
    TraineeOption,
    examples,
    who,
)
from pitbook.cli.views.output import say, say_json
from pitbook.cli.views.progress_bar import watched_resources
from rules.basics.errors import InputError
from rules.basics.money import parse_positive
from rules.basics.saving import check_target, write_whole
from rules.basics.words import counted, quoted
from rules.loading.loader import load_game

commands = typer.Typer()
records = typer.Typer(no_args_is_help=True, help="Move training records between PCs, or reprint.")
commands.add_typer(records, name="records")

OneGame = Annotated[str | None, typer.Argument(metavar="GAME", help="Only this game.")]


@commands.command(
    epilog=examples("progress --trainee Sam", "progress harbour.yaml --trainee Sam --stake 25")
)
def progress(
    name: OneGame = None,
    trainee: TraineeOption = None,
    stake: Annotated[
        str, typer.Option(metavar="AMOUNT", help="Cost mistakes at this stake.")
    ] = "10",
    ascii_only: AsciiOption = False,
    output: FormatOption = Format.TEXT,
) -> None:
    """Show a trainee's skills, what is due, and what mistakes cost."""
    from pitbook.cli.training.conversation import now
    from pitbook.cli.views.look import Look
    from pitbook.cli.views.progress import print_progress, progress_json, warn_if_unknown
    from pitbook.home import records_file
    from trainer.progress.report import progress_report
    from trainer.records.database import open_records
    from trainer.records.identity import Trainee

    person, cents = Trainee.named(who(trainee)), parse_positive(stake)
    with open_records(records_file()) as db:
        report = progress_report(
            db, person, load_game(name) if name else None, cents, now(), watched_resources()
        )
    warn_if_unknown(report)
    if output is Format.JSON:
        say_json(progress_json(report))
    else:
        print_progress(report, Look.detect(ascii_only))


@commands.command(epilog=examples("roster", "roster harbour.yaml --export class.xlsx"))
def roster(
    name: OneGame = None,
    export: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write a .csv or .xlsx.")
    ] = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Show the class, its commonest mistakes, and its passes."""
    from pitbook.cli.views.roster import print_roster, roster_json
    from pitbook.home import records_file
    from trainer.progress.roster import roster
    from trainer.records.database import open_records
    from trainer.records.identity import GameRecord

    with open_records(records_file()) as db:
        found = roster(db, GameRecord.of(load_game(name)) if name else None)
    if export:
        from documents.sheets import render_csv, render_xlsx
        from trainer.printing.roster_sheets import roster_sheets

        check_target(export, [".csv", ".xlsx"])
        sheets, as_csv = roster_sheets(found), export.suffix.lower() == ".csv"
        write_whole(export, render_csv(sheets[0]) if as_csv else render_xlsx(sheets))
    if output is Format.JSON:
        say_json(roster_json(found))
    else:
        print_roster(found)


@records.command("export", epilog=examples("records export class.pitbook"))
def export_records(
    file: Annotated[Path, typer.Argument(help="A new file, or an earlier export to add to.")],
    output: FormatOption = Format.TEXT,
) -> None:
    """Copy this PC's records to a file."""
    from pitbook.home import records_file

    check_target(file)
    _report({file: _merge(records_file(), file)}, "added to", output)


@records.command("merge", epilog=examples("records merge pc1.pitbook pc2.pitbook"))
def merge_records(
    files: Annotated[list[Path], typer.Argument(help="Exports from other PCs.")],
    output: FormatOption = Format.TEXT,
) -> None:
    """Add exported records to this PC's. Nothing is doubled."""
    from pitbook.home import records_file

    _report({file: _merge(file, records_file()) for file in files}, "added from", output)


@records.command(epilog=examples("records reprint 3f9a1c2e sam.pdf"))
def reprint(
    attempt: Annotated[str, typer.Argument(help="The attempt, as the roster lists it.")],
    file: Annotated[Path, typer.Argument(help="The PDF to write.")],
) -> None:
    """Print an exam's result again."""
    from pitbook.cli.training.examination import print_result
    from pitbook.home import records_file
    from trainer.records.attempts import attempts
    from trainer.records.database import open_records

    check_target(file, [".pdf"])
    with open_records(records_file()) as db:
        found = [each for each in attempts(db) if each.id.startswith(attempt.lower())]
        if len(found) != 1:
            raise InputError(
                f"{quoted(attempt)} fits {len(found)} exam attempts. See pitbook roster."
            )
        say(f"Wrote {print_result(db, found[0], file)}.")


def _merge(source: Path, target: Path) -> dict[str, int]:
    from trainer.records.database import open_copy, open_records
    from trainer.records.transfer import merge

    with open_copy(source) as copy, open_records(target) as db:
        added = merge(copy, db)
    return {"answers": added["answers"], "exams": added["exams"]}


def _report(added: dict[Path, dict[str, int]], verb: str, output: Format) -> None:
    if output is Format.JSON:
        say_json({"files": [{"file": str(file), **counts} for file, counts in added.items()]})
        return
    for file, counts in added.items():
        say(
            f"{counted(counts['answers'], 'answer')} and {counted(counts['exams'], 'exam')} "
            f"{verb} {file}."
        )
