"""The `drill` and `worksheet` commands: practice in the terminal and on paper."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pitbook.cli.arguments import (
    AsciiOption,
    Format,
    FormatOption,
    GameArgument,
    LevelOption,
    SeedOption,
    SkillsOption,
    TraineeOption,
    examples,
    who,
)
from pitbook.cli.views.output import say, say_json
from rules.basics.errors import InputError
from rules.basics.saving import check_target
from rules.loading.loader import load_game
from rules.model.game import Game

if TYPE_CHECKING:
    from pitbook.cli.training.console import Console

commands = typer.Typer()

ChangedOption = Annotated[
    str | None, typer.Option(metavar="OLD", help="Only what is paid differently from this game.")
]


@commands.command(
    epilog=examples(
        "drill three-card-poker --trainee Sam",
        "drill three-card-poker --trainee Sam --kind settle --sprint 120",
        "drill harbour.yaml --trainee Sam --changed-from three-card-poker",
    )
)
def drill(
    name: GameArgument,
    trainee: TraineeOption = None,
    count: Annotated[
        int | None,
        typer.Option(min=1, max=10**6, metavar="N", help="Questions to ask. 20, if left out."),
    ] = None,
    skills: SkillsOption = None,
    level: LevelOption = None,
    sprint: Annotated[
        int | None,
        typer.Option(min=1, max=86400, metavar="SECONDS", help="Answer against the clock."),
    ] = None,
    misses: Annotated[bool, typer.Option("--misses", help="Only what you last got wrong.")] = False,
    changed_from: ChangedOption = None,
    seed: SeedOption = None,
    ascii_only: AsciiOption = False,
    output: FormatOption = Format.TEXT,
) -> None:
    """Practise hands and payouts, marked by the referee."""
    from pitbook.cli.training.conversation import converse
    from pitbook.home import records_file
    from trainer.quiz.plans import DrillOptions, NothingToDrillError, plan_drill
    from trainer.quiz.replies import DrillSummary
    from trainer.records.database import open_records
    from trainer.records.identity import Trainee

    game = load_game(name)
    options = DrillOptions(
        skills=skills or (),
        count=count,
        level=level,
        sprint=sprint,
        misses=misses,
        changed_from=_earlier_game(changed_from),
        seed=seed,
        bet_by_bet=output is not Format.JSON,
    )
    plan = plan_drill(game, Trainee.named(who(trainee)), options)
    console = front_end(game, output, ascii_only)
    with open_records(records_file()) as records:
        try:
            summary = converse(plan, records, console)
        except NothingToDrillError as error:
            console.nothing_to_drill(str(error))
            return
    assert isinstance(summary, DrillSummary)
    console.drill_summary(summary)


@commands.command(epilog=examples("worksheet three-card-poker sheet.pdf --count 30"))
def worksheet(
    name: GameArgument,
    file: Annotated[Path, typer.Argument(help="The PDF to write.")] = Path("worksheet.pdf"),
    key: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The answer key. Beside the sheet, if left out."),
    ] = None,
    count: Annotated[int, typer.Option(min=1, max=500, metavar="N", help="Questions to set.")] = 20,
    skills: SkillsOption = None,
    level: LevelOption = None,
    changed_from: ChangedOption = None,
    seed: SeedOption = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Print questions as a PDF, with a separate answer key."""
    from pitbook.cli.saving import save_document
    from pitbook.payloads.training_files import worksheet_json
    from trainer.planner import seed_or_random, syllabus
    from trainer.printing.worksheet import answer_key, question_sheet, set_questions

    check_target(file, [".pdf"])
    key = _key_file(file, key)
    game = load_game(name)
    seed = seed_or_random(seed)
    topics = syllabus(game, skills or (), _earlier_game(changed_from), bet_by_bet=True)
    questions = set_questions(game, topics, count, level, seed)
    save_document(question_sheet(game, questions, seed), file)
    save_document(answer_key(game, questions, seed), key)
    if output is Format.JSON:
        say_json(worksheet_json(file, key, count, seed))
    else:
        say(f"Wrote {file}, and its answer key {key}.")


def front_end(game: Game, output: Format, ascii_only: bool) -> "Console":
    """The console for a person or for a program, as the options ask."""
    from pitbook.cli.training.json_lines import JsonLines
    from pitbook.cli.training.terminal import Terminal
    from pitbook.cli.views.look import Look

    if output is Format.JSON:
        return JsonLines(game)
    return Terminal(game, Look.detect(ascii_only))


def _earlier_game(name: str | None) -> Game | None:
    if not name:
        return None
    return load_game(name)


def _key_file(sheet: Path, key: Path | None) -> Path:
    """The file for a worksheet's answer key, which is beside the sheet unless one is named."""
    if key is None:
        key = sheet.with_name(f"{sheet.stem}-key.pdf")
    check_target(key, [".pdf"])
    if key.resolve() == sheet.resolve():
        raise InputError("The answer key needs a file of its own.")
    return key
