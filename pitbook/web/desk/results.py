"""Saves an exam's result as a PDF, where the terminal would."""

import logging
import sqlite3
from collections.abc import Callable
from typing import TypeAlias

from documents.letterhead import Letterhead
from pitbook.home import result_file
from rules.basics.errors import InputError
from rules.basics.saving import write_whole
from trainer.records.attempts import Attempt, answers_of
from trainer.wording import day

# Runs a slow job that touches no records, either at once or where it holds nobody up.
Runner: TypeAlias = Callable[[Callable[[], None]], object]

_log = logging.getLogger(__name__)


def at_once(job: Callable[[], None]) -> None:
    job()


def save_result(
    records: sqlite3.Connection, attempt: Attempt, run: Runner, letterhead: Letterhead
) -> None:
    """Saves the result, unless that has been done.

    A failure is logged for the instructor and not raised: the verdict is in the records, and the
    trainee must still be told it.
    """
    answers = answers_of(records, attempt)

    def save() -> None:
        from documents.formats import render_as
        from trainer.printing.exam_result import exam_result

        try:
            path = result_file(day(attempt.started), attempt.id)
            if path.exists():
                return
            printed = render_as(exam_result(attempt, answers), path.suffix, letterhead)
            write_whole(path, printed.data)
        except InputError as error:
            _log.warning("Exam %s is on record, but has no PDF. %s", attempt.id, error)
            return
        if printed.missing:
            _log.warning("%s shows code numbers for letters that no font here has.", path)

    run(save)
