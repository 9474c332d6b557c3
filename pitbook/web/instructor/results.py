"""The roster as the page shows it: the grid, and the list of exams' records."""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass

from pitbook.payloads.values import Payload
from pitbook.web.instructor.today import RecentExam, last_midnight, open_exams
from rules.model.game import Game
from trainer.progress.grid import Exam
from trainer.progress.roster import Member, Roster, roster
from trainer.records.attempts import Attempt
from trainer.records.people.directory import Person, everyone
from trainer.wording import day_and_time

_HEADERS = ("Trainee", "Answers", "Right", "Seconds", "Last seen")


@dataclass(frozen=True)
class Results:
    """The roster, with what this PC alone knows of it."""

    roster: Roster
    # The exams that are not over, by id.
    open_exams: Mapping[str, RecentExam]
    intakes: list[str]
    # The records of exams that ended before this time are not listed.
    since: int

    @property
    def records(self) -> list[tuple[Person, Attempt]]:
        """The attempts that can be printed, by trainee, with each one's earliest first."""
        records = []
        for member in self.roster.members:
            for attempt, _rules in member.exams:
                is_over = attempt.id not in self.open_exams
                if is_over and (attempt.ended or attempt.started) >= self.since:
                    records.append((member.person, attempt))
        return records


def read_results(
    db: sqlite3.Connection, game: Game | None, intake: str | None, now: float, *, all_days: bool
) -> Results:
    """The results at one game or all, and of one intake or all. It loads games, so it is slow."""
    intakes = sorted({person.intake for person in everyone(db) if person.intake})
    since = 0 if all_days else last_midnight(now)
    return Results(roster(db, game, intake), open_exams(db, now), intakes, since)


def results_json(results: Results) -> Payload:
    exams = results.roster.exams
    rows = []
    for member in results.roster.members:
        cells = [{"text": text} for text in member.totals_as_text]
        cells += [_result_cell(member, exam, results.open_exams) for exam in exams]
        rows.append({"id": member.person.id, "name": member.person.title, "cells": cells})
    retests = []
    for person, attempt in results.roster.retests:
        retests.append(f"{person.title}: {attempt.blueprint}, {attempt.game.name}")
    return {
        "headers": [*_HEADERS, *exams.values()],
        "rows": rows,
        "retests": retests,
        "records": [_record_json(person, attempt) for person, attempt in results.records],
        "intakes": results.intakes,
        "has_open_exams": bool(results.open_exams),
    }


def _result_cell(member: Member, exam: Exam, not_over: Mapping[str, RecentExam]) -> dict[str, str]:
    standing = member.result_in(exam)
    if standing is None:
        return {"text": ""}
    attempt = standing.attempt
    if attempt.id in not_over:
        return {"text": "", "state": not_over[attempt.id].state}
    return {"text": _score(attempt), "state": "retest" if standing.is_lapsed else attempt.result}


def _record_json(person: Person, attempt: Attempt) -> Payload:
    return {
        "id": attempt.id,
        "name": person.title,
        "exam": f"{attempt.blueprint}, {attempt.game.name}",
        "started": day_and_time(attempt.started),
        "state": attempt.result,
        "reason": attempt.reason,
    }


def _score(attempt: Attempt) -> str:
    if attempt.ended is None:
        return ""
    return f"{attempt.correct} of {attempt.questions}"
