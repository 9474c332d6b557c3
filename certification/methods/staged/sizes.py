"""Lower bounds on the size of a staged count, by which a hopeless one is refused at once."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import comb

import numpy as np

from certification.counting.card_rows import CardRows, stock_of
from certification.counting.positions import MOST_POSITIONS, Positions
from certification.counting.symmetry import card_swaps
from certification.methods.deal_rows import rows_in_all
from certification.methods.staged.stages import PlayerTurn
from rules.model.game import Game
from rules.model.steps import Deal


def could_be_listed(game: Game, turns: Sequence[PlayerTurn]) -> bool:
    """False where some stage is sure to have too many positions."""
    stock = stock_of(game.shoe)
    for turn, following in pairwise(turns):
        rows_for_each = rows_in_all(stock, following.seen[len(turn.seen) :])
        if _fewest_positions(game, turn.seen) * rows_for_each > MOST_POSITIONS:
            return False
    return _fewest_positions(game, turns[-1].seen) <= MOST_POSITIONS


def blank_positions(game: Game, deals: tuple[Deal, ...]) -> Positions:
    """No more positions than any stage of these deals has. They hold no cards, only a length."""
    length = _fewest_positions(game, deals)
    return Positions(deals, CardRows(np.empty((length, 0), np.int8), np.empty(0, np.int64)))


def _fewest_positions(game: Game, deals: Sequence[Deal]) -> int:
    """As if no card had a copy, suits were merged in full, and only the hands told cards apart."""
    pools: Counter[tuple[bool, ...]] = Counter()
    for deal in deals:
        pools[tuple(hand.takes(deal) for hand in game.hands.values())] += deal.cards
    cards_left = int(np.count_nonzero(stock_of(game.shoe)))
    positions = 1
    for size in pools.values():
        positions *= comb(max(cards_left, 0), size)
        cards_left -= size
    return max(1, positions // len(card_swaps(game)))
