"""Finds the listed position that stands for the cards on a real table."""

import numpy as np

from certification.counting.card_rows import Array
from certification.counting.positions import Positions, row_of
from certification.counting.row_codes import RowCodes
from certification.counting.symmetry import card_swaps
from rules.equipment.cards import Cards
from rules.model.game import Game

_MOST_REMEMBERED = 1 << 16


class Finder:
    """An index of positions, which may list real cards only under some swap of their suits."""

    def __init__(self, game: Game, positions: Positions) -> None:
        self._deals = positions.deals
        self._row_codes = RowCodes(game, positions.deals)
        codes = self._row_codes.as_dealt(positions.rows.cards)
        self._rows_by_code = np.argsort(codes).astype(np.int32)
        self._sorted_codes = codes[self._rows_by_code]
        # A simulation asks about the same cards again and again.
        self._remembered: dict[bytes, int] = {}
        swaps = card_swaps(game)
        if len(self._deals) == 1 and len(positions) * len(swaps) <= _MOST_REMEMBERED:
            self._remember_all(positions, swaps)

    def row(self, cards: Cards) -> int:
        """The number of the position that stands for these cards."""
        seen = row_of(self._deals, cards)
        row = self._remembered.get(bytes(seen))
        if row is None:
            row = self._search(seen)
            if len(self._remembered) < _MOST_REMEMBERED:
                self._remembered[bytes(seen)] = row
        return row

    def _remember_all(self, positions: Positions, swaps: Array) -> None:
        for swap in swaps:
            swapped = np.sort(swap[positions.rows.cards], axis=1)
            for row, cards in enumerate(swapped.tolist()):
                self._remembered[bytes(cards)] = row

    def _search(self, seen: list[int]) -> int:
        """Tries the cards under every swap, and takes the first form of them that is listed."""
        codes = self._row_codes.in_every_suit(seen)
        # Leaving out the last code keeps every place within the array.
        places = np.searchsorted(self._sorted_codes[:-1], codes)
        is_listed = self._sorted_codes[places] == codes
        return int(self._rows_by_code[places[is_listed.argmax()]])
