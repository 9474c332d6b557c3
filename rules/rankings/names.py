"""Reading the name of a hand, a range of points or a threshold, in a given ranking."""

import re
from dataclasses import replace

from rules.basics.errors import InputError
from rules.basics.words import look_up, quoted, slug, tidy
from rules.equipment.cards import ACE, SUITS, Card, find_rank
from rules.rankings.faces import FacesRanking
from rules.rankings.matchers import AtLeast, Listed, Matcher, Score
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import Ranking
from rules.rankings.score_names import find_score, find_times, parse_score_threshold
from rules.rankings.shapes import Ace, Shape
from rules.rankings.spellings import spell_stretch
from rules.rankings.values import Count

_FILLERS = {"a", "an", "of", "high", "and", "with", "over"}


def parse_line(text: str, ranking: Ranking, what: str) -> Listed:
    """A line of a paytable: a class, a special hand, a threshold or a range."""
    if isinstance(ranking, FacesRanking):
        if score := find_times(text) or find_score(text):
            return score
        raise InputError(f'{quoted(text)} is not {what}. Write a total, "once" or "3 times".')
    if isinstance(ranking, PointsRanking):
        lead = re.fullmatch(r"(?:wins? )?by (.+)", tidy(text))
        if score := find_score(lead[1] if lead else text):
            return replace(score, of=Count.LEAD) if lead else score
        what += ", or a range of points such as 1-5"
    name = ranking.nicknames.get(slug(text), text)
    if isinstance(ranking, PatternRanking) and slug(text) not in ranking.nicknames:
        return _stretch(tidy(text), ranking) or look_up(name, ranking.named, what)
    return look_up(name, ranking.named, what)


def _stretch(words: str, ranking: PatternRanking) -> AtLeast | None:
    """Part of a class, or more: "tens or better", "sixes to tens", "pair of aces"."""
    if words.endswith(" or better"):
        floor = _floor(words.removesuffix(" or better"), ranking)
        return ranking.or_better(floor) if floor else None
    # A lone rank is far likelier a slip than a line for one high card.
    ends = [
        _floor(end, ranking) if len(end) > 2 else None for end in re.split(" to | through ", words)
    ]
    floor, ceiling = ends[0], ends[-1]
    if not floor or not ceiling or len(ends) > 2:
        return None
    if floor[: len(ceiling)] > ceiling:
        raise InputError(f"{quoted(words)} runs backwards. Put the weaker hand first.")
    return AtLeast(floor, spell_stretch(ranking.parts(floor), ranking.parts(ceiling)), ceiling)


def parse_matcher(text: str, ranking: Ranking) -> Matcher:
    """What a condition says a hand has: a line, or a threshold with "or better"."""
    if tidy(text).endswith(" or better"):
        return parse_threshold(text, ranking)
    return parse_line(re.sub(r"^an? ", "", tidy(text)), ranking, f"a hand in {ranking.name}")


def parse_threshold(text: str, ranking: Ranking) -> AtLeast | Score:
    """The weakest hand that will do: "Q high", "Q-6-4", "pair of fours", or a number of points."""
    words = tidy(text).removesuffix(" or better")
    if isinstance(ranking, FacesRanking):
        raise InputError(f"No result of the {ranking.name} is better than another.")
    if isinstance(ranking, PointsRanking):
        return parse_score_threshold(words, ranking)
    floor = _floor(words, ranking)
    if floor is None:
        raise InputError(
            f"{quoted(text)} is not a hand in {ranking.name}. Name the weakest hand that will do, "
            'such as "Q high", "A-K" or "pair of fours".'
        )
    return ranking.or_better(floor)


def _floor(words: str, ranking: PatternRanking) -> tuple[int, ...] | None:
    level, rest = _split_class(slug(words.replace(",", " ")), ranking)
    # "A" is the ace in A-K, and a filler in "a pair" and "a queen high".
    if rest[:1] == ["a"] and (level is not None or words.startswith("a ")):
        rest = rest[1:] if any(len(word) > 2 and word != "high" for word in rest) else rest
    named = [word for word in rest if word not in _FILLERS - {"a"}]
    ranks = [rank for word in named if (rank := find_rank(word))]
    if len(ranks) != len(named) or (level is None and not ranks):
        return None
    if level is None and len(ranks) == ranking.best_of > 1:
        # A whole hand is what its cards make: K-Q-J is a straight, and not a king high.
        unsuited = tuple(Card(rank, SUITS[at % 2]) for at, rank in enumerate(ranks))
        return ranking.value(unsuited).strength
    if level is None:
        # Bare "fours" is a pair of them, and "three fours" says how many.
        sets: tuple[int, ...] = (2,) if named[0].endswith("s") else ()
        if len(named) == 2 and not sets and named[1].endswith("s"):
            sets, ranks = (ranks[0],), ranks[1:]
        level = next((n for n, shape in enumerate(ranking.classes) if shape.sets == sets), None)
    ranks = [1 if rank == ACE and ranking.ace is Ace.LOW else rank for rank in ranks]
    if level is None or not _in_deciding_order(ranks, ranking.classes[level], ranking.best_of):
        return None
    return (level, *ranks)


def _split_class(name: str, ranking: PatternRanking) -> tuple[int | None, list[str]]:
    """The class that the words name, if any, and the words left over."""
    levels = {slug(shape.name): level for level, shape in enumerate(ranking.classes)}
    levels |= {
        nick: levels[slug(of)] for nick, of in ranking.nicknames.items() if slug(of) in levels
    }
    for spelling in sorted(levels, key=len, reverse=True):
        before, found, after = f"-{name}-".partition(f"-{spelling}-")
        before = "" if before in ("-a", "-an") else before
        # Only "nine-high" may stand before a class: "two pair" is never a pair of twos.
        if found and (
            not before or before.endswith("-high") or spelling == slug(ranking.classes[0].name)
        ):
            return levels[spelling], re.findall(r"[^-]+", f"{before}-{after}")
    return None, name.split("-")


def _in_deciding_order(ranks: list[int], shape: Shape, cards: int) -> bool:
    kickers = ranks[len(shape.sets) :]
    most = 1 if shape.run else cards - sum(shape.sets)
    return len(kickers) <= most and kickers == sorted(set(kickers), reverse=True)
