"""Prints the trainees, and what an import or an erasure did."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from pitbook.cli.views.output import paragraph, say, table, wrapped
from rules.basics.words import counted, listing, sentence
from trainer.records.people.class_list import ListRow, Outcome
from trainer.records.people.directory import Person
from trainer.records.people.erasing import Erased


def print_people(people: Sequence[Person]) -> None:
    if not people:
        say("There are no trainees yet. Add them with pitbook trainees import FILE.")
        return
    rows = [[each.name, each.staff_number or "", each.intake or "", each.id] for each in people]
    say(table(rows, ["Trainee", "Staff number", "Intake", "Id"], align="llll", wrap=0))
    say(f"\n{counted(len(people), 'trainee')}.")


def print_import(rows: Sequence[ListRow]) -> None:
    counts = Counter(row.outcome for row in rows)
    parts = [f"{counts[outcome]:,} {outcome}" for outcome in Outcome if counts[outcome]]
    paragraph(f"{counted(len(rows), 'row')}: {listing(parts)}.")
    for row in rows:
        if row.note:
            who = f", {row.entry.name}" if row.entry else ""
            paragraph(f"{sentence(row.place)}{who}: {row.outcome}. {row.note}", "  ", "  ")


def erasing_question(person: Person, going: Erased) -> str:
    return wrapped(f"Erase {person.title} for good, with {_amounts(going)}?")


def print_erased(person: Person, erased: Erased, results: Sequence[Path]) -> None:
    pdfs = counted(len(results), "result PDF")
    paragraph(f"Erased {person.title}, with {_amounts(erased)}, and deleted {pdfs}.")
    paragraph(
        "Earlier exports, other PCs and files that were saved elsewhere still hold their records. "
        "Export to each of those exports, and merge one on each PC, to erase them there too."
    )


def _amounts(erased: Erased) -> str:
    return f"{counted(erased.answers, 'answer')} and {counted(len(erased.exams), 'exam')}"
