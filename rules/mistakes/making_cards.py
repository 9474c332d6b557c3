"""The cards that make a hand what it is: the meld, the pair, or the five of seven."""

from typing import assert_never

from rules.equipment.cards import ACE, Card
from rules.rankings.faces import FacesRanking
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import Ranking
from rules.rankings.shapes import LOW_ACE, Ace
from rules.rankings.values import HandValue


def cards_that_make(ranking: Ranking, value: HandValue) -> tuple[Card, ...]:
    """The cards that give a hand its name, in the order in which a dealer would call them.

    They are its run, its flush, its sets or its high card, without kickers. In a hand of points
    they are those that meld, so there may be none. `value.best_picks[0]` has the kickers too.
    """
    if not value.best_picks:
        return ()
    match ranking:
        case PatternRanking():
            return _of_pattern(ranking, value)
        case PointsRanking():
            melded: list[Card] = []
            for meld in ranking.best_melds(value.cards):
                melded += sorted(meld.cards, key=lambda card: _height(card, ranking.ace))
            return tuple(melded)
        case FacesRanking():
            return value.best_picks[0]
        case _:
            assert_never(ranking)


def _of_pattern(ranking: PatternRanking, value: HandValue) -> tuple[Card, ...]:
    parts = ranking.parts(value.strength)
    ace = ranking.ace
    if parts.shape.run and parts.other_ranks[0] != ACE:
        ace = Ace.LOW
    highest_first = sorted(value.best_picks[0], key=lambda card: _height(card, ace), reverse=True)
    if parts.shape.run or parts.shape.suited:
        return tuple(highest_first)
    if not parts.set_ranks:
        return (highest_first[0],)
    in_sets: list[Card] = []
    for rank in parts.set_ranks:
        in_sets += [card for card in highest_first if _height(card, ace) == rank]
    return tuple(in_sets)


def _height(card: Card, ace: Ace) -> int:
    if card.rank == ACE and ace is Ace.LOW:
        return LOW_ACE
    return card.rank
