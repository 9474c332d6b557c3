"""The exact edges of many paytables at once.

Under any one choice, a position's worth is linear in the pays. Most positions have the same best
choice for every table in the search, so they add up to one linear term, and only the few that are
in doubt are decided again for each table.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import lcm

import numpy as np

from certification.analysis.analyser import Analyser, BetAnalysis
from certification.analysis.figures import Part
from certification.analysis.pricing import Pricer
from certification.counting.card_rows import Array, count_type
from certification.methods.staged.stages import Tallied
from rules.model.bets import Bet
from rules.model.pays import LOSES_HALF, Pay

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
    game = analyser.game
    pays = [
        LOSES_HALF,
        *(pay for each in game.bets.values() for pay in each.pays()),
        *(pay for each in candidates.values() for pay in each),
    ]
    scale, lines = lcm(*(pay.denominator for pay in pays)), list(candidates)
    shares = lcm(*(each.after_commission(Pay(1)).denominator for each in game.bets.values()))

    def terms(parts: Sequence[Part]) -> list[int]:
        row = [0] * (1 + len(lines))
        for part in parts:
            kept = game.bets[part.bet].after_commission
            if part.table == table and part.line in candidates:
                row[1 + lines.index(part.line)] += int(shares * part.units * kept(Pay(1)))
            else:
                row[0] += int(scale * shares * part.units * kept(part.pay))
        return row

    figures = analyser.analyse(bet.name)
    if follows_play(figures) and isinstance(ending := analyser.ending(bet), Tallied):
        pricer, tally = Pricer(game, bet, None), ending.tally
        by_choice = [
            [terms(pricer.price(column.facts, (choice,)).parts) for column in tally.columns]
            for choice in game.decisions[0].by_wager
        ]
        counts = np.column_stack([column.counts for column in tally.columns]).astype(object)
        counts *= tally.positions.draws.ways.astype(object)[:, None]
    else:
        by_choice = [[terms(outcome.parts) for outcome in figures.outcomes]]
        counts = np.array([[outcome.combinations for outcome in figures.outcomes]], dtype=object)
    worth = np.stack([counts @ np.array(each, dtype=object) for each in by_choice], axis=1)
    box = np.array(
        [[1, *(int(scale * end(candidates[line])) for line in lines)] for end in (min, max)],
        dtype=object,
    )
    return _split(worth, box, scale, scale * shares * figures.combinations)


def follows_play(figures: BetAnalysis) -> bool:
    """Whether the model decides again for each table. If not, it keeps to the present play."""
    best = figures.strategy
    return bool(best and best.is_simple and not best.game.decisions[0].conditions)


def _split(worth: Array, box: Array, scale: int, divisor: int) -> EdgeModel:
    """`box` holds the least and the greatest value of each term."""
    settled, doubtful = np.zeros(worth.shape[2], dtype=object), np.ones(len(worth), dtype=bool)
    for choice in range(worth.shape[1]):
        lead = worth[:, choice : choice + 1] - worth
        always = doubtful & (np.minimum(lead * box[0], lead * box[1]).sum(axis=2) >= 0).all(axis=1)
        settled, doubtful = settled + worth[always, choice].sum(axis=0), doubtful & ~always
    kind = count_type(int((abs(worth).max(axis=1) @ abs(box).max(axis=0)).sum()))
    return EdgeModel(settled.astype(kind), worth[doubtful].astype(kind), scale, divisor)
