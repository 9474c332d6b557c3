"""The rows of cards that a run of deals can bring. `stock` has the copies of each card."""

from collections.abc import Iterable, Sequence
from math import factorial, prod

from certification.counting.card_rows import Array, draw, row_count
from rules.model.steps import Deal


def rows_of_each(stock: Array, deals: Iterable[Deal]) -> list[Array]:
    """For each deal, every way in which it can fall from the whole stock, by [row, card]."""
    return [draw(stock, deal.cards).cards for deal in deals]


def rows_in_all(stock: Array, deals: Iterable[Deal]) -> int:
    """The number of rows that come of joining those, before any that clash are dropped."""
    return prod(row_count(stock, deal.cards) for deal in deals)


def orders_among(deals: Sequence[Deal]) -> int:
    """The ways in which given cards can be shared among these deals."""
    return factorial(cards_in(deals)) // prod(factorial(deal.cards) for deal in deals)


def cards_in(deals: Iterable[Deal]) -> int:
    return sum(deal.cards for deal in deals)
