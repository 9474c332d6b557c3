"""The `exam` command: a timed test, with a result to sign."""

from pathlib import Path
from typing import Annotated

import typer

from pitbook.cli.arguments import (
    AsciiOption,
    Format,
    FormatOption,
    GameArgument,
    MeterOption,
    SeedOption,
    TraineeOption,
    examples,
)
from pitbook.cli.letterheads import LetterheadOption, letterhead_from
from pitbook.cli.training.setting_up import cards_as_drawn, front_end, game_to_train_on
from pitbook.cli.views.output import CHECK_FAILED
from rules.basics.saving import check_target
from rules.referee.typed.meters import with_meter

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
        Path | None,
        typer.Option(
            "--blueprint", "--exam", metavar="FILE", help="The skills, time and pass mark, in YAML."
        ),
    ] = None,
    pdf: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The result. Default: in the records' folder."),
    ] = None,
    letterhead_file: LetterheadOption = None,
    meter: MeterOption = None,
    seed: SeedOption = None,
    ascii_only: AsciiOption = False,
    output: FormatOption = Format.TEXT,
) -> None:
    """Sit an exam, and get a result to print and sign."""
    from pitbook.cli.training.conversation import converse
    from pitbook.cli.training.newcomers import trainee_to_train
    from pitbook.cli.training.result_file import save_result
    from pitbook.cli.views.reviews import print_warnings
    from pitbook.home import records_file
    from trainer.exams.blueprint import default_exam, load_blueprint
    from trainer.exams.outright import check_outright
    from trainer.quiz.plans import plan_exam
    from trainer.quiz.replies import ExamSummary
    from trainer.records.database import open_records

    if pdf:
        check_target(pdf, [".pdf"])
    letterhead = letterhead_from(letterhead_file)
    game = with_meter(game_to_train_on(name, "give a --blueprint that says rounds:"), meter)
    is_default_for_a_person = blueprint is None and output is not Format.JSON
    terms = default_exam() if is_default_for_a_person else load_blueprint(blueprint)
    console = front_end(game, output, ascii_only)
    with cards_as_drawn(output, ascii_only), open_records(records_file()) as records:
        plan = plan_exam(game, trainee_to_train(records, trainee, output), terms, seed)
        if blueprint:
            found = check_outright(blueprint, terms, game)
            print_warnings(found.warnings + found.cautions)
        summary = converse(plan, records, console)
        assert isinstance(summary, ExamSummary)
        console.exam_marks(summary)
        pdf = save_result(records, summary.attempt, pdf, letterhead)
    console.exam_summary(summary, pdf)
    if not summary.attempt.passed:
        raise typer.Exit(CHECK_FAILED)
