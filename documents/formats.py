"""Renders a document in the format that a file's ending asks for."""

from documents import suffixes
from documents.blocks import Document
from documents.canvas import Printed
from documents.html import render_html
from documents.letterhead import PLAIN, Letterhead
from documents.markdown import render_markdown
from documents.pdf import render_pdf


def render_as(document: Document, suffix: str, letterhead: Letterhead = PLAIN) -> Printed:
    """HTML for ".html", Markdown for ".md", and otherwise PDF. Only a PDF can lack a letter."""
    match suffix.lower():
        case suffixes.HTML:
            return Printed(render_html(document, letterhead), missing=set())
        case suffixes.MARKDOWN:
            return Printed(render_markdown(document, letterhead), missing=set())
        case _:
            return render_pdf(document, letterhead)
