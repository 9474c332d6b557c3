"""How a log was read, and what in it was not settled because it is not play."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple


class NotPlay(StrEnum):
    """Why a row is passed over."""

    BLANK = "blank"
    TITLE = "title"
    HEADER = "header"
    REPEATED_HEADER = "repeated header"
    TOTALS = "totals row"
    NOTE = "note or footer"
    NO_PLAY_IN_SHEET = "not play, on a sheet with no header"
    IGNORED_SHEET = "left out with --ignore-sheet"


class FileForm(NamedTuple):
    """How a file's bytes were turned into cells. A workbook has no encoding and no separator."""

    encoding: str | None = None
    separator: str | None = None


@dataclass
class Accounting:
    """What an auditor needs in order to see that nothing in a log went unread."""

    file: FileForm = field(default_factory=FileForm)
    # Whether the auditor named the encoding, so that it is no guess.
    encoding_was_given: bool = False
    # ".", "," or, in a log that has both, ". and ,". None where no amount has one.
    decimal_mark: str | None = None
    # What told one round from another, in words: "round", "table", "date and time".
    rounds_told_apart_by: list[str] = field(default_factory=list)
    # The number of rows whose date or time cannot be read, and the first such text.
    unread_times: int = 0
    first_unread_time: str = ""
    # "day", "month" or "year", where no date shows which comes first and rounds may turn on it.
    guessed_first_in_dates: str = ""
    # The headings of the columns that were not used, as they are written.
    ignored_columns: list[str] = field(default_factory=list)
    # The number of rows that are not play, by the name of their sheet and the reason.
    passed_over: Counter[tuple[str, str]] = field(default_factory=Counter)

    @property
    def ignored_sheets(self) -> list[str]:
        """The sheets that the auditor left out, and that may hold anything."""
        return [sheet for sheet, why in self.passed_over if why == NotPlay.IGNORED_SHEET]
