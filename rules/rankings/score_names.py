"""Reads a range of numbers as people write it: "7", "1-5", "20 or less", "twice"."""

import re
from dataclasses import replace

from rules.basics.errors import InputError
from rules.basics.words import quoted, tidy
from rules.rankings.matchers import Score
from rules.rankings.points import PointsRanking
from rules.rankings.values import NO_CEILING, Count

_RANGE = re.compile(
    r"(?P<first>[0-9]{1,3})"
    r"(?: ?(?:-|to|through) ?(?P<last>[0-9]{1,3}))?"
    r"(?: points?)?"
    r"(?: ?(?P<up>\+|or more|or higher|and up)| (?P<down>or less|or fewer|or lower))?"
)
_EXACTLY = re.compile(r"exactly (?P<number>[0-9]+)")
_LEAD = re.compile(r"(?:wins? )?by (?P<margin>.+)")
_HARD_OR_SOFT = re.compile(r"(?P<kind>hard|soft) (?P<range>.+)")
# "5 cards", "5 or more cards" or "5 cards or more".
_CARDS = re.compile(r"(?P<range>.+?) cards?(?P<rest> or \w+)?")
_BETWEEN_TOTALS = re.compile(r", ?(?:or |and )?| (?:or|and) (?=[0-9]|hard|soft)")
_TIMES_IN_WORDS = {"once": 1, "1 time": 1, "twice": 2}


def parse_score(text: str) -> Score:
    score = find_score(text)
    if score is None:
        raise InputError(f"{quoted(text)} is not a number or a range, such as 7 or 0-5.")
    return score


def find_score(text: str) -> Score | None:
    """A number or a range of points, or None where the text is neither.

    >>> find_score("1 to 5").name, find_score("20+").name, find_score("flush")
    ('1-5', '20 or more', None)
    """
    words = tidy(text)
    if exactly := _EXACTLY.fullmatch(words):
        words = exactly["number"]
    match = _RANGE.fullmatch(words)
    if not match:
        return None
    first = int(match["first"])
    if match["last"]:
        if match["up"] or match["down"]:
            return None
        last = int(match["last"])
        if first > last:
            raise InputError(f"The range {quoted(text)} runs backwards. Write {last}-{first}.")
        return Score(first, last)
    if match["up"]:
        return Score(first, NO_CEILING)
    if match["down"]:
        return Score(0, first)
    return Score(first, first)


def find_times(text: str) -> Score | None:
    """How often a bet's own number shows, as in "twice" or "2 or more times", or else None."""
    words = tidy(text)
    if times := _TIMES_IN_WORDS.get(words.removeprefix("exactly ")):
        return Score(times, times, Count.HITS)
    if not words.endswith(" times"):
        return None
    return _counting(Count.HITS, find_score(words.removesuffix(" times")))


def find_lead(text: str) -> Score | None:
    """The margin of a win, as in "win by 4-9", or else None."""
    match = _LEAD.fullmatch(tidy(text))
    if not match:
        return None
    return _counting(Count.LEAD, find_score(match["margin"]))


def find_hard_or_soft(text: str) -> Score | None:
    """A range of totals of one kind, as in "soft 17" or "hard 9-11", or else None."""
    match = _HARD_OR_SOFT.fullmatch(tidy(text))
    if not match:
        return None
    return _counting(Count(match["kind"]), find_score(match["range"]))


def find_card_count(text: str) -> Score | None:
    """A number of cards, as in "2 cards" or "7 or more cards", or else None."""
    match = _CARDS.fullmatch(tidy(text))
    if not match:
        return None
    return _counting(Count.CARDS, find_score(match["range"] + (match["rest"] or "")))


def parse_totals(text: str) -> list[Score]:
    """A list of totals, in which a number alone is hard. It is empty for "any".

    >>> [total.name for total in parse_totals("9-11, soft 13-18")]
    ['hard 9-11', 'soft 13-18']
    """
    words = tidy(text)
    if words == "any":
        return []
    totals = []
    for item in _BETWEEN_TOTALS.split(words):
        total = find_hard_or_soft(item) or _counting(Count.HARD, find_score(item))
        if total is None:
            raise InputError(
                f'{quoted(item)} is not a total. Write "any", or totals such as "10-11" or '
                '"9-11, soft 13-18".'
            )
        totals.append(total)
    return totals


def parse_score_threshold(words: str, ranking: PointsRanking) -> Score:
    """The worst score that will do, as the range of that score and every better one."""
    match = _RANGE.fullmatch(words)
    if match and not match["last"]:
        points = int(match["first"])
        if ranking.low_wins and not match["up"]:
            return Score(0, points)
        if not ranking.low_wins and not match["down"]:
            return Score(points, ranking.busting.limit if ranking.busting else NO_CEILING)
    worst = "highest" if ranking.low_wins else "lowest"
    raise InputError(
        f"{quoted(words)} is not a score. Give the {worst} number of points that will do, "
        "such as 20."
    )


def _counting(count: Count, score: Score | None) -> Score | None:
    if score is None:
        return None
    return replace(score, of=count)
