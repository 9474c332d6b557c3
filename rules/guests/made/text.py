"""The whole of what a guest is told of a game that has no wording."""

from rules.guests.guest_text import GuestText
from rules.model.game import Game
from rules.wording.round import steps_in_words


def made_text(game: Game) -> GuestText:
    return GuestText(
        welcome=f"Welcome to {game.name}.", steps=tuple(steps_in_words(game)), bets={}, notes=()
    )
