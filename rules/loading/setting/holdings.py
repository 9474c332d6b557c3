"""The words that say which hands a line of a house way is for."""

import re
from itertools import pairwise
from typing import NamedTuple

from rules.basics.errors import InputError
from rules.basics.words import listing, quoted, slug, tidy
from rules.equipment.cards import ACE, RANKS, find_rank
from rules.model.setting.house_way import SetTest
from rules.rankings.patterns import PatternRanking

NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
ANY_RANK = (RANKS[0], ACE)
# The most cards that "another set" can have.
LARGEST_SET = 7

# Each name with the size of every set that it stands for. No name starts with an earlier one.
_SETS = {
    "three of a kind twice": (3, 3),
    "three of a kind": (3,),
    "four of a kind": (4,),
    "five of a kind": (5,),
    "full house": (3, 2),
    "three pairs": (2, 2, 2),
    "three pair": (2, 2, 2),
    "two pairs": (2, 2),
    "two pair": (2, 2),
    "pair": (2,),
}
_WHAT_MAY_BE_HELD = (
    'Write sets, as in "a pair", "two pair up to 6", "a pair J-A and a pair 7-10", "three aces", '
    '"four of a kind and another set" or "full house"; single cards, as in "a single K or '
    'better" or "a single A and a single K"; or a hand that can be made, as in "a straight or '
    'flush".'
)


class Holding(NamedTuple):
    """All that a line asks of a hand, as `WayLine` has it."""

    sets: tuple[SetTest, ...] = ()
    singles: tuple[tuple[int, int], ...] = ()
    can_make: frozenset[int] = frozenset()


def with_more_held(held: Holding, text: str, ranking: PatternRanking) -> Holding:
    """A holding with all that a text adds to it, such as "a pair 10-K and a single A"."""
    for term in re.split(r",? (?:and|with) ", tidy(text)):
        held = _with_term(held, re.sub(r"^(?:an?|one) ", "", term), ranking)
    # A hand's sets are tried largest first, whatever order the line gives them in.
    sets = tuple(sorted(held.sets, key=lambda test: (-test.least_size, test.most_size)))
    for higher, lower in pairwise(sets):
        if higher.most_size == lower.most_size and higher.highest_rank <= lower.lowest_rank:
            raise InputError("Of two sets of one size, name the higher first.")
    _check_order_of_singles(held.singles)
    return held._replace(sets=sets)


def _check_order_of_singles(singles: tuple[tuple[int, int], ...]) -> None:
    """Refuses singles that no hand could have, since each is lower than the one before."""
    ceiling = ACE
    for lowest, highest in singles:
        if lowest > ceiling:
            raise InputError(
                'Name the singles from the best down, as in "a single A and a single K". Each is '
                "lower than the one before."
            )
        ceiling = min(ceiling, highest) - 1


def _with_term(held: Holding, term: str, ranking: PatternRanking) -> Holding:
    if sets := _find_sets(term):
        return held._replace(sets=held.sets + sets)
    if term.split(" ")[0] == "single":
        return held._replace(singles=(*held.singles, _parse_ranks(term.removeprefix("single"))))
    if term in ("no pair", "anything", "anything else", ranking.classes[0].name):
        raise InputError(
            f"A line cannot ask for {quoted(term)}. Put it below the lines for the hands that it "
            'is not for. The last line has no "holding", and takes all that are left.'
        )
    levels = find_levels(term, ranking)
    if levels is None:
        raise InputError(f"{quoted(term)} is not something to hold. {_WHAT_MAY_BE_HELD}")
    if held.can_make:
        raise InputError('A line can ask for one hand to be made, or for any of several with "or".')
    return held._replace(can_make=levels)


def _find_sets(term: str) -> tuple[SetTest, ...]:
    if term in ("set", "another set"):
        return (SetTest(2, LARGEST_SET, *ANY_RANK),)
    term = term.removeprefix("another ")
    for name, sizes in _SETS.items():
        if term == name or term.startswith(f"{name} "):
            ranks = _parse_ranks(term.removeprefix(name))
            if len(set(sizes)) > 1 and ranks != ANY_RANK:
                raise InputError(
                    'Give the ranks of each set, as in "three of a kind and a pair of twos".'
                )
            return tuple(SetTest(size, size, *ranks) for size in sizes)
    number, _, rest = term.partition(" ")
    size = NUMBERS.get(number, 0)
    if size > 1 and (rank := find_rank(rest)):
        return (SetTest(size, size, rank, rank),)
    return ()


def _parse_ranks(text: str) -> tuple[int, int]:
    """The lowest and the highest of some ranks.

    >>> _parse_ranks("7-10"), _parse_ranks("of jacks or better"), _parse_ranks("up to 6")
    ((7, 10), (11, 14), (2, 6))
    """
    words = text.strip().removeprefix("of ")
    if not words:
        return ANY_RANK
    if upward := re.fullmatch(r"(.+) or (?:better|higher)", words):
        ends = [upward[1], "A"]
    elif downward := re.fullmatch(r"up to (.+)|(.+) or (?:lower|less)", words):
        ends = ["2", downward[1] or downward[2]]
    else:
        ends = re.split(r" ?- ?| to | through ", words)
    ranks = [rank for end in ends if (rank := find_rank(end))]
    if len(ranks) != len(ends) or len(ends) > 2:
        raise InputError(
            f'{quoted(words)} is not a rank or a range of ranks. Write "of kings", "7-10", '
            '"up to 6" or "J or better".'
        )
    if ranks[0] > ranks[-1]:
        raise InputError(
            f"Give the lower rank of {quoted(words)} first. The ace is the highest. For two cards "
            'and not a range, name each, as in "a single A and a single K".'
        )
    return ranks[0], ranks[-1]


def find_levels(text: str, ranking: PatternRanking) -> frozenset[int] | None:
    """The levels of the hands in "a straight or flush". None if one of them is not a hand."""
    names = text.removesuffix(" or better")
    levels: set[int] = set()
    for name in re.split(r",? or |, ", names):
        own_name = ranking.nicknames.get(slug(re.sub(r"^an? ", "", name)), "")
        named = [
            at for at, shape in enumerate(ranking.classes) if slug(shape.name) == slug(own_name)
        ]
        if not named:
            return None
        levels |= _levels_that_count_as(named[0], ranking)
    if names != text:
        return frozenset(range(min(levels), len(ranking.classes)))
    return frozenset(levels)


def _levels_that_count_as(level: int, ranking: PatternRanking) -> set[int]:
    """A straight flush is a straight and a flush too. Any other class stands only for itself."""
    named = ranking.classes[level]
    levels = {level}
    if not named.sets and (named.run or named.suited):
        for other, shape in enumerate(ranking.classes):
            if shape.run and shape.suited:
                levels.add(other)
    return levels


def hands_to_name(ranking: PatternRanking) -> str:
    return listing([shape.name for shape in reversed(ranking.classes)], "or")
