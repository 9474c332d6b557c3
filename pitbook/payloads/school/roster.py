"""The roster as JSON."""

from pitbook.payloads.school.trainees import person_json
from pitbook.payloads.values import Payload
from trainer.progress.roster import CHANGED, ExamStanding, Member, Roster
from trainer.schedule import moment


def roster_json(roster: Roster) -> Payload:
    mistakes = []
    for mistake, times, trainees in roster.mistakes:
        mistakes.append({"mistake": mistake, "times": times, "trainees": trainees})
    retests = []
    for person, attempt in roster.retests:
        retests.append({**person_json(person), "exam": _exam_json(ExamStanding(attempt, CHANGED))})
    members = [_member_json(member) for member in roster.members]
    return {"trainees": members, "mistakes": mistakes, "retests": retests}


def _member_json(member: Member) -> Payload:
    total = member.total
    work: Payload = {"answers": 0, "correct": 0, "seconds": None}
    if total:
        work = {"answers": total.answers, "correct": total.correct, "seconds": total.seconds_text}
    last_seen = None if member.last_seen is None else moment(member.last_seen).isoformat()
    return {
        **person_json(member.person),
        **work,
        "last_seen": last_seen,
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
        "name": attempt.blueprint,
        "score": str(attempt.score),
        "passed": attempt.passed,
    }
