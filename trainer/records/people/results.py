"""Finds an exam attempt by what an instructor knows of it: its id, or who sat it."""

import sqlite3

from rules.basics.errors import InputError
from rules.basics.words import listing, quoted
from trainer.records.attempts import ID_LETTERS, Attempt, attempts
from trainer.records.people.directory import everyone, look_up, with_names_like
from trainer.wording import day


def attempt_named(db: sqlite3.Connection, typed: str) -> Attempt:
    """The one attempt whose id begins with some text, or that the trainee of that name sat.

    A staff number can also be the start of someone else's id, so neither reading comes first.
    """
    person = look_up(db, typed)
    theirs = set()
    if person:
        rows = db.execute("SELECT id FROM sittings WHERE trainee = ?", [person.key])
        theirs = {sitting for (sitting,) in rows}
    start = typed.lower()
    fitting = [each for each in attempts(db) if each.id in theirs or each.id.startswith(start)]
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        lines = [f"{quoted(typed)} fits {len(fitting)} exam attempts. Give the id of one:"]
        lines += [f"  {each.id[:ID_LETTERS]}  {attempt_in_words(each)}" for each in fitting]
        raise InputError("\n".join(lines))
    if person:
        raise InputError(f"{person.title} has sat no exam.")
    message = f"{quoted(typed)} is neither a trainee nor the id of an exam attempt."
    if alike := with_names_like(everyone(db), typed):
        message += f" Did you mean {listing((each.title for each in alike), 'or')}?"
    raise InputError(message)


def attempt_in_words(attempt: Attempt) -> str:
    result = attempt.result
    if attempt.ended is not None:
        result += f" {attempt.correct}/{attempt.questions}"
    exam = f"{attempt.blueprint}, {attempt.game.name}"
    return f"{attempt.trainee}, {exam}, {day(attempt.started)}: {result}"
