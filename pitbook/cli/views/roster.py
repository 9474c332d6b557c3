"""Prints the roster in the terminal."""

from pitbook.cli.views.output import heading, paragraph, say, table
from rules.basics.numbers import percent
from trainer.progress.roster import CURRENT, UNKNOWN, ExamStanding, Member, Roster
from trainer.wording import day

_MOST_MISTAKES = 5
# Enough of an attempt's id to name it to `records reprint`.
_ID_LETTERS = 8


def print_roster(roster: Roster) -> None:
    if not roster.members:
        say("No one has trained yet.")
        return
    headers = ["Trainee", "Answers", "Right", "Seconds", "Last seen", "Passed"]
    say(table(map(_member_row, roster.members), headers, align="lrrrlr"))
    _print_mistakes(roster)
    _print_passes(roster)


def _member_row(member: Member) -> list[str]:
    total = member.total
    work = ["0", "", ""]
    if total:
        work = [f"{total.answers:,}", percent(total.accuracy, 0), total.seconds_text]
    exams = ""
    if member.exams:
        passed = sum(standing.attempt.passed for standing in member.exams)
        exams = f"{passed} of {len(member.exams)}"
    return [member.name, *work, day(member.last_seen), exams]


def _print_mistakes(roster: Roster) -> None:
    rows = []
    for mistake, times, trainees in roster.mistakes[:_MOST_MISTAKES]:
        rows.append([mistake.replace("-", " "), f"{times:,}", str(trainees)])
    if rows:
        heading("Commonest mistakes")
        say(table(rows, ["Mistake", "Times", "Trainees"], align="lrr"))


def _print_passes(roster: Roster) -> None:
    passes: list[ExamStanding] = []
    for member in roster.members:
        passes += member.passes
    if not passes:
        return
    heading("Passes")
    headers = ["Trainee", "Game", "Date", "Attempt", "Standing"]
    say(table(map(_pass_row, passes), headers, align="lllll", wrap=headers.index("Game")))
    if any(standing.rules == UNKNOWN for standing in passes):
        say()
        paragraph("Where rules are not found, name the game's file: pitbook roster GAME.", "  ")


def _pass_row(standing: ExamStanding) -> list[str]:
    attempt = standing.attempt
    rules: str = standing.rules
    if rules != CURRENT:
        rules = rules.upper()
    short_id = attempt.id[:_ID_LETTERS]
    return [attempt.trainee, attempt.game.name, day(attempt.started), short_id, rules]
