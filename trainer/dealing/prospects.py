"""How good a hand looks to its player at a decision: a rule of thumb, and never best play."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from random import Random
from typing import NamedTuple

from rules.equipment.cards import ACE, Card, Cards
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.pays import PUSH
from rules.model.steps import PLAYER
from rules.rankings.holdings import Feature, Holding
from rules.rankings.matchers import AtLeast, OfClass
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.shapes import Ace, with_ace_low
from rules.rankings.values import HandValue
from rules.referee.hands import Hands

_NINE = 9
_JACK = 11
_QUEEN = 12
# A total is placed among this many hands that are dealt by chance.
_HANDS_SAMPLED = 60


class Prospect(IntEnum):
    """What a player thinks of a hand, from the worst up."""

    HOPELESS = 0
    WEAK = 1
    FAIR = 2
    STRONG = 3


class Judgement(NamedTuple):
    """A hand's prospect, and then what orders the hands that have the same one."""

    prospect: Prospect
    strength: tuple[int, ...] = ()


def judge_hand(game: Game, cards: Cards) -> Judgement:
    """What a player makes of the cards that have been dealt so far."""
    hand = _players_hand(game)
    if hand is None or not hand.pick(cards):
        return Judgement(Prospect.WEAK)
    if isinstance(hand.ranking, PatternRanking):
        return _by_pattern(game, hand, hand.ranking, cards)
    if isinstance(hand.ranking, PointsRanking):
        return _by_points(game, hand, hand.pick(cards))
    return Judgement(Prospect.WEAK)


def _players_hand(game: Game) -> Hand | None:
    if game.showdown:
        return game.hands[game.showdown.first]
    if game.main_bet and (lookups := game.main_bet.lookups()):
        return game.hands[lookups[0].hand]
    return game.hands.get(PLAYER)


# Hands of points.


def _by_points(game: Game, hand: Hand, held: tuple[Card, ...]) -> Judgement:
    """By the share of other hands that it beats, and by whether it would qualify."""
    value = hand.ranking.value(held)
    others = _sample_of_strengths(game, hand.name, len(held))
    beaten = sum(strength < value.strength for strength in others)
    qualifier = game.showdown.qualifier if game.showdown else None
    is_playable = qualifier.fits(value) if qualifier else 3 * beaten >= len(others)
    if is_playable:
        prospect = Prospect.STRONG if 3 * beaten >= 2 * len(others) else Prospect.FAIR
    else:
        prospect = Prospect.WEAK if 6 * beaten >= len(others) else Prospect.HOPELESS
    return Judgement(prospect, value.strength)


@lru_cache(maxsize=16)
def _sample_of_strengths(game: Game, hand: str, size: int) -> list[tuple[int, ...]]:
    # The sample has a seed of its own, so that a hand is always judged alike.
    rng = Random(0)
    ranking = game.hands[hand].ranking
    return [ranking.value(tuple(game.shoe.deal(size, rng))).strength for _ in range(_HANDS_SAMPLED)]


# Hands by pattern.


def _by_pattern(game: Game, hand: Hand, ranking: PatternRanking, cards: Cards) -> Judgement:
    held = hand.pick(cards)
    if len(held) >= ranking.best_of:
        value = Hands(game, cards)[hand.name] if not hand.parts else ranking.value(held)
    else:
        value = HandValue(_strength_so_far(ranking, held), "", None, ())
    own = hand.pick({PLAYER: cards.get(PLAYER, ())}) or held
    if len(own) == hand.size:
        prospect = _of_a_finished_hand(game, value, _top_rank(ranking, own))
    else:
        shared = hand.pick({place: cards[place] for place in cards if place != PLAYER})
        prospect = _beside_a_board(game, hand, value, own, shared)
    return Judgement(prospect, value.strength)


def _of_a_finished_hand(game: Game, value: HandValue, top_rank: int) -> Prospect:
    """A hand that is all the player's own, with no card to come."""
    level, leading_rank, *_ = value.strength
    qualifier = game.showdown.qualifier if game.showdown else None
    if level > 1 or (level == 1 and leading_rank >= _NINE):
        return Prospect.STRONG
    is_one_high_card = len(value.cards) == 1 and top_rank >= _JACK
    if level == 1 or is_one_high_card or (qualifier and qualifier.fits(value)):
        return Prospect.FAIR
    if top_rank >= _JACK or len(value.cards) == 1:
        return Prospect.WEAK
    return Prospect.HOPELESS


def _beside_a_board(
    game: Game, hand: Hand, value: HandValue, own: tuple[Card, ...], shared: tuple[Card, ...]
) -> Prospect:
    """A hand that shares cards, or has some to come. Against a rival only its own cards help."""
    ranking = hand.ranking
    assert isinstance(ranking, PatternRanking)
    level = value.strength[0]
    improves_the_board = level > _strength_so_far(ranking, shared)[0]
    top_rank = _top_rank(ranking, own)
    if game.showdown:
        is_strong = improves_the_board or (top_rank == ACE and not shared)
    else:
        is_strong = _already_pays(game, value)
    if is_strong:
        return Prospect.STRONG
    shape = ranking.classes[level]
    is_complete = shape.suited or shape.size >= ranking.best_of
    if improves_the_board or is_complete or top_rank >= _QUEEN:
        return Prospect.FAIR
    if _is_a_draw(ranking, own + shared, to_come=hand.size - len(own + shared)):
        return Prospect.FAIR
    return Prospect.WEAK if top_rank >= _NINE else Prospect.HOPELESS


def _strength_so_far(ranking: PatternRanking, cards: tuple[Card, ...]) -> tuple[int, ...]:
    """The strength of any number of cards. Too few for a hand can make only sets."""
    if len(cards) >= ranking.best_of:
        return ranking.value(cards).strength
    ranks = _ranks_towards_sets(ranking, cards)
    for level in reversed(range(len(ranking.classes))):
        shape = ranking.classes[level]
        if shape.run or shape.suited:
            continue
        deciding_ranks = shape.order(ranks, suited=False, ace=ranking.ace)
        if deciding_ranks is not None:
            return (level, *deciding_ranks)
    return (0,)


def _ranks_towards_sets(ranking: PatternRanking, cards: tuple[Card, ...]) -> list[int]:
    """The ranks of some cards, with each wild one joining the largest set, if it may."""
    wild = ranking.wild
    if wild is None:
        return [card.rank for card in cards]
    ranks = [card.rank for card in cards if not wild.includes(card)]
    commonest = max(ranks, key=lambda rank: (ranks.count(rank), rank), default=ACE)
    return ranks + [wild.otherwise or commonest] * (len(cards) - len(ranks))


def _already_pays(game: Game, value: HandValue) -> bool:
    """Whether the main bet's paytable pays the hand as it stands."""
    lines = game.main_bet.lines() if game.main_bet else []
    for line in lines:
        is_about_a_class = isinstance(line.matcher, OfClass | AtLeast)
        if (is_about_a_class or value.cards) and line.matcher.fits(value):
            return line.pay > PUSH
    return False


def _is_a_draw(ranking: PatternRanking, cards: tuple[Card, ...], to_come: int) -> bool:
    """Whether one more card would make a flush or a run, and one is to come."""
    if not to_come:
        return False
    needed = ranking.best_of - 1
    most_of_a_suit = max(Counter(card.suit for card in cards).values())
    has_a_run = Holding(Feature.RUN, needed, len(cards), ace=ranking.ace).fits(cards)
    return most_of_a_suit >= needed or has_a_run


def _top_rank(ranking: PatternRanking, cards: Sequence[Card]) -> int:
    ranks = [card.rank for card in cards]
    if ranking.ace is Ace.LOW:
        return max(with_ace_low(ranks))
    return max(ranks)
