"""Counts any round by finishing every position in every way. It is the slowest method."""

from collections import defaultdict
from math import prod

import numpy as np

from certification.counting.draws import Array, Draws, deal_on, draw, row_count, stock_of
from certification.counting.facts import Questions
from certification.counting.positions import Positions
from certification.counting.tally import Tally
from rules.game import Game
from rules.steps import Deal

MOST_ENDINGS = 4_000_000
_BATCH = 50_000


def count(
    game: Game, questions: Questions, known: Positions, hidden: list[Deal], effort: int
) -> Tally | None:
    """None where the round is too large."""
    stock = stock_of(game.shoe)
    endings = prod(row_count(stock, deal.cards) for deal in hidden)
    if endings > MOST_ENDINGS or endings * len(known) > effort:
        return None
    rest = [draw(stock, deal.cards).cards for deal in hidden]

    counts: dict[int, Array] = defaultdict(lambda: np.zeros(len(known), dtype=np.int64))
    step = max(1, _BATCH // endings)
    for start in range(0, len(known), step):
        batch = known.draws.cards[start : start + step]
        (cards, ways), origin = deal_on(stock, Draws(batch, np.ones(len(batch), np.int64)), rest)
        codes = questions.encode([*known.deals, *hidden], cards)
        for code in np.unique(codes).tolist():
            found = codes == code
            np.add.at(counts[code], start + origin[found], ways[found])
    return Tally.of(known, questions, counts)
