"""What the instructor can do to the class. Each action can be sent twice without harm."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pitbook.web.bodies import Body, text_in, texts_in
from pitbook.web.instructor.live import rivals_of
from pitbook.web.room import Phone, Room
from rules.basics.errors import InputError
from rules.basics.words import counted, listing


class Outcome(NamedTuple):
    """What an action did and what it could not do, in sentences."""

    done: list[str]
    problems: list[str]


def let_in(room: Room, body: Body) -> Outcome:
    """Lets some phones in. Of several that ask for one name, the instructor must choose one."""
    ids = texts_in(body, "ids")
    names = []
    problems = []
    with room.records():
        chosen = [phone for phone in room.waiting() if phone.id in ids]
        for phone in chosen:
            name = phone.trainee.name
            if rivals_of(phone, chosen):
                problems.append(f"More than one phone asks to be {name}. Let in only one of them.")
            else:
                room.let_in(phone.id)
                names.append(name)
    if gone := len(ids) - len(chosen):
        problems.append(f"{counted(gone, 'phone')} had stopped waiting.")
    done = [f"Let in {listing(names)}."] if names else []
    return Outcome(done, list(dict.fromkeys(problems)))


def refuse(room: Room, body: Body) -> Outcome:
    room.refuse(text_in(body, "id"))
    return Outcome(["The phone was refused."], [])


def release(room: Room, body: Body) -> Outcome:
    trainee = _signed_in(room, text_in(body, "id")).trainee
    room.release(trainee)
    return Outcome([f"Released the name {trainee.name}."], [])


def set_exam(room: Room, body: Body) -> Outcome:
    """Sets an exam for each trainee who can be set it, and says why any other cannot."""
    ids = texts_in(body, "ids")
    game = text_in(body, "game")
    blueprint = text_in(body, "blueprint")
    trainees = [phone.trainee for phone in room.phones() if phone.trainee.key in ids]
    refusals = room.set_exam(trainees, game, blueprint)
    problems = []
    for reason in dict.fromkeys(refusals.values()):
        names = listing(trainee.name for trainee in refusals if refusals[trainee] == reason)
        problems.append(f"No exam was started for {names}. {reason}")
    if gone := len(ids) - len(trainees):
        problems.append(f"No exam was started for {counted(gone, 'trainee')} who had signed out.")
    started = len(trainees) - len(refusals)
    done = [f"The exam is ready for {counted(started, 'trainee')}."] if started else []
    return Outcome(done, problems)


def end_exam(room: Room, body: Body) -> Outcome:
    """Ends an exam as if the trainee had left it."""
    key = text_in(body, "id")
    exam_id = text_in(body, "exam")
    with room.records():
        phone = _signed_in(room, key)
        trainee = phone.trainee
        if not phone.activity.is_in_exam or phone.activity.quiz != exam_id:
            raise InputError(f"{trainee.name} is not sitting that exam on a phone.")
        room.act(trainee, "leave", {"quiz": exam_id})
    return Outcome([f"Ended the exam of {trainee.name}."], [])


ACTIONS: Mapping[str, Callable[[Room, Body], Outcome]] = {
    "let-in": let_in,
    "refuse": refuse,
    "release": release,
    "exam": set_exam,
    "end-exam": end_exam,
}


def _signed_in(room: Room, key: str) -> Phone:
    for phone in room.phones():
        if phone.trainee.key == key:
            return phone
    raise InputError("That trainee is no longer signed in.")
