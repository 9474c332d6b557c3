"""The roster as rows for a spreadsheet."""

from documents.sheets import Row, Sheet, Title
from rules.basics.numbers import rounded
from trainer.progress.roster import CURRENT, Member, Roster, Standing
from trainer.wording import day, day_and_time

_CLASS = "Trainee, Answers, Right %, Mean seconds, Commonest mistake, Last seen, Exams sat, Passes"
_EXAMS = "Trainee, Game, Exam, Started, Result, Right, Questions, Rules, Fingerprint, Attempt"


def roster_sheets(roster: Roster) -> list[Sheet]:
    exams = [each for member in roster.members for each in member.exams]
    return [
        _sheet("Class", _CLASS, list(map(_member_row, roster.members))),
        _sheet("Exams", _EXAMS, list(map(_exam_row, exams))),
        _sheet("Mistakes", "Mistake, Times, Trainees", list(roster.mistakes)),
    ]


def _sheet(name: str, headers: str, rows: list[Row]) -> Sheet:
    columns = zip(headers.split(", "), *rows, strict=True)
    widths = [min(60, 3 + max(len(str(cell)) for cell in column)) for column in columns]
    return Sheet(name, [list(map(Title, headers.split(", "))), *rows], widths)


def pass_text(standing: Standing) -> str:
    note = "" if standing.rules == CURRENT else f" ({standing.rules})"
    return f"{standing.attempt.game.name}, {day(standing.attempt.started)}{note}"


def _member_row(member: Member) -> Row:
    total = member.total
    return [
        member.name,
        total.answers if total else 0,
        rounded(100 * total.accuracy, 1) if total else None,
        rounded(total.seconds, 1) if total else None,
        next((mistake for mistake, _ in member.mistakes.most_common(1)), None),
        day(member.last_seen),
        len(member.exams),
        "; ".join(map(pass_text, member.passes)),
    ]


def _exam_row(standing: Standing) -> Row:
    attempt = standing.attempt
    what = [attempt.trainee, attempt.game.name, attempt.blueprint, day_and_time(attempt.started)]
    score: Row = [attempt.result, attempt.correct, attempt.questions]
    return [*what, *score, standing.rules, attempt.game.fingerprint, attempt.id]
