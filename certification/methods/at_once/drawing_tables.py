"""Counts a round with drawing tables, by following the tables down every branch.

Cards that no rule tells apart are one kind, so that a game of points has ten kinds or so, not 52.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import factorial, perm, prod
from typing import TypeAlias

import numpy as np

from certification.counting.card_rows import Array, Draws, count_type, deal_on, draw, row_count
from certification.counting.facts import Facts
from certification.counting.positions import MOST_POSITIONS
from certification.counting.questions import Questions
from certification.counting.tally import Tally, add_up
from rules.equipment.cards import FULL_DECK
from rules.model.conditions import Has
from rules.model.game import Game
from rules.model.steps import Deal, Draw
from rules.rankings.matchers import Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking

# The deals that one branch has made, and the ways in which they can fall.
_Branch: TypeAlias = tuple[tuple[Deal, ...], Draws]


def count(game: Game, questions: Questions, effort: int) -> Tally | None:
    """Counts ordered sequences of the most cards that a round uses. None where that is too slow."""
    asked = [questions, *(_asked_by(game, each) for each in game.draws)]
    stock = _by_kind(game, asked)
    sizes = [deal.cards for deal in game.deals] + [1] * len(game.draws)
    if prod(row_count(stock, size) for size in sizes) > min(effort, MOST_POSITIONS):
        return None
    totals: Counter[int] = Counter()
    for deals, (cards, ways) in _branches(game, tuple(stock.tolist())):
        used = cards.shape[1]
        orders = prod(factorial(deal.cards) for deal in deals)
        orders *= perm(game.shoe.size - used, sum(sizes) - used)
        for code, total in add_up(questions.encode(deals, cards), ways).items():
            totals[code] += orders * total
    return Tally.of_totals(questions, totals)


def _asked_by(game: Game, step: Draw) -> Questions:
    own = (Has(step.to, rule.on) for rule in step.rules if rule.on)
    return Questions.about(game, [*(rule.when for rule in step.rules), *own])


def _by_kind(game: Game, asked: Sequence[Questions]) -> Array:
    """The shoe, with all the cards of a kind taken to be copies of its first."""
    rankings = [hand.ranking for questions in asked for hand in questions.hands]
    specials = [test for each in asked for _, test in each.tests if isinstance(test, Special)]
    shapes = [
        shape
        for each in rankings
        for shape in (
            each.classes if isinstance(each, PatternRanking) else getattr(each, "melds", ())
        )
    ]
    by_suit = any(shape.suited for shape in shapes) or any(each.suit_groups for each in specials)
    by_rank = by_suit or bool(shapes) or any(each.ranks for each in specials)
    first: dict[object, int] = {}
    stock = np.zeros(len(FULL_DECK), dtype=np.int64)
    for number, card in enumerate(FULL_DECK):
        points = tuple(r.points[card.rank] for r in rankings if isinstance(r, PointsRanking))
        kind = (points, by_rank and card.rank, by_suit and card.suit)
        stock[first.setdefault(kind, number)] += game.shoe.copies.get(card, 0)
    return stock


@lru_cache(maxsize=2)
def _branches(game: Game, copies: tuple[int, ...]) -> list[_Branch]:
    stock = np.array(copies)
    kind = count_type(game.shoe.size ** sum(game.places.values()))
    start = Draws(np.zeros((1, 0), np.int8), np.ones(1, kind))
    dealt = deal_on(stock, start, [draw(stock, deal.cards).cards for deal in game.deals])[0]
    branches = [(game.deals, dealt)]
    for step in game.draws:
        branches = [after for each in branches for after in _split(game, step, stock, each)]
    return branches


def _split(game: Game, step: Draw, stock: Array, branch: _Branch) -> Iterator[_Branch]:
    (deals, (cards, ways)), asked = branch, _asked_by(game, step)
    codes, which = np.unique(asked.encode(deals, cards), return_inverse=True)
    draws = np.array([_draws(step, asked.decode(code)) for code in codes.tolist()])[which]
    if not draws.all():
        yield deals, Draws(cards[~draws], ways[~draws])
    if draws.any():
        third = Deal(step.to, 1, True, sum(deal.cards for deal in deals if deal.to == step.to))
        drawing = Draws(cards[draws], ways[draws])
        yield (*deals, third), deal_on(stock, drawing, [draw(stock, 1).cards])[0]


def _draws(step: Draw, facts: Facts) -> bool:
    scores = next((rule.on for rule in step.rules if facts.satisfy(rule.when, ())), None)
    return (step.to, scores) in facts.passed
