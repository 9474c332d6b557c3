"""Parts a cell into its date, its time of day and its zone.

dateutil is slow, and a log has few dates and at most 1,440 minutes of the day. So each part is
parsed alone, and remembered.
"""

import re
from collections.abc import Mapping
from datetime import date, datetime
from functools import lru_cache
from typing import NamedTuple

from certification.audit.times.dates import DateOrder, date_readings

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

# Hours ahead of UTC, for zones whose clocks change. Any other name is taken for the log's own zone.
_ZONES = {
    "Z": 0,
    "UTC": 0,
    "GMT": 0,
    "BST": 1,
    "WET": 0,
    "WEST": 1,
    "CET": 1,
    "CEST": 2,
    "EET": 2,
    "EEST": 3,
    "AEST": 10,
    "AEDT": 11,
    "NZST": 12,
    "NZDT": 13,
    "EST": -5,
    "EDT": -4,
    "CST": -6,
    "CDT": -5,
    "MST": -7,
    "MDT": -6,
    "PST": -8,
    "PDT": -7,
}
_HALF = r"(?P<half>[AaPp])\.?[Mm]\b\.?"
_ZONE = r"""
    (?:\s*(?P<zone>Z|UTC|MSK|(?!OCT|SAT|SEPT|AT)[A-Z]{1,3}T)(?![A-Za-z]))?
    (?:\s*(?P<offset>[+-]\d\d?(?::?\d\d)?)(?![\d./-]))?
    (?:\s*(?:\[.*\]|\(.*\)|[A-Z][a-z]+/[A-Za-z_/]+))?
"""
# The first of these to be found in a cell is its time of day: 21:15 or 21h15, 21.15, and 9 pm.
_CLOCKS = [
    re.compile(pattern + _ZONE, re.VERBOSE)
    for pattern in (
        rf"""(?<![\d+])(?<!\s-)(?P<hour>\d\d?)[:h](?P<minute>\d\d)
            (?::(?P<second>[0-5]\d)(?:[.,:]\d+)?)?(?![\d:])(?:\s*{_HALF})?""",
        rf"""(?<![\d./])(?P<hour>\d\d?)\.(?P<minute>\d\d)
            (?:\.(?P<second>[0-5]\d)(?:[.,]\d+)?
                (?!,?\s+\d\d?\.\d\d(?!\.\d{{4}}))  # in "04.03.26 21.15" the date is first
            )?(?![\d.])(?:\s*{_HALF})?""",
        rf"(?<![\d.:])(?P<hour>\d\d?)(?P<minute>)(?P<second>)\s*{_HALF}",
    )
]
_NUMBER = re.compile(r"([0-9]+)(?:[.,]([0-9]+))?")
# As in "20260304T211500Z" or "202603042115".
_RUN_TOGETHER = re.compile(r"((?:19|20)\d{6})[T _-]?(\d\d)(\d\d)(\d\d)?(?![\d:])(.*)")
_DOTTED_DATE = re.compile(r"\d\d?\.\d\d?\.(\d\d|\d{4})?")
_ROUND_THE_DATE = " ,;:-@_T"
_LONGEST = 80

_EXCEL_EPOCH = date(1899, 12, 30).toordinal()
_UNIX_EPOCH = date(1970, 1, 1).toordinal()
# The years from 1954 to 2091.
_EXCEL_SERIALS = range(20_000, 70_000)
# Units in a second, by the number of digits.
_UNIX_UNITS = {9: 1, 10: 1, 13: 10**3, 16: 10**6, 19: 10**9}
# A spreadsheet gives a bare time of day a date before this one.
_FIRST_REAL_DAY = date(1905, 1, 1).toordinal()


class Written(NamedTuple):
    """What a cell says of a time. Each part is None where the cell leaves it out."""

    # The date's ordinal, for each order in which it can be read.
    days: Mapping[DateOrder, int] | None = None
    # Seconds since midnight.
    clock: int | None = None
    # Seconds ahead of UTC.
    offset: int | None = None


@lru_cache(maxsize=256)
def read_date_cell(text: str) -> Written | None:
    """What a cell in a column of dates says, or None if it cannot be read."""
    if _DOTTED_DATE.fullmatch(text):
        return _with_date(text, Written())
    return read_time_cell(text)


@lru_cache(maxsize=256)
def read_time_cell(text: str, is_beside_a_date: bool = False) -> Written | None:
    """What a cell in a column of times says, or None if it cannot be read.

    >>> read_time_cell("9.15 pm").clock == 21 * HOUR + 15 * MINUTE
    True
    """
    if len(text) > _LONGEST:
        return None
    if compact := _RUN_TOGETHER.fullmatch(text):
        day, hour, minute, second, zone = compact.groups("00")
        text = f"{day} {hour}:{minute}:{second}{zone}"
    elif number := _NUMBER.fullmatch(text):
        return _read_number(number[1], number[2] or "", is_beside_a_date)
    for pattern in _CLOCKS:
        if found := pattern.search(text):
            clock = _clock(*found.group("hour", "minute", "second", "half"))
            if clock is None:
                break
            try:
                offset = _offset(*found.group("zone", "offset"))
            except ValueError:
                return None
            rest = f"{text[: found.start()]} {text[found.end() :]}"
            return _with_date(_trimmed(rest), Written(None, clock, offset))
    return _with_date(text, Written())


@lru_cache(maxsize=256)
def _trimmed(date_text: str) -> str:
    """A date without the marks that joined it to a time of day."""
    return date_text.rstrip(_ROUND_THE_DATE).lstrip(" ,;-")


def _with_date(text: str, written: Written) -> Written | None:
    if not text:
        return written
    days = date_readings(text)
    if not days:
        return None
    if written.clock is not None and max(days.values()) < _FIRST_REAL_DAY:
        return written
    return Written(days, written.clock, written.offset)


def _read_number(whole: str, decimals: str, is_beside_a_date: bool) -> Written | None:
    """A bare number: Unix time, an Excel serial, or a date or time of day with no marks in it."""
    if len(whole) in _UNIX_UNITS:
        days, clock = divmod(int(whole) // _UNIX_UNITS[len(whole)], DAY)
        return Written(dict.fromkeys(DateOrder, _UNIX_EPOCH + days), clock, offset=0)
    if decimals:
        return _read_decimal(whole, decimals)
    if int(whole) in _EXCEL_SERIALS and len(whole) == 5 and not is_beside_a_date:
        return Written(dict.fromkeys(DateOrder, _EXCEL_EPOCH + int(whole)))
    if len(whole) == 8:
        return _with_date(whole, Written())
    if len(whole) > 6:
        return None
    # As in "2115" or "211500", from which a spreadsheet drops the leading zeros.
    digits = whole.zfill(4 if len(whole) <= 4 else 6)
    return _clock_alone(digits[:2], digits[2:4], digits[4:])


def _read_decimal(whole: str, decimals: str) -> Written | None:
    """A time such as 21.15, or an Excel serial, which counts days."""
    if len(whole) <= 2 and len(decimals) <= 2:
        return _clock_alone(whole, decimals.ljust(2, "0"), "")
    days, clock = divmod(round(float(f"{whole}.{decimals}") * DAY), DAY)
    if int(whole) == 0:
        return Written(clock=clock)
    if days in _EXCEL_SERIALS:
        return Written(dict.fromkeys(DateOrder, _EXCEL_EPOCH + days), clock)
    return None


def _clock_alone(hour: str, minute: str, second: str) -> Written | None:
    clock = _clock(hour, minute, second, None)
    if clock is None or int(second or 0) >= MINUTE:
        return None
    return Written(clock=clock)


def _clock(hour: str, minute: str, second: str | None, half: str | None) -> int | None:
    start = _start_of_minute(hour, minute, half)
    if start is None or not second:
        return start
    return start + int(second)


@lru_cache(maxsize=1 << 12)
def _start_of_minute(hour: str, minute: str, half: str | None) -> int | None:
    from dateutil.parser import parse

    text = f"{hour}:{minute or '00'}"
    if half:
        text += f" {half}m"
    try:
        time = parse(text, default=datetime.min)
    except ValueError:
        return None
    return time.hour * HOUR + time.minute * MINUTE


@lru_cache(maxsize=64)
def _offset(zone: str | None, offset: str | None) -> int | None:
    """Seconds ahead of UTC. The name is kept from dateutil, which reads GMT+1 as an hour behind."""
    from dateutil.parser import parse

    if offset and (ahead := parse(f"00:00 {offset}").utcoffset()) is not None:
        return int(ahead.total_seconds())
    if zone in _ZONES:
        return _ZONES[zone] * HOUR
    return None
