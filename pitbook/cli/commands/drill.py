"""`drill` and `worksheet`: practice in the terminal and on paper."""

import secrets
from itertools import islice
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

from pitbook.cli.arguments import (
    AsciiOption,
    Format,
    FormatOption,
    GameArgument,
    KindOption,
    LevelOption,
    SeedOption,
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
        "drill three-card-poker --trainee Sam --kind payout --sprint 120",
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
    kind: KindOption = None,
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
    from pitbook.cli.training.practice import Drill, run_drill
    from trainer.records.identity import Trainee

    game, old = load_game(name), load_game(changed_from) if changed_from else None
    person = Trainee.named(who(trainee))
    plan = Drill(game, person, kind or [], count, seed, level, sprint, misses, old)
    run_drill(plan, front_end(game, output, ascii_only))


@commands.command(epilog=examples("worksheet three-card-poker sheet.pdf --count 30"))
def worksheet(
    name: GameArgument,
    file: Annotated[Path, typer.Argument(help="The PDF to write.")] = Path("worksheet.pdf"),
    key: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The answer key. Beside the sheet, if left out."),
    ] = None,
    count: Annotated[int, typer.Option(min=1, max=500, metavar="N", help="Questions to set.")] = 20,
    kind: KindOption = None,
    level: LevelOption = None,
    changed_from: ChangedOption = None,
    seed: SeedOption = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Print questions as a PDF, with a separate answer key."""
    from pitbook.cli.views.saving import save_document
    from trainer.planner import Planner, syllabus
    from trainer.printing import worksheet

    check_target(file, [".pdf"])
    key = key or file.with_name(f"{file.stem}-key.pdf")
    check_target(key, [".pdf"])
    if key.resolve() == file.resolve():
        raise InputError("The answer key needs a file of its own.")
    game, seed = load_game(name), secrets.randbelow(10**6) if seed is None else seed
    topics = syllabus(game, kind or [], load_game(changed_from) if changed_from else None)
    questions = list(islice(Planner(game, topics, level or 2, Random(seed)).questions(), count))
    if not questions:
        raise InputError("There is nothing to ask: the two games pay alike.")
    save_document(worksheet.worksheet(game, questions, seed), file)
    save_document(worksheet.answer_key(game, questions, seed), key)
    if output is Format.JSON:
        say_json({"worksheet": str(file), "key": str(key), "questions": count, "seed": seed})
    else:
        say(f"Wrote {file}, and its answer key {key}.")


def front_end(game: Game, output: Format, ascii_only: bool) -> "Console":
    from pitbook.cli.training.json_lines import JsonLines
    from pitbook.cli.training.terminal import Terminal
    from pitbook.cli.views.look import Look

    return JsonLines(game) if output is Format.JSON else Terminal(game, Look.detect(ascii_only))
