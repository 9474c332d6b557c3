"""The roster as sheets of a spreadsheet."""

from collections.abc import Sequence
from pathlib import Path

from documents.sheets import Row, Sheet, Title, render_csv, render_xlsx
from rules.basics.numbers import rounded
from rules.basics.saving import check_target, write_whole
from trainer.progress.roster import CURRENT, ExamStanding, Member, Roster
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
)
_MISTAKE_HEADERS = ("Mistake", "Times", "Trainees")

# In characters.
_COLUMN_PADDING = 3
_WIDEST_COLUMN = 60


def export_roster(roster: Roster, file: Path) -> None:
    """Writes the roster as CSV or as a workbook, by the file's suffix."""
    check_target(file, [".csv", ".xlsx"])
    sheets = roster_sheets(roster)
    if file.suffix.lower() == ".csv":
        # CSV holds one sheet, so it gets the class.
        write_whole(file, render_csv(sheets[0]))
    else:
        write_whole(file, render_xlsx(sheets))


def roster_sheets(roster: Roster) -> list[Sheet]:
    """The class, every exam attempt, and the mistakes, in that order."""
    exams: list[ExamStanding] = []
    for member in roster.members:
        exams += member.exams
    return [
        _sheet("Class", _CLASS_HEADERS, list(map(_member_row, roster.members))),
        _sheet("Exams", _EXAM_HEADERS, list(map(_exam_row, exams))),
        _sheet("Mistakes", _MISTAKE_HEADERS, roster.mistakes),
    ]


def _sheet(name: str, headers: Sequence[str], rows: Sequence[Row]) -> Sheet:
    widths = []
    for column in zip(headers, *rows, strict=True):
        longest = max(len(str(cell)) for cell in column)
        widths.append(min(longest + _COLUMN_PADDING, _WIDEST_COLUMN))
    return Sheet(name, [list(map(Title, headers)), *rows], widths)


def _member_row(member: Member) -> Row:
    total = member.total
    work: Row = [0, None, None]
    if total:
        work = [total.answers, rounded(100 * total.accuracy, 1), rounded(total.seconds, 1)]
    return [
        member.name,
        *work,
        _commonest_mistake(member),
        day(member.last_seen),
        len(member.exams),
        "; ".join(map(_pass_text, member.passes)),
    ]


def _commonest_mistake(member: Member) -> str | None:
    if not member.mistakes:
        return None
    mistake, _times = member.mistakes.most_common(1)[0]
    return mistake


def _pass_text(standing: ExamStanding) -> str:
    text = f"{standing.attempt.game.name}, {day(standing.attempt.started)}"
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
    ]
