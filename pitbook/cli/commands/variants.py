"""`new`, `schema` and `rack-card`: starting a variant, and printing it."""

from enum import StrEnum
from fractions import Fraction
from pathlib import Path
from typing import Annotated

import typer

from pitbook.cli.arguments import YAML_SUFFIXES, Format, FormatOption, GameArgument, examples
from pitbook.cli.letterheads import LetterheadOption, letterhead_from
from pitbook.cli.views.output import say, say_json, warn
from pitbook.payloads.written_files import file_json, new_variant_json
from rules.basics.saving import check_target
from rules.basics.words import listing
from rules.loading.loader import load_game, load_submission
from rules.model.game import Game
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
    house_edge: Annotated[
        bool,
        typer.Option("--house-edge", help="Count each bet's house edge, and print it on the card."),
    ] = False,
    letterhead_file: LetterheadOption = None,
    output: FormatOption = Format.TEXT,
) -> None:
    """Print the players' card, the pay sign and the dealer's sheet."""
    from certification.checks.review import warnings_if_sound
    from certification.notices.pieces import print_notices
    from pitbook.cli.saving import save_printed
    from pitbook.cli.views.reviews import print_warnings
    from rules.guests.text import guest_text
    from rules.guests.written.review import wording_warnings

    check_target(file, [".pdf"])
    letterhead = letterhead_from(letterhead_file)
    game = load_game(name)
    print_warnings([*warnings_if_sound(game), *wording_warnings(game)])
    for reason in guest_text(game).left_out:
        warn(reason)
    edges = _house_edges(game) if house_edge else None
    save_printed(print_notices(game, letterhead, edges), file)
    if output is Format.JSON:
        say_json(file_json(file))
        return
    say(f"Wrote {file}: the players' card, the pay sign and the dealer's sheet.")
    if not letterhead.helpline:
        say('The card names no helpline. To print yours, give "helpline:" in a --letterhead file.')


def _house_edges(game: Game) -> dict[str, Fraction]:
    from certification.analysis.analyser import Analyser
    from certification.notices.house_edges import house_edges
    from pitbook.cli.views.progress_bar import watched_resources

    return house_edges(Analyser(game, watched_resources()))
