"""Every way to draw cards from a shoe. Copies of a card share a row, weighted by their number."""

from collections.abc import Sequence
from math import comb
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from rules.equipment.cards import FULL_DECK, Shoe

Array: TypeAlias = NDArray[Any]

# A card is its place in FULL_DECK: 4 times its rank from 0, plus its suit.
RANK_COUNT, SUIT_COUNT = 13, 4


class Draws(NamedTuple):
    """Rows of cards, and the number of physical draws that each row stands for."""

    cards: Array
    ways: Array


def stock_of(shoe: Shoe) -> Array:
    return np.array([shoe.copies.get(card, 0) for card in FULL_DECK], dtype=np.int64)


def count_type(most: int) -> type:
    """Machine integers where they are safe, and Python's where they could overflow."""
    return np.int64 if most < 2**59 else object


def row_count(stock: Array, size: int) -> int:
    """The number of rows that `draw` would give, without making them."""
    rows = [1] + [0] * size
    for copies in stock.tolist():
        rows = [sum(rows[max(0, n - copies) : n + 1]) for n in range(size + 1)]
    return rows[size]


def draw(stock: Array, size: int) -> Draws:
    """Unordered draws from `stock[kind]` copies of each kind. Each row is sorted."""
    kinds = np.arange(len(stock))
    cards = np.zeros((1, 0), dtype=np.int8)
    total = int(stock.sum())
    ways: Array = np.ones(1, dtype=count_type(max(comb(total, n) for n in range(size + 1))))
    last, held = np.zeros(1, dtype=np.int64), np.zeros(1, dtype=np.int64)
    for _ in range(size):
        again = (kinds == last[:, None]) & (held < stock[last])[:, None]
        row, kind = np.nonzero(again | ((kinds > last[:, None]) & (stock > 0)))
        held = np.where(kind == last[row], held[row], 0) + 1
        ways = ways[row] * (stock[kind] - held + 1) // held
        cards, last = np.column_stack([cards[row], kind.astype(np.int8)]), kind
    return Draws(cards, ways)


def ways_to_draw(stock: Array, taken: Array, cards: Array) -> Array:
    """For each row, the physical draws that give the sorted `cards` once `taken` are gone."""
    ways = np.ones(len(cards), dtype=np.int64)
    held = np.zeros(len(cards), dtype=np.int64)
    for column in range(cards.shape[1]):
        card = cards[:, column]
        held = np.where(card == cards[:, column - 1], held, 0) + 1
        left = stock[card] - held + 1
        for gone in taken.T:
            left -= gone == card
        ways = ways * np.maximum(left, 0) // held
    return ways


def side_by_side(left: Array, right: Array) -> tuple[Array, Array]:
    """Every row of one array with every row of another."""
    return np.repeat(left, len(right), axis=0), np.tile(right, (len(left), 1))


def deal_on(stock: Array, start: Draws, rows: Sequence[Array]) -> tuple[Draws, Array]:
    """Follow each row of `start` with one draw from each of `rows`. Also says where each began."""
    cards, ways = start
    origin = np.arange(len(cards))
    for drawn in rows:
        taken, added = side_by_side(cards, drawn)
        more = ways_to_draw(stock, taken, added)
        possible = np.flatnonzero(more)
        before = possible // len(drawn)
        cards = np.hstack([taken[possible], added[possible]])
        ways, origin = ways[before] * more[possible], origin[before]
    return Draws(cards, ways), origin


def distinct_neighbours(rows: Array) -> tuple[Array, Array]:
    """Each row that differs from the one before, and for every row its place among those."""
    new = np.zeros(len(rows), dtype=bool)
    new[0] = True
    for column in rows.T:
        new[1:] |= column[1:] != column[:-1]
    starts = np.flatnonzero(new)
    return rows[starts], np.arange(len(starts), dtype=np.int32).repeat(
        np.diff(starts, append=len(rows))
    )
