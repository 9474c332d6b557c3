"""The endings of the files that can be written. A command checks them before it starts work."""

HTML = ".html"
MARKDOWN = ".md"
PDF = ".pdf"
WORKBOOK = ".xlsx"

DOCUMENT_SUFFIXES = (PDF, HTML, MARKDOWN)
