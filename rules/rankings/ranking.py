"""The kinds of ranking, and what can be asked of any of them."""

from typing import TypeAlias, assert_never

from rules.rankings.deal_lengths import LengthRanking
from rules.rankings.faces import FacesRanking
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import Busting, PointsRanking
from rules.rankings.shapes import Shape
from rules.rankings.values import HandValue

CardRanking: TypeAlias = PatternRanking | PointsRanking
Ranking: TypeAlias = CardRanking | FacesRanking | LengthRanking


def kicker_decides(ranking: Ranking, first: HandValue, second: HandValue) -> bool:
    """Whether two hands differ in their kickers and in nothing else, as K-K-9 and K-K-4 do."""
    if not isinstance(ranking, PatternRanking) or first.strength == second.strength:
        return False
    return ranking.without_kickers(first.strength) == ranking.without_kickers(second.strength)


def shapes_of(ranking: Ranking) -> tuple[Shape, ...]:
    """A ranking's classes of hand, or its kinds of meld."""
    match ranking:
        case PatternRanking():
            return ranking.classes
        case PointsRanking():
            return ranking.melds
        case FacesRanking() | LengthRanking():
            return ()
        case _:
            assert_never(ranking)


def busting_of(ranking: Ranking) -> Busting | None:
    """How a ranking's hands bust. None where they cannot."""
    if isinstance(ranking, PointsRanking):
        return ranking.busting
    return None
