"""The `progress`, `roster` and `records` commands, which read and move the training records."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pitbook.cli.arguments import (
    AsciiOption,
    Format,
    FormatOption,
    IntakeOption,
    TraineeOption,
    examples,
    who,
)
from pitbook.cli.letterheads import LetterheadOption, letterhead_from, refuse_unused_letterhead
from pitbook.cli.views.output import paragraph, say, say_json
from pitbook.cli.views.progress_bar import watched_resources
from rules.basics.errors import InputError
from rules.basics.saving import check_target
from rules.basics.typed_money import likely_currency, read_positive
from rules.basics.words import counted
from rules.loading.loader import load_game
from rules.model.game import Game

if TYPE_CHECKING:
    from trainer.records.transfer import Added

commands = typer.Typer()
records = typer.Typer(
    no_args_is_help=True, help="Move records between PCs, or reprint an exam's result."
)
commands.add_typer(records, name="records")

OneGame = Annotated[str | None, typer.Argument(metavar="GAME", help="Only this game.")]


@commands.command(
    epilog=examples("progress --trainee Sam", "progress harbour.yaml --trainee Sam --stake 25")
)
def progress(
    name: OneGame = None,
    trainee: TraineeOption = None,
    stake: Annotated[
        str, typer.Option(metavar="AMOUNT", help="Show what mistakes cost at this stake.")
    ] = "10",
    ascii_only: AsciiOption = False,
    output: FormatOption = Format.TEXT,
) -> None:
    """Show a trainee's skills, what is due, and what mistakes cost."""
    from pitbook.cli.training.clock import wall_time
    from pitbook.cli.views.look import Look
    from pitbook.cli.views.school.progress import print_progress, warn_if_unknown
    from pitbook.home import records_file
    from pitbook.payloads.school.progress import progress_json
    from trainer.progress.report import progress_report
    from trainer.records.database import open_records
    from trainer.records.people.directory import trainee_for

    game = _game_and_not_a_trainee(name) if name else None
    cents = read_positive(stake, game.currency if game else likely_currency(stake))
    with open_records(records_file()) as db:
        person = trainee_for(db, who(trainee))
        report = progress_report(db, person, game, cents, wall_time(), watched_resources())
    for played in report.games:
        if played.game:
            # A stake in one currency must not be shown as that many of another.
            read_positive(stake, played.game.currency)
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
    intake: IntakeOption = None,
    letterhead_file: LetterheadOption = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Show a class's lessons, exam scores and commonest mistakes."""
    from pitbook.cli.views.school.roster import print_roster
    from pitbook.home import records_file
    from pitbook.payloads.school.roster import roster_json
    from trainer.learning.class_courses import class_courses
    from trainer.progress.roster import roster as read_roster
    from trainer.records.database import open_records

    is_workbook = export is not None and export.suffix.lower() == ".xlsx"
    refuse_unused_letterhead(letterhead_file, prints=is_workbook, remedy="Use --export FILE.xlsx")
    letterhead = letterhead_from(letterhead_file)
    with open_records(records_file()) as db:
        game = load_game(name) if name else None
        class_roster = read_roster(db, game, intake)
        courses = []
        if output is Format.TEXT:
            courses = class_courses(db, [member.person for member in class_roster.members], game)
    if export:
        from trainer.printing.roster_sheets import export_roster

        export_roster(class_roster, export, letterhead)
    if output is Format.JSON:
        say_json(roster_json(class_roster))
    else:
        print_roster(class_roster, courses)


@records.command("export", epilog=examples("records export class.pitbook"))
def export_records(
    file: Annotated[Path, typer.Argument(help="A new file, or an earlier export to add to.")],
    output: FormatOption = Format.TEXT,
) -> None:
    """Copy this PC's records to a file."""
    from pitbook.home import records_file
    from trainer.records.transfer import transfer

    check_target(file)
    _report({file: transfer(records_file(), file)}, "added to", output)


@records.command("merge", epilog=examples("records merge pc1.pitbook pc2.pitbook"))
def merge_records(
    files: Annotated[list[Path], typer.Argument(help="Exports from other PCs.")],
    output: FormatOption = Format.TEXT,
) -> None:
    """Add exported records to this PC's. Nothing is doubled."""
    from pitbook.home import delete_results, records_file
    from trainer.records.transfer import transfer

    added_by_file = {}
    for file in dict.fromkeys(files):
        added_by_file[file] = transfer(file, records_file())
        delete_results(added_by_file[file].erased.exams)
    _report(added_by_file, "added from", output)


@records.command(
    epilog=examples('records reprint "Sam Lee" sam.pdf', "records reprint 3f9a1c2e sam.pdf")
)
def reprint(
    attempt: Annotated[str, typer.Argument(help="The trainee who sat it, or the attempt's id.")],
    file: Annotated[Path, typer.Argument(help="The PDF to write.")],
    letterhead_file: LetterheadOption = None,
) -> None:
    """Print an exam's result again."""
    from pitbook.cli.training.result_file import save_result
    from pitbook.home import records_file
    from trainer.records.database import open_records
    from trainer.records.people.results import attempt_in_words, attempt_named

    check_target(file, [".pdf"])
    letterhead = letterhead_from(letterhead_file)
    with open_records(records_file()) as db:
        found = attempt_named(db, attempt)
        save_result(db, found, file, letterhead)
    say(f"Wrote {file}.")
    paragraph(f"It is the result of {attempt_in_words(found)}.")


def _game_and_not_a_trainee(name: str) -> Game:
    """Loads a game. A trainee's name in its place is answered with the option that takes one."""
    from pitbook.home import records_file
    from trainer.records.database import open_records
    from trainer.records.people.directory import everyone

    try:
        return load_game(name)
    except InputError:
        with open_records(records_file()) as db:
            people = everyone(db)
        if not any(person.is_named(name) or person.has_number_like(name) for person in people):
            raise
    raise InputError(f'{name} is a trainee, and not a game. Use --trainee "{name}".')


def _report(added_by_file: "dict[Path, Added]", verb: str, output: Format) -> None:
    from pitbook.payloads.school.training_files import transfers_json

    if output is Format.JSON:
        say_json(transfers_json(added_by_file))
        return
    for file, added in added_by_file.items():
        answers = counted(added.answers, "answer")
        exams = counted(added.exams, "exam")
        say(f"{answers} and {exams} {verb} {file}.")
        if added.left_out.answers:
            say(f"  Left out {counted(added.left_out.answers, 'answer')} of erased trainees.")
        if added.erased.trainees:
            say(f"  Carried over the erasure of {counted(added.erased.trainees, 'trainee')}.")
