from datetime import datetime, timedelta
from random import Random

import pytest

from certification.audit.rounds.round_numbers import RoundNumbers
from certification.audit.times.moments import Moments

SPELLINGS = ["%Y-%m-%d %H:%M:%S", "%d.%m.%y %H.%M.%S", "%I:%M:%S %p %m/%d/%Y", "%d-%b-%y %H:%M:%S"]


def numbered(rows, spelling):
    cells = [("", time.strftime(spelling)) for _, time in rows]

    def read(numbers):
        numbers.start_sheet({"round": "Round", "time": "Time"})
        blank = {"table": "", "shoe": "", "date": ""}
        return [
            numbers.number("", blank | {"round": name, "time": time})
            for (name, _), (_, time) in zip(rows, cells, strict=True)
        ]

    numbers = RoundNumbers(Moments(lambda: cells))
    found = read(numbers)
    return read(numbers.again()) if numbers.was_joined_late else found


def numbered_by_sorting(rows):
    starts = {}
    before = None
    for name, time in sorted(rows):
        if before and before[0] == name and time - before[1] <= timedelta(minutes=10):
            starts[name, time] = starts[before]
        else:
            starts[name, time] = name, time
        before = name, time
    numbers = {}
    return [numbers.setdefault(starts[row], len(numbers)) for row in rows]


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_shuffled_rows_fall_into_the_rounds_that_sorting_them_gives(spelling):
    rng = Random(1)
    for _ in range(100):
        midnight = datetime(2026, rng.randint(1, 12), rng.choice([1, 4, 12, 13, 28]))
        rows = [
            (rng.choice("123"), midnight + timedelta(seconds=30 * rng.randint(-90, 90)))
            for _ in range(25)
        ]
        assert numbered(rows, spelling) == numbered_by_sorting(rows)
