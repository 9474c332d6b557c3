"""One titled part of a comparison, which each front end lays out in its own way."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from documents.blocks import Table
from rules.basics.numbers import rounded

PLACES = 4


class Section(NamedTuple):
    """A title, a table if there is one, and the sentences that go below."""

    title: str
    table: Table | None
    notes: Sequence[str] = ()
    # The columns that may have to be folded on a narrow screen, numbered from 0.
    long_columns: tuple[int, ...] = ()


def in_points(change: Fraction) -> str:
    """The difference between two shares, in percentage points.

    >>> in_points(Fraction(-1, 8))
    '-12.5000 points'
    """
    return f"{rounded(100 * change, PLACES):+f} points"
