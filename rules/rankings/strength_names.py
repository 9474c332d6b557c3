"""Reads a hand of a ranking by pattern as people write it: "Q high", "A-K", "pair of fours"."""

import re
from typing import NamedTuple

from rules.basics.words import has_minus_sign, slug
from rules.equipment.cards import SUITS, Card, find_rank
from rules.rankings.patterns import PatternRanking
from rules.rankings.shapes import Ace, Shape, with_ace_low

# "A" is not among these, since it may be the ace.
_FILLERS = {"an", "of", "high", "and", "with", "over"}
# No rank's symbol is longer than "10".
LONGEST_SYMBOL = 2


class _Naming(NamedTuple):
    """The words for a hand, parted into the class that they name and the rest."""

    # None where they name no class.
    level: int | None
    other_words: list[str]


def find_strength(words: str, ranking: PatternRanking) -> tuple[int, ...] | None:
    """The level and the deciding ranks that some tidy words give, or None if they are no hand."""
    if has_minus_sign(words):
        return None
    naming = _split_off_class(slug(words.replace(",", " ")), ranking)
    rank_words = _rank_words(words, naming)
    ranks = []
    for word in rank_words:
        rank = find_rank(word)
        if rank is None:
            return None
        ranks.append(rank)
    if naming.level is not None:
        return _in_class(naming.level, ranks, ranking)
    if not ranks:
        return None
    return _from_ranks_alone(rank_words, ranks, ranking)


def _split_off_class(name: str, ranking: PatternRanking) -> _Naming:
    """`name` is a slug. The longest name of a class that is in it counts."""
    levels = _levels_by_slug(ranking)
    lowest_class = slug(ranking.classes[0].name)
    for spelling in sorted(levels, key=len, reverse=True):
        before, is_in_name, after = f"-{name}-".partition(f"-{spelling}-")
        if not is_in_name:
            continue
        if before in ("-a", "-an"):
            before = ""
        # Only "nine-high" may stand before a class: "two pair" is never a pair of twos.
        if not before or before.endswith("-high") or spelling == lowest_class:
            return _Naming(levels[spelling], re.findall(r"[^-]+", f"{before}-{after}"))
    return _Naming(None, name.split("-"))


def _levels_by_slug(ranking: PatternRanking) -> dict[str, int]:
    """The level of each class, under its name and under each of its nicknames."""
    by_name = {slug(shape.name): level for level, shape in enumerate(ranking.classes)}
    levels = dict(by_name)
    for nickname, name in ranking.nicknames.items():
        if slug(name) in by_name:
            levels[nickname] = by_name[slug(name)]
    return levels


def _rank_words(words: str, naming: _Naming) -> list[str]:
    """The words that are left to name ranks, once articles and other fillers are dropped."""
    other_words = naming.other_words
    if _starts_with_article(words, naming):
        other_words = other_words[1:]
    return [word for word in other_words if word not in _FILLERS]


def _starts_with_article(words: str, naming: _Naming) -> bool:
    """Whether a leading "a" is the article of "a queen high", and not the ace of "A-K"."""
    if naming.other_words[:1] != ["a"]:
        return False
    if naming.level is None and not words.startswith("a "):
        return False
    return any(len(word) > LONGEST_SYMBOL and word != "high" for word in naming.other_words)


def _from_ranks_alone(
    rank_words: list[str], ranks: list[int], ranking: PatternRanking
) -> tuple[int, ...] | None:
    """The hand that some ranks stand for, where no class is named."""
    if len(ranks) == ranking.best_of and ranking.best_of > 1:
        # A whole hand is what its cards make: K-Q-J is a straight, and not a king high.
        unsuited = tuple(Card(rank, SUITS[place % 2]) for place, rank in enumerate(ranks))
        return ranking.value(unsuited).strength
    sets: tuple[int, ...] = ()
    if rank_words[0].endswith("s"):
        # Bare "fours" is a pair of them.
        sets = (2,)
    elif len(rank_words) == 2 and rank_words[1].endswith("s"):
        # In "three fours" the first word says how many.
        sets = (ranks[0],)
        ranks = ranks[1:]
    for level, shape in enumerate(ranking.classes):
        if shape.sets == sets:
            return _in_class(level, ranks, ranking)
    return None


def _in_class(level: int, ranks: list[int], ranking: PatternRanking) -> tuple[int, ...] | None:
    """The level and the ranks as one strength, or None where no hand of the class has them."""
    if ranking.ace is Ace.LOW:
        ranks = with_ace_low(ranks)
    if not _in_deciding_order(ranks, ranking.classes[level], ranking.best_of):
        return None
    if ranking.classes[level].run:
        ranks = [ranking.standing_of_run(top) for top in ranks]
    return (level, *ranks)


def _in_deciding_order(ranks: list[int], shape: Shape, cards: int) -> bool:
    """Whether the ranks after those of the sets go downwards, and are few enough for the hand."""
    kickers = ranks[len(shape.sets) :]
    most_kickers = 1 if shape.run else cards - sum(shape.sets)
    return len(kickers) <= most_kickers and kickers == sorted(set(kickers), reverse=True)
