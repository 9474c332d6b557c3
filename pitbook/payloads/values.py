"""Money, ratios and cards, as every payload spells them."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, TypeAlias

from rules.basics.money import Cents, as_decimal
from rules.equipment.cards import Card

Payload: TypeAlias = dict[str, Any]


def money_json(cents: Cents) -> str:
    """An amount as a decimal string.

    >>> money_json(-3750)
    '-37.50'
    """
    return str(as_decimal(cents))


def ratio_json(ratio: Fraction | None) -> str | None:
    """An exact ratio in lowest terms, or null where it is not known."""
    if ratio is None:
        return None
    return str(ratio)


def cards_json(cards: Mapping[str, Sequence[Card]]) -> dict[str, list[str]]:
    return {place: list(map(str, held)) for place, held in cards.items()}
