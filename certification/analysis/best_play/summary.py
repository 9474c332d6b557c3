"""A summary of best play, as structure. It holds what the sentence says and nothing more.

So two summaries are equal just when they read alike.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from rules.equipment.cards import Card
from rules.model.choices import Choice
from rules.rankings.ranking import CardRanking

# A level and some or all of its deciding ranks, or else the points, negated if low hands win.
Strength: TypeAlias = tuple[int, ...]


@dataclass(frozen=True)
class Just:
    """The hands of one strength."""

    strength: Strength


@dataclass(frozen=True)
class OrBetter:
    """The hands from one strength up."""

    weakest: Strength


@dataclass(frozen=True)
class OrWorse:
    """The hands from one strength down."""

    strongest: Strength


@dataclass(frozen=True)
class Between:
    """The hands between two strengths, both included."""

    strongest: Strength
    weakest: Strength


HandRange: TypeAlias = Just | OrBetter | OrWorse | Between


@dataclass(frozen=True)
class Share:
    """The deals in which one choice is best, among some that are not all played alike."""

    choice: Choice
    deals: int
    # The seen cards of one such deal, place by place.
    example: tuple[tuple[Card, ...], ...]


@dataclass(frozen=True)
class Mixed:
    """Play that the strength of the hand does not settle."""

    # The largest wager first.
    shares: tuple[Share, ...]

    @property
    def deals(self) -> int:
        return sum(share.deals for share in self.shares)


@dataclass(frozen=True)
class Band:
    """Hands of neighbouring strengths, and how they are played."""

    hands: HandRange
    play: Choice | Mixed


@dataclass(frozen=True)
class OneChoice:
    """Play that is the same with every hand."""

    choice: Choice


@dataclass(frozen=True)
class ByStrength:
    """Play that follows the strength of the hand, in bands from the strongest down."""

    ranking: CardRanking
    bands: tuple[Band, ...]
    # Given where each choice has one unmixed band. It stands for the last, which is left out.
    otherwise: Choice | None


Guide: TypeAlias = OneChoice | Mixed | ByStrength


@dataclass(frozen=True)
class ShownRanks:
    """A run of ranks of the shown card, against all of which play is the same."""

    lowest: int
    highest: int
    guide: Guide


@dataclass(frozen=True)
class ByShownCard:
    """Play that turns on the one card that the player sees of another place."""

    place: str
    runs: tuple[ShownRanks, ...]


@dataclass(frozen=True)
class NeverAsked:
    """A round whose decision no deal brings up."""


@dataclass(frozen=True)
class Frequencies:
    """Play that is too intricate for a sentence, told by how often each choice is made."""

    # For each decision, the share of all deals by the name of each choice.
    by_decision: Sequence[Mapping[str, Fraction]]


Summary: TypeAlias = Guide | ByShownCard | NeverAsked | Frequencies
