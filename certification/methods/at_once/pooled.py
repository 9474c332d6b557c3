"""Counts a bet that looks at one pool of cards and at no decision."""

from collections import Counter
from collections.abc import Iterator
from math import comb
from typing import NamedTuple

import numpy as np

from certification.counting.card_kinds import merged_stock
from certification.counting.card_rows import (
    Array,
    CardRows,
    count_type,
    draw,
    row_count,
    stock_of,
)
from certification.counting.positions import Positions
from certification.counting.questions import Questions
from certification.counting.tally import Tally, add_up
from certification.methods.at_once import by_ranks, overlapping, suit_by_suit
from rules.model.game import Game

_ROWS_IN_BATCH = 200_000


class _Listing(NamedTuple):
    """The ways in which a pool can fall, a batch at a time."""

    batches: Iterator[CardRows]
    # Whether its rows rank as the hands that they stand for do, so that a message can name them.
    has_examples: bool = True


def can_count(game: Game, questions: Questions, effort: int) -> bool:
    """Whether the cards of all the hands, as the bet sees them, can fall in few enough ways."""
    if not _is_one_pool(questions):
        return overlapping.can_count(game, questions, effort)
    if by_ranks.can_list(game, questions) or suit_by_suit.can_list(questions):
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
    if by_ranks.can_list(game, questions):
        return _Listing(_cut_up(by_ranks.every_pool(game, questions)))
    if row_count(stock, size) <= _ROWS_IN_BATCH:
        return _Listing(_in_batches(stock, size))
    kinds = merged_stock(stock, questions)
    if row_count(kinds, size) > _ROWS_IN_BATCH and suit_by_suit.can_list(questions):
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
