"""Counts a bet that looks at one pool of cards and at no decision."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import comb

import numpy as np

from certification.counting.card_rows import (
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
from certification.counting.pattern_tables import rank_index
from certification.counting.positions import Positions
from certification.counting.questions import Questions
from certification.counting.symmetry import alike_suits
from certification.counting.tally import Tally, add_up
from rules.model.game import Game
from rules.rankings.matchers import Special
from rules.rankings.patterns import PatternRanking

_BATCH = 200_000


def count(game: Game, questions: Questions, effort: int) -> Tally | None:
    """None where the bet has another shape, or the pool is too large."""
    if len({(hand.places, hand.parts) for hand in questions.hands}) != 1:
        return None
    deals = tuple(filter(questions.hands[0].takes, game.deals))
    stock, size = stock_of(game.shoe), questions.hands[0].size
    if flush := _only_flush_size(questions):
        batches: Iterable[Draws] = [_by_ranks(stock, size, flush, alike_suits(game))]
    elif row_count(stock, size) <= effort:
        batches = _in_batches(stock, size)
    else:
        return None
    totals: Counter[int] = Counter()
    examples = {}
    for cards, ways in batches:
        codes = questions.encode(deals, cards)
        for code, total in add_up(codes, ways).items():
            totals[code] += total
            examples[code] = cards[np.argmax(codes == code)]

    ways = np.array(list(totals.values()), dtype=count_type(totals.total()))
    positions = Positions(deals, Draws(np.array([examples[code] for code in totals]), ways))
    counts = dict(zip(totals, np.eye(len(totals), dtype=np.int64), strict=True))
    return Tally.of(positions, questions, counts)


def _in_batches(stock: Array, size: int) -> Iterator[Draws]:
    """Every draw, split by its lowest card until each batch is small."""
    if row_count(stock, size) <= _BATCH:
        yield draw(stock, size)
        return
    kind = count_type(comb(int(stock.sum()), size))
    for card, copies in enumerate(stock.tolist()):
        above = stock * (np.arange(len(stock)) > card)
        for held in range(1, min(copies, size) + 1):
            for cards, ways in _in_batches(above, size - held):
                lowest = np.full((len(cards), held), card, dtype=np.int8)
                yield Draws(np.hstack([lowest, cards]), ways.astype(kind) * comb(copies, held))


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
