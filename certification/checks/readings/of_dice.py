"""Tests of a roll that have two readings."""

import re
from collections.abc import Sequence

from certification.checks.readings.doubt import Doubt
from rules.equipment.devices import labels_in
from rules.model.conditions import Has, Verb
from rules.rankings.matchers import Matcher, Score, Shows

# What follows "dice show", where that is bare numbers with no "a", "or" or "to".
_BARE_NUMBERS = re.compile(r"dice shows? (?P<numbers>[0-9](?:[^a-z]|and)*)")


def doubt_of_dice(dice: int, has: Has, words: str, others: Sequence[Matcher]) -> Doubt | None:
    """`others` are the other tests that the same bet makes of the roll."""
    test = has.matcher
    if isinstance(test, Shows) and dice > 1 and (bare := _BARE_NUMBERS.fullmatch(words)):
        return _doubt_of_faces(dice, labels_in(bare["numbers"]))
    if not isinstance(test, Score) or not 0 < test.low == test.high < dice:
        return None
    for other in others:
        if isinstance(other, Score) and other.of is test.of and other.high > test.high:
            return None
    if has.verb is Verb.SHOWS_ALIKE and test.low > 1:
        exactly = f"dice show exactly {test.low} alike"
        or_more = f"dice show {test.low} or more alike"
    elif has.verb is Verb.SHOWS_ITS_NUMBER_TIMES:
        exactly = f"dice show its number exactly {test.low} times"
        or_more = f"dice show its number {test.low} or more times"
    else:
        return None
    return Doubt("that many dice and no more", exactly, "that many or more", or_more)


def _doubt_of_faces(dice: int, numbers: list[str]) -> Doubt | None:
    any_of_them = "dice show " + " or ".join(f"a {number}" for number in dict.fromkeys(numbers))
    if len(numbers) == 1:
        if int(numbers[0]) < dice:
            return None
        total = f"dice total {numbers[0]}"
        return Doubt("any die showing that face", any_of_them, "the total of the dice", total)
    if len(numbers) > dice:
        return None
    all_of_them = f"spots: [{'-'.join(numbers)}], when: dice show all its numbers"
    return Doubt("any die showing any one of them", any_of_them, "all of them at once", all_of_them)
