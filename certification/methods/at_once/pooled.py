"""Counts a bet that looks at one pool of cards and at no decision."""

from collections import Counter
from collections.abc import Iterator
from math import comb
from typing import NamedTuple

import numpy as np

from certification.counting.card_kinds import merged_stock
from certification.counting.card_rows import (
    RANK_COUNT,
    SUIT_COUNT,
    Array,
    CardRows,
    count_type,
    draw,
    rank_of,
    row_count,
    side_by_side,
    stock_of,
)
from certification.counting.pattern_tables import rank_index
from certification.counting.positions import Positions
from certification.counting.questions import Questions
from certification.counting.symmetry import alike_suits
from certification.counting.tally import Tally, add_up
from certification.methods.at_once import overlapping, suit_by_suit
from rules.model.game import Game
from rules.rankings.matchers import Special, holding_of
from rules.rankings.patterns import PatternRanking

_ROWS_IN_BATCH = 200_000
# A smaller pool has so few hands that all are listed.
_FEWEST_BY_RANKS = 3


class _Listing(NamedTuple):
    """The ways in which a pool can fall, a batch at a time."""

    batches: Iterator[CardRows]
    # Whether its rows rank as the hands that they stand for do, so that a message can name them.
    has_examples: bool = True


def suits(game: Game, questions: Questions, effort: int) -> bool:
    """Whether the cards of all the hands, as the bet sees them, can fall in few enough ways."""
    if not _is_one_pool(questions):
        return overlapping.suits(game, questions, effort)
    if _size_of_only_flush(questions) or suit_by_suit.suits(questions):
        return True
    kinds = merged_stock(stock_of(game.shoe), questions)
    return row_count(kinds, questions.hands[0].size) <= effort


def count(game: Game, questions: Questions) -> Tally:
    """Gives one position for each set of facts: an example, which stands for all its hands."""
    if not _is_one_pool(questions):
        return overlapping.count(game, questions)
    deals = tuple(filter(questions.hands[0].takes, game.deals))
    totals: Counter[int] = Counter()
    examples = {}
    listing = _listing(game, questions)
    for cards, ways in listing.batches:
        codes = questions.encode(deals, cards)
        for code, total in add_up(codes, ways).items():
            totals[code] += total
            examples[code] = cards[np.argmax(codes == code)]
    if not listing.has_examples:
        return Tally.of_totals(questions, totals)

    example_cards = np.array(list(examples.values()))
    example_ways: Array = np.array(list(totals.values()), dtype=count_type(totals.total()))
    positions = Positions(deals, CardRows(example_cards, example_ways))
    own_position_only = np.eye(len(totals), dtype=np.int64)
    return Tally.of(positions, questions, dict(zip(totals, own_position_only, strict=True)))


def _is_one_pool(questions: Questions) -> bool:
    return len({(hand.places, hand.parts) for hand in questions.hands}) == 1


def _listing(game: Game, questions: Questions) -> _Listing:
    """The shortest listing that tells apart all that the questions do."""
    stock = stock_of(game.shoe)
    size = questions.hands[0].size
    if flush_size := _size_of_only_flush(questions):
        return _Listing(iter([_by_ranks(stock, size, flush_size, alike_suits(game))]))
    if row_count(stock, size) <= _ROWS_IN_BATCH:
        return _Listing(_in_batches(stock, size))
    kinds = merged_stock(stock, questions)
    if row_count(kinds, size) > _ROWS_IN_BATCH and suit_by_suit.suits(questions):
        return _Listing(_cut_up(suit_by_suit.every_pool(stock, questions)))
    return _Listing(_in_batches(kinds, size), has_examples=np.array_equal(kinds, stock))


def _cut_up(rows: CardRows) -> Iterator[CardRows]:
    for start in range(0, len(rows.cards), _ROWS_IN_BATCH):
        batch = slice(start, start + _ROWS_IN_BATCH)
        yield CardRows(rows.cards[batch], rows.ways[batch])


def _in_batches(stock: Array, size: int) -> Iterator[CardRows]:
    """Every draw from `stock[card]` copies, split by its lowest card until each batch is small."""
    if row_count(stock, size) <= _ROWS_IN_BATCH:
        yield draw(stock, size)
        return
    number_type = count_type(comb(int(stock.sum()), size))
    for card, copies in enumerate(stock.tolist()):
        higher_cards = stock.copy()
        higher_cards[: card + 1] = 0
        for held in range(1, min(copies, size) + 1):
            for rest in _in_batches(higher_cards, size - held):
                lowest = np.full((len(rest.cards), held), card, dtype=np.int8)
                ways: Array = rest.ways.astype(number_type) * comb(copies, held)
                yield CardRows(np.hstack([lowest, rest.cards]), ways)


def _size_of_only_flush(questions: Questions) -> int | None:
    """The size of a flush, where suits matter only through one and only one suit can make it."""
    sizes = set()
    for hand in questions.hands:
        if not isinstance(hand.ranking, PatternRanking):
            return None
        sizes.add(hand.ranking.best_of)
    if len(sizes) != 1 or _sees_more_than_a_flush(questions):
        return None
    flush_size = sizes.pop()
    if _FEWEST_BY_RANKS <= questions.hands[0].size < 2 * flush_size:
        return flush_size
    return None


def _sees_more_than_a_flush(questions: Questions) -> bool:
    for _, test in questions.tests:
        if holding_of(test):
            return True
        if isinstance(test, Special) and any(len(suits) > 1 for suits in test.suit_groups):
            return True
    return False


def _by_ranks(stock: Array, size: int, flush_size: int, alike: list[list[int]]) -> CardRows:
    """A row for each multiset of ranks with no flush, and for each way to hold one.

    Rows stand in for the hands that rank as they do, and need not be cards that the shoe holds.
    `alike` has the suits in groups that can be swapped.
    """
    copies = stock.reshape(RANK_COUNT, SUIT_COUNT)
    number_type = count_type(comb(int(stock.sum()), size))
    flushes: list[CardRows] = []
    for group in alike:
        for suited in range(flush_size, size + 1):
            flushes.append(_flushes(copies, group, suited, size - suited, number_type))
    parts = [_without_flushes(copies, size, flushes, number_type), *flushes]
    cards = np.concatenate([part.cards for part in parts])
    ways = np.concatenate([part.ways for part in parts])
    return CardRows(cards[ways > 0], ways[ways > 0])


def _flushes(
    copies: Array, group: list[int], suited: int, unsuited: int, number_type: type
) -> CardRows:
    """The hands with just `suited` cards of any one suit in a group. `copies` is [rank, suit]."""
    suit = group[0]
    other_suit = (suit + 1) % SUIT_COUNT
    inside = draw(copies[:, suit], suited)
    outside = draw(copies.sum(axis=1) - copies[:, suit], unsuited)
    cards = side_by_side(inside.cards * SUIT_COUNT + suit, outside.cards * SUIT_COUNT + other_suit)
    ways = np.outer(inside.ways.astype(number_type), outside.ways.astype(number_type)).ravel()
    return CardRows(np.hstack(cards), ways * len(group))


def _without_flushes(
    copies: Array, size: int, flushes: list[CardRows], number_type: type
) -> CardRows:
    """Each multiset of ranks in mixed suits, less the ways that `flushes` have counted."""
    ranks, all_ways = draw(copies.sum(axis=1), size)
    numbers = rank_index(list(ranks.T))
    ways: Array = np.zeros(comb(RANK_COUNT + size - 1, size), dtype=number_type)
    ways[numbers] = all_ways
    for flush in flushes:
        flush_ranks = np.sort(rank_of(flush.cards), axis=1)
        np.subtract.at(ways, rank_index(list(flush_ranks.T)), flush.ways)
    mixed_suits = np.arange(size, dtype=np.int8) % SUIT_COUNT
    return CardRows(ranks * SUIT_COUNT + mixed_suits, ways[numbers])
