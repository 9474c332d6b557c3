"""The house way: lines that are tried in order, of which the first that fits names the low part.

A hand's cards are grouped by rank, the largest group first and then the highest. A wild card is
read by the high part's ranking: a bug counts as its `otherwise` rank, and a card that is fully wild
joins the first group. Groups of two or more are the hand's *sets*, and the rest are its *singles*.

It is an error in the game if no line fits a hand, or if the line that does names cards that the
hand lacks, or a setting that is foul.
"""

from typing import NamedTuple, TypeAlias

from rules.basics.errors import Location


class SetTest(NamedTuple):
    """The sizes and the ranks that one set may have, with both ends included."""

    least_size: int
    most_size: int
    lowest_rank: int
    highest_rank: int

    @property
    def sizes(self) -> tuple[int, int]:
        return self.least_size, self.most_size

    @property
    def ranks(self) -> tuple[int, int]:
        return self.lowest_rank, self.highest_rank


class Take(NamedTuple):
    """One card of the low part: from a set or from the singles, each counted from 0."""

    from_set: bool
    # It hides a tuple's own `index`, which nothing calls.
    index: int  # type: ignore[assignment]


class Takes(NamedTuple):
    """A low part of the ranks of these cards. Of such settings, that with the best high part."""

    cards: tuple[Take, ...]


class BestLeaving(NamedTuple):
    """The best low part that is not foul and leaves a high part of one of these levels.

    Of settings with equal low parts, that with the best high part.
    """

    levels: frozenset[int]


class BetterOf(NamedTuple):
    """Whichever pick has the best low part, and with equal ones the best high part."""

    picks: tuple[Takes | BestLeaving, ...]


LowPick: TypeAlias = Takes | BestLeaving | BetterOf


class WayLine(NamedTuple):
    """One line of a house way: the hands that it is for, and what it puts in the low part."""

    # The hand's first sets must pass these, in order. It may have more sets than there are tests.
    sets: tuple[SetTest, ...]
    # The lowest and the highest rank that its best single may have. None asks for no single.
    single: tuple[int, int] | None
    # Unless it is empty, some setting that is not foul has a high part of one of these levels.
    can_make: frozenset[int]
    low: LowPick
    # The same as `single` for its second single, its third, and so on.
    next_singles: tuple[tuple[int, int], ...] = ()
    # What staff call the line, and what a variant changes it by.
    name: str = ""
    location: Location | None = None

    @property
    def singles(self) -> tuple[tuple[int, int], ...]:
        """The ranks that each single may have, from the best down. A hand may have more singles."""
        return (self.single, *self.next_singles) if self.single else ()

    @property
    def harmless_fields(self) -> tuple[str, ...]:
        """Those that change no round, and so are left out of the digest."""
        return ("name", "location")
