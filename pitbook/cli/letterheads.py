"""The `--letterhead` option, which every command that prints pages has."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rules.basics.errors import InputError

# A drill declares the option, and starts sooner without the code of documents.
if TYPE_CHECKING:
    from documents.letterhead import Letterhead

LetterheadOption = Annotated[
    Path | None,
    typer.Option(
        "--letterhead",
        metavar="FILE",
        help="YAML with your name, address, logo, colour, paper and footer, for every page.",
    ),
]


def letterhead_from(path: Path | None) -> "Letterhead":
    """The letterhead in a file, or else the plain one. Call it before any long work."""
    if path is None:
        from documents.letterhead import PLAIN

        return PLAIN
    from pitbook.letterheads.loading import load_letterhead

    return load_letterhead(path)


def refuse_unused_letterhead(path: Path | None, *, prints: bool, remedy: str) -> None:
    """Refuses a letterhead where no page is printed. `remedy` is as in "Add --report FILE"."""
    if path is not None and not prints:
        raise InputError(f"--letterhead is for printed pages, and none is asked for. {remedy}.")
