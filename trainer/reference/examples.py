"""Example cards for a class of hand or a kind of meld, which the game's own shoe could deal."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, cycle, islice, repeat

from rules.equipment.cards import ACE, Card, Shoe
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.shapes import LOW_ACE, Shape, in_one_suit

# Ranks that lie apart come first, so that an example makes no run by chance.
_RANKS = (13, 9, 4, 11, 6, 2, 8, 12, 3, 10, 5, 7, ACE)
_STARTS_OF_RUNS = (6, 5, 7, 4, 8, 3, 9, 2, 10, 11, 12, 13, LOW_ACE)
_SUITS = "hsdc"
_MOST_TRIES = 400


def example_of_class(shoe: Shoe, ranking: PatternRanking, level: int) -> tuple[Card, ...]:
    """A hand of this class and no better. Empty if none is found."""
    for cards in _candidates(shoe, ranking.classes[level], ranking.best_of):
        if ranking.value(cards).strength[0] == level:
            return cards
    return _example_with_a_wild_card(shoe, ranking, level)


def _example_with_a_wild_card(shoe: Shoe, ranking: PatternRanking, level: int) -> tuple[Card, ...]:
    """A hand whose largest set needs a wild card, as five of a kind does."""
    shape = ranking.classes[level]
    wild_card = next(filter(ranking.wild.includes, shoe.copies), None) if ranking.wild else None
    if wild_card is None or not shape.sets:
        return ()
    one_short = replace(shape, sets=(shape.sets[0] - 1, *shape.sets[1:]))
    for cards in _candidates(shoe, one_short, ranking.best_of - 1):
        if wild_card not in cards and ranking.value((*cards, wild_card)).strength[0] == level:
            return (*cards, wild_card)
    return ()


def example_of_meld(shoe: Shoe, ranking: PointsRanking, meld: Shape) -> tuple[Card, ...]:
    """Cards that make this meld. Empty if none are found."""
    for cards in _candidates(shoe, meld, meld.size):
        ranks = [card.rank for card in cards]
        if meld.order(ranks, in_one_suit(cards), ranking.ace) is not None:
            return cards
    return ()


def _candidates(shoe: Shoe, shape: Shape, size: int) -> Iterator[tuple[Card, ...]]:
    for ranks in islice(_ranks_of(shape, size), _MOST_TRIES):
        for first in range(len(_SUITS)):
            suits = repeat(_SUITS[first]) if shape.suited else islice(cycle(_SUITS), first, None)
            cards = tuple(map(Card, ranks, suits))
            if all(shoe.copies.get(card, 0) >= held for card, held in Counter(cards).items()):
                yield cards
                break


def _ranks_of(shape: Shape, size: int) -> Iterator[list[int]]:
    """Ranks that have the shape's run, or its sets and then odd cards from the highest down."""
    if shape.run:
        for start in _STARTS_OF_RUNS:
            run = range(start, start + shape.run)
            if run[-1] <= ACE:
                yield [ACE if rank == LOW_ACE else rank for rank in run]
        return
    sets = len(shape.sets)
    for chosen in combinations(_RANKS, sets + size - shape.size):
        ranks = []
        for rank, copies in zip(chosen, shape.sets, strict=False):
            ranks += [rank] * copies
        yield ranks + sorted(chosen[sets:], reverse=True)
