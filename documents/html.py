"""A document as one HTML file that loads nothing from outside."""

from base64 import b64encode
from collections.abc import Sequence
from html import escape
from pathlib import Path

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

_STYLE = Path(__file__).with_name("page.css")
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def render_html(document: Document) -> bytes:
    head = [
        '<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        _text("title", f"{document.title}: {document.subtitle}"),
        _tag("style", _STYLE.read_text("utf-8")),
    ]
    body = [
        _tag("header", _text("p", document.subtitle) + _text("h1", document.title)),
        _tag("main", "\n".join(map(_block, document.blocks))),
        _text("footer", document.footer),
    ]
    page = _tag("head", "\n".join(head)) + _tag("body", "\n".join(body))
    return f'<!DOCTYPE html>\n<html lang="en">{page}</html>\n'.encode()


def data_uri(picture: Picture) -> str:
    return f"data:image/png;base64,{b64encode(picture.png).decode()}"


def _tag(name: str, markup: str, classes: str = "") -> str:
    attribute = f' class="{classes}"' if classes else ""
    return f"<{name}{attribute}>{markup}</{name}>"


def _text(name: str, text: str, classes: str = "") -> str:
    return _tag(name, escape(text), classes)


def _block(block: Block) -> str:
    if isinstance(block, Heading):
        return _text("h3" if block.minor else "h2", block.text)
    if isinstance(block, Paragraph):
        return _text("p", block.text, "small" * block.small)
    if isinstance(block, Bullets):
        return _tag("ul", "".join(_text("li", item) for item in block.items))
    if isinstance(block, Table):
        return _table(block)
    if isinstance(block, Verdict):
        return _tag(
            "div",
            _text("strong", block.word) + _text("p", block.text),
            "verdict" + " bad" * (not block.good),
        )
    if isinstance(block, Picture):
        return f'<img src="{data_uri(block)}" alt="{escape(block.description)}">'
    if isinstance(block, Hands):
        return _tag("p", "".join(_hand(*hand) for hand in block.hands) + escape(block.note))
    if isinstance(block, Signatures):
        return _tag("div", "".join(_text("span", label) for label in block.labels), "signatures")
    return _tag("section", "\n".join(map(_block, block.blocks)))


def _hand(label: str, cards: Sequence[str]) -> str:
    faces = (_text("b", card, "red" * (card[-1] in "♥♦")) for card in cards)
    return _tag("span", f"{escape(label)} {' '.join(faces)}", "hand")


def _table(table: Table) -> str:
    def row(cells: Sequence[str], names: Sequence[str], classes: str = "") -> str:
        aligned = zip(names, cells, table.align, strict=True)
        return _tag(
            "tr",
            "".join(_text(name, cell, "r" * (side == "r")) for name, cell, side in aligned),
            classes,
        )

    columns = len(table.align)
    head = _tag("thead", row(table.headers, ["th"] * columns)) if table.headers else ""
    names = ["td" if table.headers else "th", *["td"] * (columns - 1)]
    rows = (
        row(cells, names, "total" * (table.ends_in_total and number == len(table.rows)))
        for number, cells in enumerate(table.rows, start=1)
    )
    return _tag("div", _tag("table", head + _tag("tbody", "\n".join(rows))), "scroll")
