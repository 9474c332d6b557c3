"""What the instructor can do to the class. Each action can be sent twice without harm."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pitbook.web.instructor.live import rivals_of
from pitbook.web.room import Phone, Room
from rules.basics.errors import InputError
from rules.basics.words import counted, listing, quoted

Details = Mapping[str, Any]


class Outcome(NamedTuple):
    """What an action did and what it could not do, in sentences."""

    done: list[str]
    problems: list[str]


def let_in(room: Room, details: Details) -> Outcome:
    """Lets some phones in. Of several that ask for one name, the instructor must choose one."""
    ids = _texts(details, "ids")
    names = []
    problems = []
    with room.records():
        chosen = [request for request in room.waiting() if request.id in ids]
        for request in chosen:
            name = request.trainee.name
            if rivals_of(request, chosen):
                problems.append(f"More than one phone asks to be {name}. Let in only one of them.")
            else:
                room.let_in(request.id)
                names.append(name)
    if gone := len(ids) - len(chosen):
        problems.append(f"{counted(gone, 'phone')} had stopped waiting.")
    done = [f"Let in {listing(names)}."] if names else []
    return Outcome(done, list(dict.fromkeys(problems)))


def refuse(room: Room, details: Details) -> Outcome:
    room.refuse(_text(details, "id"))
    return Outcome(["The phone was refused."], [])


def release(room: Room, details: Details) -> Outcome:
    trainee = _signed_in(room, _text(details, "id")).trainee
    room.release(trainee)
    return Outcome([f"Released the name {trainee.name}."], [])


def set_exam(room: Room, details: Details) -> Outcome:
    """Sets an exam for each trainee who can be set it, and says why any other cannot."""
    ids = _texts(details, "ids")
    game = _text(details, "game")
    blueprint = _text(details, "blueprint")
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


def end_exam(room: Room, details: Details) -> Outcome:
    """Ends an exam as if the trainee had left it."""
    key = _text(details, "id")
    exam_id = _text(details, "exam")
    with room.records():
        phone = _signed_in(room, key)
        trainee = phone.trainee
        if not phone.activity.is_in_exam or phone.activity.quiz != exam_id:
            raise InputError(f"{trainee.name} is not sitting that exam on a phone.")
        room.act(trainee, "leave", {"quiz": exam_id})
    return Outcome([f"Ended the exam of {trainee.name}."], [])


ACTIONS: Mapping[str, Callable[[Room, Details], Outcome]] = {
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


def _text(details: Details, name: str) -> str:
    value = details.get(name)
    if not isinstance(value, str):
        raise InputError(f"The request needs {quoted(name)}, as text.")
    return value


def _texts(details: Details, name: str) -> set[str]:
    values = details.get(name)
    is_a_list = isinstance(values, list) and all(isinstance(value, str) for value in values)
    if not values or not is_a_list:
        raise InputError(f"The request needs {quoted(name)}, as a list of one or more texts.")
    return set(values)
