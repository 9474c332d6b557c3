"""Saves an exam's result as a PDF."""

import sqlite3
from pathlib import Path

from documents.letterhead import Letterhead
from pitbook.cli.saving import save_document
from pitbook.home import result_file
from trainer.printing.exam_result import exam_result
from trainer.records.attempts import Attempt, answers_of
from trainer.wording import day


def save_result(
    records: sqlite3.Connection, attempt: Attempt, pdf: Path | None, letterhead: Letterhead
) -> Path:
    """Writes the result, beside the records if no file is named, and gives its path."""
    if pdf is None:
        pdf = result_file(day(attempt.started), attempt.id)
    save_document(exam_result(attempt, answers_of(records, attempt)), pdf, letterhead)
    return pdf
