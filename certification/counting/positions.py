"""The ways that some deals can fall, such as all that a player sees before deciding.

A position is one row of cards: those of the first deal, then those of the second, and so on, with
each deal's cards sorted.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import comb, prod

import numpy as np

from certification.counting.card_rows import (
    NUMBERED_CARDS,
    Array,
    CardRows,
    count_type,
    deal_on,
    draw,
    row_count,
    stock_of,
)
from certification.counting.symmetry import alike_suits, one_of_each_class
from rules.equipment.cards import FULL_DECK, Card, Cards
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.steps import Deal

# The most rows that are listed for one deal, and for several deals together.
MOST_HANDS = 500_000
MOST_POSITIONS = 3_000_000

# The rules number their cards in the same order as rows do, but not from 0.
_FIRST_CARD = int(FULL_DECK[0])


def columns(deals: Iterable[Deal], wanted: Callable[[Deal], bool]) -> list[int]:
    """The columns that hold the cards of the wanted deals, in rows that hold all these deals."""
    wanted_columns: list[int] = []
    start = 0
    for deal in deals:
        if wanted(deal):
            wanted_columns += range(start, start + deal.cards)
        start += deal.cards
    return wanted_columns


@dataclass(frozen=True)
class Positions:
    """A list of the ways that some deals can fall.

    A row may stand for others that differ from it only by a swap of alike suits.
    """

    deals: tuple[Deal, ...]
    rows: CardRows

    def __len__(self) -> int:
        return len(self.rows.cards)

    def holds(self, hand: Hand) -> bool:
        """Whether these deals bring every card that the hand can have."""
        return len(columns(self.deals, hand.takes)) == hand.size + hand.draws

    def of(self, wanted: Callable[[Deal], bool]) -> Array:
        """The cards of the wanted deals, as [position, column]."""
        return self.rows.cards[:, columns(self.deals, wanted)]

    def cards(self, row: int, wanted: Callable[[Deal], bool]) -> tuple[Card, ...]:
        """One position's cards of the wanted deals, as the rules know them, the last first."""
        held = self.rows.cards[row, columns(self.deals, wanted)]
        return tuple(NUMBERED_CARDS[card] for card in held[::-1])


def to_place(place: str) -> Callable[[Deal], bool]:
    """A test of whether a deal goes to this place."""
    return lambda deal: deal.to == place


def own_hand(game: Game, positions: Positions) -> Hand | None:
    """The hand by which a player would judge these positions, if they hold a whole one."""
    candidates = list(game.hands.values())
    if game.showdown:
        candidates.insert(0, game.hands[game.showdown.first])
    for hand in candidates:
        if positions.holds(hand):
            return hand
    return None


def row_of(deals: Iterable[Deal], cards: Cards) -> list[int]:
    """The cards that these deals brought to a real table, laid out as a position is."""
    row: list[int] = []
    for deal in deals:
        dealt = cards[deal.to][deal.start : deal.start + deal.cards]
        row += sorted([card - _FIRST_CARD for card in dealt])
    return row


def deal_count(game: Game, deals: Iterable[Deal], gone: int = 0) -> int:
    """The number of physical ways that these deals can fall, once `gone` cards have been dealt."""
    count = 1
    cards_left = game.shoe.size - gone
    for deal in deals:
        count *= comb(cards_left, deal.cards)
        cards_left -= deal.cards
    return count


def all_positions(game: Game, deals: Sequence[Deal]) -> Positions | None:
    """Every way that these deals can fall, or None where there are too many to list.

    Suits are merged in the first deal only. That is enough, because every later deal is listed in
    full after the example of each class.
    """
    stock = stock_of(game.shoe)
    row_counts = [row_count(stock, deal.cards) for deal in deals]
    if max(row_counts, default=0) > MOST_HANDS:
        return None
    first_size = deals[0].cards if deals else 0
    first = one_of_each_class(draw(stock, first_size), alike_suits(game))
    if len(first.cards) * prod(row_counts[1:]) > MOST_POSITIONS:
        return None
    ways: Array = np.asarray(first.ways, dtype=count_type(deal_count(game, deals)))
    later = [draw(stock, deal.cards).cards for deal in deals[1:]]
    return Positions(tuple(deals), deal_on(stock, CardRows(first.cards, ways), later).rows)
