"""The --paytable option, by which `diff` and `tune` are told which lettered paytable to price."""

from collections.abc import Sequence
from typing import Annotated

import typer

from pitbook.cli.arguments import pairs
from pitbook.cli.views.lettered import warn_of_other_letters
from rules.basics.errors import FileError, InputError
from rules.basics.words import slug, unknown
from rules.loading.lettered import letter_named
from rules.loading.loader import load_submission
from rules.model.game import Game
from rules.model.versions import check_tables_in_play, lettered_in, with_tables_in_play

PaytableOption = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=LETTER", help="Take this lettered paytable. May be repeated."),
]


def load_with_letters(names: Sequence[str], given: list[str] | None) -> list[Game]:
    """Some games, each with the letters given. The option speaks for the last that has them."""
    games = [load_submission(name) for name in names]
    for table, text in pairs(given, "--paytable", "pair-plus=B"):
        offering = [at for at, game in enumerate(games) if slug(table) in lettered_in(game)]
        if not offering:
            known = [name for game in games for name in lettered_in(game)]
            raise InputError(unknown(table, "a paytable with letters", known))
        game = games[offering[-1]]
        offered = list(lettered_in(game)[slug(table)].tables)
        letter = letter_named(text, offered, f"one of the letters of {slug(table)}")
        games[offering[-1]] = with_tables_in_play(game, {slug(table): letter})
    for game in games:
        try:
            check_tables_in_play(game)
        except FileError as error:
            raise InputError(f"{error}\nOr give --paytable NAME=LETTER.") from None
        warn_of_other_letters(game)
    return games
