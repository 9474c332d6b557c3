"""The terms of a bet that can stay up for more than one roll."""

from fractions import Fraction
from typing import NamedTuple

from rules.model.conditions import ALWAYS, NEVER, Condition


class Collects(NamedTuple):
    """The totals that a bet gathers. It begins with none, and each counts once."""

    totals: frozenset[int]
    # A roll's total is taken only if this holds too.
    when: Condition = ALWAYS


class Behind(NamedTuple):
    """The bet that must be up, on the same spot if there are spots, for another to be made."""

    bet: str
    # Each number, with the most that may be staked on it as a multiple of the other bet's stake.
    # It is empty where there is no limit, and otherwise has every number that the bet can have.
    limits: tuple[tuple[int, Fraction], ...] = ()

    def most_times(self, number: int) -> Fraction | None:
        return dict(self.limits).get(number)


class Lasting(NamedTuple):
    """How a bet lasts. Its state is its number, what it has collected, and whether it is in prison.

    Its number is the total of its spot, or else the value of the mark `number_from`.

    `made_when`, `added_to`, `taken_down` and `off_when` are asked between rolls, so they never ask
    about the dice. A bet in prison can be neither added to, taken down nor called off. A
    new one can be made beside it, and the two are settled apart.
    """

    made_when: Condition = ALWAYS
    # It can be made only before the first roll, or straight after a roll of which this held.
    made_after: Condition = ALWAYS
    # When its stake can be raised. With None, that is whenever it could be made as it now stands:
    # so not once it has moved to a number or collected one.
    added_to: Condition | None = None
    # When its stake can be lowered or taken back. A bet behind it comes down with it.
    taken_down: Condition = ALWAYS
    # When it is off, unless the player has called it on.
    off_when: Condition = NEVER
    # Whether the player can call it off or on. A call holds until the next, or the bet comes down.
    can_be_called: bool = False
    # Whether its stake stays up after a win, as a bet newly made on the same spot. A bet that is
    # shared among others stays up whole if any share wins.
    stays_up: bool = False
    # Whether it is made on no spot, and is moved to one by the dice.
    moves: bool = False
    number_from: str | None = None
    collects: Collects | None = None
    imprisoned_when: Condition = NEVER
    behind: Behind | None = None

    @property
    def conditions(self) -> list[Condition]:
        """Every condition in these terms."""
        found = [
            self.made_when,
            self.made_after,
            self.taken_down,
            self.off_when,
            self.imprisoned_when,
        ]
        if self.added_to is not None:
            found.append(self.added_to)
        if self.collects:
            found.append(self.collects.when)
        return found
