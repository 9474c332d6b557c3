"""Reads what a meter shows, as people enter it. Without a reading, it imports no prize's code."""

from rules.basics.money import Cents
from rules.model.game import Game


def with_meter(game: Game, typed: str | None) -> Game:
    """The game at a reading, if one was given. It is refused where the game could not have it."""
    if typed is None:
        return game
    from rules.model.prizes.meters import game_at_meter

    return game_at_meter(game, typed)


def read_meter(game: Game, typed: str | None) -> Cents | None:
    """The reading itself. With none given it is not known, and is not taken to be the seed."""
    if typed is None:
        return None
    meter = with_meter(game, typed).meter
    assert meter
    return meter.reading
