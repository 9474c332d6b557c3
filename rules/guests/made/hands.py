"""How hands are made, counted and compared."""

from collections.abc import Iterator

from rules.basics.words import listing, number_in_words, sentence, with_article
from rules.equipment.cards import ACE, rank_plural
from rules.guests.made.names import (
    cards_of,
    is_one_card,
    joined,
    shared_place,
    who,
    whose,
)
from rules.model.game import Game
from rules.model.hands import Hand, Showdown
from rules.model.steps import PLAYER
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import busting_of
from rules.rankings.shapes import Ace, Shape
from rules.wording.hands import meld_title
from rules.wording.specials import special_meaning

_TEN = 10


def hands_of_the_steps(game: Game) -> list[Hand]:
    """The hands of the showdown, or else the guest's own. Hands that are set have no such."""
    if game.showdown:
        return [game.hands[game.showdown.first], game.hands[game.showdown.second]]
    if PLAYER in game.hands and not game.setting:
        return [game.hands[PLAYER]]
    return []


def making_of_hands(game: Game) -> str:
    """Which cards count, for each hand that is not simply the cards that it was dealt."""
    hands = hands_of_the_steps(game)
    if _share_cards_alike(game, hands):
        sides = sentence(listing(who(game, hand.name) for hand in hands))
        return f"{sides} each use {best_of(hands[0], 'your own cards and the shared cards')}."
    sentences = []
    for hand in hands:
        cards = cards_of(game, hand)
        is_as_dealt = hand.only_place == hand.name or is_one_card(hand)
        if _cards_picked(hand) or not is_as_dealt:
            made = best_of(hand, cards) if _cards_picked(hand) else f"made of {cards}"
            sentences.append(f"{sentence(whose(game, hand.name))} hand is {made}.")
    return joined(sentences)


def _share_cards_alike(game: Game, hands: list[Hand]) -> bool:
    shared = shared_place(game)
    if len(hands) < 2 or len(set(map(_cards_picked, hands))) > 1:
        return False
    return all(not hand.parts and set(hand.places) == {hand.name, shared} for hand in hands)


def _cards_picked(hand: Hand) -> int | None:
    """How many of a hand's cards its ranking looks at. None where it looks at them all."""
    if isinstance(hand.ranking, PatternRanking) and hand.ranking.best_of < hand.size:
        return hand.ranking.best_of
    return None


def best_of(hand: Hand, cards: str) -> str:
    """The words for a hand's cards, after "the best five of" where only so many count."""
    if picked := _cards_picked(hand):
        return f"the best {number_in_words(picked)} of {cards}"
    return cards


def counting_of_cards(game: Game) -> str:
    """What each card is worth, where hands go by points."""
    hands = hands_of_the_steps(game)
    if not hands or not isinstance(hands[0].ranking, PointsRanking):
        return ""
    return joined(_counting(hands[0].ranking))


def _counting(ranking: PointsRanking) -> Iterator[str]:
    ranks_by_values: dict[tuple[int, ...], list[int]] = {}
    for rank in sorted(ranking.points, key=lambda rank: (rank != ACE, rank)):
        if ranking.values_of(rank) != (rank,):
            ranks_by_values.setdefault(ranking.values_of(rank), []).append(rank)
    counts = []
    for values, ranks in ranks_by_values.items():
        counts.append(f"{listing(map(rank_plural, ranks))} count {listing(map(str, values), 'or')}")
    if sum(map(len, ranks_by_values.values())) < len(ranking.points):
        counts.append(f"{'other ' if counts else ''}cards count their face value")
    yield f"{sentence('; '.join(counts))}."
    if ranking.modulo == _TEN:
        yield "Only the last digit of a total counts."
    elif ranking.modulo:
        yield f"Each whole {ranking.modulo} is dropped from a total."
    if ranking.melds:
        melds = listing(map(_meld, ranking.melds), "or")
        yield f"Cards count 0 if they make {melds}. Each card is used only once."


def hands_above_any_total(game: Game) -> Iterator[str]:
    """A note on each special hand that beats any total."""
    for hand in hands_of_the_steps(game)[:1]:
        busting = busting_of(hand.ranking)
        for special in busting.above_scores if busting else ():
            meaning = special_meaning(hand.ranking, special)
            yield f"{meaning.title} is {meaning.meaning}. It beats any total."


def _meld(meld: Shape) -> str:
    if meld.run or meld.is_plain_pair:
        return with_article(meld_title(meld))
    return meld_title(meld)


def which_hand_wins(game: Game, showdown: Showdown) -> str:
    """Such as "the higher hand wins"."""
    hand = game.hands[showdown.first]
    ranking = hand.ranking
    if isinstance(ranking, PointsRanking) and ranking.busting:
        return f"the hand closer to {ranking.busting.limit}, without going over, wins"
    if isinstance(ranking, PointsRanking):
        return f"the {'lower' if ranking.low_wins else 'higher'} total wins"
    if isinstance(ranking, PatternRanking) and ranking.best_of == 1:
        return f"the higher card wins, and aces are {'low' if ranking.ace is Ace.LOW else 'high'}"
    return "the higher hand wins"
