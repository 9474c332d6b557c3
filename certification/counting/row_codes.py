"""One number for each row of cards."""

from collections.abc import Sequence

import numpy as np

from certification.counting.card_rows import (
    Array,
    count_type,
)
from certification.counting.symmetry import card_swaps
from rules.model.game import Game
from rules.model.steps import Deal


class RowCodes:
    """Gives a row of cards one number, whatever the order of cards that no hand tells apart."""

    def __init__(self, game: Game, deals: Sequence[Deal]) -> None:
        def pool(deal: Deal) -> tuple[bool, ...]:
            return tuple(hand.takes(deal) for hand in game.hands.values())

        pools = {each: at for at, each in enumerate(dict.fromkeys(map(pool, deals)))}
        # Lifted by its pool, a card sorts within that pool.
        lifts = [64 * pools[pool(deal)] for deal in deals for _ in range(deal.cards)]
        self._lifts = np.array(lifts, dtype=np.int16)
        self._digits: Array = np.array(
            [52**n for n in range(len(lifts))], count_type(52 ** len(lifts))
        )
        self._swaps = card_swaps(game)

    def as_dealt(self, rows: Array) -> Array:
        keys: Array = np.sort(rows + self._lifts, axis=1) % 64 @ self._digits
        return keys

    def in_every_suit(self, row: Sequence[int]) -> Array:
        return self.as_dealt(self._swaps[:, row])

    def least(self, rows: Array) -> Array:
        """The same for rows that differ by a swap of alike suits."""
        keys = self.as_dealt(rows)
        for swap in self._swaps[1:]:
            keys = np.minimum(keys, self.as_dealt(swap[rows]))
        return keys
