"""Draws the hands of one seat's round large, as many to a row as fit."""

from collections.abc import Iterator, Sequence

from pitbook.cli.views.felt.cards import LARGE_CARD_WIDTH, large_cards, small_cards
from pitbook.cli.views.felt.chips import counted_stacks
from pitbook.cli.views.felt.fitting import (
    GAP,
    INDENT,
    in_rows,
    padded,
    side_by_side,
    widest,
    width_of,
)
from pitbook.cli.views.felt.seats import money_on_box
from pitbook.cli.views.look import Look
from pitbook.cli.views.output import WIDTH
from rules.basics.words import sentence
from rules.equipment.cards import Card, Cards
from rules.model.game import Game
from rules.referee.boxes import Box
from trainer.dealing.turns.hand_tests import was_given_up
from trainer.questions.scene import Scene
from trainer.wording import box_label, cards_apart_from_hands

_ROOM = WIDTH - len(INDENT)
_GAP_BETWEEN_HANDS = " " * 5
# So that the parts of two hands line up, whatever the hands are called.
_NARROWEST_PART = 2 * LARGE_CARD_WIDTH


def large_hands(game: Game, scene: Scene, look: Look) -> list[str]:
    """The cards at each place, and under them the hands of a turn, each with its own money."""
    places = []
    for place, cards in cards_apart_from_hands(scene).items():
        if place in scene.parts:
            places.append(_in_parts(sentence(place), scene.parts[place], look))
        else:
            places.append(_hand(sentence(place), cards, look, scene.face_down.get(place, 0)))
    boxes = []
    for number, box in enumerate(scene.boxes):
        label = box_label(scene, number)
        if number == scene.in_play and len(scene.boxes) > 1:
            label += ", in play"
        boxes.append(_hand(label, box.cards, look) + _money_on(game, scene, box, look))
    return [*_across_the_screen(places), *_across_the_screen(boxes)]


def _hand(label: str, cards: Sequence[Card], look: Look, face_down: int = 0) -> list[str]:
    """A hand's cards under its name. One with too many to draw in full has small ones."""
    if LARGE_CARD_WIDTH * (len(cards) + face_down) > _ROOM:
        return [label, *in_rows(small_cards(cards, look, face_down), _ROOM)]
    return [label, *(line + " " for line in large_cards(cards, look, face_down))]


def _in_parts(label: str, parts: Cards, look: Look) -> list[str]:
    """A hand that is set, with each part under its name and a gap between them."""
    blocks = []
    for part, cards in parts.items():
        lines = _hand(f"{label}, {part}", cards, look)
        blocks.append([padded(line, max(widest(lines), _NARROWEST_PART)) for line in lines])
    return side_by_side(blocks, _GAP_BETWEEN_HANDS)


def _money_on(game: Game, scene: Scene, box: Box, look: Look) -> list[str]:
    """A hand's money. A lone stake that has not grown has its chips beside its amount."""
    pieces = money_on_box(game, scene, box, look)
    if len(scene.boxes) > 1:
        return in_rows(pieces, _ROOM)
    assert game.turn
    pieces[0] = game.bets[game.turn.bet].label + GAP + pieces[0]
    lines = in_rows(pieces, _ROOM)
    is_as_placed = box.stake == box.first_stake and not was_given_up(box)
    if is_as_placed and not scene.chips_only:
        room = _ROOM - width_of(lines[-1] + GAP)
        lines[-1] += GAP + counted_stacks(game, box.stake.paid, look, room)
    return lines


def _across_the_screen(hands: Sequence[list[str]]) -> Iterator[str]:
    for row in _rows_that_fit(hands):
        height = max(map(len, row))
        blocks = []
        for hand in row:
            width = widest(hand)
            blanks = [""] * (height - len(hand))
            blocks.append([padded(line, width) for line in hand + blanks])
        for line in side_by_side(blocks, _GAP_BETWEEN_HANDS):
            yield INDENT + line


def _rows_that_fit(hands: Sequence[list[str]]) -> list[list[list[str]]]:
    """Puts as many hands in each row as the screen has room for."""
    rows: list[list[list[str]]] = []
    used = 0
    for hand in hands:
        if not rows or used + widest(hand) > _ROOM:
            rows.append([])
            used = 0
        rows[-1].append(hand)
        used += widest(hand) + len(_GAP_BETWEEN_HANDS)
    return rows
