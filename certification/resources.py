"""What a long count may use: cores, folders to cache in, and someone to tell of its progress."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias, TypeVar

# A function to call with the number of steps that have just been done.
Advance: TypeAlias = Callable[[int], None]
# Given a label and the number of steps in some work, it follows that work until it is over.
Watcher: TypeAlias = Callable[[str, int], AbstractContextManager[Advance]]

Result = TypeVar("Result")


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        # This may be fewer than the machine has, as in a container.
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _ignore(_: object) -> None:
    pass


def _watch_nothing(label: str, steps: int) -> AbstractContextManager[Advance]:
    return nullcontext(_ignore)


@dataclass(frozen=True)
class Resources:
    """What a front end lends to a long count."""

    cores: int = _usable_cores()
    # The folder for the results of counts. With None, every figure is worked out afresh.
    results: Path | None = None
    # The folder for compiled counting routines.
    kernels: Path | None = None
    watch: Watcher = _watch_nothing
    # Passes a remark on to the user, such as why there is a wait.
    tell: Callable[[str], None] = _ignore

    def share_out(self, label: str, jobs: Sequence[Callable[[], Result]]) -> Iterator[Result]:
        """Runs the jobs on every core, and gives their results in order.

        Ctrl-C is heard between two results, and the jobs that have not started are then dropped.
        """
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
