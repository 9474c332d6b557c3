"""Wild cards in words: what they may be, and what they stand for in one hand."""

from typing import NamedTuple

from rules.basics.words import listing, sentence, with_article
from rules.equipment.cards import JOKER, Card, rank_name
from rules.rankings.patterns import PatternRanking
from rules.rankings.values import HandValue
from rules.rankings.wild.cards import Wild
from rules.wording.notation import written_card


class StandIn(NamedTuple):
    """A wild card, and what it is read as."""

    card: Card
    rank: int
    # None where the hand's suits do not matter.
    suit: str | None


def stand_ins(ranking: PatternRanking, value: HandValue) -> list[StandIn]:
    """Each wild card that a hand's best cards include. A hand that needs none uses none."""
    if value.wild is None:
        return []
    pick = value.wild.picks[0]
    suit = None
    if ranking.classes[pick.strength[0]].suited and pick.naturals:
        suit = pick.naturals[0].suit
    read_as = zip(pick.wild_cards, pick.stand_ins, strict=True)
    return [StandIn(card, rank, suit) for card, rank in read_as]


def stand_ins_in_words(ranking: PatternRanking, value: HandValue) -> str:
    """Such as "joker as Qh" or "2c as a nine". Empty where the hand uses no wild card."""
    phrases = []
    for card, rank, suit in stand_ins(ranking, value):
        name = "joker" if card == JOKER else written_card(card)
        read_as = written_card(Card(rank, suit)) if suit else _a_rank(rank)
        phrases.append(f"{name} as {read_as}")
    return ", ".join(phrases)


def wild_in_words(ranking: PatternRanking, opening: str = "") -> list[str]:
    """The sentences on a ranking's wild cards. There are none if it has none.

    The first begins with `opening`, such as "In a low hand, ".
    """
    wild = ranking.wild
    if wild is None:
        return []
    subject = sentence(opening + wild_card_title(wild))
    free = [shape for level, shape in enumerate(ranking.classes) if wild.is_free_in(level)]
    if wild.otherwise is None:
        sentences = [f"{subject} is wild: it stands for whichever card makes the best hand."]
    elif free:
        names = listing((shape.name for shape in free), "or")
        sentences = [f"{subject} is {_a_rank(wild.otherwise)}, unless it completes a {names}."]
    else:
        sentences = [f"{subject} is {_a_rank(wild.otherwise)}."]
    for shape in free:
        if shape.suited and not shape.run and not shape.sets:
            sentences.append(f"In a {shape.name} it is the highest card that is missing.")
    return sentences


def wild_card_title(wild: Wild) -> str:
    """Any one of a ranking's wild cards: "a joker", "a joker or a two"."""
    names = [_a_rank(rank) for rank in wild.ranks]
    if wild.jokers:
        names.insert(0, "a joker")
    return listing(names, "or")


def _a_rank(rank: int) -> str:
    return with_article(rank_name(rank))
