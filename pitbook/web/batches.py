"""Does a class's answers a batch at a time, so that one wait for the disk serves many.

No job's result is given out until its batch has been committed.
"""

import sqlite3
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

from trainer.records.database import transaction

# A batch keeps the instructor and every other program out of the records while it lasts.
MOST_IN_A_BATCH = 32


class _Job(NamedTuple):
    work: Callable[[], Any]
    reply: Future[Any]


class Batches:
    """A thread that does the jobs that are waiting, the urgent ones first, in one transaction."""

    def __init__(
        self,
        records: Callable[[], AbstractContextManager[sqlite3.Connection]],
        on_undone: Callable[[], None],
    ) -> None:
        """`records` locks them. `on_undone` is called, within that lock, if a batch is lost."""
        self._records = records
        self._on_undone = on_undone
        self._urgent: deque[_Job] = deque()
        self._others: deque[_Job] = deque()
        self._worker = ThreadPoolExecutor(1)
        self._idle = threading.Event()
        self._idle.set()

    def submit(self, work: Callable[[], Any], *, is_urgent: bool) -> Future[Any]:
        """Queues a job. The caller must not hold the records' lock while it waits for it."""
        job = _Job(work, Future())
        queue = self._urgent if is_urgent else self._others
        queue.append(job)
        self._worker.submit(self._do_a_batch)
        return job.reply

    def wait_for_a_lull(self, most_seconds: float) -> None:
        self._idle.wait(most_seconds)

    def close(self) -> None:
        """Finishes the jobs that are waiting."""
        self._worker.shutdown()

    def _do_a_batch(self) -> None:
        if not self._urgent and not self._others:
            return
        self._idle.clear()
        waiting = self._waiting()
        jobs = [next(waiting)]
        try:
            outcomes = self._commit(jobs, waiting)
        except Exception as error:
            for job in jobs:
                job.reply.set_exception(error)
        else:
            for job, outcome in zip(jobs, outcomes, strict=True):
                if isinstance(outcome, Exception):
                    job.reply.set_exception(outcome)
                else:
                    job.reply.set_result(outcome)
        if not self._urgent and not self._others:
            self._idle.set()

    def _commit(self, jobs: list[_Job], waiting: Iterator[_Job]) -> list[object]:
        """Does the first job and any that come meanwhile, which it adds to `jobs`."""
        with self._records() as db:
            try:
                with transaction(db):
                    outcomes = [_outcome_of(jobs[0], db)]
                    for job in waiting:
                        jobs.append(job)
                        outcomes.append(_outcome_of(job, db))
            except Exception:
                self._on_undone()
                raise
        return outcomes

    def _waiting(self) -> Iterator[_Job]:
        """The jobs of one batch. An urgent one never waits for more than one of the others."""
        is_urgent = bool(self._urgent)
        queue = self._urgent if is_urgent else self._others
        for _ in range(MOST_IN_A_BATCH):
            yield queue.popleft()
            if not queue or (self._urgent and not is_urgent):
                return


def _outcome_of(job: _Job, db: sqlite3.Connection) -> object:
    """A job's result, or else its error, unless that has undone the whole batch."""
    try:
        return job.work()
    except Exception as error:
        # SQLite rolls everything back on some errors, such as that of a full disk.
        if not db.in_transaction:
            raise
        return error
