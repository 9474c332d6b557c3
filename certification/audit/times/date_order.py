"""Finds from a whole log whether its dates give the day or the month first."""

from collections.abc import Iterable
from typing import NamedTuple

from certification.audit.times.dates import DateOrder
from certification.audit.times.spellings import DAY, MINUTE, Written

# Rows with one round number are one round if they are no further apart than this, in seconds.
SAME_ROUND_WITHIN = 10 * MINUTE
# An order that spreads a log over this many more days than another does is ruled out.
_TOO_MUCH_LONGER = 360


class FoundOrder(NamedTuple):
    """The order in which a log's dates are read."""

    order: DateOrder
    # Whether another order fits the log too.
    is_a_guess: bool
    # Whether another order might gather the rows into other rounds.
    could_matter: bool


def find_date_order(times: Iterable[Written]) -> FoundOrder:
    """The order that fits the dates, or of several the one that makes the log shortest.

    It reads no further than it must. A date that fits no order still in question is left out.
    """
    days: dict[DateOrder, set[int]] = {order: set() for order in DateOrder}
    seen = set()
    reaches_midnight = False
    has_plain_dates = False
    for written in times:
        if written.days is None:
            continue
        if written.clock is not None and is_near_midnight(written.clock):
            reaches_midnight = True
        readings = tuple(written.days.items())
        if readings in seen or not days.keys() & written.days.keys():
            continue
        seen.add(readings)
        if len(readings) == len(DateOrder) and len(set(written.days.values())) == 1:
            has_plain_dates = True
        days = {order: days[order] | {day} for order, day in readings if order in days}
        shortest = min(map(_span, days.values()))
        days = {
            order: days[order] for order in days if _span(days[order]) < shortest + _TOO_MUCH_LONGER
        }
        if len(days) == 1:
            break
    likeliest = min(days, key=lambda order: _span(days[order]))
    could_matter = len(seen) > 1 and (reaches_midnight or has_plain_dates)
    return FoundOrder(likeliest, is_a_guess=len(days) > 1, could_matter=could_matter)


def is_near_midnight(clock: int) -> bool:
    """Whether a round at this time of day could have rows on another date."""
    return not SAME_ROUND_WITHIN <= clock < DAY - SAME_ROUND_WITHIN


def _span(days: set[int]) -> int:
    return max(days, default=0) - min(days, default=0)
