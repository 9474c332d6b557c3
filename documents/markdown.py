"""A document as Markdown."""

import re

from tabulate import tabulate

from documents.blocks import (
    Block,
    Bullets,
    Document,
    Hands,
    Heading,
    Paragraph,
    Picture,
    Signatures,
    Table,
    Verdict,
)
from documents.html import data_uri

# Marks anywhere, what would start a list, and what would turn into a link.
_MARKUP = re.compile(r"[\\`*_\[\]#|~$@]|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|:(?=//)|(?<=www)\.")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def render_markdown(document: Document) -> bytes:
    top = [f"# {_text(document.title)}", _text(document.subtitle)]
    return ("\n\n".join([*top, *map(_block, document.blocks)]) + "\n").encode()


def _text(text: str, *, in_cell: bool = False) -> str:
    """A cell cannot start a list, so a number in one is left as it is."""
    start = " " * in_cell
    return _MARKUP.sub(r"\\\g<0>", start + " ".join(text.split())).translate(_ENTITIES).strip()


def _block(block: Block) -> str:
    if isinstance(block, Heading):
        return f"{'###' if block.minor else '##'} {_text(block.text)}"
    if isinstance(block, Paragraph):
        return _text(block.text)
    if isinstance(block, Bullets):
        return "\n".join(f"- {_text(item)}" for item in block.items)
    if isinstance(block, Table):
        return _table(block)
    if isinstance(block, Verdict):
        return f"> **{_text(block.word)}.** {_text(block.text)}"
    if isinstance(block, Picture):
        return f"![{_text(block.description)}]({data_uri(block)})"
    if isinstance(block, Hands):
        return _text(
            " ".join(
                [*(f"{label}: {' '.join(cards)}." for label, cards in block.hands), block.note]
            )
        )
    if isinstance(block, Signatures):
        return " ".join(f"{_text(label)} {_text('_' * 16)}" for label in block.labels)
    return "\n\n".join(map(_block, block.blocks))


def _table(table: Table) -> str:
    headers, *rows = (
        [_text(cell, in_cell=True) for cell in row]
        for row in [table.headers or [""] * len(table.align), *table.rows]
    )
    sides = ["right" if side == "r" else "left" for side in table.align]
    return tabulate(rows, headers, tablefmt="pipe", colalign=sides, disable_numparse=True)
