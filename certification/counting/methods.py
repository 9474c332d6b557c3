"""Picks a way to count from the shape of the round."""

from collections.abc import Sequence
from itertools import takewhile
from math import comb, prod

import numpy as np

from certification.counting import exhaustive, pooled, sweep
from certification.counting.draws import Draws, count_type, deal_on, draw, row_count, stock_of
from certification.counting.facts import Positions, Questions, Tally, TooLargeError
from certification.counting.symmetry import alike_suits, one_of_each_class
from rules.game import Deal, Game

MOST_HANDS, MOST_POSITIONS = 500_000, 3_000_000
# Effort is the number of rows of cards that a count may look at.
FULL_EFFORT = 100_000_000


def seen_at_decision(game: Game) -> Positions:
    """All that the player can have seen when the decision comes."""
    if len(game.decisions) > 1:
        raise TooLargeError("Exact analysis covers rounds with one decision at most.")
    before = takewhile(lambda step: isinstance(step, Deal), game.steps)
    return _positions(game, [step for step in before if isinstance(step, Deal) and step.face_up])


def count_by_position(game: Game, questions: Questions, known: Positions, effort: int) -> Tally:
    hidden = [deal for deal in _needed(game, questions) if not any(deal is d for d in known.deals)]
    for method in (sweep.count, exhaustive.count):
        if tally := method(game, questions, known, hidden, effort):
            return tally
    raise _too_large(game, [*known.deals, *hidden])


def count_all(game: Game, questions: Questions, effort: int) -> Tally:
    """For a bet that no decision bears on."""
    return pooled.count(game, questions, effort) or count_by_position(
        game, questions, _positions(game, _needed(game, questions)[:-1]), effort
    )


def _needed(game: Game, questions: Questions) -> list[Deal]:
    return [deal for deal in game.deals if any(deal.to in hand.places for hand in questions.hands)]


def _positions(game: Game, deals: Sequence[Deal]) -> Positions:
    stock = stock_of(game.shoe)
    sizes = [row_count(stock, deal.cards) for deal in deals]
    if max(sizes, default=0) > MOST_HANDS:
        raise _too_large(game, game.deals)
    first, *rest = [draw(stock, deal.cards) for deal in deals] or [draw(stock, 0)]
    cards, ways = one_of_each_class(first, alike_suits(game))
    if len(cards) * prod(sizes[1:]) > MOST_POSITIONS:
        raise _too_large(game, game.deals)
    start = Draws(cards, np.asarray(ways, dtype=count_type(_deal_count(game, deals))))
    return Positions(tuple(deals), deal_on(stock, start, [each.cards for each in rest])[0])


def _deal_count(game: Game, deals: Sequence[Deal]) -> int:
    total, left = 1, game.shoe.size
    for deal in deals:
        total, left = total * comb(left, deal.cards), left - deal.cards
    return total


def _too_large(game: Game, deals: Sequence[Deal]) -> TooLargeError:
    return TooLargeError(
        f"A bet in {game.name} rests on {_deal_count(game, deals):,} deals, and no shortcut suits "
        "its shape. That is too many to count exactly. The other bets can be named one by one."
    )
