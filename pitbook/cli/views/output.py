"""How results, tables and warnings reach the terminal."""

import json
import textwrap
from collections.abc import Iterable, Sequence
from typing import Any

import typer

from pitbook.cli.views.harmless import for_terminal, harmless, styled
from rules.basics.errors import InputError

WIDTH = 80
# For tables that have too many columns for the usual width.
WIDE = 116

# Exit statuses.
CHECK_FAILED = 1
BAD_INPUT = 2

_NO_BREAK_SPACE = "\xa0"
_ALIGNMENTS = {"l": "left", "r": "right"}
# The space between two columns, and the room that a header takes beyond its text.
_GAP = 2
_NARROWEST_FOLDED_COLUMN = 24


def say(text: str = "") -> None:
    try:
        typer.echo(for_terminal(text))
    except BrokenPipeError:
        # The reader has all that it wants, as `head` has. Typer ends the run quietly.
        raise
    except OSError as error:
        raise InputError(f"Standard output cannot be written: {error.strerror}.") from None


def say_on_one_line(text: str) -> None:
    """Prints a name on one line, so that no part of it can pass for a line of Pitbook's own."""
    say(text.replace("\n", " "))


def paragraph(text: str, indent: str = "", hanging: str = "") -> None:
    say(wrapped(text, indent, hanging))


def wrapped(text: str, indent: str = "", hanging: str = "") -> str:
    """The text folded to the width. Every line but the first has the `hanging` indent too."""
    folded = textwrap.fill(
        harmless(text),
        WIDTH,
        initial_indent=indent,
        subsequent_indent=indent + hanging,
        break_on_hyphens=False,
    )
    return folded.replace(_NO_BREAK_SPACE, " ")


def unbroken(words: str) -> str:
    """The same words, which `wrapped` will keep on one line."""
    return words.replace(" ", _NO_BREAK_SPACE)


def heading(text: str) -> None:
    say(styled(f"\n{text}", bold=True))


def warn(text: str) -> None:
    complain(f"Warning: {text}")


def complain(text: str) -> None:
    """Prints on standard error, which keeps it out of any JSON."""
    typer.echo(for_terminal(text), err=True)


def say_json(document: Any) -> None:
    say(json.dumps(document, indent=2))


def table(
    rows: Iterable[Sequence[str]],
    headers: Sequence[str] = (),
    *,
    align: str,
    wrap: int | tuple[int, ...] = (),
    width: int = WIDTH,
) -> str:
    """The rows in columns, indented.

    `align` has l or r for each column. The columns in `wrap`, numbered from 0, are folded to make
    the table fit the width.
    """
    from tabulate import tabulate

    # Cells are measured as they will be shown.
    cells = [list(map(harmless, row)) for row in rows]
    headers = list(map(harmless, headers))
    if not cells:
        return ""
    folded_columns = (wrap,) if isinstance(wrap, int) else wrap
    if folded_columns:
        room = _room_for_each(folded_columns, cells, headers, width)
        for row in cells:
            for column in folded_columns:
                row[column] = textwrap.fill(row[column], room, break_on_hyphens=False)
    text = tabulate(
        cells,
        headers,
        tablefmt="simple" if headers else "plain",
        colalign=[_ALIGNMENTS[letter] for letter in align],
        disable_numparse=True,
    )
    return textwrap.indent(text, "  ")


def _room_for_each(
    folded_columns: tuple[int, ...], cells: list[list[str]], headers: Sequence[str], width: int
) -> int:
    """How wide each folded column can be, if they share what the other columns leave."""
    room = width
    for column in range(len(cells[0])):
        if column in folded_columns:
            continue
        column_width = max(len(row[column]) for row in cells)
        if headers:
            column_width = max(column_width, len(headers[column]) + _GAP)
        room -= column_width + _GAP
    return max(_NARROWEST_FOLDED_COLUMN, room // len(folded_columns) - _GAP)
