"""A PDF page with fonts for whatever is to be written on it."""

import logging
import re
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from fpdf import FPDF

from documents.fonts import fonts_for

Colour = tuple[int, int, int]

INK, GREY, RULE, PAPER = (28, 32, 38), (104, 112, 122), (205, 210, 216), (255, 255, 255)
FELT, RED, TINT = (16, 78, 62), (168, 32, 36), (240, 244, 242)

# Scripts whose letters join, stack or run from the right.
_NEEDS_SHAPING = re.compile("[\u0300-\u036f\u0590-\u1cff\ua800-\uabff\ufb1d-\ufeff]")


class Printed(NamedTuple):
    data: bytes
    # Characters that no font has. They are printed as their code points.
    missing: set[str]


class Canvas(FPDF):
    footer_text = ""
    missing: frozenset[str] = frozenset()

    def pen(self, size: float, colour: Colour = INK, *, bold: bool = False) -> None:
        self.set_font("text", "B" * bold, size)
        self.set_text_color(*colour)

    def drawable(self, text: str) -> str:
        shown = (f"[U+{ord(letter):04X}]" if letter in self.missing else letter for letter in text)
        return re.sub(r"[\x00-\x09\x0b-\x1f\x7f]", " ", "".join(shown))

    def write_lines(self, text: str, height: float, align: str = "L", width: float = 0) -> None:
        self.multi_cell(width, height, self.drawable(text), align=align, new_x="LEFT", new_y="NEXT")

    def line_count(self, text: str, width: float) -> int:
        text = self.drawable(text)
        if "\n" not in text and self.get_string_width(text) < width - 2 * self.c_margin:
            return 1
        lines = self.multi_cell(width, 1, text, align="L", dry_run=True, output="LINES")
        return len(lines) if isinstance(lines, list) else 1

    def footer(self) -> None:
        if self.footer_text:
            self.set_y(-13)
            self.pen(7, GREY)
            self.cell(self.epw - 15, 4, self.drawable(self.footer_text))
            self.cell(15, 4, f"Page {self.page_no()}", align="R")


def print_pdf(title: str, text: str, draw: Callable[[Canvas], None]) -> Printed:
    """`text` holds every character that `draw` will write."""
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        fonts = fonts_for(text, Path(scratch))
        canvas = Canvas(format="A4")
        # Otherwise "{nb}" in a user's text would turn into the number of pages.
        canvas.alias_nb_pages(None)  # type: ignore[arg-type]
        canvas.missing = frozenset(fonts.missing)
        canvas.set_title(title)
        canvas.set_creator("Pitbook")
        canvas.add_font("text", "", fonts.regular)
        canvas.add_font("text", "B", fonts.bold)
        for number, path in enumerate(fonts.fallbacks):
            canvas.add_font(f"fallback{number}", "", path)
        canvas.set_fallback_fonts(
            [f"fallback{n}" for n in range(len(fonts.fallbacks))], exact_match=False
        )
        canvas.set_text_shaping(bool(_NEEDS_SHAPING.search(text)), direction="ltr")
        draw(canvas)
        return Printed(bytes(canvas.output()), fonts.missing)
