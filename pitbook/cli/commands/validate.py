"""`validate`: finding every fault in a file."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pitbook.cli.arguments import Format, FormatOption, examples
from pitbook.cli.views.output import BAD_INPUT, CHECK_FAILED, complain, say, say_json
from rules.basics.errors import Fault, FileError, InputError
from rules.basics.words import counted
from rules.loading.lineage import locate
from rules.loading.loader import load_game
from rules.scenarios import run_scenarios
from rules.syntax.document import kind_of

if TYPE_CHECKING:
    from certification.checks.review import Review

commands = typer.Typer()


@commands.command(epilog=examples("validate harbour.yaml", "validate --strict games/*.yaml"))
def validate(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Any of Pitbook's YAML.")],
    strict: Annotated[bool, typer.Option("--strict", help="Let a warning fail the check.")] = False,
    output: FormatOption = Format.TEXT,
) -> None:
    """Report every fault in some files, each with its line."""
    reviews = {name: _review(name) for name in files}
    broken = any(each.errors for each in reviews.values())
    failed = strict and any(each.warnings for each in reviews.values())
    for name, found in reviews.items():
        _report(name, found, output)
    if output is Format.JSON:
        listed = [_review_json(name, found) for name, found in reviews.items()]
        say_json({"passed": not (broken or failed), "files": listed})
    if broken or failed:
        raise typer.Exit(BAD_INPUT if broken else CHECK_FAILED)


def _review(name: str) -> "Review":
    from certification.checks.profiles import load_profile
    from certification.checks.review import Review, review
    from trainer.exams.blueprint import load_blueprint

    try:
        path = locate(name, Path())
        kind = kind_of(path)
        if kind == "game":
            return review(load_game(path))
        {"scenario": run_scenarios, "exam": load_blueprint, "profile": load_profile}[kind](path)
    except FileError as error:
        return Review(errors=error.faults)
    except InputError as error:
        return Review(errors=[Fault(str(error), None)])
    return Review()


def _report(name: str, found: "Review", output: Format) -> None:
    from pitbook.cli.views.review import print_warning

    for fault in found.errors:
        complain(str(fault))
    for fault in found.warnings:
        print_warning(fault)
    if output is Format.TEXT:
        state = counted(len(found.errors), "error") if found.errors else "valid"
        say(
            f"{name}: {state}"
            + f", {counted(len(found.warnings), 'warning')}" * bool(found.warnings)
        )
        for text in found.unchecked:
            say(f"  {text}")


def _review_json(name: str, found: "Review") -> dict[str, Any]:
    return {
        "file": name,
        "valid": not found.errors,
        "errors": list(map(_fault_json, found.errors)),
        "warnings": list(map(_fault_json, found.warnings)),
        "unchecked": found.unchecked,
    }


def _fault_json(fault: Fault) -> dict[str, Any]:
    at = fault.location
    return {"message": fault.message} | (
        {"file": at.file, "line": at.line, "column": at.column} if at else {}
    )
