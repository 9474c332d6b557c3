"""Reads the rows of a text file whose cells are parted by commas, semicolons, tabs or bars."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO

from certification.audit.headings import count_headings
from certification.audit.rows import HEADER_WITHIN, Row
from rules.basics.text_files import encoding_of
from rules.model.game import Game

_DELIMITERS = ",;\t|"
_BYTE_ORDER_MARK = "\ufeff"
# Spaces of several kinds, the Ctrl-Z with which DOS ended a file, and the byte order mark.
_PADDING = " \t\xa0\x1a\u200b\ufeff"
# A line with more delimiters than this is taken for a row.
_MOST_DELIMITERS_IN_A_NOTE = 3


def csv_rows(game: Game, file: BinaryIO, path: Path) -> Iterator[Row]:
    lines = io.TextIOWrapper(file, encoding_of(file, path), newline="")
    top = [line.lstrip(_BYTE_ORDER_MARK) for line in islice(lines, HEADER_WITHIN)]
    return _rows(chain(top, lines), _delimiter_of(game, top))


def _delimiter_of(game: Game, top: Sequence[str]) -> str:
    """The delimiter that splits one of the top lines into the most known headings."""

    def most_headings(delimiter: str) -> int:
        return max((count_headings(game, line.split(delimiter)) for line in top), default=0)

    return max(_DELIMITERS, key=most_headings)


def _rows(lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    while True:
        first_line = reader.line_num + 1
        try:
            cells = [cell.strip(_PADDING) for cell in next(reader)]
        except StopIteration:
            return
        except csv.Error:
            yield Row(first_line, [], _unclosed_quote(first_line, reader.line_num))
            continue
        if reader.line_num > first_line and _swallows_rows(cells, delimiter):
            yield Row(first_line, cells, _unclosed_quote(first_line, reader.line_num))
        else:
            yield Row(first_line, cells)


def _swallows_rows(cells: Sequence[str], delimiter: str) -> bool:
    """Whether a quoted cell runs on over lines that are themselves rows, as a note would not."""
    for cell in cells:
        for line in cell.splitlines()[1:]:
            if line.count(delimiter) > _MOST_DELIMITERS_IN_A_NOTE:
                return True
    return False


def _unclosed_quote(first_line: int, last_line: int) -> str:
    return f"A quote is not closed, so lines {first_line} to {last_line} cannot be read."
