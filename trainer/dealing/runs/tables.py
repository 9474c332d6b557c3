"""Fills one side of a table with bets, for a roll that is about to come."""

from contextlib import suppress
from random import Random

from rules.basics.errors import InputError
from rules.model.game import Game
from rules.referee.runs.rolling import Fate, Rolled, roll
from rules.referee.runs.staking import set_stake
from rules.referee.runs.table import Faces, Marks, Table
from trainer.dealing.runs.positions import Position, positions_of
from trainer.dealing.runs.stakes import with_stakes

_BETS_BY_LEVEL = {1: 3, 2: 5, 3: 6}
# How often a bet is put where the roll will do something to it, if there is such a place.
_SHARE_AFFECTED = 0.7
# A bet that stays up until it is decided is this many times as common as one of the others.
_WEIGHT_OF_A_STAPLE = 4
_TRIES = 10
_SHARE_BET_AGAIN = 0.6


def busy_roll(table: Table, faces: Faces, level: int, rng: Random) -> Rolled:
    """A roll at a table with more bets put on it, which does something to two or more if it can."""
    for _ in range(_TRIES):
        rolled = _any_roll(table, faces, level, rng)
        fates = [effect.fate for effect in rolled.effects.values()]
        if sum(fate not in (Fate.STAYS, Fate.OFF) for fate in fates) > 1:
            break
    return rolled


def _any_roll(table: Table, faces: Faces, level: int, rng: Random) -> Rolled:
    """A bet that is behind another comes with it."""
    game, marks = table.game, table.marks
    kinds = []
    for bet in game.bets.values():
        is_a_staple = bet.lasting and not bet.shares and not bet.lasting.collects
        kinds += [bet.name] * (_WEIGHT_OF_A_STAPLE if is_a_staple else 1)
    rng.shuffle(kinds)
    standing = dict(table.standing)
    for kind in kinds:
        position = _position(game, kind, marks, faces, rng)
        if position and len({**position.table.standing, **standing}) <= _BETS_BY_LEVEL[level]:
            standing |= {**position.table.standing, **table.standing}
        if len(standing) == _BETS_BY_LEVEL[level]:
            break
    table = _with_a_bet_beside_a_prisoner(Table(game, marks, standing), level, rng)
    return roll(with_stakes(table, level, rng), faces)


def _with_a_bet_beside_a_prisoner(table: Table, level: int, rng: Random) -> Table:
    """Often a player whose bet is in prison makes the same bet again."""
    prisoners = [up for up in table.standing.values() if up.in_prison]
    if level == 1 or not prisoners or rng.random() >= _SHARE_BET_AGAIN:
        return table
    prisoner = rng.choice(prisoners)
    with suppress(InputError):  # The referee may refuse it.
        table = set_stake(table, prisoner.name, prisoner.stake).table
    return table


def _position(game: Game, kind: str, marks: Marks, faces: Faces, rng: Random) -> Position | None:
    possible = [position for position in positions_of(game, kind) if position.table.marks == marks]
    affected = []
    for position in possible:
        if roll(position.table, faces).effects[position.name].fate is not Fate.STAYS:
            affected.append(position)
    if affected and rng.random() < _SHARE_AFFECTED:
        return rng.choice(affected)
    return rng.choice(possible) if possible else None
