"""Everyone on record, and finding one of them by what is typed."""

import hashlib
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from enum import StrEnum
from typing import NamedTuple

from rules.basics.errors import InputError
from rules.basics.words import listing, quoted, tidy, unknown
from trainer.records.identity import Trainee

# No name holds a tab, and it sorts before every letter, so such a key is a trainee's first.
_STAFF_MARK = "\t"
_ID_LETTERS = 8
# Two names are alike if they have this share of their letters in common.
_LEAST_LIKENESS = 0.75
_MOST_ALIKE = 3


class Field(StrEnum):
    """What can be said of a trainee. The records keep these spellings."""

    NAME = "name"
    STAFF_NUMBER = "staff-number"
    INTAKE = "intake"
    # It has no value: its time is when a class list first gave the trainee.
    ENROLLED = "enrolled"


class Person(NamedTuple):
    """A trainee, with all that is known of who they are."""

    key: str
    name: str
    staff_number: str | None
    intake: str | None
    # Whether a class list gave them.
    is_enrolled: bool
    # Every key of theirs, with `key` among them.
    keys: frozenset[str]

    @property
    def id(self) -> str:
        """A code to name them by, where a name is shared and they have no staff number."""
        return hashlib.sha256(self.key.encode()).hexdigest()[:_ID_LETTERS]

    @property
    def title(self) -> str:
        """The name, with any staff number."""
        if self.staff_number:
            return f"{self.name} ({self.staff_number})"
        return self.name

    def is_named(self, name: str) -> bool:
        return self.name.casefold() == name.casefold()

    def has_number_like(self, number: str) -> bool:
        """Whether it is their staff number, but for the zeros that a spreadsheet drops."""
        if self.staff_number is None:
            return False
        return self.staff_number.lstrip("0") == number.lstrip("0")


def staff_key(number: str) -> str:
    return _STAFF_MARK + number.casefold()


def staff_keys(keys: Iterable[str]) -> set[str]:
    """Those of some keys that come from staff numbers."""
    return {key for key in keys if key.startswith(_STAFF_MARK)}


def everyone(db: sqlite3.Connection) -> list[Person]:
    """Every trainee, in the order of their names."""
    details: dict[str, dict[str, str]] = defaultdict(dict)
    for key, field, value in db.execute(
        "SELECT trainee, field, value FROM details ORDER BY at, value"
    ):
        details[key][field] = value
    aliases = defaultdict(set)
    for alias, key in db.execute("SELECT key, trainee FROM aliases"):
        aliases[key].add(alias)
    people = []
    for key, name in db.execute("SELECT key, name FROM trainees"):
        known = details[key]
        number, intake = known.get(Field.STAFF_NUMBER), known.get(Field.INTAKE)
        keys = frozenset({key, *aliases[key]})
        people.append(Person(key, name, number, intake, Field.ENROLLED in known, keys))
    return sorted(people, key=lambda person: (person.name.casefold(), person.key))


def in_intake(people: Sequence[Person], intake: str | None) -> list[Person]:
    """Those of one intake, or all if none is named. An intake that no one is in is refused."""
    if intake is None:
        return list(people)
    chosen = [person for person in people if person.intake and tidy(person.intake) == tidy(intake)]
    if not chosen:
        intakes = sorted({person.intake for person in people if person.intake})
        raise InputError(unknown(intake, "an intake", intakes))
    return chosen


def look_up(db: sqlite3.Connection, typed: str) -> Person | None:
    """Whoever has a staff number, a name, an earlier name or an id. A shared one is refused."""
    text = Trainee.named(typed).key
    people = everyone(db)
    fitting = (
        [person for person in people if staff_key(text) in person.keys]
        or [person for person in people if person.is_named(text)]
        or [person for person in people if text in person.keys]
        or [person for person in people if person.is_enrolled and tidy(person.name) == tidy(text)]
        or [person for person in people if person.has_number_like(text) or person.id == text]
    )
    if len(fitting) > 1:
        choices = listing((person.staff_number or person.id for person in fitting), "or")
        raise InputError(
            f"{quoted(typed)} fits {len(fitting)} trainees. Say which by the staff number or the "
            f"id that pitbook trainees list shows: {choices}."
        )
    return fitting[0] if fitting else None


def find_person(db: sqlite3.Connection, typed: str) -> Person:
    """As `look_up`, but refuses someone who is not on record."""
    if person := look_up(db, typed):
        return person
    people = everyone(db)
    raise InputError(unknown(typed, "a trainee", _names(with_names_like(people, typed) or people)))


def _names(people: Iterable[Person]) -> list[str]:
    return [person.name for person in people]


def with_names_like(people: Iterable[Person], typed: str) -> list[Person]:
    """The few whose name some text may be a part of, or a slip for. The likeliest is first."""
    likeness = {person: _likeness(typed, person.name) for person in people}
    alike = [person for person, share in likeness.items() if share >= _LEAST_LIKENESS]
    return sorted(alike, key=likeness.__getitem__, reverse=True)[:_MOST_ALIKE]


def _likeness(typed: str, name: str) -> float:
    """From 0 to 1. The order of the words does not matter, and some may be left out."""
    typed_words = tidy(typed).replace(",", " ").split()
    words = tidy(name).split()
    if typed_words and set(typed_words) <= set(words):
        return 1
    spellings = [words, words[::-1]]
    if len(typed_words) == 1:
        spellings += [[word] for word in words]
    text = " ".join(typed_words)
    return max(SequenceMatcher(None, text, " ".join(each)).ratio() for each in spellings)


def trainee_for(db: sqlite3.Connection, typed: str) -> Trainee:
    """The trainee that a name or a staff number stands for, who may be a new one."""
    if person := look_up(db, typed):
        return Trainee(person.key, person.name)
    return Trainee.named(typed)


def filed_under(db: sqlite3.Connection, key: str) -> str:
    """The key under which the rows of whoever has this one are kept."""
    row = db.execute("SELECT trainee FROM aliases WHERE key = ?", [key]).fetchone()
    return str(row[0]) if row else key


def set_detail(db: sqlite3.Connection, key: str, field: Field, value: str, now: int) -> None:
    """Says something of a trainee. It stands, even if another PC's clock has run ahead."""
    db.execute(
        """
        INSERT INTO details
        SELECT :key, :field, max(:now, coalesce(max(at), 0) + 1), :value
        FROM details WHERE trainee = :key AND field = :field
        """,
        {"key": key, "field": field, "now": now, "value": value},
    )
    if field is Field.NAME:
        db.execute("UPDATE trainees SET name = ? WHERE key = ?", (value, key))
