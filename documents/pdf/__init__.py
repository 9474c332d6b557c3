"""Renders a document as a PDF. Lengths are in millimetres.

`flow.py` decides where pages break, and `frame.py` draws their heads and feet. The other modules
measure and draw the blocks.
"""

from collections.abc import Sequence

from documents.blocks import Document
from documents.canvas import Canvas, Printed, print_pdf
from documents.letterhead import PLAIN, Letterhead
from documents.pdf.flow import Flow
from documents.pdf.frame import Frame


def render_pdf(document: Document, letterhead: Letterhead = PLAIN) -> Printed:
    return render_bundle(document.title, [document], letterhead)


def render_bundle(
    title: str, documents: Sequence[Document], letterhead: Letterhead = PLAIN
) -> Printed:
    """One PDF of several documents, each on pages of its own that are numbered from 1."""

    def draw(pdf: Canvas) -> None:
        for document in documents:
            frame = Frame(pdf, document)
            frame.open()
            Flow(pdf).draw(document.blocks)
            frame.close()

    text = "".join(document.text() + document.subtitle.upper() for document in documents)
    return print_pdf(title, text, draw, letterhead)
