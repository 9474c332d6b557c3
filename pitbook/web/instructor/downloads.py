"""The files that the instructor takes away. The commands' own code makes each of them."""

import json
import sqlite3
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from documents.blocks import Document
from documents.letterhead import Letterhead
from pitbook.payloads.school.roster import roster_json
from rules.basics.errors import InputError
from trainer.printing.exam_result import exam_result
from trainer.progress.roster import Roster
from trainer.records.attempts import Attempt, answers_of

# By the file's ending.
ROSTER_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "json": "application/json",
}
MOST_RECORDS = 300


def roster_file(roster: Roster, ending: str, letterhead: Letterhead) -> bytes:
    """The roster as `pitbook roster` exports it, or as it prints it in JSON."""
    if ending == "json":
        return json.dumps(roster_json(roster), indent=2).encode()
    from trainer.printing.roster_sheets import export_roster

    with TemporaryDirectory() as scratch:
        file = Path(scratch) / f"roster.{ending}"
        export_roster(roster, file, letterhead)
        return file.read_bytes()


def records_pdf(
    db: sqlite3.Connection, attempts: Sequence[Attempt], letterhead: Letterhead
) -> bytes:
    """The records of some exams in one PDF, each on pages of its own."""
    if not attempts:
        raise InputError("There are no exams' records to print.")
    if len(attempts) > MOST_RECORDS:
        raise InputError(
            f"There are {len(attempts):,} records, and one PDF holds at most {MOST_RECORDS}. "
            "Choose a game, an intake, or only today's."
        )
    from documents.pdf import render_bundle

    documents = [exam_result(attempt, answers_of(db, attempt)) for attempt in attempts]
    return render_bundle(_title_of(documents), documents, letterhead).data


def _title_of(documents: Sequence[Document]) -> str:
    if len(documents) == 1:
        return documents[0].title
    return "Dealer exam results"
