"""Deals one hand that can bust, outside any round, for a question on its total."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from rules.equipment.cards import Card
from rules.keys.topics import TotalTopic
from rules.model.game import Game
from rules.rankings.points import PointsRanking
from trainer.dealing.stacking.counting import Counting, counting_of
from trainer.dealing.stacking.shoe import StackedShoe
from trainer.dealing.turns.hand_tests import has_bust, is_hardened, is_soft, soft_cards_in

_TRIES = 120
_MANY_CARDS = 5
# The share of cards that are drawn from the few kinds which a topic needs.
_SHARE_STACKED = 0.45

_HandTest: TypeAlias = Callable[[PointsRanking, tuple[Card, ...]], bool]


def _is_plainly_hard(ranking: PointsRanking, cards: tuple[Card, ...]) -> bool:
    return not soft_cards_in(ranking, cards) and not has_bust(ranking.value(cards))


def _is_soft(ranking: PointsRanking, cards: tuple[Card, ...]) -> bool:
    return is_soft(ranking.value(cards))


def _has_turned_hard(ranking: PointsRanking, cards: tuple[Card, ...]) -> bool:
    was_soft = any(_is_soft(ranking, cards[:number]) for number in range(2, len(cards)))
    return was_soft and is_hardened(ranking, cards, ranking.value(cards))


def _is_soft_with_several(ranking: PointsRanking, cards: tuple[Card, ...]) -> bool:
    return soft_cards_in(ranking, cards) > 1 and _is_soft(ranking, cards)


def _is_hard_with_several(ranking: PointsRanking, cards: tuple[Card, ...]) -> bool:
    return soft_cards_in(ranking, cards) > 1 and is_hardened(ranking, cards, ranking.value(cards))


_TESTS: dict[TotalTopic, _HandTest] = {
    TotalTopic.HARD: _is_plainly_hard,
    TotalTopic.SOFT: _is_soft,
    TotalTopic.HARDENED: _has_turned_hard,
    TotalTopic.SEVERAL_SOFT: _is_soft_with_several,
    TotalTopic.SEVERAL_HARD: _is_hard_with_several,
    TotalTopic.LONG: lambda _, cards: len(cards) >= _MANY_CARDS,
    TotalTopic.BUST: lambda ranking, cards: has_bust(ranking.value(cards)),
}
_WITH_NO_SOFT_CARD = (TotalTopic.HARD, TotalTopic.LONG, TotalTopic.BUST)
# A player may stop on any total, so these hands need not be played to their end.
_SHARE_STOPPED_EARLY = 0.25


def total_topics_of(game: Game, hand: str) -> list[TotalTopic]:
    if any(len(kind.values) > 1 for kind in counting_of(game, hand).kinds):
        return list(TotalTopic)
    return list(_WITH_NO_SOFT_CARD)


def lone_hand(game: Game, hand: str, topic: TotalTopic, rng: Random) -> tuple[Card, ...] | None:
    """A hand that has drawn as a person might, and fits a topic. None if none comes."""
    counting = counting_of(game, hand)
    for _ in range(_TRIES):
        cards = _drawn(game, counting, topic, rng)
        has_drawn = len(cards) > counting.hand.size
        if has_drawn and _TESTS[topic](counting.ranking, cards):
            return cards
    return None


def _drawn(game: Game, counting: Counting, topic: TotalTopic, rng: Random) -> tuple[Card, ...]:
    favoured = []
    if topic is TotalTopic.LONG:
        small = counting.limit // _MANY_CARDS
        favoured = [kind for kind in counting.kinds if kind.values[0] <= small]
    elif topic not in _WITH_NO_SOFT_CARD:
        favoured = [kind for kind in counting.kinds if len(kind.values) > 1]
    shoe = StackedShoe(game, rng)
    cards: tuple[Card, ...] = ()
    while True:
        cards += (shoe.draw(favoured if rng.random() < _SHARE_STACKED else ()),)
        if len(cards) < counting.hand.size:
            continue
        value = counting.ranking.value(cards)
        if not counting.is_worth_a_card(value):
            return cards
        has_drawn_twice = len(cards) > counting.hand.size + 1
        if has_drawn_twice and rng.random() < _SHARE_STOPPED_EARLY:
            return cards
