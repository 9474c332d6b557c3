"""The number of ordered sequences off the top of the shoe in which some cards come first."""

from math import factorial, perm, prod

import numpy as np

from certification.counting.card_rows import Array


class Sequences:
    """All the sequences of one length. It must be no less than the cards that any count looks at.

    A small shoe may have fewer cards than that. It is then as if it went on with blanks that come
    in only one order. No round reaches them, since a shoe that could run out is refused.
    """

    def __init__(self, shoe_size: int, length: int) -> None:
        # [cards gone]: the number of cards that can come next.
        self.next_cards = np.maximum(shoe_size - np.arange(length), 1)
        rest = [1]
        for cards in reversed(self.next_cards.tolist()):
            rest.append(rest[-1] * cards)
        # [cards gone]: the number of ways to finish a sequence.
        self.rest: Array = np.array(rest[::-1], dtype=object)

    @property
    def total(self) -> int:
        return int(self.rest[0])


def ways_to_deal(stock: Array, counts: Array) -> Array:
    """For each row of `counts`, [row, kind], the ways to deal such cards in one given order."""
    ways = np.ones(len(counts), dtype=object)
    for copies, held in zip(stock.tolist(), counts.T, strict=True):
        by_number_held = [perm(copies, number) for number in range(held.max(initial=0) + 1)]
        rows = np.flatnonzero(held)
        ways[rows] *= np.array(by_number_held, dtype=object)[held[rows]]
    return ways


def orders_of(counts: Array) -> int:
    """The number of different orders of one set's kinds."""
    return factorial(int(counts.sum())) // prod(map(factorial, counts.tolist()))


def add_up_by_key(keys: Array, amounts: Array) -> tuple[Array, Array]:
    """The different keys in order, and the sum of the amounts of each, along the first axis."""
    if not len(keys):
        return keys, amounts
    order = np.argsort(keys, kind="stable")
    in_order = keys[order]
    starts = np.flatnonzero(np.append(True, in_order[1:] != in_order[:-1]))
    return in_order[starts], np.add.reduceat(amounts[order], starts, axis=0)
