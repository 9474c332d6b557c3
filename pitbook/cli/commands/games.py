"""`games`, `show` and `hand`: looking at a game."""

from typing import Annotated

import typer

from pitbook.cli.arguments import Format, FormatOption, GameArgument, examples
from pitbook.cli.views.games import print_game, print_game_list
from pitbook.cli.views.hand import print_hand
from pitbook.cli.views.output import say_json
from pitbook.payloads.games import game_json, game_list_json, hand_json
from rules.loading.lineage import bundled_games
from rules.loading.loader import load_game, load_submission
from rules.referee.lone_hand import name_hand

commands = typer.Typer()


@commands.command(epilog=examples("games"))
def games(output: FormatOption = Format.TEXT) -> None:
    """List the bundled games."""
    loaded = {name: load_game(name) for name in bundled_games()}
    if output is Format.JSON:
        say_json(game_list_json(loaded))
    else:
        print_game_list(loaded)


@commands.command(epilog=examples("show three-card-rummy", "show harbour.yaml"))
def show(name: GameArgument, output: FormatOption = Format.TEXT) -> None:
    """Show a game's rules and paytables."""
    game = load_submission(name)
    if output is Format.JSON:
        say_json(game_json(game))
    else:
        print_game(game)


@commands.command(
    epilog=examples('hand three-card-poker "Ah 2c 3d"', 'hand three-card-rummy "5h 5s 6h"')
)
def hand(
    name: GameArgument,
    cards: Annotated[list[str], typer.Argument(help="The cards, as in Ah 10c 2d.")],
    which: Annotated[
        str | None,
        typer.Option("--as", metavar="HAND", help="Rank them as this hand of the game."),
    ] = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Name or score a hand."""
    game = load_submission(name)
    given = game.shoe.read(" ".join(cards))
    named = name_hand(game, given, which)
    if output is Format.JSON:
        say_json(hand_json(named, given))
    else:
        print_hand(named, given)
