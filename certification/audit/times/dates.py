"""Reads a date, which may turn on whether the day or the month is written first."""

import re
from collections.abc import Mapping
from datetime import datetime
from enum import Enum
from functools import lru_cache

# As in "04/03/2026", "4.3.26" or "04-03", which could be in more than one order.
_IN_FIGURES = re.compile(r"(?<![\d./-])(\d\d?)[./ -]+(\d\d?)(?:[./ -]+(\d{4}|\d\d))?\.?(?![\d./-])")
_MONTH_NAME = re.compile(r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", re.IGNORECASE)
_STARTS_WITH_YEAR = re.compile(r"\D*\d{4}")
_CHINESE_MARKS = str.maketrans("年月日", "-- ")
# dateutil takes what a date leaves out from a default. These two show up a missing day or month.
_DEFAULTS = (datetime(2000, 1, 1), datetime(2000, 3, 2))
_DATES_KEPT = 1 << 12


class DateOrder(Enum):
    """What comes first in a date that is all figures."""

    DAY = "day"
    MONTH = "month"
    YEAR = "year"


@lru_cache(maxsize=_DATES_KEPT)
def date_readings(text: str) -> Mapping[DateOrder, int]:
    """A date's ordinal, for each order in which it can be read. A text that is no date has none.

    >>> [order.value for order in date_readings("13/03/2026")]
    ['day']
    """
    text = text.translate(_CHINESE_MARKS)
    if _MONTH_NAME.search(text) or _STARTS_WITH_YEAR.match(text):
        date = _parse(text, DateOrder.MONTH)
        return dict.fromkeys(DateOrder, date.toordinal()) if date else {}
    figures = _IN_FIGURES.search(text)
    if figures is None:
        return {}
    first, second = int(figures[1]), int(figures[2])
    readings = {}
    for order in DateOrder:
        date = _parse(text.replace(".", "/").rstrip("/"), order)
        if date and _leading_figures(date, order) == (first, second):
            readings[order] = date.toordinal()
    if len(figures[3] or "") != 2:
        readings.pop(DateOrder.YEAR, None)
    return readings


def _leading_figures(date: datetime, order: DateOrder) -> tuple[int, int]:
    """How a date starts in some order. dateutil silently tries another where one does not fit."""
    if order is DateOrder.DAY:
        return date.day, date.month
    if order is DateOrder.MONTH:
        return date.month, date.day
    return date.year % 100, date.month


def _parse(text: str, order: DateOrder) -> datetime | None:
    from dateutil.parser import parse

    dayfirst = order is DateOrder.DAY
    yearfirst = order is DateOrder.YEAR
    try:
        one, other = (
            parse(text, default=default, dayfirst=dayfirst, yearfirst=yearfirst, ignoretz=True)
            for default in _DEFAULTS
        )
    except (ValueError, ArithmeticError):
        return None
    has_figures_left_over = one.time() != datetime.min.time()
    if one != other or has_figures_left_over:
        return None
    return one
