"""Finds the positions that a bet can be in, by letting the referee play it.

So a question never shows a table that play could not have reached.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from rules.basics.errors import InputError
from rules.model.bets import Bet
from rules.model.conditions import ALWAYS
from rules.model.game import Game
from rules.referee.runs.rolling import Rolled, marks_after, roll
from rules.referee.runs.staking import set_stake
from rules.referee.runs.table import Faces, Marks, Table, empty_table
from trainer.dealing.stakes import DOLLAR

# Real stakes are chosen for each question. These only keep a bet within what may go behind another.
_STAKE = 100 * DOLLAR
_STAKE_BEHIND = DOLLAR


class Position(NamedTuple):
    """One bet on a table that holds nothing else, but for any bet that it rests on."""

    table: Table
    name: str
    # What each roll would do there.
    rolls: tuple[Rolled, ...]


@lru_cache(maxsize=8)
def every_roll(game: Game) -> list[Faces]:
    """Each different roll once, whatever the order of its dice."""
    assert game.device
    faces = sorted(game.device.copies)
    return list(combinations_with_replacement(faces, game.places[game.device.name]))


@lru_cache(maxsize=8)
def every_marking(game: Game) -> list[Marks]:
    """Each way in which the marks can stand, beginning with none set."""
    found = [empty_table(game).marks]
    for marks in found:
        for faces in every_roll(game):
            after = marks_after(game, marks, faces)
            if after not in found:
                found.append(after)
    return found


@lru_cache(maxsize=256)
def positions_of(game: Game, kind: str) -> list[Position]:
    """Where a bet can be. Of the collections of one size, only a few are followed."""
    waiting = list(_newly_made(game, game.bets[kind]))
    positions: dict[object, Position] = {}
    for table, name in waiting:
        likeness = _likeness(table, name)
        if likeness in positions:
            continue
        rolls = tuple(roll(table, faces) for faces in every_roll(game))
        positions[likeness] = Position(table, name, rolls)
        for rolled in rolls:
            after = rolled.effects[name].after
            if after and (after != table.standing[name] or rolled.after.marks != table.marks):
                waiting.append((rolled.after._replace(last=None), after.name))
    return list(positions.values())


def _likeness(table: Table, name: str) -> object:
    """What two positions have in common if they teach the same."""
    standing = table.standing[name]
    has_the_marks = tuple(total in standing.collected for total in table.marks)
    return table.marks, name, len(standing.collected), has_the_marks, standing.in_prison


def _newly_made(game: Game, bet: Bet) -> Iterator[tuple[Table, str]]:
    names = [bet.name]
    if bet.spots and not (bet.lasting and bet.lasting.moves):
        names = [bet.name_on(spot) for spot in bet.spots]
    stake = _STAKE_BEHIND if bet.lasting and bet.lasting.behind else _STAKE
    for table in _tables_to_bet_on(game, bet):
        for name in names:
            with suppress(InputError):  # The referee refuses a bet that cannot be made there.
                yield set_stake(table, name, stake).table, name


def _tables_to_bet_on(game: Game, bet: Bet) -> list[Table]:
    rests_on = bet.needs
    if bet.lasting and bet.lasting.behind:
        rests_on = bet.lasting.behind.bet
    if rests_on:
        return [position.table for position in positions_of(game, rests_on)]
    if bet.lasting and bet.lasting.made_after is not ALWAYS:
        return [empty_table(game)]
    return [Table(game, marks, {}) for marks in every_marking(game)]
