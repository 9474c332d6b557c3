"""One named hand in the terminal."""

from typing import assert_never

from pitbook.cli.views.output import say
from rules.basics.words import sentence
from rules.equipment.cards import Card
from rules.rankings.deal_lengths import LengthRanking
from rules.rankings.faces import FacesRanking
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import busting_of
from rules.referee.lone_hand import NamedHand


def print_hand(named: NamedHand, cards: tuple[Card, ...]) -> None:
    """Prints "Pair of fours with K", but "Three of a kind: three sevens"."""
    if _name_goes_without_saying(named, cards):
        say(sentence(named.description))
    elif busting_of(named.hand.ranking):
        say(f"{sentence(named.name)}, a total of {named.description}")
    else:
        say(f"{sentence(named.name)}: {named.description}")


def _name_goes_without_saying(named: NamedHand, cards: tuple[Card, ...]) -> bool:
    """Whether the rules language's own terms for these cards already hold the hand's name.

    A game file may call a special hand anything, such as "three sevens" or the name of a meld.
    """
    ranking = named.hand.ranking
    match ranking:
        case PatternRanking():
            terms = [ranking.spell(named.value.strength)]
        case PointsRanking():
            terms = [named.value.name]
            terms += [meld.name for meld in ranking.best_melds(cards)]
        case FacesRanking() | LengthRanking():
            terms = [named.value.name]
        case _:
            assert_never(ranking)
    return any(named.name in term for term in terms)
