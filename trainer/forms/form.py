"""The four kinds of form."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from rules.equipment.cards import Card
from trainer.questions.base import BETWEEN_PARTS

# Stands in a text for the number that was tapped.
NUMBER = "{n}"
# The finishing keys of one entry, and the different ones in a whole form, that fit by the digits.
MOST_KEYS = 4
MOST_KEYS_IN_A_FORM = 6


class Option(NamedTuple):
    """Something to tap, and what it says in the answer."""

    label: str
    text: str
    # The card on the table that is tapped for it, if there is one.
    card: Card | None = None


class Choice(NamedTuple):
    """One tap answers the question."""

    options: Sequence[Option]


class Picks(NamedTuple):
    """Options that are turned on and off. The answer is the texts of those that are on."""

    options: Sequence[Option]
    # How many make an answer. None where any number may.
    count_wanted: int | None
    join: str
    # The answer when none is on.
    none: str = ""


class Key(NamedTuple):
    """A key that finishes an entry."""

    label: str
    text: str

    @property
    def takes_number(self) -> bool:
        return NUMBER in self.text


class KeypadEntry(NamedTuple):
    """One part of an answer, such as what is done with one bet."""

    label: str
    keys: Sequence[Key]
    seat: int | None = None
    # The name of the bet on the table that is tapped to choose it.
    spot: str | None = None
    # Whether it may be left out, as a bonus that is not due is.
    optional: bool = False


class Keypad(NamedTuple):
    """Digits and finishing keys. The answer is the entries' texts, in the order of doing them."""

    entries: Sequence[KeypadEntry]
    join: str = BETWEEN_PARTS
    # The most places that a number may have after its point.
    decimals: int = 0
    # The currency's sign, where the numbers are money.
    sign: str = ""
    # The answer when every entry is optional, and none is done.
    none: str = ""


class Pile(NamedTuple):
    """A kind of chip, or a spot for chips. Each tap adds one to its number."""

    label: str
    # None for a spot.
    colour: str | None
    text: str


class Chips(NamedTuple):
    """Taps build stacks. The answer is the texts of the piles that have any chips."""

    piles: Sequence[Pile]
    join: str


Form: TypeAlias = Choice | Picks | Keypad | Chips
