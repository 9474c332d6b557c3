"""The cards that make a hand what it is: the meld, the pair, or the five of seven."""

from typing import assert_never

from rules.basics.words import counted, sentence
from rules.equipment.cards import ACE, Card
from rules.model.bets import Lookup
from rules.rankings.deal_lengths import LengthRanking
from rules.rankings.faces import FacesRanking
from rules.rankings.matchers import OfClass, Special
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import Ranking
from rules.rankings.shapes import LOW_ACE, Ace
from rules.rankings.values import HandValue
from rules.referee.settlement import BetResult, Settlement
from rules.wording.hand_titles import count_in_words
from rules.wording.notation import written_cards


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
        case LengthRanking():
            return ()
        case FacesRanking():
            return value.best_picks[0]
        case _:
            assert_never(ranking)


def how_it_is_made(ranking: Ranking, value: HandValue) -> str:
    """A sentence on which cards make a hand. It is empty for a plain total, a spin or a roll."""
    making = cards_that_make(ranking, value)
    if isinstance(ranking, PatternRanking) and making:
        return f"The {value.name} is {written_cards(making)}."
    if isinstance(ranking, PointsRanking) and ranking.melds and value.points is not None:
        return f"{count_in_words(ranking, value.cards)}: {counted(value.points, 'point')}."
    return ""


def why_this_line(right: Settlement, result: BetResult) -> str:
    """Why a bet is rightly paid from one line of its paytable, and which cards earn that line."""
    reason = f"{sentence(right.why(result.bet.name))}."
    assert result.rule
    assert isinstance(result.rule.pays, Lookup)
    hand = result.rule.pays.hand
    test = result.line.matcher if result.line else None
    is_lesser_class = isinstance(test, OfClass) and test.level != right.hands[hand].strength[0]
    if is_lesser_class or (isinstance(test, Special) and (test.holds or test.from_any_cards)):
        return reason  # The line is not about the cards that give the hand its name.
    return f"{how_it_is_made(right.game.hands[hand].ranking, right.hands[hand])} {reason}".strip()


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
