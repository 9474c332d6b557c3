"""Counts a bet that looks at one pool of cards and at no decision."""

from collections.abc import Iterator
from math import comb

import numpy as np

from certification.counting.draws import (
    RANK_COUNT,
    SUIT_COUNT,
    Array,
    Draws,
    count_type,
    draw,
    row_count,
    side_by_side,
    stock_of,
)
from certification.counting.facts import Positions, Questions, Tally
from certification.counting.grading import rank_index
from certification.counting.symmetry import alike_suits
from rules.game import Deal, Game
from rules.rankings.matchers import Special
from rules.rankings.patterns import PatternRanking

MOST_ROWS = 4_000_000


def count(game: Game, questions: Questions) -> Tally | None:
    """None where the bet has another shape, or the pool is too large."""
    if len({hand.places for hand in questions.hands}) != 1:
        return None
    stock, size = stock_of(game.shoe), questions.hands[0].size
    if flush := _only_flush_size(questions):
        cards, ways = _by_ranks(stock, size, flush, alike_suits(game))
    elif row_count(stock, size) <= MOST_ROWS:
        cards, ways = draw(stock, size)
    else:
        return None
    codes = questions.encode({hand.name: cards for hand in questions.hands}, len(cards))
    distinct, examples, which = np.unique(codes, return_index=True, return_inverse=True)
    totals = np.zeros(len(distinct), dtype=ways.dtype)
    np.add.at(totals, which, ways)
    deals = tuple(Deal(place, game.places[place], False) for place in questions.hands[0].places)
    counts = dict(zip(distinct.tolist(), np.eye(len(distinct), dtype=np.int64), strict=True))
    return Tally.of(Positions(deals, Draws(cards[examples], totals)), questions, counts)


def _only_flush_size(questions: Questions) -> int | None:
    """Where suits matter only through a flush, and only one suit can make it: its size."""
    rankings = [hand.ranking for hand in questions.hands]
    sizes = {each.best_of if isinstance(each, PatternRanking) else 0 for each in rankings}
    specials = (test for _, test in questions.tests if isinstance(test, Special))
    by_colour = any(len(group) > 1 for special in specials for group in special.suit_groups)
    flush = sizes.pop()
    return (
        flush if not sizes and not by_colour and 2 < questions.hands[0].size < 2 * flush else None
    )


def _by_ranks(stock: Array, size: int, flush: int, alike: list[list[int]]) -> Draws:
    """A row for each multiset of ranks with no flush, and for each way to hold one.

    Rows stand in for the hands that rank as they do, and need not be cards that the shoe holds.
    """
    by_rank = stock.reshape(RANK_COUNT, SUIT_COUNT)
    kind = count_type(comb(int(stock.sum()), size))
    ranks, ways = draw(by_rank.sum(axis=1), size)
    unsuited: Array = np.zeros(comb(RANK_COUNT + size - 1, size), dtype=kind)
    unsuited[rank_index(list(ranks.T))] = ways
    flushes = [part for suits in alike for part in _flushes(by_rank, size, flush, suits, kind)]
    for held, held_ways in flushes:
        np.subtract.at(unsuited, rank_index(list(np.sort(held >> 2, axis=1).T)), held_ways)
    mixed = ranks * SUIT_COUNT + np.arange(size, dtype=np.int8) % SUIT_COUNT
    parts = [Draws(mixed, unsuited[rank_index(list(ranks.T))]), *flushes]
    cards, ways = (np.concatenate(each) for each in zip(*parts, strict=True))
    return Draws(cards[ways > 0], ways[ways > 0])


def _flushes(
    by_rank: Array, size: int, flush: int, suits: list[int], kind: type
) -> Iterator[Draws]:
    suit, other = suits[0], (suits[0] + 1) % SUIT_COUNT
    for suited in range(flush, size + 1):
        inside = draw(by_rank[:, suit], suited)
        outside = draw(by_rank.sum(axis=1) - by_rank[:, suit], size - suited)
        cards = side_by_side(inside.cards * SUIT_COUNT + suit, outside.cards * SUIT_COUNT + other)
        ways = np.outer(inside.ways.astype(kind), outside.ways.astype(kind)).ravel()
        yield Draws(np.hstack(cards), ways * len(suits))
