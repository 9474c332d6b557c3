"""Draws cards, pockets and dice: large in boxes, or small within a line."""

from collections.abc import Iterable, Sequence

from pitbook.cli.views.felt.fitting import side_by_side
from pitbook.cli.views.look import Look
from rules.equipment.cards import JOKER, SUIT_SYMBOLS, Card, rank_symbol

# In characters, with the space after it.
LARGE_CARD_WIDTH = 7

_RED_SUITS = "dh"
# As wide as the widest card, and read as the joker if it is typed back.
_JOKER_FACE = "Jkr"


def large_cards(cards: Sequence[Card], look: Look, face_down: int = 0) -> list[str]:
    drawings = [_large_card(card, look) for card in cards]
    drawings += [_back_of_a_card(look)] * face_down
    return side_by_side(drawings, " ")


def small_cards(cards: Iterable[Card], look: Look, face_down: int = 0) -> list[str]:
    """Each card in three characters, so that the cards of several hands line up."""
    faces = [_inked(f"{_face(card, look):>3}", card, look) for card in cards]
    back = " " + look.paint(look.either("░░", "##"), "blue")
    return faces + [back] * face_down


def small_parts(parts: Iterable[Sequence[Card]], look: Look) -> list[str]:
    """The small cards of a hand that is set, with a bar between its parts."""
    faces: list[str] = []
    for cards in parts:
        if faces:
            faces.append(look.either(" │", " |"))
        faces += small_cards(cards, look)
    return faces


def marked_cards(cards: Sequence[Card], marked: Sequence[Card], look: Look) -> list[str]:
    """Small cards, with some of them brought to the front and put in brackets."""
    others = list(cards)
    for card in marked:
        others.remove(card)
    faces = [_small_face(card, look) for card in others]
    if not marked:
        return faces
    return [f"[{' '.join(_small_face(card, look) for card in marked)}]", *faces]


def large_faces(faces: Iterable[Card], look: Look) -> list[str]:
    """A pocket or some dice in boxes. A pocket's suit is its colour, and a die has none."""
    drawings = []
    for face in faces:
        name = f" {face} {face.suit}".rstrip() + " "
        drawings.append(_boxed([look.paint(name, face.suit, bold=True)], len(name), look))
    return side_by_side(drawings, " ")


def small_faces(faces: Iterable[Card], look: Look) -> list[str]:
    return [look.paint(f"{face} {face.suit}".rstrip(), face.suit, bold=True) for face in faces]


def _large_card(card: Card, look: Look) -> list[str]:
    if card == JOKER:
        rank = f"{_JOKER_FACE:<4}"
        suit = f"{look.either('★', '*'):>3} "
    else:
        rank = f"{rank_symbol(card.rank):<4}"
        suit = f"{_suit(card, look):>3} "
    return _boxed([_inked(rank, card, look), _inked(suit, card, look)], len(rank), look)


def _back_of_a_card(look: Look) -> list[str]:
    pattern = look.either("░", "#") * 4
    return _boxed([look.paint(pattern, "blue")] * 2, len(pattern), look)


def _small_face(card: Card, look: Look) -> str:
    return _inked(_face(card, look), card, look)


def _face(card: Card, look: Look) -> str:
    if card == JOKER:
        return _JOKER_FACE
    return rank_symbol(card.rank) + _suit(card, look)


def _suit(card: Card, look: Look) -> str:
    return look.either(SUIT_SYMBOLS[card.suit], card.suit)


def _inked(text: str, card: Card, look: Look) -> str:
    """Paints text in the colour of a card's suit."""
    colour = "red" if card.suit in _RED_SUITS else None
    return look.paint(text, colour, bold=True)


def _boxed(lines: Sequence[str], width: int, look: Look) -> list[str]:
    """Draws a box round some lines. `width` is theirs on the screen, without colour codes."""
    edge = look.either("─", "-") * width
    side = look.either("│", "|")
    top = look.either(f"╭{edge}╮", f"+{edge}+")
    bottom = look.either(f"╰{edge}╯", f"+{edge}+")
    inside = [side + line + side for line in lines]
    return [top, *inside, bottom]
