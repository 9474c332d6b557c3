"""Seeded rounds through the referee. Each batch has its own seed, so cores change nothing."""

import signal
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from random import Random
from typing import NamedTuple

from certification.play import Player, played_rounds
from rules.game import Game
from rules.money import Cents
from rules.observed import outcome_of

BATCH = 10_000

# An opening bet, the name of its outcome, and its net result.
Seen = Counter[tuple[str, str, Cents]]


class Table(NamedTuple):
    game: Game
    player: Player | None
    stakes: Mapping[str, Cents]
    seed: int

    def play(self, batch: int, rounds: int) -> Seen:
        seen: Seen = Counter()
        rng = Random(f"{self.seed}/{batch}")
        for dealt in played_rounds(self.game, self.player, self.stakes, rounds, rng):
            for bet, net in dealt.nets_by_opening_bet().items():
                seen[bet, outcome_of(dealt, bet), net] += 1
        return seen


def simulate(table: Table, rounds: int, workers: int, advance: Callable[[int], None]) -> Seen:
    """`advance` is told the number of rounds in each batch as it ends."""
    sizes = [min(BATCH, rounds - start) for start in range(0, rounds, BATCH)]
    workers = min(workers, len(sizes))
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


_own_table: list[Table] = []


def _sit_down(table: Table) -> None:
    # Ctrl-C is for the parent to handle, which then stops its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _own_table.append(table)


def _play(batch: int, rounds: int) -> Seen:
    return _own_table[0].play(batch, rounds)
