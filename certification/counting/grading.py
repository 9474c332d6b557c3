"""Ranks many hands at once, and finds which of them pass a rule's tests.

This shares no logic with the referee, which values one hand at a time, so each checks the other.

A hand's measure is what tests look at: its strength under a ranking by pattern (see
`pattern_tables`), or its count under a ranking by points. Its strength is what comparisons look at,
and greater is always better. The two differ only where the lower count wins.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple, assert_never

import numpy as np

from certification.counting.busting import total_up
from certification.counting.card_rows import Array, rank_of, suit_of
from certification.counting.holdings import holds
from certification.counting.pattern_tables import (
    least_strength,
    level_unit,
    look_up,
    pattern_table,
)
from certification.counting.picks import Pick
from certification.counting.points import count_points
from rules.equipment.cards import RANKS, SUITS
from rules.model.hands import Hand
from rules.rankings.deal_lengths import LengthRanking
from rules.rankings.faces import FacesRanking
from rules.rankings.matchers import AtLeast, Matcher, OfClass, Score, Shows, Special, holding_of
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import CardRanking
from rules.rankings.values import Count

# The points of the drawn card, for a hand that drew none. No range of points holds it.
_NOTHING_DRAWN = -1


class Grades(NamedTuple):
    """The strengths of some hands, and the tests that they pass."""

    # [row]: greater is better.
    strengths: Array
    # For each matcher, [row]: whether the hand fits it.
    fits: list[Array]


class _Ranked(NamedTuple):
    """Some hands that have been ranked. Each array has an entry for each hand."""

    ranking: CardRanking
    strengths: Array
    measure: Array
    # Every way to pick the cards that count.
    picks: list[Pick]
    drawn_points: Array


def grade(
    hand: Hand, cards: Array, matchers: Sequence[Matcher], split_from: int | None = None
) -> Grades:
    """Grades each row of `cards`, which is [row, column], as this hand.

    A row may be in any order, except that a drawn card comes last. `split_from` is the points of
    the card that the hands were split from, if they were.
    """
    ranking = hand.ranking
    match ranking:
        case PatternRanking():
            ranked = _ranked_by_pattern(ranking, cards)
        case PointsRanking():
            if ranking.busting:
                return _graded_with_a_bust(ranking, cards, matchers, split_from)
            ranked = _ranked_by_points(ranking, cards, hand.size)
        case FacesRanking() | LengthRanking():
            raise AssertionError("A spin, a roll or a deal's length has no cards to grade.")
        case _:
            assert_never(ranking)
    return Grades(ranked.strengths, [_fits(ranked, cards, matcher) for matcher in matchers])


def within(score: Score, counts: Array) -> Array:
    """Whether each count lies in the score's range."""
    return np.asarray((score.low <= counts) & (counts <= score.high))


def is_about_more_than_a_pick(test: Matcher) -> bool:
    """Whether a special asks for a long run, for cards beside it, or whether a card was wild."""
    if not isinstance(test, Special):
        return False
    return bool(test.run or test.beside) or test.natural is not None


def has_wild_cards(hands: Iterable[Hand]) -> bool:
    return any(isinstance(hand.ranking, PatternRanking) and hand.ranking.wild for hand in hands)


def fits_by_strength(ranking: CardRanking, measure: Array, matcher: Matcher) -> Array:
    """Whether each hand fits, as far as its measure can tell: a special's cards are not seen."""
    match matcher:
        case Score():
            return within(matcher, measure)
        case AtLeast():
            assert isinstance(ranking, PatternRanking)
            return _reaches(ranking, measure, matcher)
        case OfClass():
            return _has_level(ranking, measure, matcher.level)
        case Special():
            fits = np.full(len(measure), True)
            if matcher.level is not None:
                fits &= _has_level(ranking, measure, matcher.level)
            if matcher.score:
                fits &= within(matcher.score, measure)
            return fits
        case Shows():
            raise AssertionError("Only a wheel or a die shows a face.")
        case _:
            assert_never(matcher)


def _sorted_columns(cards: Array) -> list[Array]:
    """Sorts each row, and gives each column a block of memory of its own, for speed."""
    return list(np.ascontiguousarray(np.sort(cards, axis=1).T))


def _ranked_by_pattern(ranking: PatternRanking, cards: Array) -> _Ranked:
    if ranking.wild:
        from certification.counting.wild.tables import as_jokers, strengths_with_wild_cards

        columns = _sorted_columns(as_jokers(ranking.wild, cards))
        picks = _picks(columns, ranking.best_of, partial(strengths_with_wild_cards, ranking))
    else:
        columns = _sorted_columns(cards)
        picks = _picks(columns, ranking.best_of, partial(look_up, pattern_table(ranking)))
    strengths = np.maximum.reduce([pick.measure for pick in picks])
    drawn_points = np.full(len(cards), _NOTHING_DRAWN)
    return _Ranked(ranking, strengths, strengths, picks, drawn_points)


def _picks(
    columns: Sequence[Array], size: int, strengths_of: Callable[[Sequence[Array]], Array]
) -> list[Pick]:
    picks = []
    for places in combinations(range(len(columns)), size):
        picked = [columns[place] for place in places]
        left_over = [column for place, column in enumerate(columns) if place not in places]
        picks.append(Pick(picked, strengths_of(picked), left_over))
    return picks


def _ranked_by_points(ranking: PointsRanking, cards: Array, size_as_dealt: int) -> _Ranked:
    columns = _sorted_columns(cards)
    points = count_points(ranking, columns)
    if ranking.modulo:
        points = points % ranking.modulo
    strengths = -points if ranking.low_wins else points
    if len(columns) > size_as_dealt:
        drawn_points = count_points(ranking, [cards[:, -1]])
    else:
        drawn_points = np.full(len(cards), _NOTHING_DRAWN)
    return _Ranked(ranking, strengths, points, [Pick(columns, points)], drawn_points)


def _graded_with_a_bust(
    ranking: PointsRanking, cards: Array, matchers: Sequence[Matcher], split_from: int | None
) -> Grades:
    busting = ranking.busting
    assert busting
    columns = _sorted_columns(cards)
    is_soft_rank = np.array([rank in busting.soft_ranks for rank in RANKS])
    totals = total_up(
        busting,
        lowest=count_points(ranking, columns),
        soft_cards=is_soft_rank[rank_of(cards)].sum(axis=1),
        sizes=np.full(len(cards), len(columns)),
        split_from=split_from,
    )

    def fits(matcher: Matcher) -> Array:
        if holding := holding_of(matcher):
            return holds(holding, cards)
        if isinstance(matcher, Special):
            return np.asarray(totals.could_be(matcher) & _has_cards(matcher, columns))
        assert isinstance(matcher, Score)
        return totals.within(matcher)

    strengths = totals.strengths([fits(special) for special in busting.above_scores])
    return Grades(strengths, [fits(matcher) for matcher in matchers])


def _fits(ranked: _Ranked, cards: Array, matcher: Matcher) -> Array:
    if holding := holding_of(matcher):
        return holds(holding, cards)
    ranking = ranked.ranking
    if (
        isinstance(matcher, Special)
        and isinstance(ranking, PatternRanking)
        and (ranking.wild or is_about_more_than_a_pick(matcher))
    ):
        from certification.counting.wild.specials import are_special

        return are_special(ranking, ranked.picks, ranked.strengths, matcher)
    if isinstance(matcher, OfClass) and matcher.from_any_cards:
        of_class = [_has_level(ranking, pick.measure, matcher.level) for pick in ranked.picks]
        return np.asarray(np.logical_or.reduce(of_class))
    if isinstance(matcher, Special) and matcher.from_any_cards:
        return _any_pick_fits(ranked, matcher)
    if isinstance(matcher, Score) and matcher.of is Count.DRAWN:
        return within(matcher, ranked.drawn_points)
    fits = fits_by_strength(ranked.ranking, ranked.measure, matcher)
    if isinstance(matcher, Special):
        fits &= _a_best_pick_has_cards(ranked, matcher)
    return fits


def _has_level(ranking: CardRanking, strengths: Array, level: int) -> Array:
    assert isinstance(ranking, PatternRanking)
    return np.asarray(strengths // level_unit(ranking) == level)


def _reaches(ranking: PatternRanking, strengths: Array, at_least: AtLeast) -> Array:
    """Whether each strength is at or above the floor, and not above any ceiling."""
    fits = np.asarray(strengths >= least_strength(ranking, at_least.floor))
    if at_least.ceiling:
        *start, last = at_least.ceiling
        fits &= strengths < least_strength(ranking, [*start, last + 1])
    return fits


def _a_best_pick_has_cards(ranked: _Ranked, special: Special) -> Array:
    """Several picks may tie for best, and any one of them can make the special hand."""
    has_cards = np.zeros(len(ranked.measure), dtype=bool)
    for pick in ranked.picks:
        is_best = pick.measure == ranked.measure
        has_cards |= is_best & _has_cards(special, pick.columns)
    return has_cards


def _any_pick_fits(ranked: _Ranked, special: Special) -> Array:
    """Whether some pick would be the special hand, if it were the whole of the hand."""
    fits = np.zeros(len(ranked.measure), dtype=bool)
    for pick in ranked.picks:
        is_of_class = fits_by_strength(ranked.ranking, pick.measure, special)
        fits |= is_of_class & _has_cards(special, pick.columns)
    return fits


def _has_cards(special: Special, columns: Sequence[Array]) -> Array:
    """Whether each pick has the number of cards, the ranks and the suits that the special names."""
    sizes = special.sizes
    has_wrong_size = sizes and not sizes.low <= len(columns) <= sizes.high
    has_wrong_rank_count = special.ranks and len(special.ranks) != len(columns)
    if has_wrong_size or has_wrong_rank_count:
        return np.full(len(columns[0]), False)
    fits = np.full(len(columns[0]), True)
    for column, rank in zip(columns, special.ranks, strict=False):
        fits &= rank_of(column) == rank - RANKS.start
    if special.alike:
        fits &= rank_of(columns[0]) == rank_of(columns[-1])
    if special.suit_groups:
        fits &= _lies_in_one_group(special.suit_groups, columns)
    return fits


def _lies_in_one_group(suit_groups: Sequence[str], columns: Sequence[Array]) -> Array:
    # A set of suits is written with a bit for each.
    suits_held = np.bitwise_or.reduce([1 << suit_of(column) for column in columns])
    lies_in_one = np.zeros(len(suits_held), dtype=bool)
    for group in suit_groups:
        suits_allowed = sum(1 << SUITS.index(suit) for suit in group)
        lies_in_one |= (suits_held & ~suits_allowed) == 0
    return lies_in_one
