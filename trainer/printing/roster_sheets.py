"""The roster as sheets of a spreadsheet."""

from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path

from documents.letterhead import PLAIN, Letterhead
from documents.sheets import Row, Sheet, Title, render_csv, render_xlsx
from rules.basics.numbers import rounded
from rules.basics.saving import check_target, write_whole
from trainer.progress.grid import Exam
from trainer.progress.roster import CURRENT, ExamStanding, Member, Retest, Roster
from trainer.records.attempts import Attempt
from trainer.records.people.directory import Person
from trainer.wording import day, day_and_time

_CLASS_HEADERS = (
    "Trainee",
    "Answers",
    "Right %",
    "Mean seconds",
    "Commonest mistake",
    "Last seen",
    "Exams sat",
    "Passes",
)
# These come after the columns that scripts know by their places.
_PERSON_HEADERS = ("Staff number", "Intake")
_EXAM_HEADERS = (
    "Trainee",
    "Game",
    "Exam",
    "Started",
    "Result",
    "Right",
    "Questions",
    "Rules",
    "Fingerprint",
    "Attempt",
    "Score %",
)
_RETEST_HEADERS = ("Trainee", *_PERSON_HEADERS, "Game", "Exam", "Passed", "Attempt")
_MISTAKE_HEADERS = ("Mistake", "Times", "Trainees")

# In characters.
_COLUMN_PADDING = 5
_WIDEST_COLUMN = 120


def export_roster(roster: Roster, file: Path, letterhead: Letterhead = PLAIN) -> None:
    """Writes the roster as CSV or as a workbook, by the file's suffix."""
    check_target(file, [".csv", ".xlsx"])
    sheets = roster_sheets(roster)
    if file.suffix.lower() == ".csv":
        # CSV holds one sheet, so it gets the class.
        write_whole(file, render_csv(sheets[0]))
    else:
        write_whole(file, render_xlsx(sheets, letterhead))


def roster_sheets(roster: Roster) -> list[Sheet]:
    """The class, every exam attempt, the mistakes, the grid alone, and those due for a retest."""
    exams = roster.exams
    grid_headers = list(_PERSON_HEADERS)
    for heading in exams.values():
        if heading in (*_CLASS_HEADERS, *_PERSON_HEADERS):
            heading += " (exam)"
        grid_headers += [heading, f"{heading} %"]
    class_rows: list[Row] = []
    grid_rows: list[Row] = []
    exam_rows: list[Row] = []
    for member in roster.members:
        who = _person_cells(member.person)
        results = [cell for exam in exams for cell in _result_cells(member, exam)]
        class_rows.append([*_member_row(member), *who, *results])
        grid_rows.append([member.name, *who, *results])
        exam_rows += [[*_exam_row(standing), *who] for standing in member.exams]
    return [
        _sheet("Class", [*_CLASS_HEADERS, *grid_headers], class_rows),
        _sheet("Exams", [*_EXAM_HEADERS, *_PERSON_HEADERS], exam_rows),
        _sheet("Mistakes", _MISTAKE_HEADERS, roster.mistakes),
        _sheet("Results", ["Trainee", *grid_headers], grid_rows),
        _sheet("Retests", _RETEST_HEADERS, list(map(_retest_row, roster.retests))),
    ]


def _sheet(name: str, headers: Sequence[str], rows: Sequence[Row]) -> Sheet:
    widths = []
    for column in zip(headers, *rows, strict=True):
        longest = max(len(str(cell)) for cell in column)
        widths.append(min(longest + _COLUMN_PADDING, _WIDEST_COLUMN))
    return Sheet(name, [list(map(Title, headers)), *rows], widths, has_header=True)


def _member_row(member: Member) -> Row:
    total = member.total
    work: Row = [0, None, None]
    if total:
        work = [total.answers, rounded(100 * total.accuracy, 1), rounded(total.seconds, 1)]
    return [
        member.name,
        *work,
        _commonest_mistake(member),
        None if member.last_seen is None else day(member.last_seen),
        len(member.exams),
        "; ".join(map(_pass_text, member.passes)),
    ]


def _commonest_mistake(member: Member) -> str | None:
    if not member.mistakes:
        return None
    mistake, _times = member.mistakes.most_common(1)[0]
    return mistake


def _pass_text(standing: ExamStanding) -> str:
    attempt = standing.attempt
    text = f"{attempt.game.name}, {day(attempt.started)}, {attempt.blueprint}"
    if standing.rules == CURRENT:
        return text
    return f"{text} ({standing.rules})"


def _exam_row(standing: ExamStanding) -> Row:
    attempt = standing.attempt
    return [
        attempt.trainee,
        attempt.game.name,
        attempt.blueprint,
        day_and_time(attempt.started),
        attempt.result,
        attempt.correct,
        attempt.questions,
        standing.rules,
        attempt.game.fingerprint,
        attempt.id,
        _score(attempt),
    ]


def _person_cells(person: Person) -> Row:
    return [person.staff_number, person.intake]


def _result_cells(member: Member, exam: Exam) -> Row:
    """The result that stands in one exam, and its score."""
    standing = member.result_in(exam)
    if standing is None:
        return [None, None]
    result = "retest" if standing.is_lapsed else standing.attempt.result
    return [result, _score(standing.attempt)]


def _score(attempt: Attempt) -> Decimal | None:
    if attempt.ended is None:
        return None
    return rounded(100 * attempt.score, 1)


def _retest_row(retest: Retest) -> Row:
    person, attempt = retest
    passed = [attempt.game.name, attempt.blueprint, day(attempt.started), attempt.id]
    return [person.name, *_person_cells(person), *passed]
