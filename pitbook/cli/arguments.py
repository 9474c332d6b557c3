"""Arguments and options that several commands share."""

import getpass
from collections.abc import Iterable
from enum import StrEnum
from typing import Annotated

import typer

from rules.basics.errors import InputError
from rules.basics.words import quoted
from rules.loading.lineage import bundled_games

YAML_SUFFIXES = (".yaml", ".yml")


class Format(StrEnum):
    """How a command gives its result."""

    TEXT = "text"
    JSON = "json"


def _complete_game(incomplete: str) -> list[str]:
    """The bundled games that tab completion offers."""
    return [name for name in bundled_games() if name.startswith(incomplete)]


GameArgument = Annotated[
    str,
    typer.Argument(
        metavar="GAME", help="A bundled game's name, or a YAML file.", autocompletion=_complete_game
    ),
]
FormatOption = Annotated[
    Format, typer.Option("--format", case_sensitive=False, help="Text for people, or JSON.")
]
TraineeOption = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="A name or a staff number. Default: your login name."),
]
IntakeOption = Annotated[
    str | None, typer.Option(metavar="NAME", help="Only this intake, or group of trainees.")
]
SeedOption = Annotated[
    int | None, typer.Option(metavar="N", help="The same number gives the same questions.")
]
AsciiOption = Annotated[bool, typer.Option("--ascii", help="Draw with plain characters only.")]
SkillsOption = Annotated[
    list[str] | None,
    typer.Option(
        "--kind",
        metavar="KIND",
        help="Ask only this kind of question: "
        "hand, qualify, winner, draw, odds, bet, settle, settle-table, payout, table, envy, "
        "chips, commission, picture, times, call, press, winners, error, procedure, totals, move, "
        "insurance, joker, set or foul. May be repeated.",
    ),
]
CardsOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="WHO=CARDS",
        help='Who holds which cards, as in player="Ah 10c 2d". Give it once for each.',
    ),
]
ChooseOption = Annotated[
    list[str] | None,
    typer.Option(
        metavar="CHOICE",
        help="What the player chose, such as play or fold. Give it once for each decision.",
    ),
]
MeterOption = Annotated[
    str | None,
    typer.Option(metavar="AMOUNT", help="What a jackpot meter shows. Default: its seed."),
]
StrictOption = Annotated[
    bool, typer.Option("--strict", help="Exit 1 unless the verdict is PASSED.")
]
NoCacheOption = Annotated[
    bool, typer.Option("--no-cache", help="Count afresh, and neither use nor keep a stored result.")
]
CoresOption = Annotated[
    int | None, typer.Option(min=1, max=1024, metavar="N", help="Cores to use. Default: all.")
]
RoundsOption = Annotated[
    int, typer.Option(min=1000, max=10**9, metavar="N", help="Rounds to simulate.")
]
LevelOption = Annotated[
    int | None,
    typer.Option(
        min=1, max=3, metavar="N", help="How hard the stakes are: 1 is round, and 3 is awkward."
    ),
]


def pairs(given: Iterable[str] | None, option: str, example: str) -> list[tuple[str, str]]:
    """The two sides of each NAME=VALUE. An error names the `option` and shows the `example`."""
    sides = []
    for text in given or ():
        name, equals, value = text.partition("=")
        if not equals:
            raise InputError(
                f"{option} {quoted(text)} needs a name and =, as in {option} {example}."
            )
        sides.append((name.strip(), value.strip()))
    return sides


def examples(*lines: str) -> str:
    """An epilog for a command's help. The \\b keeps its lines from being rewrapped."""
    return "\b\nExamples:\n" + "\n".join(f"  pitbook {line}" for line in lines)


def who(name: str | None) -> str:
    """The trainee named, or else whoever is logged in."""
    if name is not None:
        return name
    try:
        return getpass.getuser()
    except (KeyError, OSError, ImportError):
        raise InputError("Say who is training, with --trainee NAME.") from None
