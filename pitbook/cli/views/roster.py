"""The roster, in the terminal and as JSON."""

from typing import Any

from pitbook.cli.views.output import heading, paragraph, say, table
from rules.basics.numbers import percent
from trainer.progress.roster import CURRENT, UNKNOWN, Member, Roster, Standing
from trainer.schedule import moment
from trainer.wording import day

_MOST_MISTAKES = 5


def print_roster(roster: Roster) -> None:
    if not roster.members:
        say("No one has trained yet.")
        return
    headers = ["Trainee", "Answers", "Right", "Seconds", "Last seen", "Passed"]
    say(table(map(_member_row, roster.members), headers, align="lrrrlr"))
    if roster.mistakes:
        heading("Commonest mistakes")
        rows = [
            [name.replace("-", " "), f"{times:,}", str(by)] for name, times, by in roster.mistakes
        ]
        say(table(rows[:_MOST_MISTAKES], ["Mistake", "Times", "Trainees"], align="lrr"))
    passes = [each for member in roster.members for each in member.passes]
    if passes:
        heading("Passes")
        say(
            table(
                map(_pass_row, passes),
                ["Trainee", "Game", "Date", "Attempt", "Standing"],
                align="lllll",
                wrap=1,
            )
        )
    if any(each.rules == UNKNOWN for each in passes):
        say()
        paragraph("Where rules are not found, name the game's file: pitbook roster GAME.", "  ")


def _member_row(member: Member) -> list[str]:
    total, passed = member.total, sum(each.attempt.passed for each in member.exams)
    work = (
        [f"{total.answers:,}", percent(total.accuracy, 0), total.seconds_text]
        if total
        else ["0", "", ""]
    )
    exams = f"{passed} of {len(member.exams)}" if member.exams else ""
    return [member.name, *work, day(member.last_seen), exams]


def _pass_row(standing: Standing) -> list[str]:
    attempt = standing.attempt
    rules = standing.rules if standing.rules == CURRENT else standing.rules.upper()
    return [attempt.trainee, attempt.game.name, day(attempt.started), attempt.id[:8], rules]


def roster_json(roster: Roster) -> dict[str, Any]:
    mistakes = [
        {"mistake": name, "times": times, "trainees": by} for name, times, by in roster.mistakes
    ]
    return {"trainees": list(map(_member_json, roster.members)), "mistakes": mistakes}


def _member_json(member: Member) -> dict[str, Any]:
    total = member.total
    return {
        "name": member.name,
        "answers": total.answers if total else 0,
        "correct": total.correct if total else 0,
        "seconds": total and total.seconds_text,
        "last_seen": moment(member.last_seen).isoformat(),
        "mistakes": dict(member.mistakes.most_common()),
        "exams": list(map(_exam_json, member.exams)),
    }


def _exam_json(standing: Standing) -> dict[str, Any]:
    attempt = standing.attempt
    return {
        "attempt": attempt.id,
        "game": attempt.game.name,
        "fingerprint": attempt.game.fingerprint,
        "exam": attempt.blueprint,
        "started": moment(attempt.started).isoformat(),
        "result": attempt.result,
        "correct": attempt.correct,
        "questions": attempt.questions,
        "rules": standing.rules,
    }
