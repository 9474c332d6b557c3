"""The columns whose meanings an auditor gives with `--column`."""

import re
import shlex
from collections.abc import Iterable, Sequence
from typing import TypeAlias

from certification.audit.headers.headings import (
    meaning_of,
    meanings_to_offer,
    stakes_are_all_logged,
)
from certification.audit.headers.meanings import IGNORED, RETURNED, Meaning, plain_heading
from certification.audit.headers.other_headings import first_other_meanings, other_spelling
from rules.basics.errors import InputError
from rules.basics.words import listing, quoted, tidy, unknown
from rules.model.game import Game

# Headings with what each stands for, as they were typed.
Named: TypeAlias = Sequence[tuple[str, str]]

# A shell acts on these even between double quotes.
_UNSAFE_IN_QUOTES = re.compile(r'["$`!\\]')
# A longer heading is easier to give by its position.
_LONGEST_TYPED = 60


def named_meanings(game: Game, named: Named) -> dict[str, Meaning]:
    """The meaning that is given to each heading, by its tidy spelling."""
    meanings: dict[str, Meaning] = {}
    for heading, what in named:
        option = f"--column {quoted(f'{heading}={what}')}"
        if not heading:
            raise InputError(f'{option} needs a heading before the =, or a position such as "#3".')
        try:
            meaning = _meaning_named(game, what)
        except InputError as error:
            raise InputError(f"{option}: {error}") from None
        if meanings.setdefault(tidy(heading), meaning) != meaning:
            raise InputError(f"--column gives {quoted(heading)} two meanings.")
    return meanings


def named_columns(game: Game, header: Sequence[str], named: Named) -> dict[int, Meaning]:
    """The meaning that is given to each column, by its position or else by its heading."""
    meanings = named_meanings(game, named)
    headings = list(map(tidy, header))
    by_position = meanings.keys() - headings
    columns = {}
    for column, heading in enumerate(headings):
        if position(column) in by_position:
            columns[column] = meanings[position(column)]
        elif heading in meanings:
            columns[column] = meanings[heading]
    return columns


def unmet_names(named: Named, headers: Iterable[Sequence[str]]) -> str:
    """A message about the first named heading that is in none of the headers, if there is one."""
    written: list[str] = []
    met: set[str] = set()
    for header in headers:
        written += filter(plain_heading, header)
        met.update(map(tidy, header), map(position, range(len(header))))
    for heading, _ in named:
        if tidy(heading) not in met:
            return f"--column: {unknown(heading, 'a heading in the log', written)}"
    return ""


def position(column: int) -> str:
    """What stands for a column in place of its heading: "#1" for the first."""
    return f"#{column + 1}"


def is_named(header: Sequence[str], column: int, headings: Iterable[str]) -> bool:
    """Whether a column is among the headings of `--column`, by its own or by its position."""
    return not {tidy(header[column]), position(column)}.isdisjoint(map(tidy, headings))


def column_option(header: Sequence[str], column: int, what: str) -> str:
    """The option that gives a column a meaning, as it is typed in a shell."""
    heading = " ".join(header[column].split())
    can_be_typed = heading.isprintable() and 0 < len(heading) <= _LONGEST_TYPED
    if not can_be_typed or list(map(tidy, header)).count(tidy(heading)) > 1:
        heading = position(column)
    pair = f"{heading}={what}"
    return f"--column {for_a_shell(pair)}"


def for_a_shell(text: str) -> str:
    """An option's value, in quotes that a shell leaves as it is."""
    if _UNSAFE_IN_QUOTES.search(text):
        return shlex.quote(text)
    return f'"{text}"'


def meanings_text(game: Game) -> str:
    """A sentence that lists what may stand after the =."""
    return f"After the = put {listing(meanings_to_offer(game), 'or')}."


def _meaning_named(game: Game, what: str) -> Meaning:
    if meaning := meaning_of(game, what) or first_other_meanings(game).get(other_spelling(what)):
        return meaning
    if plain_heading(what) == "ignore":
        return IGNORED
    if plain_heading(what) != RETURNED.name:
        raise InputError(f"{quoted(what)} is not a column of {game.name}. {meanings_text(game)}")
    if not stakes_are_all_logged(game):
        raise InputError(
            f"a row of {game.name} need not give all its stakes, so the log must have the net."
        )
    return RETURNED
