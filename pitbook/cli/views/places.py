"""The cards at each place, as rows of a table in the terminal."""

from collections.abc import Mapping

from rules.basics.words import sentence
from rules.equipment.cards import Card, cards_text


def card_rows(cards: Mapping[str, tuple[Card, ...]]) -> list[list[str]]:
    """A row for each place, with the cards that it holds."""
    return [[sentence(place), cards_text(held)] for place, held in cards.items()]
