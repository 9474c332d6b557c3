"""The roster as JSON."""

from pitbook.payloads.values import Payload
from trainer.progress.roster import ExamStanding, Member, Roster
from trainer.schedule import moment


def roster_json(roster: Roster) -> Payload:
    mistakes = []
    for mistake, times, trainees in roster.mistakes:
        mistakes.append({"mistake": mistake, "times": times, "trainees": trainees})
    return {"trainees": [_member_json(member) for member in roster.members], "mistakes": mistakes}


def _member_json(member: Member) -> Payload:
    total = member.total
    work: Payload = {"answers": 0, "correct": 0, "seconds": None}
    if total:
        work = {"answers": total.answers, "correct": total.correct, "seconds": total.seconds_text}
    return {
        "name": member.name,
        **work,
        "last_seen": moment(member.last_seen).isoformat(),
        "mistakes": dict(member.mistakes.most_common()),
        "exams": [_exam_json(standing) for standing in member.exams],
    }


def _exam_json(standing: ExamStanding) -> Payload:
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
