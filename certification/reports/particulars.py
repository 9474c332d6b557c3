"""What a report says of itself: who it is for, its number, its date and who prints it."""

import unicodedata
from dataclasses import dataclass
from datetime import date

from documents.letterhead import PLAIN, Letterhead
from rules.basics.errors import InputError

LONGEST_CLIENT = 200
# It has to fit the foot of every page, beside the fingerprint.
LONGEST_NUMBER = 40

# Control characters, and bytes that were not text.
_UNPRINTABLE = ("Cc", "Cs")


@dataclass(frozen=True)
class Particulars:
    """The facts of one report that do not come from the game. They are in no certificate."""

    # Pitbook's.
    version: str
    issued: date
    client: str = ""
    number: str = ""
    letterhead: Letterhead = PLAIN

    def facts(self) -> list[tuple[str, str]]:
        """Those that were given, each with its label."""
        facts = [
            ("Client", self.client),
            ("Report number", self.number),
            ("Issued", f"{self.issued}, with Pitbook {self.version}"),
        ]
        return [(label, text) for label, text in facts if text]

    def footer(self, fingerprint: str) -> str:
        """What ties a loose page to its report."""
        if self.number:
            return f"Report {self.number} · {fingerprint}"
        return fingerprint


def read_particular(text: str | None, option: str, longest: int) -> str:
    """A client or a number as it was typed, on one line. It is empty if none was given."""
    if text is None:
        return ""
    one_line = " ".join(text.split())
    if not one_line:
        raise InputError(f"{option} is empty. Give it some text, or leave it out.")
    if len(one_line) > longest:
        raise InputError(f"{option} has {len(one_line):,} characters, and the most is {longest}.")
    if any(unicodedata.category(letter) in _UNPRINTABLE for letter in one_line):
        raise InputError(f"{option} has a character that cannot be printed.")
    return one_line
