"""Which column of a class list holds what, from its headings."""

import re
from collections.abc import Sequence
from enum import StrEnum

from rules.basics.errors import InputError
from rules.basics.words import quoted


class Column(StrEnum):
    """What a column can hold."""

    NAME = "name"
    FIRST_NAME = "first name"
    MIDDLE_NAME = "middle name"
    LAST_NAME = "last name"
    STAFF_NUMBER = "staff number"
    INTAKE = "intake"


_PEOPLE = ("trainee", "student", "employee", "staff", "dealer")
_NUMBERED = (*_PEOPLE, "emp", "payroll", "personnel", "badge")
_WORDS_FOR_A_NUMBER = ("number", "no", "nr", "num", "id", "#", "code")

# Each column's headings, without spaces or stops, from the surest to the least sure.
_HEADINGS: dict[Column, list[set[str]]] = {
    Column.NAME: [
        {"name", "names", "fullname", *(f"{who}name" for who in _PEOPLE)},
        {"surnamegiven", "surnamegivenname", "surnamefirstname", "lastfirst", "lastnamefirstname"},
        {*_PEOPLE, "trainees", "students"} - {"staff"},
    ],
    Column.FIRST_NAME: [
        {"firstname", "firstnames", "givenname", "givennames", "forename", "forenames"},
        {"first", "given"},
    ],
    Column.MIDDLE_NAME: [{"middlename", "middlenames"}],
    Column.LAST_NAME: [{"lastname", "surname", "familyname"}, {"last", "family"}],
    Column.STAFF_NUMBER: [
        {f"staff{word}" for word in _WORDS_FOR_A_NUMBER},
        {f"{who}{word}" for who in _NUMBERED for word in _WORDS_FOR_A_NUMBER},
        {"staff", "badge", "payroll", "id", "idnumber", "idno"},
    ],
    Column.INTAKE: [{"intake"}, {"cohort"}, {"class"}, {"group"}],
}
_NO_PART_OF_A_HEADING = re.compile(r"\(.*\)|[^\w#]|_")
_LONGEST_HEADING = 100


def column_of(heading: str) -> Column | None:
    """What a heading stands for.

    >>> column_of("Staff No."), column_of("Shift")
    (<Column.STAFF_NUMBER: 'staff number'>, None)
    """
    plain = _plain(heading)
    for column, spellings in _HEADINGS.items():
        if any(plain in equals for equals in spellings):
            return column
    return None


def columns_of(headings: Sequence[str], where: str) -> dict[Column, int]:
    """The place of each column, from 0. Two headings that fit one equally well are refused."""
    places = {}
    for column, spellings in _HEADINGS.items():
        for equals in spellings:
            fitting = [place for place, text in enumerate(headings) if _plain(text) in equals]
            if len(fitting) > 1:
                one, other = (quoted(headings[place]) for place in fitting[:2])
                raise InputError(f"{where}: both {one} and {other} could hold the {column}.")
            if fitting:
                places[column] = fitting[0]
                break
    return _with_both_halves(places, where)


def _with_both_halves(places: dict[Column, int], where: str) -> dict[Column, int]:
    """Beside one half of a name, a column that is headed "Name" is the other half."""
    missing = [half for half in (Column.FIRST_NAME, Column.LAST_NAME) if half not in places]
    if len(missing) != 1:
        return places
    if Column.NAME not in places:
        raise InputError(f"{where} has half of a name, and no column for the {missing[0]}.")
    places[missing[0]] = places.pop(Column.NAME)
    return places


def _plain(heading: str) -> str:
    return _NO_PART_OF_A_HEADING.sub("", heading[:_LONGEST_HEADING].lower())
