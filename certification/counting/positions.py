"""The ways that some deals can fall, such as all that a player sees before deciding."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import comb, prod

import numpy as np

from certification.counting.card_rows import (
    Array,
    Draws,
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

MOST_HANDS, MOST_POSITIONS = 500_000, 3_000_000

_FIRST = int(FULL_DECK[0])


def columns(deals: Iterable[Deal], wanted: Callable[[Deal], bool]) -> list[int]:
    """Where the cards of some deals lie, in rows that hold all these deals in order."""
    taken = [wanted(deal) for deal in deals for _ in range(deal.cards)]
    return [column for column, own in enumerate(taken) if own]


@dataclass(frozen=True)
class Positions:
    """A row stands for all that differ from it only by a swap of alike suits."""

    deals: tuple[Deal, ...]
    draws: Draws

    def __len__(self) -> int:
        return len(self.draws.cards)

    def holds(self, hand: Hand) -> bool:
        return len(columns(self.deals, hand.takes)) == hand.size + hand.draws

    def of(self, wanted: Callable[[Deal], bool]) -> Array:
        return self.draws.cards[:, columns(self.deals, wanted)]

    def cards(self, row: int, wanted: Callable[[Deal], bool]) -> tuple[Card, ...]:
        held = self.draws.cards[row, columns(self.deals, wanted)]
        return tuple(FULL_DECK[card] for card in held[::-1])


def to_place(place: str) -> Callable[[Deal], bool]:
    return lambda deal: deal.to == place


def own_hand(game: Game, positions: Positions) -> Hand | None:
    """The hand by which a player would judge these positions, if they hold a whole one."""
    first = [game.hands[game.showdown.first]] if game.showdown else []
    return next(filter(positions.holds, [*first, *game.hands.values()]), None)


def row_of(deals: Iterable[Deal], cards: Cards) -> list[int]:
    row: list[int] = []
    for deal in deals:
        row += sorted(
            [card - _FIRST for card in cards[deal.to][deal.start : deal.start + deal.cards]]
        )
    return row


def deal_count(game: Game, deals: Iterable[Deal], gone: int = 0) -> int:
    total, left = 1, game.shoe.size - gone
    for deal in deals:
        total, left = total * comb(left, deal.cards), left - deal.cards
    return total


def all_positions(game: Game, deals: Sequence[Deal]) -> Positions | None:
    """None where there are too many."""
    stock = stock_of(game.shoe)
    sizes = [row_count(stock, deal.cards) for deal in deals]
    if max(sizes, default=0) > MOST_HANDS:
        return None
    first, *rest = [draw(stock, deal.cards) for deal in deals] or [draw(stock, 0)]
    cards, ways = one_of_each_class(first, alike_suits(game))
    if len(cards) * prod(sizes[1:]) > MOST_POSITIONS:
        return None
    start = Draws(cards, np.asarray(ways, dtype=count_type(deal_count(game, deals))))
    return Positions(tuple(deals), deal_on(stock, start, [each.cards for each in rest])[0])
