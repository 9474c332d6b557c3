"""`new`, `schema` and `rack-card`: starting a variant, and printing it."""

import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from pitbook.cli.arguments import Format, FormatOption, GameArgument, examples
from pitbook.cli.views.output import say, say_json
from rules.basics.saving import check_target, write_new
from rules.loading.loader import load_game
from rules.syntax.document import SCHEMAS
from rules.writing.variant_files import SCHEMA_FILE, extends_from, name_from, new_variant

commands = typer.Typer()


class Kind(StrEnum):
    GAME = "game"
    SCENARIO = "scenario"
    EXAM = "exam"
    PROFILE = "profile"


@commands.command(epilog=examples("new three-card-poker harbour.yaml"))
def new(
    name: GameArgument,
    file: Annotated[Path, typer.Argument(help="The file to write. It is never overwritten.")],
    output: FormatOption = Format.TEXT,
) -> None:
    """Start a variant, with the game's tables ready to edit."""
    check_target(file, [".yaml", ".yml"])
    game = load_game(name)
    write_new(file, new_variant(game, extends_from(game, file), name_from(file)).encode())
    schema = file.with_name(SCHEMA_FILE)
    if not os.path.lexists(schema):
        write_new(schema, (SCHEMAS / "game.json").read_bytes())
    if output is Format.JSON:
        say_json({"file": str(file), "schema": str(schema)})
    else:
        say(f"Wrote {file}. Edit it, and then run: pitbook validate {file}")


@commands.command(epilog=examples("schema", "schema exam"))
def schema(
    kind: Annotated[Kind, typer.Argument(help="The kind of file.")] = Kind.GAME,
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
    from certification.reports.rack_card import table_notices
    from documents.notices import render_notices
    from pitbook.cli.views.review import load_reviewed
    from pitbook.cli.views.saving import save_printed

    check_target(file, [".pdf"])
    game = load_reviewed(name)
    save_printed(render_notices(game.name, table_notices(game)), file)
    if output is Format.JSON:
        say_json({"file": str(file)})
    else:
        say(f"Wrote {file}: the players' card, the pay sign and the dealer's sheet.")
