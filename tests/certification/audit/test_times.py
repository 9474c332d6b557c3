from datetime import date

import pytest

from certification.audit.times.moments import Moments
from rules.basics.errors import InputError

MARCH_4 = date(2026, 3, 4).toordinal()
QUARTER_PAST_NINE = 21 * 3600 + 15 * 60
DAY_FIRST = ("", "13/03/2026")
MONTH_FIRST = ("", "03/13/2026")


def read(day, time, *others):
    return Moments(lambda: [(day, time), *others]).read(day, time)


@pytest.mark.parametrize(
    "text",
    [
        "2026-03-04 21:15",
        "2026-03-04 21:15:00.250000",
        "2026-03-04T21:15:00Z",
        "2026-03-04T21:15:00+08:00",
        "2026-03-04T21:15:00+01:00[Europe/Paris]",
        "2026-03-04-21.15.00.000000",
        "2026/3/4 9:15 p.m.",
        "2026.03.04 21:15",
        "2026年3月4日 21:15",
        "20260304T211500Z",
        "20260304211500",
        "202603042115",
        "04/03/2026 21:15",
        "4/3/26 9:15PM",
        "04.03.2026 21.15",
        "04.03.26 21.15.00",
        "04.03.2026, 21:15",
        "04-03-2026 21h15",
        "21:15 04/03/2026",
        "21:15 - 04/03/2026",
        "21.15 04.03.2026",
        "21.15 04.03.26",
        "9:15 PM on March 4th, 2026",
        "04-MAR-26 09.15.00 PM",
        "04-MAR-26 09.15.00.000000000 PM +00:00",
        "04MAR2026:21:15:00",
        "04/Mar/2026:21:15:00 -0800",
        "Mar  4 2026  9:15:00:000PM",
        "Wed, 04 Mar 2026 21:15:00 GMT",
        "Wed Mar 4 21:15:00 EST 2026",
        "Wed Mar 04 2026 21:15:00 GMT+0100 (Central European Time)",
        "Wednesday, March 4, 2026 at 9:15 PM",
        "2026-03-04 21:15 SGT",
        "46085.885417",
        "46085,8854166667",
        "1772658900",
        "1772658900.25",
        "1772658900000",
    ],
)
def test_a_date_and_time_in_one_cell(text):
    assert read("", text, DAY_FIRST) == (MARCH_4, QUARTER_PAST_NINE)
    assert read(text, "", DAY_FIRST) == (MARCH_4, QUARTER_PAST_NINE)


@pytest.mark.parametrize(
    "day", ["2026-03-04", "2026-03-04 00:00:00", "04.03.26", "4 March 2026", "46085", "20260304"]
)
@pytest.mark.parametrize(
    "time", ["21:15", "9:15 pm", "21.15", "2115", "211500", "0.885417", "1899-12-30 21:15:00"]
)
def test_a_date_and_time_in_two_cells(day, time):
    assert read(day, time, DAY_FIRST) == (MARCH_4, QUARTER_PAST_NINE)


@pytest.mark.parametrize("text", ["2026-03-04", "04.03.2026", "04/03/26", "Mar 4, 2026", "46085"])
def test_a_date_alone(text):
    assert read("", text, DAY_FIRST) == (MARCH_4, None)


@pytest.mark.parametrize(
    ("text", "clock"), [("12:00:07 AM", 7), ("9 pm", 75600), ("21.1", 76200), ("5", 300)]
)
def test_a_time_alone(text, clock):
    assert read("", text) == (None, clock)


@pytest.mark.parametrize(
    "text",
    ["evening", "25:15", "21:75", "31/02/2026", "March", "March 2026", "21:15 +99:00", "9" * 999],
    ids=lambda text: text[:12],
)
def test_what_is_not_a_time(text):
    assert read("", text) is None


def test_a_later_date_shows_that_the_month_is_first():
    assert read("03/04/2026", "", MONTH_FIRST).day == MARCH_4


def test_a_short_year_may_come_first():
    assert read("26-03-04", "", ("26-03-05", "")).day == MARCH_4


def test_a_date_in_the_other_order_is_refused():
    moments = Moments(lambda: [DAY_FIRST, MONTH_FIRST])
    moments.read(*DAY_FIRST)
    with pytest.raises(InputError, match="does not have the day first"):
        moments.read(*MONTH_FIRST)
