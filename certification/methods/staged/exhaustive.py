"""Counts any round by finishing every position in every way. It is the slowest method."""

from collections import defaultdict
from functools import partial
from math import prod

import numpy as np

from certification.counting.card_rows import Array, Draws, deal_on, draw, row_count, stock_of
from certification.counting.positions import Positions
from certification.counting.questions import Questions
from certification.counting.tally import Tally
from certification.resources import Resources
from rules.model.game import Game
from rules.model.steps import Deal

MOST_ENDINGS = 4_000_000
_BATCH = 50_000
# Rows of cards that take some seconds.
_LONG = 10_000_000


def count(
    game: Game,
    questions: Questions,
    known: Positions,
    hidden: list[Deal],
    effort: int,
    resources: Resources,
) -> Tally | None:
    """None where the round is too large."""
    stock = stock_of(game.shoe)
    endings = prod(row_count(stock, deal.cards) for deal in hidden)
    if endings > MOST_ENDINGS or endings * len(known) > effort:
        return None
    rest, step = [draw(stock, deal.cards).cards for deal in hidden], max(1, _BATCH // endings)

    def finish(start: int) -> dict[int, Array]:
        batch = known.draws.cards[start : start + step]
        (cards, ways), origin = deal_on(stock, Draws(batch, np.ones(len(batch), np.int64)), rest)
        codes = questions.encode([*known.deals, *hidden], cards)
        found = {code: np.zeros(len(batch), np.int64) for code in np.unique(codes).tolist()}
        for code, own in found.items():
            np.add.at(own, origin[codes == code], ways[codes == code])
        return found

    starts = range(0, len(known), step)
    if endings * len(known) > _LONG:
        batches = resources.share_out("Counting deals", [partial(finish, at) for at in starts])
    else:
        batches = map(finish, starts)
    counts: dict[int, Array] = defaultdict(lambda: np.zeros(len(known), dtype=np.int64))
    for start, found in zip(starts, batches, strict=True):
        for code, own in found.items():
            counts[code][start : start + step] = own
    return Tally.of(known, questions, counts)
