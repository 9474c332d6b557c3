"""Finds which rows of a log belong to one round."""

import re
from collections.abc import Mapping

# As in "007" or "7.0".
_PADDED_NUMBER = re.compile(r"0*([0-9]+)(?:[.,]0*)?")
_TIME_OF_DAY = re.compile(r"T?\d{1,2}:\d\d.*")


class RoundNumbers:
    """Numbers a log's rounds from 0, as they are met."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    def number(self, sheet_name: str, details: Mapping[str, str]) -> int:
        """The number of the round that a row with these details belongs to."""
        key = f"{sheet_name}\t{_round_key(details)}"
        return self._numbers.setdefault(key, len(self._numbers))


def _round_key(details: Mapping[str, str]) -> str:
    """What tells a round from others. Numbers may start again with each table, day and shoe."""
    number = details["round"]
    may_be_padded = number[0] == "0" or not number.isdigit()
    if may_be_padded and (padded := _PADDED_NUMBER.fullmatch(number)):
        number = padded[1]
    time = details["time"]
    day = _TIME_OF_DAY.sub("", time) if ":" in time else ""
    table = details["table"]
    shoe = details["shoe"]
    return f"{number}\t{table}\t{day}\t{shoe}".lower().rstrip("\t")
