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
from rules.rankings.shapes import HandParts
from rules.rankings.values import HandValue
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
    ranking, value = named.hand.ranking, named.value
    match ranking:
        case PatternRanking():
            return _is_called_by_name(ranking, value, named.name)
        case PointsRanking():
            melds = [meld.name for meld in ranking.best_melds(cards)]
            return named.name in (value.name, *melds)
        case FacesRanking() | LengthRanking():
            return named.name == value.name
        case _:
            assert_never(ranking)


def _is_called_by_name(ranking: PatternRanking, value: HandValue, name: str) -> bool:
    if name == value.name:
        return _is_called_by_its_class(ranking.parts(value.strength))
    # A special hand may be named as the language spells it, with or without its kickers.
    lengths = range(2, len(value.strength) + 1)
    return name in [ranking.spell(value.strength[:length]) for length in lengths]


def _is_called_by_its_class(hand: HandParts) -> bool:
    """True of "pair of fours" and "K-9-4 flush", and not of "three sevens" or "K-9-4"."""
    if hand.set_ranks:
        return hand.shape.is_plain_pair or len(hand.shape.sets) > 1 or hand.shape.suited
    if hand.other_ranks:
        return not (hand.is_one_card or hand.is_lowest_class)
    return True
