"""Lists a pool of cards for a bet to which suits matter only through a flush.

There is a row for each multiset of ranks with no flush, and for each way to hold one. Wild cards
are all alike, so the pool is listed once for each number of them. Each one shortens by a card the
flush that the natural cards must make.

Rows stand in for the hands that rank as they do, and need not be cards that the shoe holds.
"""

from math import comb
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import (
    CARD_COUNT,
    RANK_COUNT,
    SUIT_COUNT,
    Array,
    CardRows,
    count_type,
    draw,
    rank_of,
    side_by_side,
    stock_of,
    suit_of,
)
from certification.counting.pattern_tables import multiset_count, rank_index
from certification.counting.questions import Questions
from certification.counting.symmetry import alike_suits, one_of_each_class
from rules.model.game import Game
from rules.rankings.matchers import Matcher, Special, holding_of
from rules.rankings.patterns import PatternRanking

# A smaller pool has so few hands that all are listed.
_FEWEST_CARDS = 3
# Beside many wild cards, two suits may each make a flush. Up to this many are then listed in full.
_MOST_NATURALS_LISTED = 4


class _Naturals(NamedTuple):
    """The cards that are not wild, and what a bet sees of them."""

    # [card]: its copies.
    stock: Array
    # The suits, in groups that can be swapped.
    alike: list[list[int]]
    # Whether the cards beside a flush must keep their own suits.
    sees_suits_beside: bool
    number_type: type

    @property
    def copies(self) -> Array:
        """The same stock, as [rank, suit]."""
        return self.stock.reshape(RANK_COUNT, SUIT_COUNT)


def can_list(game: Game, questions: Questions) -> bool:
    """Whether suits matter only through a flush, which only one suit of a large hand can make."""
    rankings = {}
    for hand in questions.hands:
        if not isinstance(hand.ranking, PatternRanking):
            return False
        rankings[hand.name] = hand.ranking
    if len({(ranking.best_of, ranking.wild) for ranking in rankings.values()}) != 1:
        return False
    if any(_sees_more_than_a_flush(rankings[name], test) for name, test in questions.tests):
        return False

    size = questions.hands[0].size
    ranking = _ranking(questions)
    stock = stock_of(game.shoe)
    most_wild = min(size, int(stock[_wild_cards(ranking, stock)].sum()))
    for wild_count in range(most_wild + 1):
        is_too_long_to_list = size - wild_count > _MOST_NATURALS_LISTED or wild_count == 0
        if is_too_long_to_list and not _has_one_flush(size, ranking.best_of, wild_count):
            return False
    return size >= _FEWEST_CARDS


def every_pool(game: Game, questions: Questions) -> CardRows:
    """A row for each kind of hand, with the ways of all that it stands for."""
    size = questions.hands[0].size
    ranking = _ranking(questions)
    stock = stock_of(game.shoe)
    number_type = count_type(comb(int(stock.sum()), size))
    wild_cards = _wild_cards(ranking, stock)
    wild_copies = int(stock[wild_cards].sum())
    stock[wild_cards] = 0
    sees_suits_beside = any(_names_suits_beside(test) for _, test in questions.tests)
    naturals = _Naturals(stock[:CARD_COUNT], alike_suits(game), sees_suits_beside, number_type)

    parts = []
    for wild_count in range(min(size, wild_copies) + 1):
        if _has_one_flush(size, ranking.best_of, wild_count):
            rows = _by_ranks(naturals, size - wild_count, ranking.best_of - wild_count)
        else:
            rows = one_of_each_class(draw(naturals.stock, size - wild_count), naturals.alike)
        wild_part = np.tile(wild_cards[:1].repeat(wild_count), (len(rows.cards), 1))
        ways: Array = rows.ways.astype(number_type) * comb(wild_copies, wild_count)
        parts.append(CardRows(np.hstack([rows.cards, wild_part]), ways))
    return _joined(parts)


def _ranking(questions: Questions) -> PatternRanking:
    ranking = questions.hands[0].ranking
    assert isinstance(ranking, PatternRanking)
    return ranking


def _wild_cards(ranking: PatternRanking, stock: Array) -> Array:
    """The number of each wild card that the stock holds."""
    if ranking.wild is None:
        return np.zeros(0, dtype=np.int8)
    from certification.counting.wild.tables import wild_numbers

    is_wild = wild_numbers(ranking.wild)[: len(stock)]
    return np.flatnonzero(is_wild & (stock > 0)).astype(np.int8)


def _has_one_flush(size: int, flush_size: int, wild_count: int) -> bool:
    """Whether the natural cards of a hand are too few to make flushes in two suits."""
    return 0 < size - wild_count < 2 * (flush_size - wild_count)


def _sees_more_than_a_flush(ranking: PatternRanking, test: Matcher) -> bool:
    if not isinstance(test, Special):
        return False
    if holding_of(test) or any(len(group) > 1 for group in test.suit_groups):
        return True
    if test.run and test.suit_groups:
        return test.run.length < ranking.best_of
    is_of_suited_class = test.level is not None and ranking.classes[test.level].suited
    return _names_suits_beside(test) and not (test.suit_groups or is_of_suited_class)


def _names_suits_beside(test: Matcher) -> bool:
    return isinstance(test, Special) and bool(test.beside and test.beside.suit_groups)


def _joined(parts: list[CardRows]) -> CardRows:
    """All the rows of some parts, but for those that cannot come."""
    cards = np.concatenate([part.cards for part in parts])
    ways = np.concatenate([part.ways for part in parts])
    return CardRows(cards[ways > 0], ways[ways > 0])


def _by_ranks(naturals: _Naturals, size: int, flush_size: int) -> CardRows:
    flushes: list[CardRows] = []
    for group in naturals.alike:
        for suited in range(flush_size, size + 1):
            flushes.append(_flushes(naturals, group, suited, size - suited))
    return _joined([_without_flushes(naturals, size, flushes), *flushes])


def _flushes(naturals: _Naturals, group: list[int], suited: int, unsuited: int) -> CardRows:
    """The hands with just `suited` cards of any one suit in a group."""
    suit = group[0]
    inside = draw(naturals.copies[:, suit], suited)
    outside = _outside_a_suit(naturals, suit, unsuited)
    cards = side_by_side(inside.cards * SUIT_COUNT + suit, outside.cards)
    ways: Array = np.outer(*(part.ways.astype(naturals.number_type) for part in (inside, outside)))
    return CardRows(np.hstack(cards), ways.ravel() * len(group))


def _outside_a_suit(naturals: _Naturals, suit: int, size: int) -> CardRows:
    """Every draw from the other suits, as far as the bet tells them apart."""
    if naturals.sees_suits_beside:
        others = np.where(suit_of(np.arange(CARD_COUNT)) == suit, 0, naturals.stock)
        alike = [[other for other in group if other != suit] for group in naturals.alike]
        return one_of_each_class(draw(others, size), alike)
    copies = naturals.copies
    ranks, ways = draw(copies.sum(axis=1) - copies[:, suit], size)
    other_suit = (suit + 1) % SUIT_COUNT
    return CardRows(ranks * SUIT_COUNT + other_suit, ways)


def _without_flushes(naturals: _Naturals, size: int, flushes: list[CardRows]) -> CardRows:
    """Each multiset of ranks in mixed suits, less the ways that `flushes` have counted."""
    ranks, all_ways = draw(naturals.copies.sum(axis=1), size)
    numbers = rank_index(list(ranks.T))
    ways: Array = np.zeros(multiset_count(size), dtype=naturals.number_type)
    ways[numbers] = all_ways
    for flush in flushes:
        flush_ranks = np.sort(rank_of(flush.cards), axis=1)
        np.subtract.at(ways, rank_index(list(flush_ranks.T)), flush.ways)
    mixed_suits = np.arange(size, dtype=np.int8) % SUIT_COUNT
    return CardRows(ranks * SUIT_COUNT + mixed_suits, ways[numbers])
