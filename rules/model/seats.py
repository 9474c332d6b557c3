"""How many players a game can seat at once."""

from rules.basics.errors import InputError
from rules.basics.words import counted
from rules.model.game import Game

# More than any table has.
_MOST_SEATS = 20


def most_seats(game: Game) -> int:
    """The number of seats that one shoe has the dealt cards for."""
    own = sum(deal.cards for deal in game.deals if not deal.shared)
    if not own:
        return _MOST_SEATS
    shared = sum(deal.cards for deal in game.deals if deal.shared)
    return min((game.shoe.size - shared) // own, _MOST_SEATS)


def check_players(game: Game, players: object) -> int:
    """A number of players, which is refused unless one round can be dealt to them all."""
    most = most_seats(game)
    if type(players) is not int or not 1 <= players <= most:
        raise InputError(
            f"A round of {game.name} can be dealt to {counted(most, 'player')} at most. Give a "
            f"whole number of players from 1 to {most}."
        )
    return players
