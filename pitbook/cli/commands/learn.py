"""The `learn` command: a course from no knowledge of a game to a clean drill."""

from typing import TYPE_CHECKING, Annotated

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
from pitbook.cli.training.setting_up import cards_as_drawn
from rules.basics.errors import InputError
from rules.loading.loader import load_game
from rules.referee.typed.meters import with_meter

if TYPE_CHECKING:
    from pitbook.cli.training.console import Console
    from pitbook.cli.training.teaching import Teacher
    from trainer.learning.course import Course

commands = typer.Typer()


@commands.command(
    epilog=examples(
        "learn three-card-rummy --trainee Sam",
        "learn three-card-rummy --trainee Sam --list",
        "learn three-card-rummy --trainee Sam --step 4",
    )
)
def learn(
    name: GameArgument,
    trainee: TraineeOption = None,
    only_list: Annotated[
        bool, typer.Option("--list", help="List the steps, and where you stand.")
    ] = False,
    step: Annotated[int | None, typer.Option(metavar="N", help="Go over this one step.")] = None,
    restart: Annotated[
        bool, typer.Option("--restart", help="Begin again from the first step.")
    ] = False,
    meter: MeterOption = None,
    seed: SeedOption = None,
    ascii_only: AsciiOption = False,
    output: FormatOption = Format.TEXT,
) -> None:
    """Learn to deal a game from nothing, a short step at a time."""
    from pitbook.cli.training.clock import wall_time
    from pitbook.cli.training.newcomers import trainee_to_train
    from pitbook.cli.training.teaching import teach
    from pitbook.home import records_file
    from trainer.learning.course import Course
    from trainer.records.database import open_records

    if sum([only_list, step is not None, restart]) > 1:
        raise InputError("Give only one of --list, --step and --restart.")
    game = with_meter(load_game(name, trust_bundled=True), meter)
    with cards_as_drawn(output, ascii_only), open_records(records_file()) as records:
        course = Course(game, trainee_to_train(records, trainee, output), records)
        teacher, console = _front_ends(course, output, ascii_only)
        if only_list:
            teacher.outline()
            return
        if restart:
            course.restart(wall_time())
        teach(course, teacher, console, only=step, seed=seed)


def _front_ends(course: "Course", output: Format, ascii_only: bool) -> tuple["Teacher", "Console"]:
    """What shows the steps and what asks their questions, for a person or for a program."""
    from pitbook.cli.training.course_lines import CourseLines
    from pitbook.cli.training.course_screens import CourseScreens
    from pitbook.cli.training.json_lines import JsonLines
    from pitbook.cli.training.pager import Pager
    from pitbook.cli.training.terminal import Terminal
    from pitbook.cli.views.look import Look

    if output is Format.JSON:
        return CourseLines(course), JsonLines(course.game)
    look = Look.detect(ascii_only)
    pager = Pager()
    return CourseScreens(course, look, pager), Terminal(course.game, look, pager)
