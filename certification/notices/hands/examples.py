"""Finds cards in a shoe that make a shape: a class of hand, or a meld."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from typing import TypeVar

from rules.equipment.cards import ACE, Card, Shoe
from rules.rankings.shapes import LOW_ACE, Shape

T = TypeVar("T")

# Ranks are tried in these orders, so that the first hands to be found look like ordinary ones.
_SET_RANKS = (8, 12, 5, 11, 7, 9, 10, 4, 3, 2, ACE, 6, 13)
LOOSE_RANKS = (13, 9, 4, 7, 11, 2, 6, 3, 12, 5, 10, 8, ACE)
_TOPS_OF_RUNS = (9, 8, 11, 10, 7, 12, 6, 13, ACE, 5, 4, 3, 2)
# Black and red in turn.
SUITS_IN_TURN = "shcd"


def hands_of_shape(
    shape: Shape, size: int, shoe: Shoe, wild_cards: Sequence[Card] = (), variety: int = 0
) -> Iterator[tuple[Card, ...]]:
    """Hands of `size` cards that have a shape, and may have a better one too.

    Those that need no wild card come first. Another `variety` starts from other ranks and suits.
    """
    for stand_ins in dict.fromkeys([(), tuple(wild_cards)]):
        for ranks in _ranks_of_shape(shape, size, variety):
            yield from hands_of_ranks(ranks, shape.suited, shoe, wild_cards, stand_ins, variety)


def hands_of_ranks(
    ranks: Sequence[int],
    suited: bool,
    shoe: Shoe,
    barred: Sequence[Card] = (),
    stand_ins: Sequence[Card] = (),
    variety: int = 0,
) -> Iterator[tuple[Card, ...]]:
    """A few hands of these ranks, with one of the `stand_ins` for each card that the shoe lacks."""
    for first_suit in range(variety, variety + len(SUITS_IN_TURN)):
        left = Counter(shoe.copies)
        hand = []
        for place, rank in enumerate(ranks):
            suits = _turned(SUITS_IN_TURN, first_suit if suited else first_suit + place)
            naturals = [Card(rank, suit) for suit in (suits[:1] if suited else suits)]
            wanted = [*(card for card in naturals if card not in barred), *stand_ins]
            card = next((card for card in wanted if left[card]), None)
            if card is None:
                break
            left[card] -= 1
            hand.append(card)
        else:
            yield tuple(hand)


def _ranks_of_shape(shape: Shape, size: int, variety: int) -> Iterator[list[int]]:
    """The ranks of each hand, as it would be laid out: sets first, and then from the top down."""
    if shape.run:
        for top in _turned(_TOPS_OF_RUNS, variety % 3):
            run = range(top, top - shape.run, -1)
            if run[-1] >= LOW_ACE:
                yield [ACE if rank == LOW_ACE else rank for rank in run]
        return
    for set_ranks in permutations(_turned(_SET_RANKS, variety % 9), len(shape.sets)):
        in_sets = []
        for copies, rank in sorted(zip(shape.sets, set_ranks, strict=True), reverse=True):
            in_sets += [rank] * copies
        others = [rank for rank in _turned(LOOSE_RANKS, variety % 4) if rank not in set_ranks]
        for loose in combinations(others, size - len(in_sets)):
            yield in_sets + sorted(loose, reverse=True)


def _turned(order: Sequence[T], by: int) -> list[T]:
    by %= len(order)
    return [*order[by:], *order[:by]]
