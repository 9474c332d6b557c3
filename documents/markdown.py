"""Renders a document as Markdown."""

import re
from collections.abc import Sequence
from typing import assert_never

from tabulate import tabulate

from documents.blocks import (
    BetSpots,
    Block,
    Bullets,
    Contents,
    Document,
    Heading,
    PageBreak,
    Paragraph,
    Picture,
    ShownHands,
    Signatures,
    Table,
    Together,
    VerdictBox,
)
from documents.html_style import data_uri
from documents.letterhead import PLAIN, Letterhead

_MARKS = r"[\\`*_\[\]#|~$@]"
_STARTS_A_LINK = r":(?=//)|(?<=www)\."
_STARTS_A_LIST = r"^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]"
_MARKUP = re.compile(f"{_MARKS}|{_STARTS_A_LINK}|{_STARTS_A_LIST}")
# A cell cannot start a list, so a number in one is left as it is.
_MARKUP_IN_A_CELL = re.compile(f"{_MARKS}|{_STARTS_A_LINK}")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})

_SIDES = {"l": "left", "r": "right"}
_LINE_TO_SIGN = "________________"


def render_markdown(document: Document, letterhead: Letterhead = PLAIN) -> bytes:
    parts = []
    if letterhead.name:
        parts.append(f"**{_text(letterhead.name)}**")
    if letterhead.address:
        parts.append(_lines(letterhead.address))
    parts += [f"# {_text(document.title)}", _text(document.subtitle)]
    parts += map(_block, document.blocks)
    if letterhead.footer:
        parts += ["---", _lines(letterhead.footer.splitlines())]
    return ("\n\n".join(parts) + "\n").encode()


def _lines(lines: Sequence[str]) -> str:
    """One paragraph, in which each line stays a line."""
    return "  \n".join(map(_text, lines))


def _text(text: str, markup: re.Pattern[str] = _MARKUP) -> str:
    """Plain text on one line, with a backslash before whatever would be read as markup."""
    one_line = " ".join(text.split())
    return markup.sub(r"\\\g<0>", one_line).translate(_ENTITIES)


def _block(block: Block) -> str:  # noqa: C901 (a case for each kind of block)
    match block:
        case Heading():
            marks = "###" if block.minor else "##"
            return f"{marks} {_text(block.text)}"
        case Paragraph():
            return _text(block.text)
        case Bullets():
            return "\n".join(f"- {_text(item)}" for item in block.items)
        case Table():
            return _table(block)
        case VerdictBox():
            return f"> **{_text(block.word)}.** {_text(block.text)}"
        case Picture():
            return f"![{_text(block.description)}]({data_uri(block.png)})"
        case ShownHands():
            hands = [f"{label}: {' '.join(cards)}." for label, cards in block.hands]
            return _text(" ".join([*hands, block.note]))
        case Signatures() | BetSpots():
            return " ".join(f"{_text(label)} {_text(_LINE_TO_SIGN)}" for label in block.labels)
        case Together():
            return "\n\n".join(map(_block, block.blocks))
        case Contents():
            return _block(Bullets(block.titles))
        case PageBreak():
            return "---"
        case _:
            assert_never(block)


def _table(table: Table) -> str:
    headers = _cells(table.headers)
    if not headers:
        # Markdown has no table without a header row.
        headers = [""] * len(table.align)
    rows = list(map(_cells, table.rows))
    sides = [_SIDES[letter] for letter in table.align]
    return tabulate(rows, headers, tablefmt="pipe", colalign=sides, disable_numparse=True)


def _cells(row: Sequence[str]) -> list[str]:
    return [_text(cell, _MARKUP_IN_A_CELL) for cell in row]
