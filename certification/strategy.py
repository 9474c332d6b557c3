"""Best play: in each position, the choice with the greatest mean result."""

from dataclasses import dataclass
from math import lcm

import numpy as np

from certification.counting.draws import Array, count_type
from certification.counting.facts import Positions
from certification.pricing import Pricer
from rules.game import Choice, Decision


@dataclass(frozen=True)
class Strategy:
    """`picks[position]` is an index into `choices`."""

    positions: Positions
    choices: tuple[Choice, ...]
    picks: Array


def best_play(decision: Decision, pricer: Pricer) -> Strategy:
    # argmax takes the first of equals, which this order makes the smaller wager.
    choices = sorted(decision.choices.values(), key=lambda c: (c.times, not c.folds, c.name))
    counts = pricer.tally.counts
    nets = [[pricer.price(n, choice).net for choice in choices] for n in range(counts.shape[1])]
    scale = lcm(*(net.denominator for row in nets for net in row))
    whole = [[int(net * scale) for net in row] for row in nets]
    kind = count_type(int(counts.sum(axis=1).max()) * max(abs(n) for row in whole for n in row))
    worth: Array = counts.astype(kind) @ np.array(whole, dtype=kind)
    return Strategy(pricer.tally.positions, tuple(choices), worth.argmax(axis=1))
