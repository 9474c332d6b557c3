"""Counts the points of many hands at once."""

from itertools import combinations

import numpy as np

from certification.counting.card_rows import Array
from certification.counting.pattern_tables import look_up, shape_table
from rules.equipment.cards import RANKS
from rules.rankings.points import PointsRanking


def count_points(ranking: PointsRanking, columns: list[Array]) -> Array:
    """The lowest count of each subset of the cards, built up from the smaller subsets."""
    points = np.array([ranking.points[rank] for rank in RANKS])
    if not ranking.melds:
        return np.asarray(sum(points[column >> 2] for column in columns))
    tables = [(shape.run or sum(shape.sets), shape) for shape in ranking.melds]
    lowest = {frozenset[int](): np.zeros(len(columns[0]), dtype=np.int64)}
    melds: dict[frozenset[int], Array] = {}
    for size in range(1, len(columns) + 1):
        for places in combinations(range(len(columns)), size):
            subset, held = frozenset(places), [columns[place] for place in places]
            for shape in (shape for cards, shape in tables if cards == size):
                made = look_up(shape_table(shape, size, ranking.ace), held) >= 0
                melds[subset] = made | melds.get(subset, False)
            count = lowest[subset - {places[0]}] + points[held[0] >> 2]
            for meld, made in melds.items():
                if meld <= subset:
                    count = np.where(made, np.minimum(count, lowest[subset - meld]), count)
            lowest[subset] = count
    return lowest[frozenset(range(len(columns)))]
