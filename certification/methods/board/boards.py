"""The classes of a board at each size, and the holdings that go with them."""

import numpy as np

from certification.counting.card_rows import Array, CardRows
from certification.methods.board.shape import BoardShape
from certification.methods.compiled.board_parts import PartTables
from certification.methods.compiled.classes import CHOOSE, find_classes
from certification.resources import Resources
from rules.model.game import Game


class Boards:
    """The layout that a round's stages and its ending share.

    Their arrays are [class of board, holding], and each row is about the example of its class.
    Cards are places in the game's own deck, as they are in the kernels.
    """

    def __init__(self, game: Game, shape: BoardShape, resources: Resources) -> None:
        self.shape = shape
        self.resources = resources
        self.classes = find_classes(game, shape.size, resources)
        # [holding, place]: its lower card and its higher, in the order that numbers sets of two.
        high, low = np.tril_indices(len(self.classes.deck), -1)
        self.holdings = np.column_stack([low, high])
        self.part_tables = self._part_tables()

    def examples(self, size: int) -> CardRows:
        """A board of each class of this size, with the number of boards in the class."""
        return self.classes.examples[size]

    def class_count(self, size: int) -> int:
        return len(self.examples(size).ways)

    def worth_by_position(self, sums: Array, size: int) -> Array:
        """The worth of each position, as one flat array, from the sums that a kernel has added up.

        A row of `sums` has the worth of every board of its class, each turned into the example by
        one swap of suits. Where several swaps would do that, the kernel used just one, so the worth
        is unevenly shared among holdings that the example cannot tell apart.

        Adding up the row under every swap that leaves the example unchanged shares it evenly. The
        number of those swaps times the size of the class is the number of all swaps, so dividing by
        that leaves the worth on one board.
        """
        examples = self.examples(size).cards
        worth = np.zeros_like(sums)
        for swap, swapped in zip(self.classes.swaps, self.part_tables.swapped, strict=True):
            is_unchanged = (np.sort(swap[examples], axis=1) == examples).all(axis=1)
            rows = np.flatnonzero(is_unchanged)
            worth[rows] += sums[rows].take(swapped, axis=1)
        return worth.ravel() // len(self.classes.swaps)

    def _part_tables(self) -> PartTables:
        swapped_cards = np.sort(self.classes.swaps[:, self.holdings], axis=2)
        low = swapped_cards[..., 0]
        high = swapped_cards[..., 1]
        swapped = np.ascontiguousarray(CHOOSE[low, 1] + CHOOSE[high, 2], dtype=np.uint16)
        unswapped = np.ascontiguousarray(np.argsort(swapped, axis=1), dtype=np.uint16)
        return PartTables(self.classes.lookup, swapped, unswapped)
