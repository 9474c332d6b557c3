"""What may be on a table after a row that could not be followed, and when that is known again.

All that could be so is carried on from roll to roll. A table's marks are known once every
possibility has come to the same, and a seat's bets once none that it might have had is still up.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import TypeAlias

from rules.model.game import Game
from rules.referee.runs.rolling import effect_on, marks_after
from rules.referee.runs.table import Faces, Marks, Standing, empty_table, name_in_front, number_of

# Bets that may be up. No stake changes when a bet comes down, so all have the same one.
MayBeUp: TypeAlias = frozenset[Standing]

NOTHING: MayBeUp = frozenset()
_ANY_STAKE = 600_00


@lru_cache(maxsize=4)
def possible_rolls(game: Game) -> tuple[Faces, ...]:
    assert game.device
    faces = sorted(game.device.copies)
    return tuple(combinations_with_replacement(faces, game.places[game.device.name]))


@lru_cache(maxsize=4)
def possible_marks(game: Game) -> frozenset[Marks]:
    """Every way in which some run can leave the marks."""
    found = frozenset([empty_table(game).marks])
    while more := marks_after_any(game, found, possible_rolls(game)) - found:
        found |= more
    return found


def marks_after_any(game: Game, marks: Iterable[Marks], rolls: Sequence[Faces]) -> frozenset[Marks]:
    return frozenset(marks_after(game, before, faces) for before in marks for faces in rolls)


def perhaps(standing: Iterable[Standing]) -> MayBeUp:
    """Some bets that were known to be up, and now only may be."""
    return frozenset(bet._replace(stake=_ANY_STAKE, commission=0) for bet in standing)


def perhaps_made(game: Game, name: str) -> MayBeUp:
    """A bet that may have been made or changed. A name with no number stands for all its spots."""
    bet = game.bet(name)
    if bet.lasting is None:
        return NOTHING
    if bet.spot:
        return frozenset([Standing(bet.name, _ANY_STAKE, bet.spot.total)])
    if bet.lasting.moves or not bet.spots:
        return frozenset([Standing(bet.name, _ANY_STAKE)])
    return frozenset(Standing(bet.name_on(spot), _ANY_STAKE, spot.total) for spot in bet.spots)


@lru_cache(maxsize=4)
def any_bet(game: Game) -> MayBeUp:
    """All that a row which cannot be read may have made."""
    return NOTHING.union(*(perhaps_made(game, name) for name in game.bets))


def perhaps_called(game: Game, bets: MayBeUp, on: bool, name: str | None = None) -> MayBeUp:
    """The same bets, of which those with this name, or with None all, may have been called."""
    called = set()
    for standing in bets:
        bet = game.bet(standing.name)
        if bet.lasting and bet.lasting.can_be_called and name in (None, bet.name, bet.kind):
            called.add(standing._replace(called_on=on))
    return bets | called


@lru_cache(maxsize=1 << 10)
def still_up(
    game: Game, bets: MayBeUp, marks: frozenset[Marks], rolls: tuple[Faces, ...]
) -> MayBeUp:
    """The bets that may be up after any one of some rolls, from any of some marks."""
    left = set()
    for bet in bets:
        for before in marks:
            if _lacks_its_mark(game, before, bet):
                continue
            for faces in rolls:
                if after := effect_on(game, before, faces, bet).after:
                    left.add(after)
    names = {None, *(bet.name for bet in left)}
    return perhaps(bet for bet in left if name_in_front(game, bet.name) in names)


def _lacks_its_mark(game: Game, marks: Marks, standing: Standing) -> bool:
    """Whether a bet takes its number from a mark that is not set, and so cannot be up."""
    lasting = game.bet(standing.name).lasting
    return bool(lasting and lasting.number_from) and number_of(game, marks, standing) is None
