"""Puts the parts of a line that has Arabic or Hebrew in it into the order in which they are seen.

fpdf works out the direction of each letter, but then lays the parts out from left to right. That
scrambles a right-to-left phrase with a number in it.
"""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple
from unicodedata import bidirectional

from fpdf.bidi import BidiParagraph
from fpdf.enums import TextDirection

# Unicode's classes for letters that have a direction of their own.
_RIGHT_TO_LEFT = ("R", "AL")
_LEFT_TO_RIGHT = "L"
_LEFT_TO_RIGHT_MARK = "\u200e"
# What Pitbook's sentences put after a name.
_AFTER_A_NAME = re.compile(r"[,.:;](?= )| ·| \(")


class Run(NamedTuple):
    """A part of a line that is all written one way. Its text is in the order of reading."""

    text: str
    direction: TextDirection


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(bidirectional(letter) in _RIGHT_TO_LEFT for letter in text)


def runs_of_lines(lines: Sequence[str]) -> list[list[Run]]:
    """The runs of each line of a paragraph, from left to right."""
    has_left_to_right = any(bidirectional(letter) == _LEFT_TO_RIGHT for letter in "".join(lines))
    base = TextDirection.LTR if has_left_to_right else TextDirection.RTL
    runs = []
    before = ""
    for line in lines:
        if has_left_to_right:
            line = _with_names_closed(line)
        runs.append(_runs(line, base, before))
        before = _letters_with_direction(before + line)[-1:]
    return runs


def _runs(line: str, base: TextDirection, before: str) -> list[Run]:
    """`before` is the last letter of earlier lines, which a number at the start belongs with."""
    seen = BidiParagraph(before + line, base_direction=base).get_reordered_characters()
    letters = [letter for letter in seen if letter.character_index >= len(before)]
    runs = []
    for level, group in groupby(letters, key=lambda letter: letter.embedding_level):
        text = "".join(letter.character for letter in group).replace(_LEFT_TO_RIGHT_MARK, "")
        if level % 2:
            runs.append(Run(text[::-1], TextDirection.RTL))
        else:
            runs.append(Run(text, TextDirection.LTR))
    return runs


def _with_names_closed(line: str) -> str:
    """Marks where English takes up again, lest the 3 of "NAME, 3 May" be drawn as part of NAME."""

    def closed(match: re.Match[str]) -> str:
        if has_right_to_left(_letters_with_direction(line[match.end() :])[:1]):
            return match[0]
        return _LEFT_TO_RIGHT_MARK + match[0]

    return _AFTER_A_NAME.sub(closed, line)


def _letters_with_direction(text: str) -> str:
    classes = (*_RIGHT_TO_LEFT, _LEFT_TO_RIGHT)
    return "".join(letter for letter in text if bidirectional(letter) in classes)
