"""Whom a name that is typed on a phone stands for, and whether anyone has it already."""

import sqlite3
import unicodedata
from collections import Counter

from rules.basics.errors import InputError
from rules.basics.words import tidy
from trainer.records.classroom import all_phones
from trainer.records.identity import Trainee
from trainer.records.people.directory import everyone, look_up
from trainer.records.people.tables import trainee_tables

# A class list writes to these, so a row in them does not show that the name has been used.
_WHO_IS_WHO = ("details", "aliases")
# Unicode's classes for the characters that reverse or isolate the text after them.
_REORDERING = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
# Unicode's category for characters that take no room, such as the zero-width space.
_INVISIBLE = "Cf"
# Hangul's fillers count as letters, but are blank. The others are normalised to these.
_FILLERS = str.maketrans("", "", "\u115f\u1160")


def trainee_meant(db: sqlite3.Connection, typed: str) -> Trainee:
    """Whoever has a name or a staff number, or a name that looks the same, or else someone new."""
    new = Trainee.named(typed)
    if any(unicodedata.bidirectional(letter) in _REORDERING for letter in new.name):
        raise InputError("A trainee's name holds a character that cannot be printed.")
    appearance = _as_seen(new.name)
    if not any(letter.isalnum() for letter in appearance):
        raise InputError("A trainee's name needs a letter or a digit.")
    try:
        person = look_up(db, typed)
    except InputError:
        # The records' own message gives the staff numbers, which are not for another's phone.
        raise InputError(
            "More than one trainee has that name. Type your staff number, or ask the instructor."
        ) from None
    if person:
        return Trainee(person.key, person.name)
    for person in everyone(db):
        if appearance in (_as_seen(person.name), _as_seen(person.title)):
            return Trainee(person.key, person.name)
    for phone in all_phones(db):
        if _as_seen(phone.trainee.name) == appearance:
            return phone.trainee
    return new


def name_to_show(trainee: Trainee, typed: str) -> str:
    """The trainee's own spelling of what was typed. A staff number does not give a name away."""
    if _as_seen(typed) == _as_seen(trainee.name):
        return trainee.name
    return Trainee.named(typed).name


def keys_in_use(db: sqlite3.Connection) -> set[str]:
    """The key of everyone who has a phone or has done any training."""
    tables = [table for table in trainee_tables(db) if table not in _WHO_IS_WHO]
    query = " UNION ".join(f"SELECT trainee FROM {table}" for table in tables)
    return {key for (key,) in db.execute(query)}


def free_names(db: sqlite3.Connection) -> list[str]:
    """The names on the class list that no one has used. A shared one has its staff number."""
    people = everyone(db)
    in_use = keys_in_use(db)
    bearers = Counter(person.name.casefold() for person in people)
    names = []
    for person in people:
        if person.is_enrolled and person.key not in in_use:
            is_shared = bearers[person.name.casefold()] > 1
            names.append(person.title if is_shared else person.name)
    return names


def _as_seen(name: str) -> str:
    """A name without the differences that the eye passes over.

    >>> _as_seen("Sam\\u200b O\\u2019Neil")
    "sam o'neil"
    """
    if not name.isascii():
        letters = unicodedata.normalize("NFKC", name).translate(_FILLERS)
        name = "".join(letter for letter in letters if unicodedata.category(letter) != _INVISIBLE)
    return tidy(name)
