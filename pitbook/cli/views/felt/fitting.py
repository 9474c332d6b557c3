"""Measures and folds text that may be painted, or in a script with wide letters."""

import unicodedata
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from math import ceil

from pitbook.cli.views.harmless import harmless, unstyled
from pitbook.cli.views.output import WIDTH

INDENT = "  "
GAP = "  "


def width_of(text: str) -> int:
    """The columns that a line takes on the screen.

    >>> width_of("Ante"), width_of("庄家")
    (4, 4)
    """
    return sum(map(_width_of_letter, harmless(unstyled(text))))


@cache
def _width_of_letter(letter: str) -> int:
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    if unicodedata.east_asian_width(letter) in ("W", "F"):
        return 2
    return 1


def height_of(lines: Iterable[str]) -> int:
    """The rows that some lines take, counting any that the terminal has to fold."""
    return sum(max(1, ceil(Fraction(width_of(line), WIDTH))) for line in lines)


def padded(text: str, width: int) -> str:
    return text + " " * (width - width_of(text))


def padded_before(text: str, width: int) -> str:
    return " " * (width - width_of(text)) + text


def widest(texts: Iterable[str]) -> int:
    return max(map(width_of, texts), default=0)


def in_rows(pieces: Iterable[str], width: int, gap: str = " ") -> list[str]:
    """Some pieces, as many to a row as fit. No piece is broken.

    >>> in_rows(["one", "two", "three"], 8)
    ['one two', 'three']
    """
    rows: list[str] = []
    used = 0
    for piece in pieces:
        piece_width = width_of(piece)
        if rows and used + len(gap) + piece_width <= width:
            rows[-1] += gap + piece
            used += len(gap) + piece_width
        else:
            rows.append(piece)
            used = piece_width
    return rows


def after(start: str, pieces: Iterable[str], gap: str = " ") -> list[str]:
    """Some pieces after the start of a line. Those that do not fit go under the first."""
    margin = width_of(start)
    rows = in_rows(pieces, WIDTH - margin, gap)
    if not rows:
        return [start]
    return [start + rows[0], *(" " * margin + row for row in rows[1:])]


def words_in(text: str) -> list[str]:
    """The words of a text, for folding. A no-break space keeps two together."""
    spaced = harmless(text).replace("\n", " ")
    return [word.replace("\xa0", " ") for word in spaced.split(" ") if word]


def folded(text: str, indent: str = "") -> list[str]:
    """A paragraph as lines. An empty one has none."""
    return [indent + row for row in in_rows(words_in(text), WIDTH - len(indent))]


def side_by_side(drawings: Sequence[Sequence[str]], gap: str) -> list[str]:
    return [gap.join(parts) for parts in zip(*drawings, strict=True)]
