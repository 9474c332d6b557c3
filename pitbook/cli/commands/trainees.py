"""The `trainees` commands, which keep the list of who is in the class."""

from pathlib import Path
from typing import Annotated

import typer

from pitbook.cli.arguments import Format, FormatOption, IntakeOption, examples
from pitbook.cli.training.clock import wall_time
from pitbook.cli.views.output import CHECK_FAILED, paragraph, say, say_json
from rules.basics.errors import InputError

commands = typer.Typer()
trainees = typer.Typer(
    no_args_is_help=True, help="Import, add, list, rename, merge or erase trainees."
)
commands.add_typer(trainees, name="trainees")

Who = Annotated[str, typer.Argument(metavar="WHO", help="A name or a staff number.")]


@trainees.command("import", epilog=examples("trainees import class.xlsx --intake 2026-03"))
def import_list(
    file: Annotated[Path, typer.Argument(help="A class list, as CSV or .xlsx.")],
    intake: Annotated[
        str | None, typer.Option(metavar="NAME", help="The intake of rows that give none.")
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="A CSV file's encoding, such as gbk.")
    ] = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Enrol a class list. Nothing is doubled. Exits 1 if a row is refused."""
    from pitbook.cli.views.school.trainees import print_import
    from pitbook.home import records_file
    from pitbook.payloads.school.trainees import import_json
    from trainer.records.database import open_records
    from trainer.records.people.class_list import Outcome, read_class_list
    from trainer.records.people.enrolling import enrol

    rows = read_class_list(file, encoding)
    with open_records(records_file()) as db:
        rows = enrol(db, rows, intake, wall_time())
    if output is Format.JSON:
        say_json(import_json(rows))
    else:
        print_import(rows)
    if any(row.outcome is Outcome.REFUSED for row in rows):
        raise typer.Exit(CHECK_FAILED)


@trainees.command(epilog=examples('trainees add "Sam Lee" --staff-number 00417 --intake 2026-03'))
def add(
    name: Annotated[str, typer.Argument(help="The trainee's name.")],
    staff_number: Annotated[
        str | None, typer.Option(metavar="NUMBER", help="Their staff number.")
    ] = None,
    intake: Annotated[str | None, typer.Option(metavar="NAME", help="Their intake.")] = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Enrol one trainee, as a row of a class list would."""
    from pitbook.home import records_file
    from pitbook.payloads.school.trainees import person_json
    from trainer.records.database import open_records
    from trainer.records.people.enrolling import enrol_one

    with open_records(records_file()) as db:
        person, row = enrol_one(db, name, staff_number, intake, wall_time())
    if output is Format.JSON:
        say_json({**person_json(person), "outcome": row.outcome})
    else:
        paragraph(f"{person.title}: {row.outcome}. {row.note}".strip())


@trainees.command("list", epilog=examples("trainees list --intake 2026-03"))
def list_trainees(intake: IntakeOption = None, output: FormatOption = Format.TEXT) -> None:
    """List the trainees, with their staff numbers and intakes."""
    from pitbook.cli.views.school.trainees import print_people
    from pitbook.home import records_file
    from pitbook.payloads.school.trainees import person_json
    from trainer.records.database import open_records
    from trainer.records.people.directory import everyone, in_intake

    with open_records(records_file()) as db:
        people = in_intake(everyone(db), intake)
    if output is Format.JSON:
        say_json({"trainees": list(map(person_json, people))})
    else:
        print_people(people)


@trainees.command(epilog=examples('trainees rename Sam "Sam Lee"'))
def rename(
    who: Who,
    new_name: Annotated[str, typer.Argument(metavar="NEW_NAME", help="The name from now on.")],
    intake: Annotated[
        str | None, typer.Option(metavar="NAME", help="Also move them to this intake.")
    ] = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Give a trainee a new name. Their records go with them."""
    from pitbook.home import records_file
    from pitbook.payloads.school.trainees import change_json
    from trainer.records.database import open_records
    from trainer.records.people import changes

    with open_records(records_file()) as db:
        change = changes.rename(db, who, new_name, wall_time(), intake)
    if output is Format.JSON:
        say_json(change_json(change))
    elif intake:
        say(f"{change.before.title} is now {change.after.title}, in intake {change.after.intake}.")
    else:
        say(f"{change.before.title} is now {change.after.title}.")


@trainees.command(epilog=examples('trainees merge Samm "Sam Lee"'))
def merge(
    who: Who,
    into: Annotated[str, typer.Argument(metavar="INTO", help="The trainee who is kept.")],
    output: FormatOption = Format.TEXT,
) -> None:
    """Give all of one trainee's records to another. It cannot be undone."""
    from pitbook.home import records_file
    from pitbook.payloads.school.trainees import change_json
    from trainer.records.database import open_records
    from trainer.records.people import changes

    with open_records(records_file()) as db:
        change = changes.merge(db, who, into, wall_time())
    if output is Format.JSON:
        say_json(change_json(change))
    else:
        say(f"The records of {change.before.title} are now those of {change.after.title}.")


@trainees.command(epilog=examples("trainees erase 00417"))
def erase(
    who: Who,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
    output: FormatOption = Format.TEXT,
) -> None:
    """Erase a trainee and all their records, for good."""
    from pitbook.cli.views.school.trainees import erasing_question, print_erased
    from pitbook.home import delete_results, records_file
    from pitbook.payloads.school.trainees import erased_json
    from trainer.records.database import open_records
    from trainer.records.people import erasing

    with open_records(records_file()) as db:
        person = erasing.person_to_erase(db, who)
        if not yes:
            _confirm(erasing_question(person, erasing.records_of(db, person.key)))
        # The PDFs go first: if one cannot, the records still say whose it is.
        results = delete_results(erasing.records_of(db, person.key).exams)
        erased = erasing.erase(db, person, wall_time())
    if output is Format.JSON:
        say_json(erased_json(person, erased, results))
    else:
        print_erased(person, erased, results)


def _confirm(question: str) -> None:
    typer.echo(f"{question} [y/N] ", nl=False, err=True)
    try:
        reply = input()
    except (EOFError, UnicodeError):
        reply = ""
    if reply.strip().lower() not in ("y", "yes"):
        raise InputError("Nothing was erased. Answer yes, or give --yes.")
