"""The referee's rolls a second beside crapssim's, with the same dice and the same bets.

Before each roll, both players make again whichever of their bets is not up and can be made.
The referee starts each time with nothing remembered.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import median
from typing import Any, NamedTuple

import crapssim
from crapssim import bet as theirs
from crapssim.strategy.tools import NullStrategy

import pitbook
from benchmarks.measure import Row
from rules.referee.runs.rolling import effect_on, marks_after, roll
from rules.referee.runs.staking import set_stake
from rules.referee.runs.table import empty_table

ROLLS = 50_000
TIMES = 3
CRAPS = "craps"

Dice = tuple[int, int]


class Wanted(NamedTuple):
    """A bet that the player keeps up, under our name and as crapssim makes it at a point."""

    name: str
    dollars: int
    make: Callable[[int | None], Any]
    # Whether it is made with a point or without one. With None it is made at any time.
    with_a_point: bool | None = None


PASS = Wanted("pass", 10, lambda _: theirs.PassLine(10), with_a_point=False)
BUSY = [
    PASS,
    Wanted("pass-odds", 30, lambda point: theirs.Odds(theirs.PassLine, point, 30), True),
    Wanted("come", 10, lambda _: theirs.Come(10), with_a_point=True),
    Wanted("place 5", 10, lambda _: theirs.Place(5, 10)),
    Wanted("place 6", 12, lambda _: theirs.Place(6, 12)),
    Wanted("place 8", 12, lambda _: theirs.Place(8, 12)),
    Wanted("place 9", 10, lambda _: theirs.Place(9, 10)),
    Wanted("hard 6", 5, lambda _: theirs.HardWay(6, 5)),
    Wanted("hard 8", 5, lambda _: theirs.HardWay(8, 5)),
    Wanted("field", 5, lambda _: theirs.Field(5)),
]


def rows(_: Path) -> Iterator[Row]:
    rng = Random(1)
    dice = [(rng.randint(1, 6), rng.randint(1, 6)) for _ in range(ROLLS)]
    yield _beside_crapssim("craps, one bet", [PASS], dice, least=None)
    yield _beside_crapssim("craps, a busy layout", BUSY, dice, least=1)


def _beside_crapssim(what: str, bets: list[Wanted], dice: list[Dice], least: int | None) -> Row:
    our_times, their_times = [], []
    for _ in range(TIMES):
        seconds, our_net = _ours(bets, dice)
        our_times.append(seconds)
        seconds, their_net = _theirs(bets, dice)
        their_times.append(seconds)
        if our_net != their_net:
            raise SystemExit(f"{what}: the referee nets {our_net} cents, crapssim {their_net}.")
    ours, rival = ROLLS / median(our_times), ROLLS / median(their_times)
    against = f"{ours / rival:.2f} x crapssim ({rival:,.0f} a second)"
    target = f"{least} x" if least else "none"
    return Row(what, f"{ours:,.0f} rolls a second", against, target, ours >= rival * (least or 0))


def _ours(bets: Sequence[Wanted], dice: Sequence[Dice]) -> tuple[float, int]:
    """The seconds taken, and the net in cents."""
    game = pitbook.load(CRAPS)
    assert game.device
    faces = {pair: game.device.read(f"{pair[0]} {pair[1]}") for pair in set(dice)}
    effect_on.cache_clear()
    marks_after.cache_clear()
    table, net = empty_table(game), 0
    start = time.perf_counter()
    for pair in dice:
        has_point = table.marks[0] is not None
        for bet in bets:
            if bet.name not in table.standing and bet.with_a_point in (None, has_point):
                table = set_stake(table, bet.name, bet.dollars * 100).table
        rolled = roll(table, faces[pair])
        table = rolled.after
        net += rolled.net_cents
    return time.perf_counter() - start, net


def _theirs(bets: Sequence[Wanted], dice: Sequence[Dice]) -> tuple[float, int]:
    """As `_ours`. The bets that are up are kept by name, so that no time goes on finding them."""
    table = crapssim.Table()
    table.settings["field_payouts"][12] = 3
    bankroll = 10**8
    player = table.add_player(bankroll, NullStrategy())
    update = crapssim.table.TableUpdate()
    made: dict[str, Any] = {}
    start = time.perf_counter()
    for pair in dice:
        point = table.point.number
        up = {id(bet) for bet in player.bets}
        for bet in bets:
            # A come bet has moved or been settled by the next roll.
            is_gone = id(made.get(bet.name)) not in up or bet.name == "come"
            if is_gone and bet.with_a_point in (None, point is not None):
                player.add_bet(bet.make(point))
                made[bet.name] = player.bets[-1]
        update.run(table, pair)
    return time.perf_counter() - start, round((player.total_player_cash - bankroll) * 100)
