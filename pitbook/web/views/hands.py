"""The cards on a table, as the hands that are drawn."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pitbook.web.views.spots import box_spot
from rules.basics.words import sentence
from rules.equipment.cards import JOKER, SUIT_NAMES, UNSEEN, Card, rank_name, rank_symbol
from rules.model.game import Game
from rules.model.steps import PLAYER
from trainer.questions.scene import Scene
from trainer.wording import box_label, cards_apart_from_hands


class LaidHand(NamedTuple):
    """Some cards that lie together: those of a place, a part of a set hand, or a split hand."""

    place: str
    # No two hands that are seen together have the same.
    label: str
    cards: Sequence[Card]
    face_down: int = 0
    in_play: bool = False
    # The id of the spot that holds a split hand's own money.
    spot: str | None = None


def laid_hands(game: Game, scene: Scene) -> list[LaidHand]:
    """The hands of a scene, less those at its seats. A spin or a roll has none."""
    if game.device:
        return []
    hands = [hand for hand in _at_places(scene) if hand.cards or hand.face_down]
    for number, box in enumerate(scene.boxes):
        hand = LaidHand(PLAYER, box_label(scene, number), box.cards)
        if len(scene.boxes) > 1:
            spot, _ = box_spot(game, scene, number)
            hand = hand._replace(in_play=number == scene.in_play, spot=spot)
        hands.append(hand)
    return hands


def _at_places(scene: Scene) -> Iterator[LaidHand]:
    for place, cards in cards_apart_from_hands(scene).items():
        if place in scene.parts:
            for part, held in scene.parts[place].items():
                yield LaidHand(place, f"{sentence(place)}, {part}", held)
        else:
            seen = [card for card in cards if card != UNSEEN]
            face_down = scene.face_down.get(place, 0) + len(cards) - len(seen)
            yield LaidHand(place, sentence(place), seen, face_down)


def hand_json(hand: LaidHand) -> dict[str, Any]:
    return {**hand._asdict(), "cards": [card_json(card) for card in hand.cards]}


def card_json(card: Card) -> dict[str, str]:
    """A card: its code as an answer spells it, what is printed on it, and its name.

    >>> card_json(Card(10, "h"))
    {'code': 'Th', 'rank': '10', 'suit': 'h', 'label': 'ten of hearts'}
    """
    if card == JOKER:
        return {"code": repr(card), "rank": "Joker", "suit": "joker", "label": "joker"}
    label = f"{rank_name(card.rank)} of {SUIT_NAMES[card.suit]}"
    return {"code": repr(card), "rank": rank_symbol(card.rank), "suit": card.suit, "label": label}
