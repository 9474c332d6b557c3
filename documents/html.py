"""Renders a document as one HTML file that loads nothing from outside."""

from collections.abc import Sequence
from html import escape
from typing import assert_never
from urllib.parse import quote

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
    Tone,
    VerdictBox,
    is_red,
    is_sign_off,
)
from documents.html_style import data_uri, style_sheet
from documents.letterhead import PLAIN, Letterhead

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def render_html(document: Document, letterhead: Letterhead = PLAIN) -> bytes:
    head = [
        '<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        _text("title", document.full_title),
        _tag("style", style_sheet(document, letterhead)),
    ]
    body = [
        _tag("header", _text("p", document.subtitle) + _text("h1", document.title)),
        _tag("main", _blocks(document.blocks)),
        _tag("footer", _lines(letterhead.footer.splitlines()) + escape(document.footer)),
    ]
    if letterhead.has_head:
        body.insert(0, _letterhead(letterhead))
    page = _tag("head", "\n".join(head)) + _tag("body", "\n".join(body))
    return f'<!DOCTYPE html>\n<html lang="en">{page}</html>\n'.encode()


def _letterhead(letterhead: Letterhead) -> str:
    markup = ""
    if letterhead.logo:
        markup += f'<img src="{data_uri(letterhead.logo.png)}" alt="Logo">'
    markup += _tag("strong", _text("bdi", letterhead.name))
    markup += _tag("address", _lines(letterhead.address))
    return _tag("aside", markup, letterhead=True)


def _lines(lines: Sequence[str]) -> str:
    """Some lines of a letterhead, each of which may run from the right."""
    return "".join(_tag("div", _text("bdi", line)) for line in lines)


def _tag(name: str, markup: str, **classes: bool) -> str:
    """An element round some markup. It has each of the CSS classes that is given as true.

    >>> _tag("b", "10♥", red=True, small=False)
    '<b class="red">10♥</b>'
    """
    names = " ".join(css_class for css_class, applies in classes.items() if applies)
    if names:
        return f'<{name} class="{names}">{markup}</{name}>'
    return f"<{name}>{markup}</{name}>"


def _text(name: str, text: str, **classes: bool) -> str:
    """An element round some plain text."""
    return _tag(name, escape(text), **classes)


def _blocks(blocks: Sequence[Block]) -> str:
    return "\n".join(map(_block, blocks))


def _block(block: Block) -> str:  # noqa: C901 (a case for each kind of block)
    match block:
        case Heading():
            return _heading(block)
        case Paragraph():
            return _text("p", block.text, small=block.small)
        case Bullets():
            return _tag("ul", "".join(_text("li", item) for item in block.items))
        case Table():
            return _table(block)
        case VerdictBox():
            words = _text("strong", block.word) + _text("p", block.text)
            is_doubtful = block.tone is Tone.DOUBTFUL
            is_bad = block.tone is Tone.BAD
            return _tag("div", words, verdict=True, doubtful=is_doubtful, bad=is_bad)
        case Picture():
            return f'<img src="{data_uri(block.png)}" alt="{escape(block.description)}">'
        case ShownHands():
            return _hands(block)
        case Signatures() | BetSpots():
            lines = "".join(_text("span", label) for label in block.labels)
            return _tag("div", lines, signatures=True, sign_off=is_sign_off(block))
        case Together():
            return _tag("section", _blocks(block.blocks), sign_off=is_sign_off(block))
        case Contents():
            links = [f'<a href="#{_anchor(title)}">{escape(title)}</a>' for title in block.titles]
            return _tag("nav", "\n".join(links))
        case PageBreak():
            return _tag("div", "", page_break=True)
        case _:
            assert_never(block)


def _heading(heading: Heading) -> str:
    if heading.minor:
        return _text("h3", heading.text)
    return f'<a id="{_anchor(heading.text)}"></a>{_text("h2", heading.text)}'


def _anchor(title: str) -> str:
    """What a link calls a section."""
    return quote("-".join(title.lower().split()), safe="")


def _hands(block: ShownHands) -> str:
    markup = ""
    for label, cards in block.hands:
        faces = " ".join(_text("b", card, red=is_red(card)) for card in cards)
        markup += _tag("span", f"{escape(label)} {faces}", hand=True)
    return _tag("p", markup + escape(block.note))


def _table(table: Table) -> str:
    markup = ""
    if table.headers:
        markup += _tag("thead", _tag("tr", _cells(table, table.headers, are_headers=True)))
    rows = []
    for number, row in enumerate(table.rows):
        rows.append(_tag("tr", _cells(table, row), total=table.is_total(number)))
    markup += _tag("tbody", "\n".join(rows))
    return _tag("div", _tag("table", markup, dense=table.dense), scroll=True)


def _cells(table: Table, row: Sequence[str], *, are_headers: bool = False) -> str:
    markup = ""
    for column, cell in enumerate(row):
        is_heading = are_headers or table.is_label(column)
        markup += _text("th" if is_heading else "td", cell, r=table.is_right_aligned(column))
    return markup
