"""Dates, times and table scenes in words, the same on paper and in the terminal."""

from rules.basics.money import dollars
from rules.basics.words import listing, sentence
from rules.equipment.cards import card_face
from rules.model.game import Game
from trainer.questions.base import Scene
from trainer.schedule import moment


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
    parts = [f"{game.bet(bet).label} {dollars(stake)}" for bet, stake in scene.stakes.items()]
    if choices := choices_in_words(scene):
        parts.append(choices)
    return ", ".join(parts)


def choices_in_words(scene: Scene) -> str:
    """The player's choices, or nothing where each placed a bet and so can be seen."""
    if all(choice.raises for choice in scene.choices):
        return ""
    names = [choice.name for choice in scene.choices]
    return f"chose {listing(names, 'and then')}"


def scene_in_words(game: Game, scene: Scene) -> list[str]:
    """A line for the cards, a line for the bets, and at a full table a line for each seat."""
    lines = []
    if cards := _cards_in_words(scene):
        lines.append(cards)
    if stakes := stakes_in_words(game, scene):
        lines.append(stakes)
    for number, seat in scene.seats.items():
        lines.append(f"Seat {number}: {'; '.join(scene_in_words(game, seat))}")
    return lines


def _cards_in_words(scene: Scene) -> str:
    places = []
    for place, cards in scene.cards.items():
        faces = " ".join(map(card_face, cards))
        places.append(f"{sentence(place)} {faces}")
    return ", ".join(places)
