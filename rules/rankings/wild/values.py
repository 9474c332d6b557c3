"""The value of a hand that holds a wild card."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from rules.equipment.cards import RANKS, Card
from rules.rankings.patterns import PatternRanking
from rules.rankings.values import HandValue
from rules.rankings.wild.cards import WildPick, WildReading


class _Reading(NamedTuple):
    """The strength of some natural cards with wild ones for the rest, and what those stand for."""

    strength: tuple[int, ...]
    stand_ins: tuple[int, ...]


def wild_value(ranking: PatternRanking, cards: tuple[Card, ...]) -> HandValue:
    """The best hand among some cards, of which at least one is wild."""
    assert ranking.wild
    naturals = tuple(sorted(card for card in cards if not ranking.wild.includes(card)))
    wild_cards = tuple(card for card in cards if ranking.wild.includes(card))
    picks = []
    for wild_count in range(min(len(wild_cards), ranking.best_of) + 1):
        for chosen in combinations(naturals, ranking.best_of - wild_count):
            picks.append(_read(ranking, chosen, wild_cards[:wild_count]))
    return _best_of(ranking, cards, naturals, picks)


def read_as_class(ranking: PatternRanking, value: HandValue, level: int) -> HandValue | None:
    """A hand with wild cards, seen as no more than the best of one class. None if it has none."""
    assert value.wild
    picks = []
    for pick in value.wild.picks:
        ranks = tuple([card.rank for card in pick.naturals])
        if reading := _best_in_class(ranking, level, ranks, _share_a_suit(pick.naturals)):
            picks.append(pick._replace(strength=reading.strength, stand_ins=reading.stand_ins))
    if not picks:
        return None
    return _best_of(ranking, value.cards, value.wild.naturals, picks)


def _best_of(
    ranking: PatternRanking,
    cards: tuple[Card, ...],
    naturals: tuple[Card, ...],
    picks: list[WildPick],
) -> HandValue:
    # The sort keeps equal picks in their order, which has the fewest wild cards first.
    picks.sort(key=lambda pick: pick.strength, reverse=True)
    best = picks[0].strength
    best_picks = tuple(pick.cards for pick in picks if pick.strength == best)
    reading = WildReading(naturals, tuple(picks))
    return HandValue(
        best, ranking.classes[best[0]].name, None, best_picks, cards=cards, wild=reading
    )


def _read(
    ranking: PatternRanking, naturals: tuple[Card, ...], wild_cards: tuple[Card, ...]
) -> WildPick:
    ranks = tuple([card.rank for card in naturals])
    strength, stand_ins = _best_reading(ranking, ranks, _share_a_suit(naturals))
    return WildPick(strength, naturals, wild_cards, stand_ins)


def _share_a_suit(naturals: tuple[Card, ...]) -> bool:
    return len({card.suit for card in naturals}) <= 1


@lru_cache(maxsize=1 << 15)
def _best_reading(ranking: PatternRanking, ranks: tuple[int, ...], suited: bool) -> _Reading:
    for level in reversed(range(len(ranking.classes))):
        if reading := _best_in_class(ranking, level, ranks, suited):
            return reading
    raise AssertionError("The lowest class fits every hand.")


@lru_cache(maxsize=1 << 12)
def _best_in_class(
    ranking: PatternRanking, level: int, ranks: tuple[int, ...], suited: bool
) -> _Reading | None:
    shape = ranking.classes[level]
    if shape.suited and not suited:
        return None
    readings = []
    for stand_ins in _stand_ins_allowed(ranking, level, ranks):
        deciding_ranks = shape.order(ranks + stand_ins, suited, ranking.ace)
        if deciding_ranks is None:
            continue
        if shape.run:
            deciding_ranks = (ranking.standing_of_run(deciding_ranks[0]),)
        readings.append(_Reading((level, *deciding_ranks), stand_ins))
    return max(readings, default=None)


def _stand_ins_allowed(
    ranking: PatternRanking, level: int, ranks: tuple[int, ...]
) -> Iterable[tuple[int, ...]]:
    """Each choice of ranks that the wild cards may take in one class, beside these natural ones."""
    wild = ranking.wild
    assert wild
    shape = ranking.classes[level]
    count = ranking.best_of - len(ranks)
    if count and not wild.is_free_in(level):
        assert wild.otherwise
        if shape.suited:
            return []
        return [(wild.otherwise,) * count]
    if shape.run or (shape.suited and not shape.sets):
        missing = [rank for rank in reversed(RANKS) if rank not in ranks]
        return combinations(missing, count)
    return combinations_with_replacement(reversed(RANKS), count)
