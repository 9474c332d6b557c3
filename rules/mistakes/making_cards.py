"""The cards that make a hand what it is: the meld, the pair, or the five of seven."""

from typing import assert_never

from rules.basics.words import counted, sentence
from rules.equipment.cards import ACE, Card
from rules.mistakes.sentences import Sentences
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
from rules.wording.hand_titles import count_in_words, note_on_wild_cards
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
                melded += sorted(meld.cards, key=lambda card: _height(card.rank, ranking.ace))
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
        return f"The {value.name} is {written_cards(making)}{note_on_wild_cards(ranking, value)}."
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
    if is_lesser_class or (isinstance(test, Special) and test.looks_beyond_the_best):
        return reason  # The line is not about the cards that give the hand its name.
    return Sentences(how_it_is_made(right.game.hands[hand].ranking, right.hands[hand]), reason)


def _of_pattern(ranking: PatternRanking, value: HandValue) -> tuple[Card, ...]:
    parts = ranking.parts(value.strength)
    ace = ranking.ace
    if parts.shape.run and parts.other_ranks[0] != ACE:
        ace = Ace.LOW
    heights = [(_height(rank, ace), card) for rank, card in _ranks_as_read(value)]
    heights.sort(key=lambda entry: entry[0], reverse=True)
    highest_first = tuple(card for _, card in heights)
    if parts.shape.run or parts.shape.suited:
        return highest_first
    if not parts.set_ranks:
        return highest_first[:1]
    in_sets: list[Card] = []
    for rank in parts.set_ranks:
        in_sets += [card for height, card in heights if height == rank]
    return tuple(in_sets)


def _ranks_as_read(value: HandValue) -> list[tuple[int, Card]]:
    """Each of a hand's best cards, after its rank. That of a wild card is what it stands for."""
    if value.wild is None:
        return [(card.rank, card) for card in value.best_picks[0]]
    pick = value.wild.picks[0]
    naturals = [(card.rank, card) for card in pick.naturals]
    return naturals + list(zip(pick.stand_ins, pick.wild_cards, strict=True))


def _height(rank: int, ace: Ace) -> int:
    if rank == ACE and ace is Ace.LOW:
        return LOW_ACE
    return rank
