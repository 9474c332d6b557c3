"""Play by totals and the dealer's totals, as a method finds them for a round with a turn."""

from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from certification.counting.facts import Totals
from rules.model.choices import Play
from rules.model.moves import Move


class HeadingKind(Enum):
    """The ways in which a chart tells hands apart, in the order in which it lists them."""

    HARD = auto()
    SOFT = auto()
    PAIR = auto()
    ONE_CARD = auto()
    NO_CARDS = auto()


class Heading(NamedTuple):
    """The player's hands of one row of a chart, or the dealer's shown cards of one column."""

    kind: HeadingKind
    # A total, or for a pair or a single card its rank.
    number: int

    @property
    def place(self) -> tuple[int, int]:
        """Its place in the order of a chart."""
        return self.kind.value, self.number


class Cell(NamedTuple):
    """One square of a chart."""

    # The moves that the hand has made, where it has a chart of its own, as after a double.
    after: Play
    hand: Heading
    dealer: Heading


class Departure(NamedTuple):
    """Hands of one cell whose best move, by their exact cards, is not that of the chart."""

    cell: Cell
    move: Move
    # The ranks of each such hand, the shortest and likeliest first.
    hands: tuple[tuple[int, ...], ...]
    # Their share of the times that best play comes to this cell.
    share: Fraction


class PlayByTotals(NamedTuple):
    """The chart of totals that is made from best play."""

    # The moves of each cell, the best first. A hand makes the first that it is allowed.
    cells: dict[Cell, tuple[Move, ...]]
    departures: list[Departure]
    # Every hand when play follows the chart.
    totals: Totals


class DealerTotals(NamedTuple):
    """How the dealer ends from one set of shown cards, with no other card out of the shoe."""

    shown: Heading
    chance: Fraction
    # By the strength of the final hand.
    chances: dict[int, Fraction]
