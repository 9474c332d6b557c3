"""The canvas is a PDF being drawn, with fonts for whatever is to be written on it.

Lengths are in millimetres, and sizes of type are in points. In fpdf's names, `epw` and `eph` are
the width and the height of the page inside its margins, and `c_margin` is a cell's side padding.
"""

import logging
import re
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from fpdf import FPDF

from documents.colours import INK, WHITE, Colour, legible_on
from documents.directions import Run, has_right_to_left, runs_of_lines
from documents.fonts import Fonts, fonts_for
from documents.letterhead import PLAIN, Letterhead

_FONT = "text"
# Text is given this much more than it measures, lest rounding wrap it.
_SLACK = 0.1

# Scripts whose letters join, stack or run from the right.
_NEEDS_SHAPING = re.compile("[\u0300-\u036f\u0590-\u1cff\ua800-\uabff\ufb1d-\ufeff]")
# Every control character but the new line, and those that override the direction of text.
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Printed(NamedTuple):
    """A finished PDF."""

    data: bytes
    # Characters that no font has. They are printed as their code points.
    missing: set[str]


class Canvas(FPDF):
    """A PDF on which any text can be written."""

    # Characters that no font has.
    missing: frozenset[str] = frozenset()

    def __init__(self, letterhead: Letterhead = PLAIN) -> None:
        super().__init__(format=letterhead.paper.size)
        self.letterhead = letterhead
        # For type and rules on white.
        self.accent = letterhead.accent
        # For shading behind ink.
        self.tint = letterhead.tint
        # The letterhead's true colour, and what to write on it in.
        self.band = letterhead.colour
        self.on_band = legible_on(letterhead.colour)

    def pen(self, points: float, colour: Colour = INK, *, bold: bool = False) -> None:
        """Sets the type in which text is written and measured from now on."""
        self.set_font(_FONT, "B" if bold else "", points)
        self.set_text_color(*colour)

    def stroke(self, colour: Colour, thickness: float) -> None:
        """Sets how lines are drawn from now on."""
        self.set_draw_color(*colour)
        self.set_line_width(thickness)

    def rule(self, y: float, colour: Colour, thickness: float) -> None:
        """Draws a line from margin to margin."""
        self.stroke(colour, thickness)
        self.line(self.l_margin, y, self.w - self.r_margin, y)

    def fill(self, left: float, top: float, width: float, height: float, colour: Colour) -> None:
        """Paints a rectangle."""
        self.set_fill_color(*colour)
        self.rect(left, top, width, height, "F")

    def draw_logo(
        self, left: float, top: float, width: float, height: float, align: str = "L"
    ) -> float:
        """Draws the logo as large as fits a box, halfway down it. Gives its width: 0 for none."""
        logo = self.letterhead.logo
        if logo is None:
            return 0
        drawn_width, drawn_height = logo.size_within(width, height)
        x = left + _offset(align, width - drawn_width)
        y = top + (height - drawn_height) / 2
        self.image(BytesIO(logo.png), x, y, drawn_width, drawn_height)
        return drawn_width

    def drawable(self, text: str) -> str:
        """The text with code points for missing characters, and spaces for control characters."""
        for letter in self.missing:
            text = text.replace(letter, f"[U+{ord(letter):04X}]")
        return _CONTROL.sub(" ", text)

    def write_lines(self, text: str, height: float, align: str = "L", width: float = 0) -> None:
        """Writes wrapped lines, and moves below them. A `width` of 0 reaches to the margin."""
        text = self.drawable(text)
        if text.isascii():
            self.multi_cell(width, height, text, align=align, new_x="LEFT", new_y="NEXT")
            return
        width = width or self.w - self.r_margin - self.x
        left = self.x
        lines = self._lines(text, width)
        if has_right_to_left(text):
            for runs in runs_of_lines(lines):
                self._write_runs(runs, width, height, align)
                self.set_xy(left, self.y + height)
        else:
            for line in lines:
                self._write_cell(line, width, height, align)
                self.set_xy(left, self.y + height)

    def write_line(self, text: str, width: float, height: float, align: str = "L") -> None:
        """Writes one line in a space, and moves to the right of the space."""
        text = self.drawable(text)
        if has_right_to_left(text):
            self._write_runs(runs_of_lines([text])[0], width, height, align)
        else:
            self._write_cell(text, width, height, align)

    def _write_cell(self, text: str, width: float, height: float, align: str = "L") -> None:
        self.cell(width, height, text, align=align)
        # After a line that starts in a fallback font, fpdf is wrong about which font the page has.
        self.current_font_is_set_on_page = False

    def _write_runs(self, runs: list[Run], width: float, height: float, align: str) -> None:
        """Writes each run by itself, so that fpdf has no order to choose."""
        left = self.x
        # An empty cell starts a new page if one is due.
        self.cell(width, height)
        widths = []
        for run in runs:
            self.set_text_shaping(True, direction=run.direction)
            widths.append(self.get_string_width(run.text))
        spare = width - 2 * self.c_margin - sum(widths)
        x = left + _offset(align, spare)
        for run, run_width in zip(runs, widths, strict=True):
            self.set_text_shaping(True, direction=run.direction)
            self.x = x
            self._write_cell(run.text, run_width + 2 * self.c_margin, height)
            x += run_width
        self.set_text_shaping(True, direction="ltr")
        self.x = left + width

    def line_count(self, text: str, width: float) -> int:
        """The number of lines that `write_lines` would take."""
        text = self.drawable(text)
        # Wrapping is slow, and most texts are short.
        if "\n" not in text and self.get_string_width(text) < width - 2 * self.c_margin:
            return 1
        return len(self._lines(text, width))

    def _lines(self, text: str, width: float) -> list[str]:
        lines = self.multi_cell(width, 1, text, align="L", dry_run=True, output="LINES")
        assert isinstance(lines, list)
        return lines

    def text_height(self, text: str, line_height: float, width: float) -> float:
        """The height of some wrapped text, which is 0 if there is none."""
        if not text:
            return 0
        return line_height * self.line_count(text, width)

    def width_needed(self, text: str) -> float:
        """The width in which no line of a text wraps."""
        longest = max(map(self.get_string_width, self.drawable(text).split("\n")))
        return longest + 2 * self.c_margin + _SLACK

    def shortened(self, text: str, width: float) -> str:
        """As much of a text as fits on one line, with an ellipsis if that is not all of it."""
        text = " ".join(self.drawable(text).split())
        if self.width_needed(text) <= width:
            return text
        return self._lines(text, width - self.get_string_width("…"))[0] + "…"

    def make_room(self, height: float) -> bool:
        """Starts a page unless this much is left or this one is new. Says whether it did."""
        needs_a_page = self.will_page_break(height) and self.y > self.t_margin
        if needs_a_page:
            self.add_page()
        return needs_a_page

    def turn_to(self, page: int) -> None:
        """Goes to a page that was begun earlier, to draw more on it."""
        self.page = page
        # fpdf writes a style only when it changes, and does not know that this page has another.
        for size, colour in enumerate((WHITE, INK), start=1):
            self.pen(size, colour)
            self.stroke(colour, size)
            self.set_fill_color(*colour)

    def bookmark(self, text: str, level: int) -> None:
        """Lists this place in the outline that a PDF reader shows. The top level is 0."""
        self.start_section(_CONTROL.sub(" ", text), level)


def _offset(align: str, spare: float) -> float:
    """How much of the spare width goes before a thing that is aligned left, centre or right."""
    return {"L": 0, "C": spare / 2, "R": spare}[align]


def print_pdf(
    title: str, text: str, draw: Callable[[Canvas], None], letterhead: Letterhead = PLAIN
) -> Printed:
    """The PDF that `draw` makes on a new canvas.

    `text` holds every character that it writes, apart from the letterhead's.
    """
    text += letterhead.text()
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        fonts = fonts_for(text, Path(scratch))
        canvas = Canvas(letterhead)
        # Otherwise "{nb}" in a user's text would turn into the number of pages.
        canvas.alias_nb_pages(None)  # type: ignore[arg-type]
        canvas.set_title(title)
        canvas.set_creator("Pitbook")
        if letterhead.name:
            canvas.set_author(letterhead.name)
        _add_fonts(canvas, fonts)
        canvas.set_text_shaping(bool(_NEEDS_SHAPING.search(text)), direction="ltr")
        draw(canvas)
        return Printed(bytes(canvas.output()), fonts.missing)


def _add_fonts(canvas: Canvas, fonts: Fonts) -> None:
    canvas.missing = frozenset(fonts.missing)
    canvas.add_font(_FONT, "", fonts.regular)
    canvas.add_font(_FONT, "B", fonts.bold)
    families = []
    for number, path in enumerate(fonts.fallbacks):
        family = f"fallback{number}"
        canvas.add_font(family, "", path)
        families.append(family)
    canvas.set_fallback_fonts(families, exact_match=False)
