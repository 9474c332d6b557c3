"""The ending that is counted once, whatever the pays and the play."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain

import numpy as np

from certification.counting.card_rows import Array, count_type
from certification.counting.facts import Totals, Value
from certification.counting.positions import deal_count
from certification.counting.tally import Tally
from certification.methods.scaling import common_denominator
from certification.methods.staged.stages import (
    Node,
    Stage,
    Worth,
    carry_forward_to,
    sum_back_to,
)
from rules.model.choices import Play
from rules.model.game import Game


@dataclass(frozen=True)
class Tallied:
    """An ending that reads a tally of how each position of the last stage can finish."""

    game: Game
    stages: Sequence[Stage]
    tally: Tally

    def worth(self, nodes: Sequence[Node], value: Value) -> Worth:
        nets_by_node = [self._nets(node.play, value) for node in nodes]
        every_net = list(chain.from_iterable(nets_by_node))
        scale = common_denominator(every_net)
        number_type = self._type_for_sums(scale * max(map(abs, every_net)))
        worths = []
        for node, nets in zip(nodes, nets_by_node, strict=True):
            at_last_stage = self.tally.worth([int(net * scale) for net in nets], number_type)
            worths.append(sum_back_to(self.stages, at_last_stage, self._last_stage, node.stage))
        return Worth(worths, scale)

    def totals(self, arrivals: Mapping[Node, Array], value: Value) -> Totals:
        totals = Totals()
        for node, ways in arrivals.items():
            at_last_stage = carry_forward_to(self.stages, ways, node.stage, self._last_stage)
            for facts, deals in self.tally.totals(at_last_stage).items():
                totals[node.play, facts] += deals
        return totals

    @property
    def _last_stage(self) -> int:
        return len(self.stages) - 1

    def _nets(self, play: Play, value: Value) -> list[Fraction]:
        """The net for each of the tally's columns."""
        return [value(column.facts, play) for column in self.tally.columns]

    def _type_for_sums(self, largest_net: Fraction) -> type:
        """A type that can hold the worth of any position of the first stage."""
        first_deals = self.stages[0].positions.deals
        later_deals = self.tally.positions.deals[len(first_deals) :]
        endings = deal_count(self.game, later_deals) * self.tally.endings
        largest_sum = int(endings * largest_net)
        if len(self.stages) == 1 and largest_sum <= np.iinfo(np.int32).max:
            # Half the width saves much of the time where there are millions of positions.
            return np.int32
        return count_type(largest_sum)
