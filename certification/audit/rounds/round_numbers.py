"""Finds which rows of a log belong to one round."""

import re
from bisect import bisect_left
from collections.abc import Mapping
from operator import itemgetter
from typing import TypeAlias
from unicodedata import normalize
from zlib import crc32

from certification.audit.accounting import Accounting
from certification.audit.rounds.fingerprints import Fingerprints
from certification.audit.rounds.timetable import Timetable
from certification.audit.times.date_order import SAME_ROUND_WITHIN
from certification.audit.times.moments import Moment, Moments
from certification.audit.times.spellings import DAY
from rules.basics.errors import InputError
from rules.basics.words import quoted

# A round's sheet, table, shoe and number. Rounds that share them differ only in their times.
_Name: TypeAlias = tuple[str, str, str, str]

# As in "007" or "7.0".
_PADDED_NUMBER = re.compile(r"0*([0-9]+)(?:[.,]0*)?")
_TELLING_DETAILS = itemgetter("table", "shoe", "round", "date", "time")
_NO_MOMENT = Moment(None, None)
# The rows of one name can be compared only if all have a date, all have none, or all have the same
# unreadable time, for which a negative checksum stands.
_UNDATED, _DATED = 0, 1


class RoundNumbers:
    """Numbers a log's rounds from 0, as they are met.

    A late row may lie between two earlier ones in time, and show that they were one round. The log
    must then be read `again`.
    """

    def __init__(self, moments: Moments, joined: Mapping[int, int] | None = None) -> None:
        """`joined` has the rounds that an earlier reading found to be part of earlier ones."""
        self.moments = moments
        self._joined = dict(joined or {})
        self._skipped = sorted(self._joined)
        self._count = 0
        self._untimed_rounds = Fingerprints()
        self._timetable = Timetable()
        self._kinds_of_time = Fingerprints()
        self._columns: set[str] = set()
        self._parted_sheets: set[str] = set()
        self._has_dates = self._has_clocks = False
        self._unread_times = 0
        self._first_unread_time = ""
        self.start_sheet({})

    def start_sheet(self, headings: Mapping[str, str]) -> None:
        """Begins a sheet, given the heading of each detail that it has a column for."""
        self._columns.update(headings)
        self._time_headings = [headings[name] for name in ("date", "time") if name in headings]
        self._shares_rounds: bool | None = None
        # The table and the shoe that lines between the rows have named.
        self._section = {"table": "", "shoe": ""}
        self._name_above: _Name | None = None
        self._moment_above = _NO_MOMENT
        self._number_above = 0
        # The details from which those three came, as they were written, if its time could be read.
        self._written_above: tuple[str, ...] | None = None

    def start_section(self, named: Mapping[str, str]) -> None:
        """Takes the table or the shoe that a line names, for the rows below it that give none."""
        for detail, name in named.items():
            if self._section[detail] == plain_number(name):
                continue
            if self._section[detail]:
                self._columns.add(detail)
            self._section[detail] = plain_number(name)
            self._written_above = None

    @property
    def was_joined_late(self) -> bool:
        return len(self._joined) > len(self._skipped)

    def again(self) -> "RoundNumbers":
        """The numbering for another reading of the same log."""
        return RoundNumbers(self.moments, self._joined)

    def number(self, sheet_name: str, details: Mapping[str, str]) -> int:
        """The number of the round that a row with these details belongs to."""
        if self._time_headings:
            number = self._timed_number(sheet_name, details)
        else:
            number = self._untimed_rounds.setdefault(self._name(sheet_name, details), self._count)
        if number == self._count:
            self._count += 1
        if self._skipped:
            number = self._first_part(number)
            number -= bisect_left(self._skipped, number)
        return number

    def account_in(self, accounting: Accounting) -> None:
        """Records what told the rounds apart, and what could not."""
        words: list[str] = [name for name in ("round", "table", "shoe") if name in self._columns]
        found = self.moments.found_order
        if self._has_dates:
            when = "date and time" if self._has_clocks else "date"
            if found and not found.is_a_guess:
                when += f" ({found.order.value} first)"
            words.append(when)
        elif self._has_clocks:
            words.append("time of day")
        if len(self._parted_sheets) > 1:
            words.append("sheet")
        accounting.rounds_told_apart_by = words
        accounting.unread_times = self._unread_times
        accounting.first_unread_time = self._first_unread_time
        if found and found.is_a_guess and found.could_matter:
            accounting.guessed_first_in_dates = found.order.value

    def _name(self, sheet_name: str, details: Mapping[str, str]) -> _Name:
        if sheet_name:
            self._parted_sheets.add(sheet_name)
        number = plain_number(details["round"])
        table = details["table"].lower() or self._section["table"]
        shoe = details["shoe"].lower() or self._section["shoe"]
        return sheet_name, table, shoe, number

    def _timed_number(self, sheet_name: str, details: Mapping[str, str]) -> int:
        written = _TELLING_DETAILS(details)
        if written == self._written_above:
            return self._number_above
        moment, kind = self._moment_and_kind(details["date"], details["time"])
        if self._shares_rounds is None:
            # Otherwise the sheet itself may be all that tells one table or day from another.
            self._shares_rounds = bool(details["table"]) and None not in moment
        name = self._name("" if self._shares_rounds else sheet_name, details)
        if self._kinds_of_time.setdefault(name, kind) != kind:
            raise _cannot_be_compared(details, kind, self._time_headings)
        if name == self._name_above and _passes_midnight(self._moment_above, moment):
            return self._number_above
        near = self._timetable.add(name, moment, self._count)
        number = self._join(near) if near else self._count
        self._name_above, self._moment_above, self._number_above = name, moment, number
        self._written_above = written if kind in (_UNDATED, _DATED) else None
        return number

    def _moment_and_kind(self, date: str, time: str) -> tuple[Moment, int]:
        moment = self.moments.read(date, time)
        if moment is None:
            text = f"{date} {time}".strip()
            self._unread_times += 1
            self._first_unread_time = self._first_unread_time or text
            return _NO_MOMENT, -1 - crc32(text.encode()) // 2
        if moment.clock is not None:
            self._has_clocks = True
        if moment.day is None:
            # A date is often written only when it changes.
            moment = Moment(self._moment_above.day, moment.clock)
        if moment.day is None:
            return moment, _UNDATED
        self._has_dates = True
        return moment, _DATED

    def _join(self, numbers: list[int]) -> int:
        """Makes some rounds one, and gives its number."""
        if len(numbers) == 1:
            return self._first_part(numbers[0])
        first, *others = sorted(set(map(self._first_part, numbers)))
        for other in others:
            self._joined[other] = first
        return first

    def _first_part(self, number: int) -> int:
        while number in self._joined:
            number = self._joined[number]
        return number


def plain_number(text: str) -> str:
    """A round's or a seat's number or name, without case or padding.

    >>> plain_number("007.0"), plain_number("B7")
    ('7', 'b7')
    """
    if not text.isascii():
        text = normalize("NFKC", text)  # Chinese and Japanese keyboards give wide digits.
    may_be_padded = text.startswith("0") or not text.isdigit()
    if may_be_padded and (padded := _PADDED_NUMBER.fullmatch(text)):
        return padded[1]
    return text.lower()


def _passes_midnight(above: Moment, below: Moment) -> bool:
    """Whether the clock passes midnight under one date, as it does in a casino's gaming day."""
    if above.day != below.day or above.clock is None or below.clock is None:
        return False
    return below.day is not None and below.clock + DAY - above.clock <= SAME_ROUND_WITHIN


def _cannot_be_compared(details: Mapping[str, str], kind: int, headings: list[str]) -> InputError:
    if kind == _DATED:
        cause = "An earlier row has this round's number and no date that can be read"
    elif kind == _UNDATED:
        cause = "An earlier row has this round's number, and its time cannot be compared with this"
    else:
        text = quoted(f"{details['date']} {details['time']}".strip())
        cause = f"An earlier row has this round's number, and {text} cannot be read as a time"
    options = " ".join(f"--column {quoted(f'{heading}=ignore')}" for heading in headings)
    return InputError(
        f"{cause}, so the two may or may not be one round. Write times as in 2026-03-04 21:15, or "
        f"leave them out with {options}."
    )
