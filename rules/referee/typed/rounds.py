"""Reads a whole round as people enter it."""

from collections.abc import Iterable

from rules.model.game import Game
from rules.referee.settlement import Round
from rules.referee.typed.pairs import Pairs, read_cards, read_stakes


def read_round(game: Game, cards: Pairs, stakes: Pairs, choices: Iterable[str]) -> Round:
    return Round(read_cards(game, cards), read_stakes(game, stakes), tuple(choices))
