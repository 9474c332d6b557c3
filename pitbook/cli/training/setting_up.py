"""What the training commands do before the first question: the game, and the front end."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING

from pitbook.cli.arguments import Format
from rules.basics.errors import FileError, InputError
from rules.loading.lineage import locate
from rules.loading.loader import load_game
from rules.model.game import Game
from rules.syntax.document import kind_of

if TYPE_CHECKING:
    from pitbook.cli.training.console import Console


def game_to_train_on(name: str, command_for_rounds: str) -> Game:
    """Loads a game. A scenario file in its place is answered with the command that takes one."""
    try:
        return load_game(name, trust_bundled=True)
    except FileError:
        if kind_of(locate(name, Path())) != "scenario":
            raise
    raise InputError(
        f"{name} is a scenario file, and not a game. To use its rounds: {command_for_rounds} {name}"
    )


def front_end(game: Game, output: Format, ascii_only: bool) -> "Console":
    """The console for a person or for a program, as the options ask."""
    if output is Format.JSON:
        from pitbook.cli.training.json_lines import JsonLines

        return JsonLines(game)
    from pitbook.cli.training.terminal import Terminal
    from pitbook.cli.views.look import Look

    return Terminal(game, Look.detect(ascii_only))


def cards_as_drawn(output: Format, ascii_only: bool) -> AbstractContextManager[None]:
    """Has sentences write cards as the table draws them for a person. A program gets codes."""
    from pitbook.cli.views.look import Look
    from rules.wording.notation import Notation, writing_cards_in

    if output is Format.JSON:
        return writing_cards_in(Notation.CODES)
    is_unicode = Look.detect(ascii_only).unicode
    return writing_cards_in(Notation.FACES if is_unicode else Notation.ASCII_FACES)
