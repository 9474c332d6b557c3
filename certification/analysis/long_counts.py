"""Counts that are too long for a table, or for a program that reads JSON numbers as floats."""

from rules.model.game import Game

_MOST_THAT_A_FLOAT_HOLDS = 2**53


def is_long(game: Game, count: int) -> bool:
    """Whether JSON gives a count as a string, and tables leave it out.

    FROZEN: certificates turn on this. A game that has no turn, no draw that repeats, no bet that
    lasts and no hands that are set keeps its counts as numbers, however large they are.
    """
    takes_card_after_card = game.turn is not None or game.repeating_draw is not None
    may_be_long = takes_card_after_card or game.has_runs or game.setting is not None
    return may_be_long and count > _MOST_THAT_A_FLOAT_HOLDS
