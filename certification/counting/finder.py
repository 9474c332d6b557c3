"""Finds real cards among listed positions."""

import numpy as np

from certification.counting.positions import Positions, row_of
from certification.counting.row_codes import RowCodes
from certification.counting.symmetry import card_swaps
from rules.equipment.cards import Cards
from rules.model.game import Game

_MOST_REMEMBERED = 1 << 16


class Finder:
    """Finds real cards among positions that list only one of each class of suits."""

    def __init__(self, game: Game, positions: Positions) -> None:
        self._deals = positions.deals
        self._keys = RowCodes(game, positions.deals)
        listed = self._keys.as_dealt(positions.draws.cards)
        self._rows = np.argsort(listed).astype(np.int32)
        self._listed = listed[self._rows]
        self._known: dict[bytes, int] = {}
        swaps = card_swaps(game)
        if len(self._deals) == 1 and len(positions) * len(swaps) <= _MOST_REMEMBERED:
            for swap in swaps:
                rows = np.sort(swap[positions.draws.cards], axis=1).tolist()
                self._known.update(zip(map(bytes, rows), range(len(rows)), strict=True))

    def row(self, cards: Cards) -> int:
        seen = row_of(self._deals, cards)
        if (row := self._known.get(bytes(seen))) is None:
            keys = self._keys.in_every_suit(seen)
            places = np.searchsorted(self._listed[:-1], keys)
            row = int(self._rows[places[(self._listed[places] == keys).argmax()]])
            if len(self._known) < _MOST_REMEMBERED:
                self._known[bytes(seen)] = row
        return row
