"""The exact edges of many paytables at once.

Under any one choice, a position's worth is linear in the pays. Most positions have the same best
choice for every table in the search, so they add up to one linear term, and only the few that are
in doubt are decided again for each table.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import lcm

import numpy as np

from certification.analyser import Analyser
from certification.counting.draws import Array, count_type
from certification.figures import Part
from rules.game import Bet
from rules.pays import Pay

_CELLS = 2_000_000


@dataclass(frozen=True)
class EdgeModel:
    """The last axis is a constant and then each line's coefficient, all in whole numbers."""

    settled: Array
    # By position, and by choice.
    in_doubt: Array
    # Pays are multiplied by this, to make them whole.
    scale: int
    divisor: int

    def losses(self, tables: Array) -> Array:
        """For each row of scaled pays, the house edge times `divisor`."""
        terms = np.column_stack([np.ones(len(tables), dtype=np.int64), tables]).astype(
            self.settled.dtype
        )
        won: Array = terms @ self.settled
        step = max(1, _CELLS // max(1, len(self.in_doubt)))
        for start in range(0, len(terms) if len(self.in_doubt) else 0, step):
            worth = [
                choice @ terms[start : start + step].T for choice in self.in_doubt.swapaxes(0, 1)
            ]
            won[start : start + step] += np.maximum.reduce(worth).sum(axis=0)
        return -won


def edge_model(
    analyser: Analyser, bet: Bet, table: str, candidates: dict[str, Sequence[Pay]]
) -> EdgeModel:
    """`candidates` lists the pays that each line may take."""
    pays = [
        *(pay for each in analyser.game.bets.values() for pay in each.pays()),
        *(pay for each in candidates.values() for pay in each),
    ]
    scale, lines = lcm(*(pay.denominator for pay in pays)), list(candidates)

    def terms(parts: Sequence[Part]) -> list[int]:
        row = [0] * (1 + len(lines))
        for part in parts:
            if part.table == table and part.line in candidates:
                row[1 + lines.index(part.line)] += part.units
            else:
                row[0] += int(scale * part.units * part.pay)
        return row

    figures = analyser.analyse(bet.name)
    if figures.strategy:
        pricer = analyser.pricer(bet, None, by_position=True)
        columns, tally = range(len(pricer.tally.facts)), pricer.tally
        by_choice = [
            [terms(pricer.price(n, choice).parts) for n in columns]
            for choice in figures.strategy.choices
        ]
        counts = tally.counts.astype(object) * tally.positions.draws.ways.astype(object)[:, None]
    else:
        by_choice = [[terms(outcome.parts) for outcome in figures.outcomes]]
        counts = np.array([[outcome.combinations for outcome in figures.outcomes]], dtype=object)
    worth = np.stack([counts @ np.array(each, dtype=object) for each in by_choice], axis=1)
    box = np.array(
        [[1, *(int(scale * end(candidates[line])) for line in lines)] for end in (min, max)],
        dtype=object,
    )
    return _split(worth, box, scale, scale * figures.combinations)


def _split(worth: Array, box: Array, scale: int, divisor: int) -> EdgeModel:
    """`box` holds the least and the greatest value of each term."""
    settled, doubtful = np.zeros(worth.shape[2], dtype=object), np.ones(len(worth), dtype=bool)
    for choice in range(worth.shape[1]):
        lead = worth[:, choice : choice + 1] - worth
        always = doubtful & (np.minimum(lead * box[0], lead * box[1]).sum(axis=2) >= 0).all(axis=1)
        settled, doubtful = settled + worth[always, choice].sum(axis=0), doubtful & ~always
    kind = count_type(int((abs(worth).max(axis=1) @ abs(box).max(axis=0)).sum()))
    return EdgeModel(settled.astype(kind), worth[doubtful].astype(kind), scale, divisor)
