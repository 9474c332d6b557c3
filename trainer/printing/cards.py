"""Cards on paper."""

from collections.abc import Iterable, Iterator, Sequence

from documents.blocks import Block, ShownHands
from rules.equipment.cards import Card, Cards, card_face

_MOST_CARDS_IN_A_ROW = 10


def rows_of_cards(label: str, shown: Sequence[str], note: str = "") -> Iterator[Block]:
    """One hand, in as many rows as it needs, with its note after the last."""
    while len(shown) > _MOST_CARDS_IN_A_ROW:
        yield ShownHands([(label, shown[:_MOST_CARDS_IN_A_ROW])])
        label, shown = "", shown[_MOST_CARDS_IN_A_ROW:]
    yield ShownHands([(label, shown)], note)


def faces(cards: Iterable[Card]) -> list[str]:
    return [card_face(card) for card in cards]


def hand_in_parts(label: str, parts: Cards, note: str = "") -> Block:
    """A hand that is set, in one row, with each part after its name."""
    (first, first_cards), *others = parts.items()
    named = [(f"{label}, {first}", first_cards), *others]
    return ShownHands([(name, faces(cards)) for name, cards in named], note)
