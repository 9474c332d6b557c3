"""The `pitbook` command."""

import io
import sys
from typing import Annotated

import typer

from pitbook.commands import (
    audit,
    certify,
    drill,
    exam,
    games,
    pricing,
    records,
    settle,
    validate,
    variants,
    verify,
)
from pitbook.commands.arguments import examples
from pitbook.version import __version__
from pitbook.views.output import BAD_INPUT, complain, say
from rules.errors import InputError

app = typer.Typer(
    name="pitbook",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=examples(
        "games",
        "certify three-card-poker",
        "drill three-card-rummy --trainee Sam",
        "validate harbour.yaml",
    ),
)
for group in (
    games,
    settle,
    drill,
    exam,
    records,
    certify,
    verify,
    audit,
    validate,
    variants,
    pricing,
):
    app.add_typer(group.commands)


def _print_version(wanted: bool) -> None:
    if wanted:
        say(f"pitbook {__version__}")
        raise typer.Exit


@app.callback()
def _top_level(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Casino table games, declared once in YAML: settle, certify and drill them.

    Exit status: 0 fine, 1 a check failed, 2 input that cannot be used.
    """


def main(arguments: list[str] | None = None) -> None:
    # A name in a script that the console lacks must not stop a report.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(arguments, prog_name="pitbook")
    except InputError as error:
        complain(str(error))
        sys.exit(BAD_INPUT)
