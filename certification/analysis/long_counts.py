"""Counts that are too long for a table, or for a program that reads JSON numbers as floats."""

from rules.model.game import Game

_MOST_THAT_A_FLOAT_HOLDS = 2**53


def is_long(game: Game, count: int) -> bool:
    """Whether JSON gives a count as a string, and tables leave it out.

    FROZEN: certificates turn on this. A game that has no turn, no draw that repeats and no bet that
    lasts keeps its counts as numbers, however large they are.
    """
    takes_card_after_card = game.turn is not None or game.repeating_draw is not None
    return (takes_card_after_card or game.has_runs) and count > _MOST_THAT_A_FLOAT_HOLDS
