"""Draws exams' PDFs on a thread of its own, since under the room's lock they would hold all up."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from pitbook.web.batches import Batches

# How long a PDF waits for a lull in the answers.
_MOST_SECONDS_A_PDF_WAITS = 1

_log = logging.getLogger(__name__)


class Printer:
    """Holds each PDF back until its exam is committed. The caller holds the room's lock."""

    def __init__(self, batches: Batches) -> None:
        self._batches = batches
        self._held: list[Callable[[], None]] = []
        self._worker = ThreadPoolExecutor(1)

    def hold(self, job: Callable[[], None]) -> None:
        self._held.append(job)

    def start_held(self) -> None:
        for job in self._held:
            self._worker.submit(self._print, job).add_done_callback(_report_failure)
        self._held.clear()

    def drop_held(self) -> None:
        self._held.clear()

    def close(self) -> None:
        """Waits for the PDFs that have been started."""
        self._worker.shutdown()

    def _print(self, job: Callable[[], None]) -> None:
        self._batches.wait_for_a_lull(_MOST_SECONDS_A_PDF_WAITS)
        job()


def _report_failure(job: Future[None]) -> None:
    if error := job.exception():
        _log.error("An exam's result is on record, but has no PDF.", exc_info=error)
