"""What a guest is told of a game."""

from rules.guests.guest_text import GuestText
from rules.guests.made import made_text
from rules.model.game import Game


def guest_text(game: Game) -> GuestText:
    return made_text(game)
