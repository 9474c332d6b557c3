"""The exact edges of many paytables at once.

Under any one choice, a position's worth is linear in the pays: it is a list of terms, the first a
constant and the others each a coefficient of one line's pay. Most positions have the same best
choice for every table in the search, so they add up to one list of terms, and only the few that
are in doubt are decided again for each table.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import lcm

import numpy as np

from certification.analysis.analyser import Analyser, BetAnalysis
from certification.analysis.figures import Figures
from certification.analysis.nets import Part
from certification.analysis.pricing import Pricer
from certification.counting.card_rows import Array, count_type
from certification.counting.tally import Tally
from rules.model.bets import Bet
from rules.model.game import Game
from rules.model.pays import LOSES_HALF, Pay

# The most worths, of one position under one table, that are held at a time for one choice.
_MOST_WORTHS = 2_000_000


@dataclass(frozen=True)
class EdgeModel:
    """A bet's total worth over all deals as a function of some lines' pays, in whole numbers."""

    # By term, summed over the positions whose best choice no table changes.
    settled: Array
    # By [position, choice, term], for the other positions.
    in_doubt: Array
    # Pays are multiplied by this, to make them whole.
    scale: int
    # A loss divided by this is a house edge.
    divisor: int

    def losses(self, tables: Array) -> Array:
        """Each table's house edge times `divisor`. `tables` has scaled pays, by [table, line]."""
        constants = np.ones(len(tables), dtype=np.int64)
        values = np.column_stack([constants, tables]).astype(self.settled.dtype)
        won: Array = values @ self.settled
        if not len(self.in_doubt):
            return -won
        step = max(1, _MOST_WORTHS // len(self.in_doubt))
        for start in range(0, len(tables), step):
            batch = slice(start, start + step)
            by_choice = [terms @ values[batch].T for terms in self.in_doubt.swapaxes(0, 1)]
            won[batch] += np.maximum.reduce(by_choice).sum(axis=0)
        return -won


def edge_model(
    analyser: Analyser, bet: Bet, table: str, candidates: Mapping[str, Sequence[Pay]]
) -> EdgeModel:
    """The model for an opening bet, where `candidates` lists the pays that each line may take."""
    game = analyser.game
    terms = _Terms(game, table, candidates)
    analysis = analyser.analyse(bet.name)
    if tally := _tally_to_decide_again(analysis):
        worth = _worth_by_position(Pricer(game, bet, None), tally, terms)
    else:
        worth = _worth_at_present_play(analysis, terms)
    settled, in_doubt = _settled_and_in_doubt(worth, terms.least, terms.greatest)

    largest_values = np.maximum(abs(terms.least), abs(terms.greatest))
    largest_total = (abs(worth).max(axis=1) @ largest_values).sum()
    number_type = count_type(int(largest_total))
    divisor = terms.pay_scale * terms.commission_scale * analysis.combinations
    return EdgeModel(
        settled.astype(number_type), in_doubt.astype(number_type), terms.pay_scale, divisor
    )


def follows_play(analysis: BetAnalysis) -> bool:
    """Whether the model decides again for each table. If not, it keeps to the present play."""
    return _tally_to_decide_again(analysis) is not None


def _tally_to_decide_again(analysis: BetAnalysis) -> Tally | None:
    """How each position can end, where the round is simple and every choice is always open."""
    strategy = analysis.strategy
    if strategy is None or not strategy.is_simple or strategy.game.decisions[0].conditions:
        return None
    return strategy.solution.first_tally()


class _Terms:
    """Writes the net of an outcome as terms, in whole numbers."""

    def __init__(self, game: Game, table: str, candidates: Mapping[str, Sequence[Pay]]) -> None:
        self._game = game
        self._table = table
        self._term_of_line = {line: term for term, line in enumerate(candidates, start=1)}
        pays = [LOSES_HALF]
        for bet in game.bets.values():
            pays += bet.pays()
        for of_line in candidates.values():
            pays += of_line
        self.pay_scale = lcm(*(pay.denominator for pay in pays))
        kept_of_one = [bet.after_commission(Pay(1)) for bet in game.bets.values()]
        self.commission_scale = lcm(*(share.denominator for share in kept_of_one))
        # The least and the greatest number by which a table in the search multiplies each term.
        self.least = self._values(map(min, candidates.values()))
        self.greatest = self._values(map(max, candidates.values()))

    def of(self, parts: Sequence[Part]) -> list[int]:
        terms = [0] * (1 + len(self._term_of_line))
        for part in parts:
            bet = self._game.bets[part.bet]
            units = part.units * self.commission_scale
            if part.table == self._table and part.line in self._term_of_line:
                # A commission of the stake is the same at any pay, so it is a fixed term.
                for_each_unit = bet.after_commission(Pay(2)) - bet.after_commission(Pay(1))
                fixed = bet.after_commission(Pay(1)) - for_each_unit
                terms[self._term_of_line[part.line]] += int(units * for_each_unit)
                terms[0] += int(units * self.pay_scale * fixed)
            else:
                terms[0] += int(units * self.pay_scale * bet.after_commission(part.pay))
        return terms

    def _values(self, pays: Iterable[Pay]) -> Array:
        scaled = [int(self.pay_scale * pay) for pay in pays]
        return np.array([1, *scaled], dtype=object)


def _worth_by_position(pricer: Pricer, tally: Tally, terms: _Terms) -> Array:
    """The worth of all deals, by [position, choice, term]."""
    endings = np.column_stack([column.counts for column in tally.columns]).astype(object)
    deals = endings * tally.positions.rows.ways.astype(object)[:, None]
    by_choice = []
    for choice in pricer.game.decisions[0].by_wager:
        prices = [pricer.price(column.facts, (choice,)) for column in tally.columns]
        by_column = np.array([terms.of(price.parts) for price in prices], dtype=object)
        by_choice.append(deals @ by_column)
    return np.stack(by_choice, axis=1)


def _worth_at_present_play(figures: Figures, terms: _Terms) -> Array:
    """The worth of all deals by [position, choice, term], as if there were one of each."""
    deals = np.array([outcome.combinations for outcome in figures.outcomes], dtype=object)
    by_outcome = np.array([terms.of(outcome.parts) for outcome in figures.outcomes], dtype=object)
    return np.reshape(deals @ by_outcome, (1, 1, -1))


def _settled_and_in_doubt(worth: Array, least: Array, greatest: Array) -> tuple[Array, Array]:
    """Sums the positions in which one choice is best under every table, and leaves the others.

    `worth` is by [position, choice, term]. `least` and `greatest` are by term.
    """
    positions, choices, terms = worth.shape
    settled = np.zeros(terms, dtype=object)
    is_in_doubt = np.ones(positions, dtype=bool)
    for choice in range(choices):
        lead_over_each = worth[:, choice : choice + 1] - worth
        least_lead = np.minimum(lead_over_each * least, lead_over_each * greatest).sum(axis=2)
        is_always_best = is_in_doubt & (least_lead >= 0).all(axis=1)
        settled += worth[is_always_best, choice].sum(axis=0)
        is_in_doubt &= ~is_always_best
    return settled, worth[is_in_doubt]
