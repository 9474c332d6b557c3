"""Renames and merges trainees. Each function is a transaction of its own."""

import sqlite3
from typing import NamedTuple

from rules.basics.errors import InputError
from trainer.records.database import transaction
from trainer.records.identity import Trainee, one_line
from trainer.records.people.directory import Field, Person, everyone, find_person, set_detail
from trainer.records.people.joining import join


class Change(NamedTuple):
    """A trainee as they were, and as they now are."""

    before: Person
    after: Person


def rename(
    db: sqlite3.Connection, who: str, new_name: str, now: int, intake: str | None = None
) -> Change:
    """Gives a trainee a new name, and perhaps a new intake. The old name still finds them."""
    new = Trainee.named(new_name)
    with transaction(db):
        person = find_person(db, who)
        others = [other for other in everyone(db) if other.key != person.key]
        if not person.is_named(new.name):
            _refuse_a_shared_name(person, new.name, others)
        key = person.key
        if not any(new.key in other.keys or other.is_named(new.name) for other in others):
            # So that what they do under the new name on another PC comes to them too.
            key = join(db, [key, new.key], now)
        set_detail(db, key, Field.NAME, new.name, now)
        if intake is not None:
            set_detail(db, key, Field.INTAKE, one_line(intake, "An intake"), now)
        return Change(person, _person_under(db, key))


def merge(db: sqlite3.Connection, who: str, into: str, now: int) -> Change:
    """Gives all of one trainee's records to another, whose name, number and intake stand."""
    with transaction(db):
        absorbed, kept = find_person(db, who), find_person(db, into)
        if absorbed == kept:
            raise InputError(f"Both of those are {kept.title} already.")
        key = join(db, [absorbed.key, kept.key], now)
        set_detail(db, key, Field.NAME, kept.name, now)
        if kept.staff_number:
            set_detail(db, key, Field.STAFF_NUMBER, kept.staff_number, now)
        if kept.intake:
            set_detail(db, key, Field.INTAKE, kept.intake, now)
        return Change(absorbed, _person_under(db, key))


def _refuse_a_shared_name(person: Person, name: str, others: list[Person]) -> None:
    """Two trainees may share a name only if staff numbers tell them apart."""
    for other in others:
        if other.is_named(name) and not (person.staff_number and other.staff_number):
            raise InputError(
                f"There is a trainee {other.title} already. If the two are one person, "
                f'use pitbook trainees merge "{person.name}" "{other.name}".'
            )


def _person_under(db: sqlite3.Connection, key: str) -> Person:
    return next(person for person in everyone(db) if person.key == key)
