"""The two parts of a staged count: a stage for each decision, and an ending for the rest.

Two kinds of array pass between the stages, each with a number for every position of one stage:

- `worth` is the sum of the player's net over every way to finish the deal from the position. It is
  summed back, from the last stage to the first, to find best play.
- `arrivals` is the number of ways in which the cards and the play lead to the position. It is
  carried forward, from the first stage to the last, to count the deals under that play.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeAlias

from certification.counting.card_rows import Array
from certification.counting.facts import Totals, Value
from certification.counting.positions import Positions
from certification.methods.method import Way
from rules.equipment.cards import Cards
from rules.model.choices import Choice, Play
from rules.model.steps import Deal, Decision

# Gives best play at a last decision, from the cards and the choices so far.
LastChooser: TypeAlias = Callable[[Cards, Play], Choice]


class PlayerTurn(NamedTuple):
    """A point in the round at which a stage is wanted."""

    # None in a count with no play.
    decision: Decision | None
    # The deals that the player has seen by then.
    seen: tuple[Deal, ...]


class Node(NamedTuple):
    """A line of play, as it stands at one of the stages."""

    stage: int
    play: Play


class Worth(NamedTuple):
    """What some nodes are worth, in whole numbers."""

    # For each node, by position of its stage: the sum of the net over every way to finish.
    nodes: list[Array]
    # The nets were multiplied by this, to make them whole.
    scale: int


class Stage(Protocol):
    """All the positions that the player can be in when a decision comes."""

    @property
    def decision(self) -> Decision | None: ...

    @property
    def positions(self) -> Positions: ...

    def sum_back(self, worth: Array) -> Array:
        """Takes a worth for each position here, and sums it for each of the stage before."""

    def carry_forward(self, arrivals: Array) -> Array:
        """Takes the arrivals at each position of the stage before, and gives those here."""


class Ending(Protocol):
    """The rest of the deal, once a line of play has no stage ahead of it."""

    def worth(self, nodes: Sequence[Node], value: Value) -> Worth:
        """What each of these lines of play is worth, in each position of its stage."""

    def totals(self, arrivals: Mapping[Node, Array], value: Value) -> Totals:
        """Counts every deal, given the arrivals at each node in each position of its stage."""


class Staging(ABC):
    """A way to list the stages of one shape of round. It does no work until they are asked for."""

    # Whether counting by these stages takes seconds.
    slow: bool = False
    way: Way = Way.LISTED_POSITIONS

    @property
    @abstractmethod
    def stages(self) -> Sequence[Stage]: ...

    def final_policy(self, value: Value) -> LastChooser | None:
        """Best play at a last decision whose positions are too many to be a stage."""
        return None


def sum_back_to(stages: Sequence[Stage], worth: Array, start: int, to: int) -> Array:
    """Sums the worth of each position of stage `start` for those of the earlier stage `to`."""
    for stage in reversed(stages[to + 1 : start + 1]):
        worth = stage.sum_back(worth)
    return worth


def carry_forward_to(stages: Sequence[Stage], arrivals: Array, start: int, to: int) -> Array:
    """Carries the arrivals at each position of stage `start` on to the later stage `to`."""
    for stage in stages[start + 1 : to + 1]:
        arrivals = stage.carry_forward(arrivals)
    return arrivals
