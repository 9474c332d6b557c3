"""Finds who is about to train, so that a slip in a name does not part them from their records."""

import sqlite3
import sys

from pitbook.cli.arguments import Format, who
from pitbook.cli.training.keyboard import read_line
from pitbook.cli.training.pager import PROMPT
from pitbook.cli.views.output import paragraph, warn
from rules.basics.errors import InputError
from rules.basics.words import listing, quoted, tidy
from trainer.quiz.quiz import is_leaving
from trainer.records.identity import Trainee
from trainer.records.people.directory import Person, everyone, look_up, with_names_like


def trainee_to_train(records: sqlite3.Connection, named: str | None, output: Format) -> Trainee:
    """The trainee of `--trainee`. A new name is queried, where there is a class list."""
    typed = who(named)
    if person := look_up(records, typed):
        return Trainee(person.key, person.name)
    newcomer = Trainee.named(typed)
    enrolled = [person for person in everyone(records) if person.is_enrolled]
    if not enrolled:
        return newcomer
    not_listed = f"{quoted(newcomer.name)} is not on the class list"
    alike = with_names_like(enrolled, newcomer.name)
    is_at_a_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    if alike and is_at_a_terminal and output is Format.TEXT:
        paragraph(f"{not_listed}.")
        for person in alike:
            if _says_they_are(person):
                return Trainee(person.key, person.name)
        return newcomer
    message = f"{not_listed}, so this is recorded for a new trainee."
    if alike:
        message += f" Did you mean {listing((person.title for person in alike), 'or')}?"
    elif named is None:
        message += " Say who you are with --trainee NAME."
    warn(message)
    return newcomer


def _says_they_are(person: Person) -> bool:
    while True:
        paragraph(f"Are you {person.title}? Answer yes or no.")
        line = read_line(PROMPT, None)
        if line is None or is_leaving(line):
            raise InputError("Nothing was started. Say who you are with --trainee NAME.")
        if tidy(line) in ("y", "yes"):
            return True
        if tidy(line) in ("n", "no"):
            return False
