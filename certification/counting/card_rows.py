"""Lists every way to draw cards from a shoe, as the rows of an array.

A card is its place in FULL_DECK, from 0 to 51: four times its rank, plus its suit. Ranks count
from 0 for a two, and suits from 0 in the order of SUITS. A joker is 52, so `rank_of` gives it 13.
It has no suit, though `suit_of` gives it 0.

A stock is an array that gives the number of copies of each card. Draws that differ only in which
copies they took share one row, and the row's `ways` says how many such draws there are.
"""

from collections.abc import Sequence
from math import comb
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from rules.equipment.cards import FULL_DECK, JOKER, Shoe

Array: TypeAlias = NDArray[Any]
OneOrMany = TypeVar("OneOrMany", int, Array)

RANK_COUNT = 13
SUIT_COUNT = 4
CARD_COUNT = RANK_COUNT * SUIT_COUNT
JOKER_NUMBER = CARD_COUNT
# Every card as the rules know it, by its number.
NUMBERED_CARDS = (*FULL_DECK, JOKER)

# A card's suit is its two lowest bits. Shifting and masking are much quicker than dividing.
SUIT_BITS = 2
SUIT_MASK = SUIT_COUNT - 1

# This leaves room in 64 bits to multiply a count by a small number before dividing it again.
_MOST_IN_MACHINE_INTEGER = 2**59


class CardRows(NamedTuple):
    """Some rows of cards, each of which stands for a number of physical draws."""

    # [row, column]: a card.
    cards: Array
    # [row]: the number of physical draws.
    ways: Array


class DealtOn(NamedTuple):
    """The rows that come of dealing more cards to some shorter rows."""

    rows: CardRows
    # [row]: the shorter row that it began as.
    origins: Array


class DistinctRows(NamedTuple):
    """The rows of an array, with each run of equal neighbours given once."""

    # [run, column]
    rows: Array
    # [row of the whole array]: the run that it belongs to.
    run_of: Array


def rank_of(cards: OneOrMany) -> OneOrMany:
    """The rank of a card or of each card, from 0 for a two to 12 for an ace."""
    return cards >> SUIT_BITS


def suit_of(cards: OneOrMany) -> OneOrMany:
    """The suit of a card or of each card, as its place in SUITS."""
    return cards & SUIT_MASK


def stock_of(shoe: Shoe) -> Array:
    """The number of copies of each of the 52 cards, and then of the joker if there is one."""
    cards = NUMBERED_CARDS if JOKER in shoe.copies else FULL_DECK
    return np.array([shoe.copies.get(card, 0) for card in cards], dtype=np.int64)


def count_type(most: int) -> type:
    """The type for counts up to `most`: machine integers if they are safe, or else Python's."""
    if most < _MOST_IN_MACHINE_INTEGER:
        return np.int64
    return object


def before_any_card(number_type: type) -> CardRows:
    """The one row that holds no cards, on to which others can be dealt."""
    return CardRows(np.zeros((1, 0), np.int8), np.ones(1, number_type))


def row_count(stock: Array, size: int) -> int:
    """The number of rows that `draw` would give, without making them."""
    # For each length, the number of rows that can be made from the cards considered so far.
    rows = [1] + [0] * size
    for copies in stock.tolist():
        # Longest first, so that each sum is of rows that do not yet hold this card.
        for length in range(size, 0, -1):
            shortest = max(0, length - copies)
            rows[length] += sum(rows[shortest:length])
    return rows[size]


def draw(stock: Array, size: int) -> CardRows:
    """Every unordered draw of `size` cards. Each row is sorted, and so is the list of rows.

    `stock[kind]` is the number of copies of each kind of card. A kind is usually one of the 52
    cards, but it may be a rank or any other group of cards that need not be told apart.

    >>> cards, ways = draw(np.array([2, 3]), 2)
    >>> cards.tolist(), ways.tolist()
    ([[0, 0], [0, 1], [1, 1]], [1, 6, 3])
    """
    kinds = np.arange(len(stock))
    shoe_size = int(stock.sum())
    most_ways = max(comb(shoe_size, length) for length in range(size + 1))
    cards = np.zeros((1, 0), dtype=np.int8)
    ways: Array = np.ones(1, dtype=count_type(most_ways))
    # For each row, the kind that it ends with, and how many copies of that kind it holds.
    last_kind = np.zeros(1, dtype=np.int64)
    held = np.zeros(1, dtype=np.int64)
    for _ in range(size):
        # A row stays sorted if it takes another copy of its last kind, or a higher kind.
        has_copy_left = held < stock[last_kind]
        repeats_last = (kinds == last_kind[:, None]) & has_copy_left[:, None]
        is_higher = (kinds > last_kind[:, None]) & (stock > 0)
        row, kind = np.nonzero(repeats_last | is_higher)
        held = np.where(kind == last_kind[row], held[row], 0) + 1
        # This turns comb(copies, held - 1) into comb(copies, held), so the division is exact.
        ways = ways[row] * (stock[kind] - held + 1) // held
        cards = np.column_stack([cards[row], kind.astype(np.int8)])
        last_kind = kind
    return CardRows(cards, ways)


def ways_to_draw(stock: Array, taken: Array, cards: Array) -> Array:
    """For each row, the number of physical draws that give its `cards` once its `taken` are gone.

    Both arrays are [row, column], and each row of `cards` is sorted.
    """
    most_ways = max(comb(int(stock.sum()), length) for length in range(cards.shape[1] + 1))
    ways: Array = np.ones(len(cards), dtype=count_type(most_ways))
    # For each row, how many copies of the present card it holds up to this column.
    held = np.zeros(len(cards), dtype=np.int64)
    for column in range(cards.shape[1]):
        card = cards[:, column]
        held = np.where(card == cards[:, column - 1], held, 0) + 1
        copies_left = stock[card] - held + 1
        for gone in taken.T:
            copies_left -= gone == card
        ways = ways * np.maximum(copies_left, 0) // held
    return ways


def side_by_side(left: Array, right: Array) -> tuple[Array, Array]:
    """Two arrays of one length, which pair every row of `left` with every row of `right`.

    Row `n` of the results is row `n // len(right)` of `left` and row `n % len(right)` of `right`.
    """
    return np.repeat(left, len(right), axis=0), np.tile(right, (len(left), 1))


def deal_on(stock: Array, start: CardRows, rows: Sequence[Array]) -> DealtOn:
    """Every way to follow a row of `start` with further deals from the same stock.

    `rows` has an array for each further deal, [row, column], of the cards that it could bring.
    Results that need more copies of a card than the stock holds are left out.
    """
    cards, ways = start
    origins = np.arange(len(cards))
    for dealt in rows:
        taken, added = side_by_side(cards, dealt)
        ways_to_add = ways_to_draw(stock, taken, added)
        possible = np.flatnonzero(ways_to_add)
        earlier_row = possible // len(dealt)
        cards = np.hstack([taken[possible], added[possible]])
        ways = ways[earlier_row] * ways_to_add[possible]
        origins = origins[earlier_row]
    return DealtOn(CardRows(cards, ways), origins)


def distinct_neighbours(rows: Array) -> DistinctRows:
    """Drops each row that equals the one before it. This is much quicker than sorting them."""
    starts_a_run = np.zeros(len(rows), dtype=bool)
    starts_a_run[0] = True
    for column in rows.T:
        starts_a_run[1:] |= column[1:] != column[:-1]
    starts = np.flatnonzero(starts_a_run)
    lengths = np.diff(starts, append=len(rows))
    run_of = np.arange(len(starts), dtype=np.int32).repeat(lengths)
    return DistinctRows(rows[starts], run_of)
