"""Prints the roster in the terminal."""

import textwrap
from collections import defaultdict
from collections.abc import Sequence

from pitbook.cli.views.output import heading, paragraph, say, table, wrapped
from trainer.progress.grid import Exam
from trainer.progress.roster import CURRENT, UNKNOWN, ExamStanding, Member, Roster
from trainer.records.attempts import Attempt
from trainer.wording import day

_MOST_MISTAKES = 5
# Enough of an attempt's id to name it to `records reprint`.
_ID_LETTERS = 8
# So many exams fit beside the names. The rest go in further tables.
_EXAMS_ABREAST = 3
_EXAM_WIDTH = 15


def print_roster(roster: Roster) -> None:
    if roster.members:
        _print_class(roster.members)
    else:
        say("No one has trained yet.")
    _print_grid(roster)
    _print_retests(roster)
    _print_mistakes(roster)
    _print_passes(roster)


def _print_class(members: Sequence[Member]) -> None:
    headers = ["Trainee", "Answers", "Right", "Seconds", "Last seen"]
    rows = [[member.person.title, *member.totals_as_text] for member in members]
    align = "lrrrl"
    if any(member.person.intake for member in members):
        headers.append("Intake")
        align += "l"
        for row, member in zip(rows, members, strict=True):
            row.append(member.person.intake or "")
    say(table(rows, headers, align=align, wrap=0))


def _print_grid(roster: Roster) -> None:
    headings = roster.exams
    exams = list(headings)
    if exams:
        heading("Exams")
    for start in range(0, len(exams), _EXAMS_ABREAST):
        shown = exams[start : start + _EXAMS_ABREAST]
        headers = [textwrap.fill(headings[exam], _EXAM_WIDTH) for exam in shown]
        rows = []
        for member in roster.members:
            rows.append([member.person.title, *(_result_cell(member, exam) for exam in shown)])
        if start:
            say()
        say(table(rows, ["Trainee", *headers], align="l" * (1 + len(shown)), wrap=0))


def _result_cell(member: Member, exam: Exam) -> str:
    standing = member.result_in(exam)
    if standing is None:
        return "-"
    attempt = standing.attempt
    if attempt.ended is None:
        return attempt.result
    result = "retest" if standing.is_lapsed else attempt.result
    return f"{result} {attempt.correct}/{attempt.questions}"


def _print_retests(roster: Roster) -> None:
    rows = [
        [person.title, _exam(attempt), day(attempt.started)] for person, attempt in roster.retests
    ]
    if rows:
        heading("Due for a retest")
        say(table(rows, ["Trainee", "Passed on other rules", "Date"], align="lll", wrap=(0, 1)))


def _print_mistakes(roster: Roster) -> None:
    rows = []
    for mistake, times, trainees in roster.mistakes[:_MOST_MISTAKES]:
        rows.append([mistake.replace("-", " "), f"{times:,}", str(trainees)])
    if rows:
        heading("Commonest mistakes")
        say(table(rows, ["Mistake", "Times", "Trainees"], align="lrr"))


def _print_passes(roster: Roster) -> None:
    passes = [(member, standing) for member in roster.members for standing in member.passes]
    rows_by_exam = defaultdict(list)
    for member, standing in passes:
        rows_by_exam[_exam(standing.attempt)].append(_pass_row(member, standing))
    for exam, rows in rows_by_exam.items():
        heading(wrapped(f"Passes: {exam}"))
        say(table(rows, ["Trainee", "Date", "Attempt", "Standing"], align="llll", wrap=0))
    if any(standing.rules == UNKNOWN for _, standing in passes):
        say()
        paragraph("Where rules are not found, name the game's file: pitbook roster GAME.", "  ")


def _pass_row(member: Member, standing: ExamStanding) -> list[str]:
    attempt = standing.attempt
    rules: str = standing.rules
    if rules != CURRENT:
        rules = rules.upper()
    return [member.person.title, day(attempt.started), attempt.id[:_ID_LETTERS], rules]


def _exam(attempt: Attempt) -> str:
    return f"{attempt.blueprint}, {attempt.game.name}"
