"""Saves a document to a file, and warns of any letters that it could not show."""

from pathlib import Path
from typing import TYPE_CHECKING

from documents.blocks import Document
from documents.letterhead import PLAIN, Letterhead
from pitbook.cli.views.output import warn
from rules.basics.saving import write_whole

if TYPE_CHECKING:
    from documents.canvas import Printed


def save_document(document: Document, path: Path, letterhead: Letterhead = PLAIN) -> None:
    """Saves it as the file's ending says: HTML, Markdown, or else PDF."""
    from documents.formats import render_as

    save_printed(render_as(document, path.suffix, letterhead), path)


def save_printed(printed: "Printed", path: Path) -> None:
    write_whole(path, printed.data)
    warn_of_missing_letters(printed.missing, path)


def warn_of_missing_letters(missing: set[str], path: Path) -> None:
    if missing:
        warn(
            f"No font on this computer has {' '.join(sorted(missing))}, so {path} shows "
            "code numbers in their place. Install a font for that script, and print it again."
        )
