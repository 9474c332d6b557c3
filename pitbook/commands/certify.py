"""`certify`: a game's exact figures and the verdict on its claims."""

from typing import Annotated

import typer

from pitbook.commands.arguments import Format, FormatOption, GameArgument, examples, pairs
from pitbook.views.output import CHECK_FAILED, say_json
from rules.entry import read_opening_stakes
from rules.loading.loader import load_game

commands = typer.Typer()


@commands.command(
    epilog=examples(
        "certify three-card-poker",
        "certify harbour.yaml --bet pair-plus --stake pair-plus=100",
    )
)
def certify(
    name: GameArgument,
    bet: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only this bet. May be repeated.")
    ] = None,
    stake: Annotated[
        list[str] | None,
        typer.Option(metavar="BET=AMOUNT", help="Apply caps and rounding at this stake."),
    ] = None,
    no_cache: Annotated[
        bool, typer.Option("--no-cache", help="Use no stored result. Every count is now afresh.")
    ] = False,
    output: FormatOption = Format.TEXT,
) -> None:
    """Work out each bet's exact house edge, and check the file's claims."""
    from certification.certify import certify
    from certification.record import certification_json
    from pitbook.views.certification import print_certification

    game = load_game(name)
    stakes = read_opening_stakes(game, pairs(stake, "--stake", "ante=25"))
    certification = certify(game, bet or (), stakes)
    if output is Format.JSON:
        say_json(certification_json(certification))
    else:
        print_certification(certification)
    if not certification.passed:
        raise typer.Exit(CHECK_FAILED)
