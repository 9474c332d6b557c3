"""The words that a house's dealers use in their answers. They change no round."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from rules.basics.words import slug


class Call(StrEnum):
    """What a dealer can mean, apart from naming something. A file spells each as its value."""

    PUSH = "push"
    LOSE = "lose"
    WIN = "win"
    TIE = "tie"
    YES = "yes"
    NO = "no"
    DRAW = "draw"
    STAND = "stand"
    QUALIFIES = "qualifies"
    DOES_NOT_QUALIFY = "does-not-qualify"
    # No bet is wrong, or none wins.
    NONE = "none"
    # A hand that counts no points.
    ZERO = "zero"


class Named(StrEnum):
    """The kinds of thing that a dealer can name. A file spells each as its value."""

    SIDE = "sides"
    BET = "bets"
    HAND = "hands"


@dataclass(frozen=True)
class Vocabulary:
    """The usual words and the house's own, as they were written."""

    calls: Mapping[Call, tuple[str, ...]] = field(default_factory=dict, hash=False)
    # By the slug of the thing's own name. The usual words cover things that a game may not have.
    names: Mapping[tuple[Named, str], tuple[str, ...]] = field(default_factory=dict, hash=False)

    def words_for(self, *calls: Call) -> list[str]:
        return [word for call in calls for word in self.calls.get(call, ())]

    def other_names(self, kind: Named, name: str) -> tuple[str, ...]:
        return self.names.get((kind, slug(name)), ())
