"""The classes of boards."""

import numpy as np

from certification.counting.card_rows import Array
from certification.methods.board.shape import BoardShape
from certification.methods.compiled.board_parts import Layout
from certification.methods.compiled.classes import CHOOSE, find_classes
from certification.resources import Resources
from rules.model.game import Game


class Boards:
    """The classes of every part of a board, and the holdings that go with them."""

    def __init__(self, game: Game, shape: BoardShape, resources: Resources) -> None:
        self.shape = shape
        self.resources = resources
        self.classes = classes = find_classes(game, shape.size, resources)
        self.holdings = np.column_stack(np.tril_indices(len(classes.deck), -1)[::-1])
        swapped = np.sort(classes.swaps[:, self.holdings], axis=2)
        moved = (swapped[..., 0] + CHOOSE[swapped[..., 1], 2]).astype(np.uint16)
        unmoved = np.argsort(moved, axis=1).astype(np.uint16)
        self.layout = Layout(
            classes.starts,
            classes.class_of,
            classes.firsts,
            classes.swap_of,
            *map(np.ascontiguousarray, (moved, unmoved)),
        )

    def rows(self, seen: int) -> int:
        return len(self.classes.examples[seen].ways)

    def evened(self, sums: Array, seen: int) -> Array:
        """From sums over classes to the worth of one position, by the swaps that fix its board."""
        boards, worth = self.classes.examples[seen].cards, np.zeros_like(sums)
        for swap, moved in zip(self.classes.swaps, self.layout.moved, strict=True):
            fixed = np.flatnonzero((np.sort(swap[boards], axis=1) == boards).all(axis=1))
            worth[fixed] += sums[fixed].take(moved, axis=1)
        return worth.ravel() // len(self.classes.swaps)
