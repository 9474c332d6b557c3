"""The conditions that can be said only of a hand that can bust: that it has, or that it split."""

import re
from collections.abc import Mapping

from rules.basics.errors import InputError
from rules.basics.words import look_up
from rules.equipment.cards import parse_rank, rank_plural
from rules.model.conditions import Condition, Has, Not, Verb
from rules.model.hands import Hand
from rules.model.steps import PLAYER
from rules.rankings.matchers import Score
from rules.rankings.points import PointsRanking
from rules.rankings.values import NO_CEILING, Count

_PHRASE = re.compile(
    r"(?P<hand>.+?) "
    r"(?:(?P<verb>busts|does not bust|has split|has not split)|(?:has )?split (?P<rank>\S+))"
)


def find_bust_or_split(words: str, hands: Mapping[str, Hand]) -> Condition | None:
    """The condition "dealer busts", "player has not split" or "player split aces", or else None."""
    phrase = _PHRASE.fullmatch(words)
    if not phrase:
        return None
    hand = look_up(phrase["hand"], hands, "a hand in this game")
    ranking = hand.ranking
    if not isinstance(ranking, PointsRanking) or not ranking.busting:
        raise InputError('Only a hand whose ranking has a "bust" can bust or be split.')
    is_about_a_split = phrase["verb"] not in ("busts", "does not bust")
    if is_about_a_split and hand.name != PLAYER:
        raise InputError(f"Only the {PLAYER} hand can be split.")
    if phrase["rank"]:
        points = _points_of_a_pair(ranking, parse_rank(phrase["rank"]))
        return Has(hand.name, Score(points, points, Count.SPLIT), Verb.SPLIT_A_PAIR)
    busts = Has(hand.name, Score(0, NO_CEILING, Count.BUST), Verb.BUSTS)
    has_split = Has(hand.name, Score(0, NO_CEILING, Count.SPLIT), Verb.HAS_SPLIT)
    meanings: dict[str, Condition] = {
        "busts": busts,
        "does not bust": Not(busts, own_verb=True),
        "has split": has_split,
        "has not split": Not(has_split, own_verb=True),
    }
    return meanings[phrase["verb"]]


def _points_of_a_pair(ranking: PointsRanking, rank: int) -> int:
    """A split is known by its points alone, and is named for the lowest rank that has them."""
    points = ranking.points[rank]
    lowest = min(other for other in ranking.points if ranking.points[other] == points)
    if rank != lowest:
        raise InputError(
            f"A split is known by its points, so {rank_plural(rank)} cannot be told from "
            f'{rank_plural(lowest)}. Write "{PLAYER} split {rank_plural(lowest)}".'
        )
    return points
