"""What this terminal can show: colour, and characters beyond ASCII."""

import codecs
import locale
import os
import sys
from typing import NamedTuple

from pitbook.cli.views.harmless import styled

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
    """The way that things are drawn: in colour or not, and in Unicode or plain ASCII."""

    colour: bool
    unicode: bool

    @classmethod
    def detect(cls, ascii_only: bool = False) -> "Look":
        """The best look that standard output can show."""
        if os.environ.get("TERM") == "dumb":
            return cls(colour=False, unicode=False)
        colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        return cls(colour=colour, unicode=_output_is_unicode() and not ascii_only)

    def paint(self, text: str, colour: str | None = None, *, bold: bool = False) -> str:
        """Colours text, where there is colour. A colour that is not in the palette is left out."""
        if not self.colour:
            return text
        code = _COLOURS.get(colour) if colour else None
        return styled(text, code, bold=bold)

    def either(self, drawn: str, plain: str) -> str:
        """The first where Unicode can be shown, and otherwise the second."""
        return drawn if self.unicode else plain


def _output_is_unicode() -> bool:
    encodings = [sys.stdout.encoding or "ascii"]
    if os.name == "posix":
        # Python may write UTF-8 in a locale whose terminal cannot show it.
        encodings.append(locale.getencoding())
    elif not sys.stdout.isatty():
        # The output is UTF-8, but Windows' own pagers would show drawings in a code page.
        return False
    return all(codecs.lookup(name).name.startswith("utf") for name in encodings)
