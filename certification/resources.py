"""What a long count may use: cores, folders to cache in, and someone to tell of its progress."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias, TypeVar

# Given a label and a number of steps, it gives a function to call as steps are done.
Watcher: TypeAlias = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]


T = TypeVar("T")


def _usable_cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else None
    return allowed or os.cpu_count() or 1


def _ignore(_: object) -> None:
    pass


@dataclass(frozen=True)
class Resources:
    """With no `results` folder every figure is worked out afresh."""

    cores: int = _usable_cores()
    results: Path | None = None
    kernels: Path | None = None
    watch: Watcher = lambda label, steps: nullcontext(_ignore)
    tell: Callable[[str], None] = _ignore

    def share_out(self, label: str, jobs: Sequence[Callable[[], T]]) -> Iterator[T]:
        """Starts the jobs in order, on every core. Between two results, Ctrl-C is heard."""
        from concurrent.futures import ThreadPoolExecutor

        pool = ThreadPoolExecutor(self.cores)
        try:
            with self.watch(label, len(jobs)) as advance:
                for result in pool.map(lambda job: job(), jobs):
                    advance(1)
                    yield result
        finally:
            pool.shutdown(cancel_futures=True)


UNWATCHED = Resources()
