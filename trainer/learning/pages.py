"""Cuts a long rule into pages, each of which fits a screen of 80 by 24 with room to spare."""

import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace

from trainer.reference import Reference

# What a step's heading and the line that asks to go on leave for its rule.
MOST_LINES = 20
_LETTERS = 78
_ROW_MARGINS = 4


def pages_of(rule: Sequence[Reference]) -> list[list[Reference]]:
    """The rule on as few pages as will hold it. A part is cut only if it fills a page alone."""
    pages: list[list[Reference]] = [[]]
    for part in rule:
        for piece in _pieces(part):
            if pages[-1] and _lines_of_page([*pages[-1], piece]) > MOST_LINES:
                pages.append([])
            pages[-1].append(piece)
    return pages


def _pieces(part: Reference) -> Iterator[Reference]:
    empty = Reference(part.title)
    piece = empty
    for text in part.sentences:
        if piece != empty and _lines(_with_sentence(piece, text)) > MOST_LINES:
            yield piece
            piece = empty
        piece = _with_sentence(piece, text)
    for row in part.rows:
        if piece != empty and _lines(_with_row(piece, row)) > MOST_LINES:
            yield piece
            piece = empty
        piece = _with_row(piece, row)
    yield piece


def _with_sentence(part: Reference, text: str) -> Reference:
    return replace(part, sentences=(*part.sentences, text))


def _with_row(part: Reference, row: tuple[str, str]) -> Reference:
    return replace(part, rows=(*part.rows, row))


def _lines_of_page(page: Sequence[Reference]) -> int:
    """An empty line stands between two parts."""
    return sum(map(_lines, page)) + len(page) - 1


def _lines(part: Reference) -> int:
    lines = _folded(part.title, _LETTERS) if part.title else 0
    for text in part.sentences:
        lines += _folded(text, _LETTERS)
    widest_name = max((len(name) for name, _ in part.rows), default=0)
    room = max(_LETTERS // 4, _LETTERS - _ROW_MARGINS - widest_name)
    for _, value in part.rows:
        lines += _folded(value, room)
    return lines


def _folded(text: str, width: int) -> int:
    return max(1, len(textwrap.wrap(text, width, break_on_hyphens=False)))
