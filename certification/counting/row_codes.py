"""Gives each row of cards one number, so that rows can be sorted, merged and looked up."""

from collections.abc import Sequence

import numpy as np

from certification.counting.card_rows import Array, count_type, stock_of
from certification.counting.symmetry import card_swaps
from rules.model.game import Game
from rules.model.steps import Deal

# Any number above the highest card would do.
_POOL_SPACING = 64


class RowCodes:
    """The numbering of the rows of some deals, which ignores any order that no hand can see.

    Deals that are taken by just the same hands make a pool, and it cannot matter which deal of a
    pool brought which card. So a row is sorted within each pool, and read as a number with a
    digit for each card.
    """

    def __init__(self, game: Game, deals: Sequence[Deal]) -> None:
        pools = _pool_of_each_column(game, deals)
        # With these added, one sort of a row groups it by pool and orders the cards of each.
        self._pool_offsets = np.array(pools, dtype=np.int16) * _POOL_SPACING
        base = len(stock_of(game.shoe))
        digit_values = [base**column for column in range(len(pools))]
        self._digit_values: Array = np.array(digit_values, count_type(base ** len(pools)))
        self._swaps = card_swaps(game)

    def as_dealt(self, rows: Array) -> Array:
        """The code of each of `rows`, which is [row, column], with its suits as they are."""
        in_order = np.sort(rows + self._pool_offsets, axis=1) % _POOL_SPACING
        codes: Array = in_order @ self._digit_values
        return codes

    def in_every_suit(self, row: Sequence[int]) -> Array:
        """The code of one row under each swap of alike suits."""
        return self.as_dealt(self._swaps[:, row])

    def least(self, rows: Array) -> Array:
        """Each row's lowest code under any swap, which all the rows of its class share."""
        codes = self.as_dealt(rows)
        for swap in self._swaps[1:]:
            codes = np.minimum(codes, self.as_dealt(swap[rows]))
        return codes


def _pool_of_each_column(game: Game, deals: Sequence[Deal]) -> list[int]:
    """Pools are numbered from 0, in the order of their first deals."""
    pool_numbers: dict[tuple[str, ...], int] = {}
    pools = []
    for deal in deals:
        takers = tuple(name for name, hand in game.hands.items() if hand.takes(deal))
        pool = pool_numbers.setdefault(takers, len(pool_numbers))
        for _ in range(deal.cards):
            pools.append(pool)
    return pools
