"""Reading a number or a range of numbers."""

import re
from dataclasses import replace

from rules.basics.errors import InputError
from rules.basics.words import quoted, tidy
from rules.rankings.matchers import Score
from rules.rankings.points import PointsRanking
from rules.rankings.values import NO_CEILING, Count

_SCORE = re.compile(
    r"([0-9]{1,3})(?: ?(?:-|to|through) ?([0-9]{1,3}))?(?: points?)?"
    r"(?: ?(?P<up>\+|or more|or higher|and up)| (?P<down>or less|or fewer|or lower))?"
)
_TIMES = {"once": "1 times", "twice": "2 times", "1 time": "1 times"}


def parse_score(text: str) -> Score:
    if not (score := find_score(text)):
        raise InputError(f"{quoted(text)} is not a number or a range, such as 7 or 0-5.")
    return score


def find_score(text: str) -> Score | None:
    match = _SCORE.fullmatch(tidy(text))
    if not match or (match[2] and (match["up"] or match["down"])):
        return None
    low, high = int(match[1]), int(match[2] or match[1])
    if low > high:
        raise InputError(f"The range {quoted(text)} runs backwards. Write {high}-{low}.")
    return Score(0 if match["down"] else low, NO_CEILING if match["up"] else high)


def parse_score_threshold(words: str, ranking: PointsRanking) -> Score:
    if match := _SCORE.fullmatch(words):
        backwards = match["up"] if ranking.low_wins else match["down"]
        if not backwards and not match[2]:
            points = int(match[1])
            return Score(0, points) if ranking.low_wins else Score(points, NO_CEILING)
    raise InputError(
        f"{quoted(words)} is not a score. Give the {'highest' if ranking.low_wins else 'lowest'} "
        "number of points that will do, such as 20."
    )


def find_times(text: str) -> Score | None:
    words = _TIMES.get(tidy(text), tidy(text))
    score = find_score(words.removesuffix(" times")) if words.endswith(" times") else None
    return score and replace(score, of=Count.HITS)
