"""Which game's single rounds are drilled. Every drill asks, so this imports next to nothing."""

from rules.model.game import Game


def game_of_rounds(game: Game) -> Game | None:
    """The game itself, or the game without its prison. None where more than prison lasts."""
    if not game.has_runs:
        return game
    from rules.model.lasting.one_roll import without_prison

    return without_prison(game)
