"""`new`, `schema` and `rack-card`: starting a variant, and printing it."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from pitbook.cli.arguments import YAML_SUFFIXES, Format, FormatOption, GameArgument, examples
from pitbook.cli.views.output import say, say_json
from pitbook.payloads.written_files import file_json, new_variant_json
from rules.basics.saving import check_target
from rules.basics.words import listing
from rules.loading.loader import load_game, load_submission
from rules.syntax.document import SCHEMAS
from rules.writing.starting_a_variant import start_variant

commands = typer.Typer()


class FileKind(StrEnum):
    """A kind of file that has a schema."""

    GAME = "game"
    SCENARIO = "scenario"
    EXAM = "exam"
    PROFILE = "profile"
    LETTERHEAD = "letterhead"


@commands.command(epilog=examples("new three-card-poker harbour.yaml"))
def new(
    name: GameArgument,
    file: Annotated[Path, typer.Argument(help="The file to write. It is never overwritten.")],
    output: FormatOption = Format.TEXT,
) -> None:
    """Start a variant, with the game's tables ready to edit."""
    check_target(file, YAML_SUFFIXES)
    schema = start_variant(load_submission(name), file)
    if output is Format.JSON:
        say_json(new_variant_json(file, schema))
    else:
        say(f"Wrote {file}. Edit it, and then run: pitbook validate {file}")


@commands.command(epilog=examples("schema", "schema exam"))
def schema(
    kind: Annotated[
        FileKind, typer.Argument(help=f"The kind of file: {listing(FileKind, 'or')}.")
    ] = FileKind.GAME,
    _: FormatOption = Format.JSON,
) -> None:
    """Print the JSON Schema of a kind of file."""
    say((SCHEMAS / f"{kind}.json").read_text("utf-8").rstrip())


@commands.command("rack-card", epilog=examples("rack-card harbour.yaml harbour.pdf"))
def rack_card(
    name: GameArgument,
    file: Annotated[Path, typer.Argument(help="The PDF to write.")] = Path("rack-card.pdf"),
    output: FormatOption = Format.TEXT,
) -> None:
    """Print the players' card, the pay sign and the dealer's sheet."""
    from certification.checks.review import warnings_if_sound
    from certification.notices.rack_card import table_notices
    from documents.notices import render_notices
    from pitbook.cli.saving import save_printed
    from pitbook.cli.views.reviews import print_warnings

    check_target(file, [".pdf"])
    game = load_game(name)
    print_warnings(warnings_if_sound(game))
    save_printed(render_notices(game.name, table_notices(game)), file)
    if output is Format.JSON:
        say_json(file_json(file))
    else:
        say(f"Wrote {file}: the players' card, the pay sign and the dealer's sheet.")
