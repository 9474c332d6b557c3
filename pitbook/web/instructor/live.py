"""The class as it happens, as JSON for the page's poll."""

import hashlib
from collections.abc import Sequence
from fractions import Fraction

from pitbook.payloads.values import Payload
from pitbook.web.desk.activity import Activity
from pitbook.web.instructor.today import RecentExam, Today, open_exams, read_today
from pitbook.web.room import Phone, Room, WaitingPhone
from rules.basics.numbers import percent
from rules.basics.words import counted, sentence
from trainer.progress.roster import ClassMistake
from trainer.records.identity import Trainee
from trainer.records.people.directory import Person, everyone
from trainer.titles.kinds import mistake_title
from trainer.wording import minutes

_MOST_MISTAKES = 5
_STAMP_LETTERS = 16
# A phone says nothing while its trainee thinks, so a short silence means nothing.
_MINUTES_UNTIL_AWAY = 2


def class_json(room: Room, opened: int) -> Payload:
    """`opened` is when this run of the server began."""
    now = room.now()
    phones = room.phones()
    waiting = room.waiting()
    with room.records() as db:
        people = everyone(db)
        _judge_the_signed_out(room, people, phones)
        today = read_today(db, now)
    # A staff number tells apart two trainees of one name.
    titles = {person.key: person.title for person in people}
    exams = _exams_to_show(today.exams, phones)
    rows = []
    for phone in phones:
        key, name = phone.trainee
        exam = exams.get(key)
        rows.append(
            {
                "id": key,
                "name": titles.get(key, name),
                **_activity_json(phone.activity),
                "score": _score_json(today.right[key], today.asked[key]),
                "exam": _exam_json(exam) if exam else None,
                **_seen_json(now - phone.last_seen),
            }
        )
    # Phones stay signed in from an earlier run, when the network may have been another.
    has_been_reached = any(phone.last_seen >= opened for phone in phones)
    has_been_reached |= any(asking.since >= opened for asking in waiting)
    return {
        "summary": _summary(phones, today),
        "phones": rows,
        "waiting": [
            _waiting_json(asking, titles.get(asking.trainee.key), waiting) for asking in waiting
        ],
        "mistakes": _mistakes_json(today.mistakes[:_MOST_MISTAKES]),
        "needs_help": not has_been_reached,
        "results_stamp": _stamp(today, list(titles.values())),
    }


def rivals_of(asking: WaitingPhone, waiting: Sequence[WaitingPhone]) -> list[WaitingPhone]:
    """The other phones that ask for the same name."""
    key = asking.trainee.key
    return [other for other in waiting if other.trainee.key == key and other.id != asking.id]


def _judge_the_signed_out(room: Room, people: Sequence[Person], phones: Sequence[Phone]) -> None:
    """An exam's clock runs on after its phone is released, and its verdict is still owed."""
    with room.records() as db:
        sitting = {exam.trainee for exam in open_exams(db, room.now()).values() if exam.is_begun}
    signed_out = sitting - {phone.trainee.key for phone in phones}
    for person in people:
        if person.key in signed_out:
            room.follow_clock(Trainee(person.key, person.name))


def _exams_to_show(exams: Sequence[RecentExam], phones: Sequence[Phone]) -> dict[str, RecentExam]:
    """By a trainee's key, the exam that is on their phone, or else their latest.

    An earlier one may never have ended, as when a terminal was closed in the middle of it.
    """
    on_phones = {phone.activity.quiz for phone in phones}
    latest = {exam.trainee: exam for exam in exams}
    in_hand = {exam.trainee: exam for exam in exams if exam.id in on_phones}
    return latest | in_hand


def _summary(phones: Sequence[Phone], today: Today) -> str:
    here = f"{counted(len(phones), 'trainee')} signed in."
    asked = today.asked.total()
    if not asked:
        return here
    right = percent(Fraction(today.right.total(), asked), 0)
    return f"{here} {counted(asked, 'answer')} today, {right} right."


def _activity_json(activity: Activity) -> Payload:
    doing = activity.doing
    # An exam's progress has a column of its own.
    if activity.number and not activity.is_in_exam:
        if activity.total:
            doing += f", {activity.number} of {activity.total}"
        elif activity.millis_left is None:
            doing += f", question {activity.number}"
    if activity.number and activity.millis_left is not None:
        doing += f", {minutes(activity.millis_left // 1000)} left"
    return {"doing": doing, "game": activity.game}


def _score_json(right: int, asked: int) -> Payload | None:
    if not asked:
        return None
    text = f"{right:,} of {asked:,} ({percent(Fraction(right, asked), 0)})"
    return {"text": text, "share": 100 * right // asked}


def _exam_json(exam: RecentExam) -> Payload:
    if exam.passed is not None:
        text = f"{exam.correct} of {exam.questions} right"
    elif exam.is_begun:
        text = f"{exam.answered} of {exam.questions} done"
    else:
        text = ""
    return {"id": exam.id, "state": exam.state, "text": text, "is_over": exam.is_over}


def _seen_json(millis_ago: int) -> Payload:
    minutes_ago = millis_ago // 60_000
    if minutes_ago < 1:
        seen = "just now"
    elif minutes_ago < 60:
        seen = f"{minutes_ago} min ago"
    else:
        seen = f"{minutes_ago // 60} h ago"
    return {"seen": seen, "is_away": minutes_ago >= _MINUTES_UNTIL_AWAY}


def _waiting_json(
    asking: WaitingPhone, title: str | None, waiting: Sequence[WaitingPhone]
) -> Payload:
    notes = []
    if rivals_of(asking, waiting):
        notes.append("More than one phone asks for this name.")
    if asking.has_phone:
        notes.append("Letting it in signs out the phone that has this name.")
    return {"id": asking.id, "name": title or asking.trainee.name, "note": " ".join(notes)}


def _mistakes_json(mistakes: Sequence[ClassMistake]) -> list[Payload]:
    """The commonest comes first, and each one's `share` is a percentage of that."""
    return [
        {
            "title": sentence(mistake_title(kind)),
            "text": f"{counted(times, 'time')}, by {counted(trainees, 'trainee')}",
            "share": 100 * times // mistakes[0].times,
        }
        for kind, times, trainees in mistakes
    ]


def _stamp(today: Today, titles: Sequence[str]) -> str:
    """Changes when an exam moves on or the trainees change, so that the page reads the roster."""
    states = [(exam.id, exam.state) for exam in today.exams]
    return hashlib.sha256(ascii((states, titles)).encode()).hexdigest()[:_STAMP_LETTERS]
