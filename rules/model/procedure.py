"""How the house runs the table. None of it changes what a round pays."""

from dataclasses import dataclass

from rules.equipment.chips import Chip
from rules.model.vocabulary import Vocabulary


@dataclass(frozen=True)
class HouseQuestion:
    """A question on procedure, with its right answer and some wrong ones."""

    name: str
    ask: str
    answer: str
    wrong: tuple[str, ...]
    why: str
    # Whether the answer is common practice, and not this house's own rule.
    typical: bool


@dataclass(frozen=True)
class Procedure:
    """The order in which a table is settled, its chips, and the questions on its procedure."""

    # How many there are. They are numbered from the dealer's left.
    seats: int
    from_dealers_right: bool
    losers_first: bool
    # The name of every bet, in the order in which they are settled.
    order: tuple[str, ...]
    # The smallest first.
    chips: tuple[Chip, ...]
    questions: tuple[HouseQuestion, ...]
    words: Vocabulary
