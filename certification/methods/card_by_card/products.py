"""A hand as a polynomial: for each set of cards that it can end with, an amount.

Multiplying two such polynomials gives two hands at once, by the cards that they take together.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import Array, count_type
from certification.methods.card_by_card.sequences import add_up_by_key

_PRODUCTS_AT_A_TIME = 250_000


class Polynomial(NamedTuple):
    """Some sets of cards, each with an amount for each result of the dealer's."""

    keys: Array
    # [set, result]
    amounts: Array

    def with_more_cards(self, key: int, times: int) -> "Polynomial":
        return Polynomial(self.keys + key, self.amounts * times)


def added(parts: Sequence[Polynomial]) -> Polynomial:
    keys = np.concatenate([part.keys for part in parts])
    keys, amounts = add_up_by_key(keys, np.concatenate([part.amounts for part in parts]))
    is_needed = (amounts != 0).any(axis=1)
    return Polynomial(keys[is_needed], amounts[is_needed])


class Sum:
    """A sum of polynomials. They are added a batch at a time, to keep the memory small."""

    def __init__(self) -> None:
        self._parts: list[Polynomial] = []
        self._terms_waiting = 0

    def add(self, part: Polynomial) -> None:
        self._parts.append(part)
        self._terms_waiting += len(part.keys)
        if self._terms_waiting > _PRODUCTS_AT_A_TIME:
            self._parts = [added(self._parts)]
            self._terms_waiting = 0

    @property
    def total(self) -> Polynomial | None:
        """None where nothing was added."""
        return added(self._parts) if self._parts else None


def multiplied(first: Polynomial, second: Polynomial, room: int) -> Polynomial:
    """The product, in machine integers if they could hold `room` times as much.

    The two factors' amounts are Python's own integers or fractions.
    """
    if not len(first.keys) or not len(second.keys):
        return Polynomial(first.keys[:0], first.amounts[:0])
    most = np.abs(first.amounts).sum() * np.abs(second.amounts).sum() * room
    are_whole = isinstance(most, int)
    number_type = count_type(most) if are_whole else object
    first_amounts: Array = first.amounts.astype(number_type)
    second_amounts: Array = second.amounts.astype(number_type)
    product = Sum()
    step = max(1, _PRODUCTS_AT_A_TIME // len(second.keys))
    for start in range(0, len(first.keys), step):
        some = slice(start, start + step)
        keys = first.keys[some, None] + second.keys
        amounts = first_amounts[some, None, :] * second_amounts
        product.add(Polynomial(keys.ravel(), amounts.reshape(keys.size, -1)))
    total = product.total
    assert total
    return total
