"""Adds a class list to the records. Doing it twice changes nothing."""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence

from rules.basics.errors import InputError
from rules.basics.words import tidy
from trainer.records.database import transaction
from trainer.records.identity import one_line
from trainer.records.people.class_list import Entry, ListRow, Outcome
from trainer.records.people.directory import (
    Field,
    Person,
    everyone,
    find_person,
    set_detail,
    staff_key,
)
from trainer.records.people.joining import join


def enrol(
    db: sqlite3.Connection, rows: Sequence[ListRow], intake: str | None, now: int
) -> list[ListRow]:
    """Enrols a list in one transaction, and gives each row its outcome.

    `intake` is for the rows that have none. A row that is in doubt is refused, and the rest go on.
    """
    if intake is not None:
        intake = one_line(intake, "An intake")
    done = []
    with transaction(db):
        enroller = _Enroller(db, rows, now)
        for row in rows:
            if row.entry is None:
                done.append(row)
                continue
            entry = row.entry._replace(intake=row.entry.intake or intake)
            try:
                outcome, note = enroller.take(entry, row.place)
            except InputError as error:
                outcome, note = Outcome.REFUSED, str(error)
            done.append(row._replace(entry=entry, outcome=outcome, note=note))
    return done


def enrol_one(
    db: sqlite3.Connection, name: str, number: str | None, intake: str | None, now: int
) -> tuple[Person, ListRow]:
    """Enrols one trainee as a list of one row. If that is refused, raises an InputError."""
    name = one_line(name, "A trainee's name")
    if number is not None:
        number = one_line(number, "A staff number")
    (row,) = enrol(db, [ListRow("", 1, Entry(name, number, None))], intake, now)
    if row.outcome is Outcome.REFUSED:
        raise InputError(f"{name} was not added. {row.note}")
    return find_person(db, number or name), row


class _Enroller:
    """Matches a list's entries to those who were on record before it, and writes what is new."""

    def __init__(self, db: sqlite3.Connection, rows: Sequence[ListRow], now: int) -> None:
        self._db = db
        self._now = now
        self._by_key: dict[str, Person] = {}
        self._by_name: dict[str, list[Person]] = defaultdict(list)
        for person in everyone(db):
            self._by_key |= dict.fromkeys(person.keys, person)
            self._by_name[person.name.casefold()].append(person)
        # The staff numbers that the list gives to each name.
        self._numbers: dict[str, set[str]] = defaultdict(set)
        for row in rows:
            if row.entry and row.entry.staff_number:
                self._numbers[row.entry.name.casefold()].add(row.entry.staff_number)
        # Each entry that has been taken, with its place, by the key that tells it apart.
        self._taken: dict[str, tuple[Entry, str]] = {}

    def take(self, entry: Entry, place: str) -> tuple[Outcome, str]:
        """Enrols an entry, or raises an InputError before it has written anything."""
        number = entry.staff_number
        key = staff_key(number) if number else entry.name.casefold()
        if key in self._taken:
            return _repeat(entry, *self._taken[key])
        person = self._with_number(entry, number) if number else self._with_name(entry)
        self._taken[key] = (entry, place)
        if person is None:
            return Outcome.ADDED, self._add(entry, key)
        note = self._update(person, entry)
        if note or not person.is_enrolled:
            return Outcome.UPDATED, note
        return Outcome.UNCHANGED, ""

    def _called(self, name: str) -> list[Person]:
        """Those who have a name now, or else the one who once had it."""
        key = name.casefold()
        if self._by_name[key] or key not in self._by_key:
            return self._by_name[key]
        return [self._by_key[key]]

    def _with_number(self, entry: Entry, number: str) -> Person | None:
        called = self._called(entry.name)
        if person := self._by_key.get(staff_key(number)):
            if not self._has_had_name(person, entry.name):
                raise InputError(
                    f"Staff number {number} is on record for {person.name}. If the name has "
                    "changed, use pitbook trainees rename."
                )
            return person
        listed = self._numbers[entry.name.casefold()]
        for person in called:
            if person.has_number_like(number) and person.staff_number not in listed:
                return person
        if len(called) == 1 and len(listed) == 1:
            (person,) = called
            if person.staff_number is None and not _is_of_another_intake(person, entry):
                return person
        return None

    def _has_had_name(self, person: Person, name: str) -> bool:
        query = "SELECT value FROM details WHERE trainee = ? AND field = ?"
        names = [value for (value,) in self._db.execute(query, (person.key, Field.NAME))]
        return name.casefold() in person.keys.union(map(str.casefold, names))

    def _with_name(self, entry: Entry) -> Person | None:
        called = self._called(entry.name)
        if len(called) > 1 or self._numbers[entry.name.casefold()]:
            raise InputError(f"Another trainee is called {entry.name}. Give a staff number.")
        if not called:
            return None
        (person,) = called
        if _is_of_another_intake(person, entry):
            raise InputError(
                f"{person.title} is on record in intake {person.intake}. Give a staff number, or "
                "move them with pitbook trainees rename --intake."
            )
        return person

    def _add(self, entry: Entry, key: str) -> str:
        self._db.execute("INSERT INTO trainees VALUES (?, ?)", (key, entry.name))
        self._set(key, Field.NAME, entry.name)
        self._set(key, Field.ENROLLED, "")
        if entry.intake:
            self._set(key, Field.INTAKE, entry.intake)
        if entry.staff_number is None:
            return ""
        name = entry.name.casefold()
        if self._called(name) or len(self._numbers[name]) > 1:
            self._give_number(key, entry.staff_number)
            return "Another trainee has this name, so use the staff number."
        # So that what they do under their name on a PC without the list comes to them too.
        self._give_number(join(self._db, [key, name], self._now), entry.staff_number)
        return ""

    def _update(self, person: Person, entry: Entry) -> str:
        notes = []
        key = person.key
        if not person.is_enrolled:
            self._set(key, Field.ENROLLED, "")
            self._set(key, Field.NAME, person.name)
            notes.append("Matched by name to earlier records.")
        if entry.intake and tidy(entry.intake) != tidy(person.intake or ""):
            self._set(key, Field.INTAKE, entry.intake)
            notes.append(f"The intake is now {entry.intake}.")
        if entry.staff_number and person.staff_number is None:
            self._give_number(key, entry.staff_number)
            notes.append(f"The staff number is now {entry.staff_number}.")
        return " ".join(notes)

    def _give_number(self, key: str, number: str) -> None:
        keys = [key, staff_key(number)]
        # Whoever typed the number on a PC without the list was recorded with it for a name.
        typed = self._by_key.get(number.casefold())
        if typed is None or (typed.is_named(number) and typed.staff_number is None):
            keys.append(number.casefold())
        (name,) = self._db.execute("SELECT name FROM trainees WHERE key = ?", [key]).fetchone()
        key = join(self._db, keys, self._now)
        self._set(key, Field.STAFF_NUMBER, number)
        self._db.execute("UPDATE trainees SET name = ? WHERE key = ?", (name, key))

    def _set(self, key: str, field: Field, value: str) -> None:
        set_detail(self._db, key, field, value, self._now)


def _repeat(entry: Entry, earlier: Entry, place: str) -> tuple[Outcome, str]:
    """What comes of an entry whose staff number, or whose name alone, an earlier one has."""
    if entry.staff_number is None:
        raise InputError(f"The same name is in {place}. If they are two, give staff numbers.")
    if entry.name.casefold() != earlier.name.casefold():
        raise InputError(f"Staff number {entry.staff_number} is given to another name in {place}.")
    if entry.intake != earlier.intake:
        raise InputError(f"The same trainee has another intake in {place}.")
    return Outcome.PASSED_OVER, f"It repeats {place}."


def _is_of_another_intake(person: Person, entry: Entry) -> bool:
    if person.intake is None or entry.intake is None:
        return False
    return tidy(person.intake) != tidy(entry.intake)
