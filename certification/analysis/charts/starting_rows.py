"""The rows of a starting chart: the kinds into which it sorts the player's hands."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple, assert_never

import numpy as np

from certification.counting.card_rows import Array, rank_of, suit_of
from certification.counting.grading import grade
from certification.counting.pattern_tables import deciding_ranks
from rules.basics.words import counted
from rules.equipment.cards import RANKS, rank_name, rank_plural, rank_symbol
from rules.model.hands import Hand
from rules.rankings.deal_lengths import LengthRanking
from rules.rankings.faces import FacesRanking
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import Ranking

_PAIR = 2


class HandKind(NamedTuple):
    """Hands that share a row. Kinds sort in the order of their rows."""

    order: tuple[int, ...]
    name: str
    # Whether it is a pair or more of one rank, among cards too few to be one of the game's hands.
    is_set: bool = False


class SortedHands(NamedTuple):
    """Some hands, sorted into kinds."""

    # The best first.
    kinds: list[HandKind]
    # For each hand, its kind's place in that list.
    kind_of_hand: Array


def kinds_by_strength(hand: Hand, held: Array) -> SortedHands:
    """Sorts whole hands, whose cards are by [hand, card], by class and leading ranks."""
    strengths = grade(hand, held, []).strengths
    distinct, strength_of_hand = np.unique(strengths, return_inverse=True)
    kinds = [_kind_of_strength(hand.ranking, strength) for strength in distinct.tolist()]
    by_strength = _sorted_hands(kinds)
    return SortedHands(by_strength.kinds, by_strength.kind_of_hand[strength_of_hand])


def kinds_by_ranks(held: Array) -> SortedHands:
    """Sorts cards that are too few to be one of the game's hands. They are by [hand, card]."""
    return _sorted_hands(list(map(_kind_of_cards, held.tolist())))


def _kind_of_strength(ranking: Ranking, strength: int) -> HandKind:
    match ranking:
        case PatternRanking():
            level, *ranks = deciding_ranks(ranking, strength)
            # Most hands are of the lowest class, so it is told apart by a second rank.
            ranks_told = 2 if level == 0 else 1
            return _kind_that_leads_with(ranking, (level, *ranks[:ranks_told]))
        case PointsRanking() | FacesRanking() | LengthRanking():
            return HandKind((-strength,), counted(abs(strength), "point"))
        case _:
            assert_never(ranking)


# Thousands of strengths share a few hundred kinds, and each is slow to name.
@lru_cache(maxsize=1 << 10)
def _kind_that_leads_with(ranking: PatternRanking, leading: tuple[int, ...]) -> HandKind:
    return HandKind(_highest_first(leading), ranking.spell(leading))


def _kind_of_cards(cards: list[int]) -> HandKind:
    """Sets come first, the largest and highest leading. Then suited cards, and then the rest."""
    ranks = sorted((rank_of(card) + RANKS.start for card in cards), reverse=True)
    rank, copies = Counter(ranks).most_common(1)[0]
    if copies >= _PAIR:
        how_many = "pair of" if copies == _PAIR else rank_name(copies)
        name = f"{how_many} {rank_plural(rank)}"
        return HandKind(_highest_first((copies, rank)), name, is_set=True)
    name = "-".join(map(rank_symbol, ranks))
    suits = set(map(suit_of, cards))
    if len(cards) > 1 and len(suits) == 1:
        return HandKind((0, *_highest_first(tuple(ranks))), f"{name} suited")
    return HandKind((1, *_highest_first(tuple(ranks))), name)


def _highest_first(numbers: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(-number for number in numbers)


def _sorted_hands(kind_of_each: list[HandKind]) -> SortedHands:
    kinds = sorted(set(kind_of_each))
    places = {kind: place for place, kind in enumerate(kinds)}
    return SortedHands(kinds, np.array([places[kind] for kind in kind_of_each], np.int16))
