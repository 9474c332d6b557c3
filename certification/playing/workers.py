"""Runs jobs in other processes, so that Python code can use every core."""

import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from typing import Any, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

# In a worker, the function that does its jobs. It is sent once, since it can run to 100 MB.
_worker_function: list[Callable[[Any], Any]] = []


@contextmanager
def in_processes(
    function: Callable[[Job], Result], jobs: Sequence[Job], workers: int
) -> Iterator[Iterator[Result]]:
    """Gives the result of each job, in order. Leaving the block drops the jobs not yet begun."""
    if workers == 1:
        yield map(function, jobs)
        return
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker, (function,))
    try:
        with _ctrl_c_held_back():
            results = pool.map(_do_job, jobs)
        yield results
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Keeps Ctrl-C from workers that start now, even as they import. The parent hears it later."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(function: Callable[[Any], Any]) -> None:
    # Ctrl-C is for the parent to handle, which then stops its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _worker_function.append(function)


def _do_job(job: Any) -> Any:
    return _worker_function[0](job)
