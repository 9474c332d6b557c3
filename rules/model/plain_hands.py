"""Every hand of a ranking that is not special, in steps as fine as some paytables tell apart.

Walking down this list shows what a paytable gives each hand, including those that it has no line
for.
"""

from dataclasses import replace
from typing import assert_never

from rules.equipment.cards import ACE
from rules.model.bets import Lookup
from rules.model.game import Game
from rules.rankings.deal_lengths import LengthRanking
from rules.rankings.faces import FacesRanking
from rules.rankings.matchers import AtLeast, Listed, OfClass, Score
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import Ranking, busting_of
from rules.rankings.values import Count


def plain_hands(game: Game, *lookups: Lookup) -> list[Listed]:
    """Every class, or every single score, of the hand that some tables pay on, the best first.

    A class is cut in pieces where a table has a threshold inside it, such as jacks or better.
    """
    hand = game.hands[lookups[0].hand]
    ranking = hand.ranking
    most_cards = hand.size + hand.draws
    listed: list[Listed] = []
    for lookup in lookups:
        listed += [line.matcher for line in lookup.table.lines]
    counted = _what_is_counted(listed)
    match ranking:
        case PatternRanking():
            return _classes(ranking, listed)
        case PointsRanking():
            if counted is Count.CARDS:
                return _scores(ranking, counted, most_cards)
            return _scores(ranking, counted, _most_points(ranking, most_cards))
        case LengthRanking():
            return _scores(ranking, Count.CARDS, most_cards)
        case FacesRanking():
            if counted is Count.HITS:
                return _scores(ranking, counted, most_cards)
            highest_face = max(face.rank for face in game.shoe.copies)
            return _scores(ranking, counted, most_cards * highest_face)
        case _:
            assert_never(ranking)


def low_is_best(ranking: Ranking, counted: Count) -> bool:
    """Whether less of what is counted makes the better hand."""
    return isinstance(ranking, PointsRanking) and ranking.low_wins and counted is Count.POINTS


def has_bust(ranking: Ranking, hand: Listed) -> bool:
    """Whether a line is for totals over the ranking's limit, which have no order of merit."""
    busting = busting_of(ranking)
    if busting is None or not isinstance(hand, Score) or hand.of is Count.CARDS:
        return False
    return hand.low > busting.limit


def _what_is_counted(listed: list[Listed]) -> Count:
    for hand in listed:
        if isinstance(hand, Score):
            return hand.of
    return Count.POINTS


def _most_points(ranking: PointsRanking, cards: int) -> int:
    if ranking.modulo:
        return ranking.modulo - 1
    if ranking.busting:
        return ranking.busting.limit + max(ranking.points.values())
    return cards * max(ranking.points.values())


def _scores(ranking: Ranking, counted: Count, most: int) -> list[Listed]:
    """Each single score up to `most`, the best first."""
    # A hand can have no points, but no bet is paid for a lead of nothing or for no hits.
    least = 0 if counted is Count.POINTS else 1
    scores: list[Listed] = [Score(score, score, counted) for score in range(least, most + 1)]
    if not low_is_best(ranking, counted):
        scores.reverse()
    return scores


def _classes(ranking: PatternRanking, listed: list[Listed]) -> list[Listed]:
    cuts = _cuts(listed)
    hands: list[Listed] = []
    for hand in ranking.named.values():
        if isinstance(hand, OfClass):
            hands += _pieces(ranking, hand, cuts)
    return hands


def _cuts(listed: list[Listed]) -> list[tuple[int, ...]]:
    """The strengths inside a class at which some threshold starts or has ended, the best first.

    A strength is the level of a class, and then the ranks that lead the hand.
    """
    cuts = set()
    for hand in listed:
        if isinstance(hand, AtLeast):
            cuts.add(hand.floor)
            if hand.ceiling:
                cuts.add(_last_rank_moved(hand.ceiling, by=1))
    inside_a_class = [cut for cut in cuts if len(cut) > 1 and cut[-1] <= ACE]
    return sorted(inside_a_class, reverse=True)


def _pieces(ranking: PatternRanking, whole: OfClass, cuts: list[tuple[int, ...]]) -> list[Listed]:
    """One class as the pieces between the cuts that fall in it, the best first."""
    floors = [cut for cut in cuts if cut[0] == whole.level]
    if not floors:
        return [whole]
    pieces: list[Listed] = []
    top: tuple[int, ...] = (whole.level, ACE)
    for floor in floors:
        pieces.append(AtLeast(floor, _name_of_piece(ranking, floor, top)))
        top = _last_rank_moved(floor, by=-1)
    pieces.append(replace(whole, name=f"{whole.name} below {ranking.spell(floors[-1])}"))
    return pieces


def _name_of_piece(ranking: PatternRanking, floor: tuple[int, ...], top: tuple[int, ...]) -> str:
    weakest = ranking.spell(floor)
    strongest = ranking.spell(max(floor, top))
    if weakest == strongest:
        return weakest
    return f"{weakest} to {strongest}"


def _last_rank_moved(strength: tuple[int, ...], by: int) -> tuple[int, ...]:
    return (*strength[:-1], strength[-1] + by)
