"""Reads the rows of a text file whose cells are parted by commas, semicolons, tabs or bars."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import BinaryIO, NamedTuple, TypeAlias

from rules.basics.errors import InputError
from rules.basics.sheets.limits import (
    MOST_COLUMNS,
    MOST_LETTERS_IN_A_CELL,
    cell_too_long,
    check_size,
)
from rules.basics.sheets.rows import HEADER_WITHIN, Row
from rules.basics.text_files import NotTextError, check_encoding, encoding_of

_DELIMITERS = ",;\t|"
_BYTE_ORDER_MARK = "\ufeff"
# Spaces of several kinds, the Ctrl-Z with which DOS ended a file, and the byte order mark.
_PADDING = " \t\xa0\x1a\u200b\ufeff"
# A line with more delimiters than this is taken for a row.
_MOST_DELIMITERS_IN_A_NOTE = 3

# Says whether some cells are surely a row of the file, and no part of a note.
RowTest: TypeAlias = Callable[[Sequence[str]], bool]


class CsvFile(NamedTuple):
    """How a file is read, and its rows."""

    encoding: str
    delimiter: str
    rows: Iterator[Row]


def csv_rows(
    file: BinaryIO,
    path: Path,
    encoding: str | None,
    count_headings: Callable[[Sequence[str]], int],
    is_a_row: RowTest,
) -> CsvFile:
    """Starts to read a file. The encoding is detected if none is given."""
    encoding = _encoding(file, path, encoding)
    lines = io.TextIOWrapper(file, encoding, newline="")
    top = [line.lstrip(_BYTE_ORDER_MARK) for line in islice(lines, HEADER_WITHIN)]

    def most_headings(delimiter: str) -> tuple[int, int]:
        """Where no heading is known, the commonest delimiter still shows what the headings are."""
        split = (line.split(delimiter, MOST_COLUMNS) for line in top)
        uses = sum(line.count(delimiter) for line in top)
        return max(map(count_headings, split), default=0), uses

    delimiter = max(_DELIMITERS, key=most_headings)
    return CsvFile(encoding, delimiter, _rows(is_a_row, chain(top, lines), delimiter, path))


def _encoding(file: BinaryIO, path: Path, named: str | None) -> str:
    if named is not None:
        check_encoding(file, path, named)
        return named
    try:
        return encoding_of(file, path)
    except NotTextError:
        raise InputError(
            f"{path} is not plain text in UTF-8, UTF-16 or Windows-1252. If it is in another "
            "encoding, name that, as in --encoding gbk. Otherwise save it as CSV or .xlsx."
        ) from None


def _rows(is_a_row: RowTest, lines: Iterable[str], delimiter: str, path: Path) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    where = f"{path}, row"
    while True:
        first_line = reader.line_num + 1
        try:
            cells = [cell.strip(_PADDING) for cell in next(reader)]
        except StopIteration:
            return
        except csv.Error:
            # A cell has passed the reader's own limit, which is above ours.
            if reader.line_num == first_line:
                raise cell_too_long(f"{where} {first_line}") from None
            yield from _swallowed(first_line, reader.line_num, [])
            continue
        if reader.line_num > first_line and _swallows_rows(is_a_row, cells, delimiter):
            yield from _swallowed(first_line, reader.line_num, cells)
        else:
            check_size(cells, where, first_line)
            yield Row(first_line, cells)


def _swallows_rows(is_a_row: RowTest, cells: Sequence[str], delimiter: str) -> bool:
    """Whether a quoted cell runs on over lines that are themselves rows, as a note would not."""
    for cell in cells:
        lines = cell.splitlines()
        if len(lines) < 2:
            continue
        if any(line.count(delimiter) > _MOST_DELIMITERS_IN_A_NOTE for line in lines[1:]):
            return True
        for line in lines:
            parts = [
                part.strip(_PADDING) for part in line[:MOST_LETTERS_IN_A_CELL].split(delimiter)
            ]
            if len(parts) > 1 and is_a_row(parts):
                return True
    return False


def _swallowed(first_line: int, last_line: int, cells: Sequence[str]) -> Iterator[Row]:
    """An unreadable row for each line that an open quote runs over."""
    lines = f"lines {first_line} to {last_line}"
    yield Row(first_line, cells, f"A quote is not closed, so {lines} cannot be read.")
    inside = f"It lies inside the quote that line {first_line} leaves open."
    for line in range(first_line + 1, last_line + 1):
        yield Row(line, [], inside)
