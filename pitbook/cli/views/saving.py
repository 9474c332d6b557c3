"""Saves documents to files."""

from pathlib import Path
from typing import TYPE_CHECKING

from documents.blocks import Document
from pitbook.cli.views.output import warn
from rules.basics.saving import write_whole

if TYPE_CHECKING:
    from documents.canvas import Printed


def save_document(document: Document, path: Path) -> None:
    """As the file's ending says: HTML, Markdown, or else PDF."""
    from documents import html, markdown, pdf

    renderers = {".html": html.render_html, ".md": markdown.render_markdown}
    if render := renderers.get(path.suffix.lower()):
        write_whole(path, render(document))
    else:
        save_printed(pdf.render_pdf(document), path)


def save_printed(printed: "Printed", path: Path) -> None:
    write_whole(path, printed.data)
    if printed.missing:
        warn(
            f"No font on this computer has {' '.join(sorted(printed.missing))}, so {path} shows "
            "code numbers in their place. Install a font for that script, and print it again."
        )
