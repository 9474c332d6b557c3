"""`exam`: a timed test, with a result to sign."""

import secrets
from pathlib import Path
from typing import Annotated

import typer

from pitbook.cli.arguments import (
    AsciiOption,
    Format,
    FormatOption,
    GameArgument,
    SeedOption,
    TraineeOption,
    examples,
    who,
)
from pitbook.cli.commands.drill import front_end
from pitbook.cli.views.output import CHECK_FAILED
from rules.basics.saving import check_target
from rules.loading.loader import load_game

commands = typer.Typer()


@commands.command(
    epilog=examples(
        "exam three-card-poker --trainee Sam",
        "exam harbour.yaml --trainee Sam --blueprint final.yaml --pdf sam.pdf",
    )
)
def exam(
    name: GameArgument,
    trainee: TraineeOption = None,
    blueprint: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The skills, time and pass mark, in YAML.")
    ] = None,
    pdf: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The result. With the records, if left out.")
    ] = None,
    seed: SeedOption = None,
    ascii_only: AsciiOption = False,
    output: FormatOption = Format.TEXT,
) -> None:
    """Sit an exam, and get a result to print and sign."""
    from pitbook.cli.training.examination import run_exam
    from trainer.exams.blueprint import load_blueprint
    from trainer.records.identity import Trainee

    if pdf:
        check_target(pdf, [".pdf"])
    game, person, plan = load_game(name), Trainee.named(who(trainee)), load_blueprint(blueprint)
    seed = secrets.randbelow(10**6) if seed is None else seed
    if not run_exam(game, person, plan, seed, pdf, front_end(game, output, ascii_only)):
        raise typer.Exit(CHECK_FAILED)
