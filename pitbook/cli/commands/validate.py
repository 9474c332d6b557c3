"""`validate`: finding every fault in a file."""

from typing import Annotated

import typer

from pitbook.cli.arguments import Format, FormatOption, examples
from pitbook.cli.views.output import BAD_INPUT, CHECK_FAILED, say_json

commands = typer.Typer()


@commands.command(epilog=examples("validate harbour.yaml", "validate --strict games/*.yaml"))
def validate(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE", help="Games, or any other of Pitbook's YAML files."),
    ],
    strict: Annotated[bool, typer.Option("--strict", help="Let a warning fail the check.")] = False,
    output: FormatOption = Format.TEXT,
) -> None:
    """Report every fault in some files, each with its line."""
    from pitbook.cli.views.reviews import print_faults, print_summary
    from pitbook.payloads.validation import validation_json
    from pitbook.validation import validate_files

    validation = validate_files(files, strict=strict)
    for name, review in validation.reviews.items():
        print_faults(review)
        if output is Format.TEXT:
            print_summary(name, review)
    if output is Format.JSON:
        say_json(validation_json(validation))
    if validation.has_errors:
        raise typer.Exit(BAD_INPUT)
    if not validation.passed:
        raise typer.Exit(CHECK_FAILED)
