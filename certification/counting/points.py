"""Counts the points of many hands at once, where melded cards count nothing.

The referee searches down from the whole hand for the best melds. Here the lowest count of every
subset of a hand's cards is built up from those of its smaller subsets.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import TypeAlias

import numpy as np

from certification.counting.card_rows import Array, rank_of
from certification.counting.pattern_tables import NOT_MADE, look_up, shape_table
from rules.equipment.cards import RANKS
from rules.rankings.points import PointsRanking

# Some of the cards of every hand, by the numbers of their columns.
_Subset: TypeAlias = frozenset[int]


def count_points(ranking: PointsRanking, columns: Sequence[Array]) -> Array:
    """The lowest count of each hand, before any modulo is taken.

    `columns` holds cards, with a row for each hand. They never fall along a row.
    """
    points_by_rank = np.array([ranking.points[rank] for rank in RANKS])
    if not ranking.melds:
        return np.asarray(sum(points_by_rank[rank_of(column)] for column in columns))
    melds = _melds(ranking, columns)
    every_place = range(len(columns))
    lowest: dict[_Subset, Array] = {frozenset(): np.zeros(len(columns[0]), dtype=np.int64)}
    for size in range(1, len(columns) + 1):
        for places in combinations(every_place, size):
            subset = frozenset(places)
            # Either its first card counts for itself, or some meld is taken out of it.
            first = places[0]
            count = lowest[subset - {first}] + points_by_rank[rank_of(columns[first])]
            for meld, is_made in melds.items():
                if meld <= subset:
                    count = np.where(is_made, np.minimum(count, lowest[subset - meld]), count)
            lowest[subset] = count
    return lowest[frozenset(every_place)]


def _melds(ranking: PointsRanking, columns: Sequence[Array]) -> dict[_Subset, Array]:
    """For each subset that has the size of some meld, whether it is a meld in each hand."""
    melds: dict[_Subset, Array] = {}
    for shape in ranking.melds:
        size = shape.run if shape.run else sum(shape.sets)
        for places in combinations(range(len(columns)), size):
            table = shape_table(shape, size, ranking.ace)
            is_made = look_up(table, [columns[place] for place in places]) != NOT_MADE
            subset = frozenset(places)
            melds[subset] = is_made | melds.get(subset, False)
    return melds
