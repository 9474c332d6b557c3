"""What every way of counting offers to the search for best play."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain
from math import lcm
from typing import ClassVar, NamedTuple, Protocol

import numpy as np

from certification.counting.card_rows import Array, count_type
from certification.counting.facts import Totals, Value
from certification.counting.positions import Positions, deal_count
from certification.counting.tally import Tally
from rules.equipment.cards import Cards
from rules.model.bets import Bet
from rules.model.choices import Choice, Play
from rules.model.game import Game
from rules.model.steps import Decision


class Node(NamedTuple):
    """A line of play, as it stands at one of a method's stages."""

    stage: int
    play: Play


class Worth(NamedTuple):
    """For each node and position, the sum of the net over every ending, times `scale`."""

    nodes: list[Array]
    scale: int


class Stage(Protocol):
    """All that the player can have seen when a decision comes."""

    @property
    def decision(self) -> Decision | None: ...

    @property
    def positions(self) -> Positions: ...

    def lift(self, worth: Array) -> Array:
        """From this stage to the one before: the sum over all that can be dealt in between."""

    def spread(self, reach: Array) -> Array:
        """From the stage before to this one: the number of ways to come to each position."""


class Ending(Protocol):
    """The rest of the deal, once a line of play has no stage ahead of it."""

    def worth(self, nodes: Sequence[Node], value: Value) -> Worth: ...

    def totals(self, reach: Mapping[Node, Array], value: Value) -> Totals: ...


class Method(ABC):
    """A way to count one shape of round. It does no work until it is asked for some."""

    # Whether it takes seconds, and so is worth caching and not worth repeating.
    slow: ClassVar[bool] = False

    @property
    @abstractmethod
    def stages(self) -> Sequence[Stage]: ...

    @abstractmethod
    def ending(self, bets: Sequence[Bet]) -> Ending:
        """For the facts that these bets turn on."""

    def final_policy(self, value: Value) -> Callable[[Cards, Play], Choice] | None:
        """Best play at a last decision whose positions are too many to be a stage."""
        return None


def lifted(stages: Sequence[Stage], worth: Array, start: int, to: int) -> Array:
    for stage in reversed(stages[to + 1 : start + 1]):
        worth = stage.lift(worth)
    return worth


def spread_over(stages: Sequence[Stage], reach: Array, start: int, to: int) -> Array:
    for stage in stages[start + 1 : to + 1]:
        reach = stage.spread(reach)
    return reach


def whole_numbers(nets: Iterable[Fraction]) -> int:
    """The least scale that makes them so."""
    return lcm(*(net.denominator for net in nets))


@dataclass(frozen=True)
class Tallied:
    """An ending that is counted once, for the positions of the last stage, whatever the pays."""

    game: Game
    stages: Sequence[Stage]
    tally: Tally

    def worth(self, nodes: Sequence[Node], value: Value) -> Worth:
        nets = [[value(column.facts, node.play) for column in self.tally.columns] for node in nodes]
        scale, last = whole_numbers(chain(*nets)), len(self.stages) - 1
        between = self.tally.positions.deals[len(self.stages[0].positions.deals) :]
        endings = deal_count(self.game, between) * self.tally.endings
        most = int(endings * scale * max(map(abs, chain(*nets))))
        # Half the width saves much of the time where there are millions of positions.
        kind = np.int32 if most < 2**31 and not last else count_type(most)
        sums = (self.tally.worth([int(net * scale) for net in own], kind) for own in nets)
        pairs = zip(nodes, sums, strict=True)
        return Worth([lifted(self.stages, each, last, node.stage) for node, each in pairs], scale)

    def totals(self, reach: Mapping[Node, Array], value: Value) -> Totals:
        totals: Totals = Counter()
        for (stage, play), ways in reach.items():
            found = self.tally.totals(spread_over(self.stages, ways, stage, len(self.stages) - 1))
            totals.update({(play, facts): total for facts, total in found.items()})
        return totals
