"""Counts a round with drawing tables, by following the tables down every branch.

Cards that no rule tells apart are one kind, so that a game of points has ten kinds or so, not 52.

It deals every deal, and then takes the draws in turn as if the player had chosen nothing. That is
right only where the draws come last, which the chooser checks, and where no choice bears on the
cards or the tables, which `can_count` checks.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from math import factorial, perm, prod
from typing import NamedTuple, assert_never

import numpy as np

from certification.counting.card_rows import (
    Array,
    CardRows,
    before_any_card,
    count_type,
    deal_on,
    row_count,
)
from certification.counting.positions import MOST_POSITIONS
from certification.counting.questions import Questions
from certification.counting.tally import Tally, add_up
from certification.methods.deal_rows import cards_in, rows_in_all, rows_of_each
from rules.equipment.cards import FULL_DECK, Card
from rules.model.conditions import ALWAYS, Has, turn_on_choices
from rules.model.game import Game
from rules.model.steps import Deal, Draw, conditions_of
from rules.rankings.deal_lengths import LengthRanking
from rules.rankings.faces import FacesRanking
from rules.rankings.matchers import Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.shapes import Shape


class _TableBranch(NamedTuple):
    """The rounds in which the same hands have drawn."""

    # With a deal of one card for each draw.
    deals: tuple[Deal, ...]
    # The ways in which those deals can fall.
    rows: CardRows


def can_count(game: Game, questions: Questions, effort: int) -> bool:
    """Whether the rounds are the same under any play, and few enough to be listed."""
    if _turns_on_a_choice(game, questions):
        return False
    stock = _stock_by_kind(game, questions)
    rows: int = rows_in_all(stock, game.deals) * row_count(stock, 1) ** len(game.draws)
    return rows <= min(effort, MOST_POSITIONS)


def count(game: Game, questions: Questions) -> Tally:
    """Counts ordered sequences of the most cards that a round can use."""
    stock = _stock_by_kind(game, questions)
    most_cards = sum(game.places.values())
    totals: Counter[int] = Counter()
    for deals, rows in _branches(game, tuple(stock.tolist())):
        used = rows.cards.shape[1]
        orders_of_used = prod(factorial(deal.cards) for deal in deals)
        orders_of_unused = perm(game.shoe.size - used, most_cards - used)
        codes = questions.encode(deals, rows.cards)
        for code, total in add_up(codes, rows.ways).items():
            totals[code] += orders_of_used * orders_of_unused * total
    return Tally.of_totals(questions, totals)


def _turns_on_a_choice(game: Game, questions: Questions) -> bool:
    """Whether a choice bears on a table, or on a deal that the questions or a table look at."""
    hands = list(questions.hands)
    for step in game.draws:
        if turn_on_choices(conditions_of(step)):
            return True
        hands += asked_by_table(game, step).hands
    for deal in game.deals:
        if deal.when is not ALWAYS and any(hand.takes(deal) for hand in hands):
            return True
    return False


def asked_by_table(game: Game, step: Draw) -> Questions:
    conditions = conditions_of(step)
    for rule in step.rules:
        if rule.on:
            conditions.append(Has(step.to, rule.on))
    return Questions.about(game, conditions)


class _CardKinds:
    """What some rules can tell about one card: its points, and perhaps its rank and its suit."""

    def __init__(self, asked: list[Questions]) -> None:
        self._by_points: list[PointsRanking] = []
        self._shapes: list[Shape] = []
        specials: list[Special] = []
        for questions in asked:
            self._note_rankings(questions)
            specials += [test for _, test in questions.tests if isinstance(test, Special)]
        names_a_suit = any(special.suit_groups for special in specials)
        names_a_rank = any(special.ranks or special.alike for special in specials)
        for special in specials:
            if special.beside and special.beside.suit_groups:
                names_a_suit = True
            if special.holds:
                names_a_rank = True
                names_a_suit |= special.holds.looks_at_suits
        self._suit_matters = names_a_suit or any(shape.suited for shape in self._shapes)
        self._rank_matters = self._suit_matters or names_a_rank or bool(self._shapes)

    def _note_rankings(self, questions: Questions) -> None:
        for hand in questions.hands:
            match hand.ranking:
                case PatternRanking():
                    self._shapes += hand.ranking.classes
                case PointsRanking():
                    self._shapes += hand.ranking.melds
                    self._by_points.append(hand.ranking)
                case FacesRanking() | LengthRanking():
                    pass
                case _:
                    assert_never(hand.ranking)

    def kind_of(self, card: Card) -> tuple[object, ...]:
        kind: list[object] = [ranking.values_of(card.rank) for ranking in self._by_points]
        if self._rank_matters:
            kind.append(card.rank)
        if self._suit_matters:
            kind.append(card.suit)
        return tuple(kind)


def _stock_by_kind(game: Game, questions: Questions) -> Array:
    """The copies of each card, with all the cards of a kind taken to be copies of its first."""
    asked = [questions]
    for step in game.draws:
        asked.append(asked_by_table(game, step))
    kinds = _CardKinds(asked)
    first_of_kind: dict[tuple[object, ...], int] = {}
    stock = np.zeros(len(FULL_DECK), dtype=np.int64)
    for number, card in enumerate(FULL_DECK):
        first = first_of_kind.setdefault(kinds.kind_of(card), number)
        stock[first] += game.shoe.copies.get(card, 0)
    return stock


@lru_cache(maxsize=2)
def _branches(game: Game, copies: tuple[int, ...]) -> list[_TableBranch]:
    """Every branch of the tables. Cached, since a game's bets mostly have the same kinds."""
    stock = np.array(copies)
    number_type = count_type(game.shoe.size ** sum(game.places.values()))
    no_cards = before_any_card(number_type)
    dealt = deal_on(stock, no_cards, rows_of_each(stock, game.deals)).rows
    branches = [_TableBranch(game.deals, dealt)]
    for step in game.draws:
        after_step: list[_TableBranch] = []
        for branch in branches:
            after_step += _stand_or_draw(game, step, stock, branch)
        branches = after_step
    return branches


def _stand_or_draw(
    game: Game, step: Draw, stock: Array, branch: _TableBranch
) -> Iterator[_TableBranch]:
    """Splits a branch into the rounds in which the hand stands, and those in which it draws."""
    asked = asked_by_table(game, step)
    cards, ways = branch.rows
    codes, code_of_row = np.unique(asked.encode(branch.deals, cards), return_inverse=True)
    draws_by_code = np.array([asked.decode(code).call_for(step, ()) for code in codes.tolist()])
    draws = draws_by_code[code_of_row]
    if not draws.all():
        yield _TableBranch(branch.deals, CardRows(cards[~draws], ways[~draws]))
    if draws.any():
        held = cards_in(deal for deal in branch.deals if deal.to == step.to)
        one_more = Deal(step.to, 1, face_up=True, start=held)
        drawing = CardRows(cards[draws], ways[draws])
        drawn = deal_on(stock, drawing, rows_of_each(stock, [one_more])).rows
        yield _TableBranch((*branch.deals, one_more), drawn)
