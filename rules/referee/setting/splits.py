"""The ways to set some cards, and which of them are foul."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from rules.equipment.cards import Card
from rules.model.setting.parts import Setting
from rules.model.setting.split import Split
from rules.rankings.values import HandValue

__all__ = ["Split", "every_low_part", "every_split", "in_order", "split_with_low"]


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """The cards from the highest down, so that a part has one spelling however it was dealt."""
    return tuple(sorted(cards, reverse=True))


def every_low_part(setting: Setting, cards: Iterable[Card]) -> list[tuple[Card, ...]]:
    """Each different choice of cards for the low part."""
    return list(dict.fromkeys(combinations(in_order(cards), setting.low.cards)))


def every_split(setting: Setting, cards: Iterable[Card]) -> tuple[Split, ...]:
    """Every way to set a hand, the foul ones included."""
    return _every_split(setting, in_order(cards))


@lru_cache(maxsize=1 << 6)
def _every_split(setting: Setting, cards: tuple[Card, ...]) -> tuple[Split, ...]:
    return tuple(split_with_low(setting, cards, low) for low in every_low_part(setting, cards))


def split_with_low(setting: Setting, cards: Iterable[Card], low: Iterable[Card]) -> Split:
    """The hand with these of its cards in the low part, and the rest in the high."""
    low_cards = in_order(low)
    rest = list(in_order(cards))
    for card in low_cards:
        rest.remove(card)
    high_cards = tuple(rest)
    high_value = setting.high.ranking.value(high_cards)
    low_value = setting.low.ranking.value(low_cards)
    is_foul = _low_beats_high(setting, low_value, high_value)
    return Split(high_cards, low_cards, high_value, low_value, is_foul)


def _low_beats_high(setting: Setting, low: HandValue, high: HandValue) -> bool:
    level, *ranks = low.strength
    as_a_high_hand = (setting.levels_as_high[level], *ranks)
    return as_a_high_hand > high.strength[: len(as_a_high_hand)]
