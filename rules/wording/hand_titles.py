"""What people call a hand, a line of a paytable or a threshold.

Nothing stored depends on these words, so they are free to change. Where the rules language's own
spelling reads well, they lean on it.
"""

import re
from typing import assert_never

from rules.basics.words import counted, listing, number_in_words, sentence, with_article
from rules.equipment.cards import Card
from rules.model.hands import Hand
from rules.rankings.deal_lengths import LengthRanking
from rules.rankings.faces import FacesRanking
from rules.rankings.holding_spellings import spell_holding
from rules.rankings.holdings import Holding
from rules.rankings.matchers import AtLeast, Matcher, OfClass, Score, Shows, Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import Busting, PointsRanking, cards_left
from rules.rankings.ranking import Ranking, busting_of
from rules.rankings.shapes import HandParts
from rules.rankings.spellings import spell_hand
from rules.rankings.values import Count, HandValue
from rules.wording.notation import written_card, written_cards

# The hands that are called without "a": "two pair", "queen high", "21", "A-K".
_TAKES_NO_ARTICLE = re.compile(
    r"\d|an? |any |(two|three|four|five|six|seven) (pair|of|aces)|\S+ high\b|\w+(-\w+)+( or |$)"
)

# The last row of a paytable, for the hands that no line lists.
ANY_OTHER_HAND = "any other hand"


def hand_title(hand: Hand) -> str:
    """What follows "the" to name one of a game's hands: "dealer's hand", "three-card hand"."""
    if hand.label:
        return hand.label
    if hand.only_place == hand.name:
        return f"{hand.name}'s hand"
    return f"{hand.name} hand"


def value_title(ranking: Ranking, value: HandValue) -> str:
    """A ranked hand in short: "pair", "12 points", "17 black", "soft 17"."""
    if busting := busting_of(ranking):
        return _total_title(busting, value)
    if isinstance(ranking, PointsRanking) and value.points is not None:
        return counted(value.points, "point")
    return value.name


def _total_title(busting: Busting, value: HandValue) -> str:
    if Count.BUST in value.counts:
        return f"{value.points} (bust)"
    if value.strength[0] > busting.limit:
        return value.name
    if Count.SOFT in value.counts and value.points != busting.limit:
        return f"soft {value.points}"
    return str(value.points)


def value_in_words(ranking: Ranking, value: HandValue, *, kickers: bool = False) -> str:
    """A ranked hand as a dealer calls it: "pair of fours", or perhaps with its kickers."""
    match ranking:
        case PatternRanking():
            strength = value.strength if kickers else ranking.without_kickers(value.strength)
            return _parts_in_words(ranking.parts(strength)) + note_on_wild_cards(ranking, value)
        case PointsRanking() | FacesRanking() | LengthRanking():
            return value_title(ranking, value)
        case _:
            assert_never(ranking)


def note_on_wild_cards(ranking: PatternRanking, value: HandValue) -> str:
    """What follows a hand's name to say what its wild cards are: " (joker as Qh)"."""
    if value.wild is None:
        return ""
    from rules.wording.wild import stand_ins_in_words

    stand_ins = stand_ins_in_words(ranking, value)
    return f" ({stand_ins})" if stand_ins else ""


def count_in_words(ranking: PointsRanking, cards: tuple[Card, ...]) -> str:
    """How a hand's points are counted: "7h 7c (pair) counts 0, Kd counts 10"."""
    if ranking.busting:
        return _count_with_two_values(ranking, cards)
    unmelded = cards
    steps = []
    for meld in ranking.best_melds(cards):
        steps.append(f"{written_cards(meld.cards)} ({meld.name}) counts 0")
        unmelded = cards_left(unmelded, meld.cards)
    for card in unmelded:
        steps.append(f"{written_card(card)} counts {ranking.points[card.rank]}")
    return ", ".join(steps)


def _count_with_two_values(ranking: PointsRanking, cards: tuple[Card, ...]) -> str:
    """The earliest cards that have a higher value take it, as far as the total allows."""
    to_share_out = (ranking.value(cards).points or 0) - ranking.face_total(cards)
    steps = []
    for card in cards:
        values = ranking.values_of(card.rank)
        counts = values[-1] if to_share_out else values[0]
        to_share_out -= counts - values[0]
        steps.append(f"{written_card(card)} counts {counts}")
    return ", ".join(steps)


def line_title(matcher: Matcher) -> str:
    """What a paytable's line or a condition asks for: "flush", "pair of tens or better", "1-5"."""
    match matcher:
        case AtLeast(weakest=HandParts() as weakest):
            if matcher.ceiling:
                return _parts_in_words(weakest)
            return f"{_parts_in_words(weakest)} or better"
        case Special(holds=Holding() as holding):
            return spell_holding(holding)
        case AtLeast() | Score() | OfClass() | Special() | Shows():
            return matcher.name
        case _:
            assert_never(matcher)


def line_heading(matcher: Matcher) -> str:
    """A line's title as it starts a row of a printed table, where bare numbers get their unit.

    >>> line_heading(Score(1, 5)), line_heading(OfClass(2, "flush"))
    ('1-5 points', 'Flush')
    """
    if isinstance(matcher, Score) and matcher.of is Count.POINTS:
        return f"{line_title(matcher)} points"
    return sentence(line_title(matcher))


def hand_in_a_sentence(title: str) -> str:
    """A hand's title, after "a" or "an" if it takes one.

    >>> hand_in_a_sentence("pair or better"), hand_in_a_sentence("Q-6-4 or better")
    ('a pair or better', 'Q-6-4 or better')
    """
    if _TAKES_NO_ARTICLE.match(title):
        return title
    return with_article(title)


def threshold_title(threshold: AtLeast | Score) -> str:
    """The weakest hand that will do: "queen high or better", "20 or less"."""
    if isinstance(threshold, Score) and threshold.is_upper_limit:
        return f"{threshold.high} or less"
    return line_title(threshold)


def order_of_classes(ranking: PatternRanking, hands: str) -> str:
    """A sentence that lists a ranking's classes, without its capital. `hands` is their noun."""
    names = listing((shape.name for shape in reversed(ranking.classes)), "and then")
    size = number_in_words(ranking.best_of)
    return f"the order of {size}-card {hands}, from the highest, is {names}."


def _parts_in_words(parts: HandParts) -> str:
    """A class and its ranks. Reword a hand of a ranking by pattern here."""
    return spell_hand(parts)
