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
    MeterOption,
    SeedOption,
    SkillsOption,
    TraineeOption,
    examples,
)
from pitbook.cli.letterheads import LetterheadOption, letterhead_from
from pitbook.cli.training.setting_up import cards_as_drawn, front_end, game_to_train_on
from pitbook.cli.views.output import say, say_json
from rules.basics.errors import InputError
from rules.basics.saving import check_target
from rules.loading.loader import load_game
from rules.model.game import Game
from rules.referee.typed.meters import with_meter

if TYPE_CHECKING:
    pass


commands = typer.Typer()

_QUESTIONS_ON_A_SHEET = 20

ChangedOption = Annotated[
    str | None,
    typer.Option(metavar="GAME", help="Only what is paid differently from this other game."),
]
OwnRoundsOption = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Ask the rounds of this scenario file.")
]


@commands.command(
    epilog=examples(
        "drill three-card-poker --trainee Sam",
        "drill three-card-poker --trainee Sam --kind settle --sprint 120",
        "drill harbour.yaml --trainee Sam --changed-from three-card-poker",
        "drill harbour.yaml --trainee Sam --rounds my-rounds.yaml",
    )
)
def drill(
    name: GameArgument,
    trainee: TraineeOption = None,
    count: Annotated[
        int | None,
        typer.Option(min=1, max=10**6, metavar="N", help="Questions to ask. Default: 20."),
    ] = None,
    skills: SkillsOption = None,
    level: LevelOption = None,
    sprint: Annotated[
        int | None,
        typer.Option(min=1, max=86400, metavar="SECONDS", help="Answer against the clock."),
    ] = None,
    misses: Annotated[bool, typer.Option("--misses", help="Only what you last got wrong.")] = False,
    changed_from: ChangedOption = None,
    rounds: OwnRoundsOption = None,
    meter: MeterOption = None,
    seed: SeedOption = None,
    ascii_only: AsciiOption = False,
    output: FormatOption = Format.TEXT,
) -> None:
    """Practise hands and payouts, with each answer marked."""
    from pitbook.cli.training.conversation import converse
    from pitbook.cli.training.newcomers import trainee_to_train
    from pitbook.home import records_file
    from trainer.quiz.plans import DrillOptions, DrillPlan, NothingToDrillError, plan_drill
    from trainer.quiz.replies import DrillSummary
    from trainer.records.database import open_records

    game = with_meter(game_to_train_on(name, "pitbook drill GAME --rounds"), meter)
    options = DrillOptions(
        skills=skills or (),
        count=count,
        level=level,
        sprint=sprint,
        misses=misses,
        changed_from=_earlier_game(changed_from, meter),
        seed=seed,
        bet_by_bet=output is not Format.JSON,
    )
    console = front_end(game, output, ascii_only)
    with cards_as_drawn(output, ascii_only), open_records(records_file()) as records:
        learner = trainee_to_train(records, trainee, output)
        plan: DrillPlan
        if rounds:
            from trainer.own_rounds.reading import load_own_rounds
            from trainer.quiz.rounds_plan import plan_rounds

            plan = plan_rounds(game, learner, load_own_rounds(rounds, game), options)
        else:
            plan = plan_drill(game, learner, options)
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
        typer.Option(metavar="FILE", help="The answer key. Default: beside the sheet."),
    ] = None,
    count: Annotated[
        int | None,
        typer.Option(
            min=1, max=500, metavar="N", help="Questions to set. Default: 20, or all of --rounds."
        ),
    ] = None,
    skills: SkillsOption = None,
    level: LevelOption = None,
    changed_from: ChangedOption = None,
    rounds: OwnRoundsOption = None,
    meter: MeterOption = None,
    seed: SeedOption = None,
    letterhead_file: LetterheadOption = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Print questions as a PDF, with a separate answer key."""
    from pitbook.cli.saving import save_document
    from pitbook.payloads.school.training_files import worksheet_json
    from rules.wording.notation import Notation, writing_cards_in
    from trainer.own_rounds.reading import load_own_rounds
    from trainer.planner import seed_or_random, syllabus
    from trainer.printing.answer_key import answer_key
    from trainer.printing.worksheet import question_sheet, set_questions, set_rounds

    check_target(file, [".pdf"])
    key = _key_file(file, key)
    letterhead = letterhead_from(letterhead_file)
    game = with_meter(game_to_train_on(name, "pitbook worksheet GAME --rounds"), meter)
    seed = seed_or_random(seed)
    if rounds and changed_from:
        raise InputError("--rounds sets every round, so it takes no --changed-from.")
    if rounds:
        questions = set_rounds(game, load_own_rounds(rounds, game), skills or (), level, seed)
        questions = questions[:count]
    else:
        topics = syllabus(game, skills or (), _earlier_game(changed_from, meter), bet_by_bet=True)
        questions = set_questions(game, topics, count or _QUESTIONS_ON_A_SHEET, level, seed)
    save_document(question_sheet(game, questions, seed), file, letterhead)
    with writing_cards_in(Notation.FACES):
        save_document(answer_key(game, questions, seed), key, letterhead)
    if output is Format.JSON:
        say_json(worksheet_json(file, key, len(questions), seed))
    else:
        say(f"Wrote {file}, and its answer key {key}.")


def _earlier_game(name: str | None, meter: str | None) -> Game | None:
    """It is put at the same reading, since a meter that has grown is no change of rules."""
    if not name:
        return None
    game = load_game(name)
    return with_meter(game, meter if game.meter else None)


def _key_file(sheet: Path, key: Path | None) -> Path:
    """The file for a worksheet's answer key, which is beside the sheet unless one is named."""
    if key is None:
        key = sheet.with_name(f"{sheet.stem}-key.pdf")
    check_target(key, [".pdf"])
    if key.resolve() == sheet.resolve():
        raise InputError("The answer key needs a file of its own.")
    return key
