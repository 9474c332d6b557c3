"""Reads a letterhead from YAML."""

import re
from pathlib import Path

from PIL import ImageColor

from documents.colours import Colour
from documents.letterhead import PLAIN, Letterhead, Logo, Paper
from pitbook.letterheads.logos import read_logo
from rules.basics.errors import Faults, InputError
from rules.basics.words import quoted, slug
from rules.syntax.document import read_document
from rules.syntax.nodes import MappingNode, ScalarNode

# These limits leave most of a page for the document.
MOST_LETTERS = {"name": 150, "address": 400, "footer": 500, "helpline": 300}
MOST_LINES = 8

_COLOUR_KEYS = ("colour", "color")
_COLOUR_CODE = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})", re.IGNORECASE)
# YAML takes a "#" that follows a space for the start of a comment. To people, "#7a1f2b" and
# "Suite #4" are no comments, and "# our red" is one.
_CUT_OFF = re.compile(r"\s+(#[^\s#]+)")
_PAPERS = {"a4": Paper.A4, "letter": Paper.LETTER, "us-letter": Paper.LETTER}


def load_letterhead(path: Path) -> Letterhead:
    """Reads a letterhead and its logo, and reports all their faults."""
    faults = Faults()
    written = read_document(path, "letterhead", faults)
    lines = {}
    for key in MOST_LETTERS:
        with faults.gathering():
            lines[key] = _lines(written, key)
    with faults.gathering():
        logo = _logo(written, path.parent)
    with faults.gathering():
        colour = _colour(written)
    with faults.gathering():
        paper = written.read("paper", _parse_paper, PLAIN.paper)
    faults.raise_any()
    return Letterhead(
        name=" ".join(lines["name"]),
        address=lines["address"],
        logo=logo,
        colour=colour,
        paper=paper,
        footer="\n".join(lines["footer"]),
        helpline=" ".join(lines["helpline"]),
    )


def _lines(written: MappingNode, key: str) -> tuple[str, ...]:
    """The lines of a text or of a list, without the blank ones."""
    if key not in written.entries:
        return ()
    for value in written.scalars(key) or [written.key(key)]:
        _check_not_cut_off(value)
    text = "\n".join(written.texts(key))
    lines = tuple(" ".join(line.split()) for line in text.split("\n") if line.strip())
    if len(text) > MOST_LETTERS[key]:
        raise written.key(key).error(f"The {key} has more than {MOST_LETTERS[key]} letters.")
    if len(lines) > MOST_LINES:
        raise written.key(key).error(f"The {key} has more than {MOST_LINES} lines.")
    return lines


def _check_not_cut_off(node: ScalarNode) -> None:
    """Refuses a text that has lost its end to a comment, as "Suite #4" does."""
    where = node.location
    start = where.column - 1
    is_quoted = where.source[start : start + 1] in ("'", '"')
    rest_of_line = where.source[start + where.width :].removeprefix(":")
    if not is_quoted and (lost := _CUT_OFF.match(rest_of_line)):
        raise node.error(
            f"{quoted(lost[1])} would be lost, because # starts a comment. Put quotes round the "
            "whole text, or if it is a comment put a space after the #."
        )


def _logo(written: MappingNode, folder: Path) -> Logo | None:
    # A path written on Windows means the same elsewhere.
    return written.read("logo", lambda name: read_logo(folder / name.replace("\\", "/")), None)


def _colour(written: MappingNode) -> Colour:
    keys = [key for key in _COLOUR_KEYS if key in written.entries]
    if not keys:
        return PLAIN.colour
    key = written.key(keys[-1])
    if len(keys) > 1:
        raise key.error('Both "colour" and "color" are given. Keep one of them.')
    if keys[0] in written:
        return written.scalar(keys[0]).read(_parse_colour)
    unquoted = _CUT_OFF.search(key.location.source)
    if unquoted is None:
        raise key.error('No colour is given. Write one, as in "#7a1f2b", or delete the line.')
    with key.blamed():
        return _parse_colour(unquoted[1])


def _parse_colour(text: str) -> Colour:
    name = slug(text).replace("-", "")
    if code := _COLOUR_CODE.fullmatch(text):
        name = f"#{code[1]}"
    elif name not in ImageColor.colormap:
        raise InputError(
            f'{quoted(text)} is not a colour. Write a code such as "#7a1f2b", '
            "or a name that web pages use, such as navy."
        )
    return Colour(*ImageColor.getrgb(name))


def _parse_paper(text: str) -> Paper:
    if slug(text) not in _PAPERS:
        raise InputError(
            f"{quoted(text)} is not a paper that Pitbook prints on. Write A4 or Letter."
        )
    return _PAPERS[slug(text)]
