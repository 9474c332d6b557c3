"""How results, tables and warnings reach the terminal."""

import json
import textwrap
from collections.abc import Iterable, Sequence
from typing import Any

import typer

from rules.basics.money import Cents, as_decimal

WIDTH = 80
CHECK_FAILED, BAD_INPUT = 1, 2

_ALIGNMENTS = {"l": "left", "r": "right"}


def say(text: str = "") -> None:
    typer.echo(text)


def paragraph(text: str, indent: str = "", hanging: str = "") -> None:
    say(wrapped(text, indent, hanging))


def wrapped(text: str, indent: str = "", hanging: str = "") -> str:
    """Folded to the width. A no-break space holds its words together."""
    return textwrap.fill(
        text,
        WIDTH,
        initial_indent=indent,
        subsequent_indent=indent + hanging,
        break_on_hyphens=False,
    ).replace("\xa0", " ")


def heading(text: str) -> None:
    typer.secho(f"\n{text}", bold=True)


def warn(text: str) -> None:
    typer.echo(f"Warning: {text}", err=True)


def complain(text: str) -> None:
    typer.echo(text, err=True)


def say_json(document: Any) -> None:
    say(json.dumps(document, indent=2))


def money(cents: Cents) -> str:
    """Money as JSON gives it."""
    return str(as_decimal(cents))


def table(
    rows: Iterable[Sequence[str]],
    headers: Sequence[str] = (),
    *,
    align: str,
    wrap: int | tuple[int, ...] = (),
    width: int = WIDTH,
) -> str:
    """`align` has l or r for each column. The columns `wrap` are folded to make the table fit."""
    from tabulate import tabulate

    cells = [list(row) for row in rows]
    if not cells:
        return ""
    folded = (wrap,) if isinstance(wrap, int) else wrap
    columns = zip(*cells, *([[f"{each}  " for each in headers]] if headers else []), strict=True)
    taken = sum(max(map(len, column)) + 2 for at, column in enumerate(columns) if at not in folded)
    for column in folded:
        room = max(24, (width - taken) // len(folded) - 2)
        for row in cells:
            row[column] = textwrap.fill(row[column], room, break_on_hyphens=False)
    text = tabulate(
        cells,
        headers,
        tablefmt="simple" if headers else "plain",
        colalign=[_ALIGNMENTS[letter] for letter in align],
        disable_numparse=True,
    )
    return textwrap.indent(text, "  ")
