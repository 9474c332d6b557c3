"""The `pitbook` command."""

import sys
from contextlib import suppress
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from pitbook.cli.arguments import examples
from pitbook.cli.help_pages import CommandsByAudience, use_plain_help
from pitbook.cli.streams import drop_unwritable_output, prepare_streams
from pitbook.cli.views.output import BAD_INPUT, complain, say
from pitbook.version import __version__
from rules.basics.errors import InputError

# The commands in each module. The order of the help is in `help_pages.py`.
MODULES = {
    "games": ["games", "show", "hand"],
    "settle": ["settle", "scenarios"],
    "learn": ["learn"],
    "drill": ["drill", "worksheet"],
    "exam": ["exam"],
    "serve": ["serve"],
    "records": ["progress", "roster", "records"],
    "trainees": ["trainees"],
    "certify": ["certify"],
    "playing": ["strategy", "simulate"],
    "verify": ["verify", "keygen"],
    "audit": ["audit"],
    "validate": ["validate"],
    "variants": ["new", "schema", "rack-card"],
    "pricing": ["diff", "tune"],
}


def build_app(command: str | None = None) -> typer.Typer:
    """The application, with enough of its commands to run this one."""
    app = typer.Typer(
        cls=CommandsByAudience,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
        epilog=examples(
            "games",
            "certify three-card-poker",
            "drill three-card-rummy --trainee Sam",
            "new three-card-poker harbour.yaml",
        ),
    )
    app.callback()(_top_level)
    for module in _modules_for(command):
        app.add_typer(import_module(f"pitbook.cli.commands.{module}").commands)
    use_plain_help(app)
    return app


def _modules_for(command: str | None) -> list[str]:
    """A known command needs only its own module. The help, or a misspelling, needs them all."""
    for module, commands in MODULES.items():
        if command in commands:
            return [module]
    return list(MODULES)


def _print_version(wanted: bool) -> None:
    if wanted:
        say(f"pitbook {__version__}")
        raise typer.Exit


def _top_level(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Casino table games, declared once in YAML: settle, certify and drill them.

    "pitbook COMMAND --help" explains a command, with examples.

    Exit status: 0 fine, 1 a check failed, 2 input that cannot be used.
    """


def main(arguments: list[str] | None = None) -> None:
    """Runs one command, and exits. The arguments are the program's own, if none are given."""
    prepare_streams()
    words = sys.argv[1:] if arguments is None else arguments
    command = words[0] if words else None
    try:
        build_app(command)(arguments, prog_name="pitbook")
    except InputError as error:
        _stop(str(error))
    except OSError as error:
        # Such as a full disk under a library's scratch files, or under the help.
        place = f" ({error.filename})" if error.filename else ""
        _stop(f"Pitbook cannot go on: {error.strerror or error}{place}.")


def _stop(message: str) -> NoReturn:
    # Standard error may be on the full disk too, and then the exit status is all that can be told.
    with suppress(OSError):
        complain(message)
    drop_unwritable_output()
    sys.exit(BAD_INPUT)
