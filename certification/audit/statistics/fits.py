"""Other pays that would explain what an audit found."""

from fractions import Fraction
from typing import NamedTuple, TypeAlias

from rules.model.pays import Pay


class OtherLetter(NamedTuple):
    """Another of the lettered paytables that the game offers."""

    letter: str


class ParentTable(NamedTuple):
    """The table of the game that this one extends."""

    parent: str


class NoCommission(NamedTuple):
    """The game's own pays, with nothing taken off a win."""

    bet: str


class OtherPay(NamedTuple):
    """The game's own table, with another pay on one line."""

    line: str
    # What people call the line. None for the one pay of a bet that has no paytable.
    title: str | None
    pay: Pay
    in_place_of: Pay


Change: TypeAlias = OtherLetter | ParentTable | NoCommission | OtherPay


class Fit(NamedTuple):
    """A change to one paytable, under which a return would lie inside its band."""

    # The name of the paytable, or of a bet with its own `pays`.
    table: str
    change: Change
    theoretical: Fraction


class LinePay(NamedTuple):
    """A pay that gives the logged net of every mispaid row that won on one line."""

    table: str
    change: OtherPay
    mispays: int
    # All the rows that won on the line, mispaid or not.
    wins: int
