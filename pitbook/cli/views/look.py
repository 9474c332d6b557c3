"""What this terminal can show: colour, and characters beyond ASCII."""

import codecs
import locale
import os
import sys
from typing import NamedTuple

import typer

# The 256-colour palette. Black is a dark grey, to show on a dark screen too.
_COLOURS = {
    "red": 196,
    "green": 34,
    "blue": 33,
    "yellow": 220,
    "orange": 208,
    "purple": 135,
    "pink": 211,
    "brown": 130,
    "white": 253,
    "silver": 247,
    "grey": 245,
    "black": 240,
}


class Look(NamedTuple):
    colour: bool
    unicode: bool

    @classmethod
    def detect(cls, ascii_only: bool = False) -> "Look":
        dumb = os.environ.get("TERM") == "dumb"
        encodings = [sys.stdout.encoding or "ascii"] + [locale.getencoding()] * (os.name == "posix")
        unicode = all(codecs.lookup(name).name.startswith("utf") for name in encodings)
        colour = sys.stdout.isatty() and not dumb and not os.environ.get("NO_COLOR")
        return cls(colour, unicode and not dumb and not ascii_only)

    def paint(self, text: str, colour: str | None = None, *, bold: bool = False) -> str:
        if not self.colour:
            return text
        return typer.style(text, fg=_COLOURS.get(colour or ""), bold=bold or None)

    def either(self, drawn: str, plain: str) -> str:
        return drawn if self.unicode else plain
