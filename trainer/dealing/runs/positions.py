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
from rules.referee.runs.rolling import marks_after, roll
from rules.referee.runs.staking import set_stake
from rules.referee.runs.table import Faces, Marks, Table, empty_table
from trainer.dealing.runs.sight import rests_on, sight_of
from trainer.dealing.stakes import DOLLAR

# Real stakes are chosen for each question. These only keep a bet within what may go behind another.
_STAKE = 100 * DOLLAR
_STAKE_BEHIND = DOLLAR


class Position(NamedTuple):
    """One bet on a table that holds nothing else, but for any bet that it rests on."""

    table: Table
    name: str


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
def telling_rolls(game: Game, kind: str) -> list[Faces]:
    """One of each of the rolls that a bet can tell apart."""
    if sight_of(game, kind).faces:
        return every_roll(game)
    by_total: dict[int, Faces] = {}
    for faces in every_roll(game):
        by_total.setdefault(sum(face.rank for face in faces), faces)
    return list(by_total.values())


@lru_cache(maxsize=256)
def positions_of(game: Game, kind: str, *, briefly: bool = False) -> list[Position]:
    """Where a bet can be. Of the collections of one size, only a few are followed.

    `briefly` leaves out the positions that differ only in what the bet cannot see of the marks.
    """
    bet = game.bets[kind]
    waiting = list(_newly_made(game, bet, briefly))
    positions: dict[object, Position] = {}
    for table, name in waiting:
        likeness = _likeness(table, name, briefly)
        if likeness in positions:
            continue
        positions[likeness] = Position(table, name)
        if bet.lasting:
            waiting += _after_a_roll(table, name)
    return list(positions.values())


def _after_a_roll(table: Table, name: str) -> Iterator[Position]:
    for faces in telling_rolls(table.game, table.game.bet(name).kind):
        rolled = roll(table, faces)
        after = rolled.effects[name].after
        if after and (after != table.standing[name] or rolled.after.marks != table.marks):
            yield Position(rolled.after._replace(last=None), after.name)


def _likeness(table: Table, name: str, briefly: bool) -> object:
    """What two positions have in common if they teach the same."""
    standing = table.standing[name]
    sight = sight_of(table.game, table.game.bet(name).kind)
    marks = sight.of_marks(table.marks) if briefly else table.marks
    has_the_marks = None
    if sight.marked_totals:
        has_the_marks = tuple(total in standing.collected for total in table.marks)
    return marks, name, len(standing.collected), has_the_marks, standing.in_prison


def _newly_made(game: Game, bet: Bet, briefly: bool) -> Iterator[Position]:
    names = [bet.name]
    if bet.spots and not (bet.lasting and bet.lasting.moves):
        names = [bet.name_on(spot) for spot in bet.spots]
    stake = _STAKE_BEHIND if bet.lasting and bet.lasting.behind else _STAKE
    for table in _tables_to_bet_on(game, bet, briefly):
        for name in names:
            with suppress(InputError):  # The referee refuses a bet that cannot be made there.
                yield Position(set_stake(table, name, stake).table, name)


def _tables_to_bet_on(game: Game, bet: Bet, briefly: bool) -> list[Table]:
    sight = sight_of(game, bet.name)
    if in_front := rests_on(bet):
        is_enough = briefly and sight == sight_of(game, in_front)
        return [position.table for position in positions_of(game, in_front, briefly=is_enough)]
    if bet.lasting and bet.lasting.made_after is not ALWAYS:
        return [empty_table(game)]
    tables: dict[object, Table] = {}
    for marks in every_marking(game):
        tables.setdefault(sight.of_marks(marks) if briefly else marks, Table(game, marks, {}))
    return list(tables.values())
