"""Reads the choices of a row, and those that its raises stand for."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache

from certification.audit.cells.faults import BLANK
from rules.basics.money import Cents
from rules.basics.words import slug
from rules.model.bets import Role
from rules.model.game import Game

_BETWEEN_CHOICES = re.compile(r" *[,;/] *")


def written_choices(game: Game, cells: Sequence[str], columns: Sequence[int]) -> list[str]:
    choices: list[str] = []
    for column in columns:
        if game.turn is None and game.setting is None:
            choices += _choices_in(cells[column])
        elif cells[column].lower() not in BLANK:
            # The referee parts moves, which may have amounts, and the cards of a low hand.
            choices.append(cells[column])
    return choices


def choices_made(
    game: Game, written: Sequence[str], stakes: Mapping[str, Cents], following: Mapping[str, Cents]
) -> Sequence[str]:
    """A seat's choices, given all its stakes. With none written, its raises say, as in "3x"."""
    if not game.decisions:
        return written
    opening_stake = stakes.get(game.decisions[0].bet)
    if not opening_stake:
        # Logs often say "play" of a seat that had nothing to decide. A fold there is an error.
        return [choice for choice in written if slug(choice) not in _staying_choices(game)]
    if written:
        return written
    choices = []
    for name, bet in game.bets.items():
        if bet.role is Role.RAISE and name in following:
            choices.append(f"{Fraction(following[name], opening_stake)}x")
    return choices


@lru_cache(maxsize=4)
def _staying_choices(game: Game) -> set[str]:
    choices = game.decisions[0].choices
    return {slug(name) for name, choice in choices.items() if not choice.folds}


@lru_cache(maxsize=1 << 10)
def _choices_in(text: str) -> Sequence[str]:
    if text.lower() in BLANK:
        return ()
    return _BETWEEN_CHOICES.split(text)
