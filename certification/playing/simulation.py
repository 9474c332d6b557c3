"""Seeded rounds through the referee. Each batch has its own seed, so cores change nothing."""

import signal
from collections import Counter
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from math import lcm
from multiprocessing import get_context
from random import Random
from typing import NamedTuple

from certification.playing.players import Player
from certification.playing.rounds import one_of_each_bet, played_rounds
from certification.resources import Resources
from rules.basics.money import Cents
from rules.model.game import Game
from rules.model.rounding import Rounding
from rules.referee.outcomes import outcome_of, rulings_on
from rules.referee.settlement import Settlement

BATCH = 10_000
# Each holds its own copy of the strategy, which can run to 100 MB.
_MOST_WORKERS = 16

# An opening bet, the name of its outcome, and its net result.
Seen = Counter[tuple[str, str, Cents]]


class Simulation(NamedTuple):
    game: Game
    player: Player
    stakes: Mapping[str, Cents]
    seed: int

    def play(self, batch: int, rounds: int) -> Seen:
        seen: Seen = Counter()
        names = _OutcomeNames()
        rng = Random(f"{self.seed}/{batch}")
        for dealt in played_rounds(self.game, self.player, self.stakes, rounds, rng):
            for bet, net in dealt.nets_by_opening_bet().items():
                seen[bet, names.of(dealt, bet), net] += 1
        return seen


class _OutcomeNames:
    """Names each outcome once, since naming one takes longer than playing a round."""

    def __init__(self) -> None:
        self._known: dict[object, str] = {}

    def of(self, dealt: Settlement, bet: str) -> str:
        # A game's rules and lines are each made once, and are far quicker to tell by identity.
        rulings = [(id(ruling.rule), id(ruling.line)) for ruling in rulings_on(dealt, bet)]
        signature = bet, dealt.choices, *rulings
        if signature not in self._known:
            self._known[signature] = outcome_of(dealt, bet).labelled
        return self._known[signature]


def simulate(table: Simulation, rounds: int, resources: Resources) -> Seen:
    sizes = [min(BATCH, rounds - start) for start in range(0, rounds, BATCH)]
    workers = min(resources.cores, len(sizes), _MOST_WORKERS)
    pool = (
        ProcessPoolExecutor(workers, get_context("spawn"), _sit_down, (table,))
        if workers > 1
        else None
    )
    seen: Seen = Counter()
    try:
        numbers = range(len(sizes))
        with _ctrl_c_held_back():
            batches = pool.map(_play, numbers, sizes) if pool else map(table.play, numbers, sizes)
        with resources.watch("Simulating", rounds) as advance:
            for size, batch in zip(sizes, batches, strict=True):
                seen += batch
                advance(size)
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)
    return seen


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Workers that start now never hear it, even while they import. This process hears it after."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


_own_table: list[Simulation] = []


def _sit_down(table: Simulation) -> None:
    # Ctrl-C is for the parent to handle, which then stops its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _own_table.append(table)


def _play(batch: int, rounds: int) -> Seen:
    return _own_table[0].play(batch, rounds)


def without_house_rounding(game: Game, given: Mapping[str, Cents]) -> tuple[Game, dict[str, Cents]]:
    """Where no stake is given there is no cap, and the stake is one that nothing has to round."""
    exact = 2 * game.rounding.chip
    exact *= lcm(*(pay.denominator for bet in game.bets.values() for pay in bet.pays()))
    for commission in {bet.commission for bet in game.bets.values() if bet.commission}:
        exact *= commission.rate.denominator * (commission.rounding or Rounding()).chip
    bets = {
        name: bet if bet.opened_by in given else replace(bet, cap=None)
        for name, bet in game.bets.items()
    }
    return replace(game, bets=bets), one_of_each_bet(game, lambda bet: given.get(bet.name, exact))
