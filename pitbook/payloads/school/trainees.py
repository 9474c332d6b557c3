"""The trainees, and changes to them, as JSON."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from pitbook.payloads.values import Payload
from trainer.records.people.changes import Change
from trainer.records.people.class_list import Entry, ListRow, Outcome
from trainer.records.people.directory import Person
from trainer.records.people.erasing import Erased


def person_json(person: Person) -> Payload:
    return {
        "name": person.name,
        "staff_number": person.staff_number,
        "intake": person.intake,
        "id": person.id,
    }


def change_json(change: Change) -> Payload:
    return {"was": person_json(change.before), "trainee": person_json(change.after)}


def erased_json(person: Person, erased: Erased, results: Sequence[Path]) -> Payload:
    return {
        "erased": person_json(person),
        "answers": erased.answers,
        "exams": len(erased.exams),
        "files": list(map(str, results)),
    }


def import_json(rows: Sequence[ListRow]) -> Payload:
    counts = Counter(row.outcome for row in rows)
    payload: Payload = {outcome.name.lower(): counts[outcome] for outcome in Outcome}
    return {**payload, "rows": list(map(_row_json, rows))}


def _row_json(row: ListRow) -> Payload:
    entry = row.entry._asdict() if row.entry else dict.fromkeys(Entry._fields)
    return {
        "sheet": row.sheet or None,
        "row": row.number,
        **entry,
        "outcome": row.outcome,
        "note": row.note or None,
    }
