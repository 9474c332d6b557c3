"""Dates, times and table scenes in words, the same on paper and in the terminal."""

from rules.basics.money import dollars
from rules.basics.words import listing, sentence
from rules.equipment.cards import card_face
from rules.model.game import Game
from trainer.questions.base import Scene
from trainer.schedule import moment


def day(millis: int) -> str:
    return f"{moment(millis).astimezone():%Y-%m-%d}"


def day_and_time(millis: int) -> str:
    return f"{moment(millis).astimezone():%Y-%m-%d %H:%M %Z}"


def minutes(seconds: int) -> str:
    """
    >>> minutes(125)
    '2:05'
    """
    return f"{seconds // 60}:{seconds % 60:02}"


def stakes_in_words(game: Game, scene: Scene) -> str:
    parts = [f"{game.bet(bet).label} {dollars(stake)}" for bet, stake in scene.stakes.items()]
    return ", ".join(filter(None, [*parts, choices_in_words(scene)]))


def choices_in_words(scene: Scene) -> str:
    """Choices that all placed bets show as those bets, and need no words."""
    names = listing((choice.name for choice in scene.choices), "and then")
    return "" if all(choice.raises for choice in scene.choices) else f"chose {names}"


def scene_in_words(game: Game, scene: Scene) -> list[str]:
    held = [
        f"{sentence(place)} {' '.join(map(card_face, cards))}"
        for place, cards in scene.cards.items()
    ]
    seats = [
        f"Seat {seat}: {'; '.join(scene_in_words(game, own))}" for seat, own in scene.seats.items()
    ]
    return list(filter(None, [", ".join(held), stakes_in_words(game, scene), *seats]))
