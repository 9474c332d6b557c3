"""Dates, times and table scenes in words, the same on paper and in the terminal."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.basics.currency import Currency
from rules.basics.money import Cents
from rules.basics.words import listing, sentence
from rules.equipment.cards import Card, card_face
from rules.model.game import Game
from rules.model.moves import moves_in
from rules.model.steps import PLAYER
from rules.referee.boxes import Box
from trainer.questions.scene import Scene
from trainer.schedule import moment


class BoxPart(NamedTuple):
    """One stake on a hand with the words on each side of it, or a move that staked nothing."""

    before: str
    cents: Cents | None
    after: str = ""


def day(millis: int) -> str:
    """The local date at a time that is given in milliseconds since 1970."""
    return f"{moment(millis).astimezone():%Y-%m-%d}"


def day_and_time(millis: int) -> str:
    return f"{moment(millis).astimezone():%Y-%m-%d %H:%M %Z}"


def minutes(seconds: int) -> str:
    """A length of time in minutes and seconds.

    >>> minutes(125)
    '2:05'
    """
    return f"{seconds // 60}:{seconds % 60:02}"


def stakes_in_words(game: Game, scene: Scene) -> str:
    """A seat's bets and choices, such as "Ante $10, Pair Plus $5, chose fold"."""
    stakes = stakes_apart_from_hands(game, scene)
    parts = [
        f"{game.bet(bet).label} {game.currency.amount(stake)}" for bet, stake in stakes.items()
    ]
    if choices := choices_in_words(scene):
        parts.append(choices)
    return ", ".join(parts)


def meter_in_words(game: Game, scene: Scene) -> str:
    """What the meter shows. Empty where the scene has none."""
    if scene.meter is None:
        return ""
    return f"Meter {game.currency.amount(scene.meter)}"


def stakes_apart_from_hands(game: Game, scene: Scene) -> dict[str, Cents]:
    """The stakes, less that of a turn where each hand is shown with its own."""
    stakes = dict(scene.stakes)
    if game.turn and scene.boxes:
        del stakes[game.turn.bet]
    return stakes


def box_label(scene: Scene, number: int) -> str:
    """What one of a turn's hands is called, counted from 0."""
    if len(scene.boxes) == 1:
        return sentence(PLAYER)
    return f"Hand {number + 1}"


def box_in_words(box: Box, currency: Currency) -> str:
    """The money on one hand, and whether it was given up: "$25 + $15 double, surrender"."""
    words = ""
    for part in parts_of_box(box):
        amount = "" if part.cents is None else currency.amount(part.cents)
        words += part.before + amount + part.after
    return words


def parts_of_box(box: Box) -> list[BoxPart]:
    first = box.first_stake
    parts = [BoxPart("free ", first.free) if first.free else BoxPart("", first.paid)]
    staked = first.total
    for move in moves_in(box.moves):
        if move.adds:
            added = move.amount or move.adds * staked
            staked += added
            parts.append(BoxPart(" + ", added, f" {move.name}"))
        elif move.gives_up:
            parts.append(BoxPart(", ", None, move.word))
    return parts


def choices_in_words(scene: Scene) -> str:
    """The player's choices, or nothing where each can be seen in the bets or in the hands."""
    if scene.boxes or scene.parts or all(choice.raises for choice in scene.choices):
        return ""
    names = [choice.name for choice in scene.choices]
    return f"chose {listing(names, 'and then')}"


def scene_in_words(game: Game, scene: Scene) -> list[str]:
    """A line for the cards, a line for the bets, and at a full table a line for each seat."""
    lines = []
    if cards := _cards_in_words(scene):
        lines.append(cards)
    for number, box in enumerate(scene.boxes):
        lines.append(
            f"{box_label(scene, number)} {_faces(box.cards)} ({box_in_words(box, game.currency)})"
        )
    if stakes := stakes_in_words(game, scene):
        lines.append(stakes)
    if meter := meter_in_words(game, scene):
        lines.append(meter)
    if scene.layout and scene.layout.in_words:
        lines.append(scene.layout.in_words)
    for number, seat in scene.seats.items():
        lines.append(f"Seat {number}: {'; '.join(scene_in_words(game, seat))}")
    return lines


def _cards_in_words(scene: Scene) -> str:
    places = []
    for place, cards in cards_apart_from_hands(scene).items():
        if place in scene.parts:
            parts = [f"{part} {_faces(held)}" for part, held in scene.parts[place].items()]
            places.append(f"{sentence(place)} {' / '.join(parts)}")
        elif cards:
            places.append(f"{sentence(place)} {_faces(cards)}")
    return ", ".join(places)


def cards_apart_from_hands(scene: Scene) -> dict[str, tuple[Card, ...]]:
    """The cards at each place, less the player's where those are shown hand by hand."""
    cards = dict(scene.cards)
    if scene.boxes:
        del cards[PLAYER]
    return cards


def _faces(cards: Iterable[Card]) -> str:
    return " ".join(map(card_face, cards))
