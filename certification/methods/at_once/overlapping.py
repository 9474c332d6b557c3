"""Counts a bet on several hands that may share cards, where it sees only a few kinds of card.

One such bet pays on the colours of the player's three cards, and more if the dealer's match them.
"""

from math import prod

import numpy as np

from certification.counting.card_kinds import merged_stock
from certification.counting.card_rows import (
    before_any_card,
    count_type,
    deal_on,
    draw,
    row_count,
    stock_of,
)
from certification.counting.questions import Questions
from certification.counting.tally import Tally, add_up
from certification.methods.deal_rows import cards_in, orders_among
from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.model.steps import Deal

_MOST_ROWS = 3_000_000


def can_count(game: Game, questions: Questions, effort: int) -> bool:
    """Whether some cards count alike, and their kinds can fall in few enough ways."""
    lots = _lots(game, questions)
    if not lots or any(deal.when is not ALWAYS for lot in lots for deal in lot):
        return False
    stock = stock_of(game.shoe)
    kinds = merged_stock(stock, questions)
    rows = prod(row_count(kinds, cards_in(lot)) for lot in lots)
    return not np.array_equal(kinds, stock) and rows <= min(effort, _MOST_ROWS)


def count(game: Game, questions: Questions) -> Tally:
    """Counts the ways for each deal to fall, in which the cards of one deal have no order."""
    lots = _lots(game, questions)
    deals = [deal for lot in lots for deal in lot]
    kinds = merged_stock(stock_of(game.shoe), questions)
    number_type = count_type(game.shoe.size ** cards_in(deals))
    no_cards = before_any_card(number_type)
    rows = deal_on(kinds, no_cards, [draw(kinds, cards_in(lot)).cards for lot in lots]).rows

    sharings = prod(orders_among(lot) for lot in lots)
    totals = add_up(questions.encode(deals, rows.cards), rows.ways)
    return Tally.of_totals(questions, {code: sharings * ways for code, ways in totals.items()})


def _lots(game: Game, questions: Questions) -> list[list[Deal]]:
    """The deals that the hands take, with those together that just the same hands take."""
    lots: dict[tuple[bool, ...], list[Deal]] = {}
    for deal in game.deals:
        takers = tuple(hand.takes(deal) for hand in questions.hands)
        if any(takers):
            lots.setdefault(takers, []).append(deal)
    return list(lots.values())
