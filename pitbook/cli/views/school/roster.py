"""Prints the roster in the terminal."""

import textwrap
from collections import defaultdict
from collections.abc import Sequence

from pitbook.cli.views.output import heading, paragraph, say, table, wrapped
from trainer.learning.class_courses import ClassCourse
from trainer.progress.grid import Exam
from trainer.progress.roster import CURRENT, UNKNOWN, ExamStanding, Member, Roster
from trainer.records.attempts import ID_LETTERS, Attempt
from trainer.titles.kinds import mistake_title
from trainer.wording import day

_MOST_MISTAKES = 5
# So many courses or exams fit beside the names. The rest go in further tables.
_COLUMNS_ABREAST = 3
_COLUMN_WIDTH = 15


def print_roster(roster: Roster, courses: Sequence[ClassCourse] = ()) -> None:
    if roster.members:
        _print_class(roster.members)
    else:
        say("No one has trained yet.")
    _print_courses(roster.members, courses)
    _print_grid(roster)
    _print_retests(roster)
    _print_mistakes(roster)
    _print_own_mistakes(roster.members)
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


def _print_courses(members: Sequence[Member], courses: Sequence[ClassCourse]) -> None:
    if courses:
        heading("Steps of the course mastered")
    columns = []
    for course in courses:
        cells = [f"{course.mastered[member.person.key]} of {course.steps}" for member in members]
        columns.append((course.game_name, cells))
    _print_columns(members, columns, align="r")


def _print_grid(roster: Roster) -> None:
    columns = []
    for exam, title in roster.exams.items():
        columns.append((title, [_result_cell(member, exam) for member in roster.members]))
    if columns:
        heading("Exams")
    _print_columns(roster.members, columns, align="l")


def _print_columns(
    members: Sequence[Member], columns: Sequence[tuple[str, list[str]]], align: str
) -> None:
    """Prints some columns beside the names. Each has a title, and a cell for every member."""
    for start in range(0, len(columns), _COLUMNS_ABREAST):
        shown = columns[start : start + _COLUMNS_ABREAST]
        headers = [textwrap.fill(title, _COLUMN_WIDTH) for title, _ in shown]
        rows = []
        for place, member in enumerate(members):
            rows.append([member.person.title, *(cells[place] for _, cells in shown)])
        if start:
            say()
        say(table(rows, ["Trainee", *headers], align="l" + align * len(shown), wrap=0))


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
        rows.append([mistake_title(mistake), f"{times:,}", str(trainees)])
    if rows:
        heading("Commonest mistakes")
        say(table(rows, ["Mistake", "Times", "Trainees"], align="lrr"))


def _print_own_mistakes(members: Sequence[Member]) -> None:
    rows = []
    for member in members:
        for mistake, times in member.mistakes.most_common(1):
            rows.append([member.person.title, mistake_title(mistake), f"{times:,}"])
    if len(rows) > 1:
        heading("Each trainee's commonest mistake")
        say(table(rows, ["Trainee", "Mistake", "Times"], align="llr", wrap=(0, 1)))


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
    return [member.person.title, day(attempt.started), attempt.id[:ID_LETTERS], rules]


def _exam(attempt: Attempt) -> str:
    return f"{attempt.blueprint}, {attempt.game.name}"
