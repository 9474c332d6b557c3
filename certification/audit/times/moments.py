"""Turns the date and time cells of a log's rows into moments that can be compared."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import datetime
from typing import NamedTuple, TypeAlias

from certification.audit.times.date_order import FoundOrder, find_date_order
from certification.audit.times.dates import DateOrder
from certification.audit.times.spellings import (
    DAY,
    HOUR,
    MINUTE,
    Written,
    read_date_cell,
    read_time_cell,
)
from rules.basics.errors import InputError
from rules.basics.words import quoted

# Reads a log from its start, and gives the date cell and the time cell of each row.
TimeCells: TypeAlias = Callable[[], Iterable[tuple[str, str]]]

_NOTHING = Written()
# The commonest spelling, and that of every workbook, which has a quick way of its own.
_PLAIN_ISO = re.compile(r"20\d\d-\d\d-\d\d[ T]\d\d:\d\d(:\d\d(\.\d+)?)?")


class Moment(NamedTuple):
    """When a row was played. Either part is None where the log does not give it."""

    # The date's ordinal.
    day: int | None
    # Seconds since midnight, in the first zone that the log names.
    clock: int | None


class Moments:
    """Reads the times of one log."""

    def __init__(self, time_cells: TimeCells) -> None:
        self._time_cells = time_cells
        self._home_offset: int | None = None
        # None until some date could be read in more than one way.
        self.found_order: FoundOrder | None = None

    def read(self, date: str, time: str) -> Moment | None:
        """The moment that a row's cells give, or None if they cannot be read."""
        if not date and _PLAIN_ISO.fullmatch(time):
            try:
                iso = datetime.fromisoformat(time)
            except ValueError:
                return None
            return Moment(iso.toordinal(), iso.hour * HOUR + iso.minute * MINUTE + iso.second)
        written = _written(date, time)
        if written is None:
            return None
        days, clock, offset = written
        day = None if days is None else self._day(days, date or time)
        if clock is None or offset is None:
            return Moment(day, clock)
        if self._home_offset is None:
            self._home_offset = offset
        days_on, clock = divmod(clock - offset + self._home_offset, DAY)
        return Moment(None if day is None else day + days_on, clock)

    def _day(self, days: Mapping[DateOrder, int], text: str) -> int:
        if self.found_order is None:
            if len(days) == len(DateOrder) and len(set(days.values())) == 1:
                return days[DateOrder.DAY]
            self.found_order = find_date_order(self._all_written())
        order = self.found_order.order
        if order not in days:
            raise InputError(
                f"{quoted(text)} does not have the {order.value} first, as the log's other dates "
                "do. Write every date in one way."
            )
        return days[order]

    def _all_written(self) -> Iterator[Written]:
        for date, time in self._time_cells():
            if written := _written(date, time):
                yield written


def _written(date: str, time: str) -> Written | None:
    """What two cells say together. A time's own date comes before the other, a gaming day."""
    if not date:
        return read_time_cell(time) if time else _NOTHING
    in_date = read_date_cell(date)
    if not time or in_date is None:
        return in_date
    in_time = read_time_cell(time, True)
    if in_time is None:
        return None
    return Written(in_time.days or in_date.days, in_time.clock, in_time.offset)
