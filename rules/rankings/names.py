"""Reads the name of a paytable's line, a tested hand or a threshold, in a given ranking."""

import re
from dataclasses import replace
from typing import assert_never

from rules.basics.errors import InputError
from rules.basics.words import is_misspelling, look_up, quoted, slug, tidy
from rules.rankings.deal_lengths import LengthRanking
from rules.rankings.faces import FacesRanking
from rules.rankings.holding_names import as_test, find_holding, parse_holding
from rules.rankings.holding_spellings import HOLDS
from rules.rankings.matchers import AtLeast, Listed, Matcher, OfClass, Score, Special, holding_of
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import CardRanking, Ranking
from rules.rankings.score_names import (
    find_card_count,
    find_hard_or_soft,
    find_lead,
    find_score,
    find_times,
    parse_score_threshold,
)
from rules.rankings.shapes import Ace
from rules.rankings.spellings import OR_BETTER
from rules.rankings.strength_names import LONGEST_SYMBOL, find_strength


class UndeclaredHandError(InputError):
    """A name that is no hand of a ranking, and too far from any to be a slip."""


def parse_line(text: str, ranking: Ranking, what: str) -> Listed:
    """A line of a paytable: a class, a special hand, a threshold, a range or a holding.

    An error says that the text is not `what`, such as "a hand in the pair-plus paytable".
    """
    match ranking:
        case PatternRanking() | PointsRanking():
            return _card_line(text, ranking, what)
        case FacesRanking():
            return _faces_line(text, what)
        case LengthRanking():
            return _length_line(text, what)
        case _:
            assert_never(ranking)


def parse_matcher(text: str, ranking: Ranking) -> Matcher:
    """What a condition says a hand has: a line, or a threshold with "or better"."""
    words = tidy(text)
    if words.endswith(OR_BETTER):
        return parse_threshold(text, ranking)
    without_article = re.sub(r"^(?:exactly )?(?:an? (?!high$))?", "", words)
    test = parse_line(without_article, ranking, f"a hand in {ranking.name}")
    holding = holding_of(test)
    if holding and holding.low != holding.high and words.startswith("exactly "):
        assert isinstance(ranking, CardRanking)
        return _exact_holding(words, ranking.ace)
    return test


def _exact_holding(words: str, ace: Ace) -> Special:
    """A hand is exact with or without the word, but a holding's bare number is a least one."""
    holding = find_holding(words, ace)
    if holding is None:
        raise InputError(
            f'{quoted(words)} needs "exactly" just before a single number, as in '
            '"exactly 1 heart" or "a run of exactly 3".'
        )
    return as_test(holding)


def parse_threshold(text: str, ranking: Ranking) -> AtLeast | Score:
    """The weakest hand that will do: "Q high", "Q-6-4", "pair of fours", or a number of points."""
    words = tidy(text).removesuffix(OR_BETTER)
    match ranking:
        case PatternRanking():
            floor = find_strength(words, ranking)
            if floor is None:
                raise InputError(
                    f"{quoted(text)} is not a hand in {ranking.name}. Name the weakest hand that "
                    'will do, such as "Q high", "A-K" or "pair of fours".'
                )
            return ranking.or_better(floor)
        case PointsRanking():
            return parse_score_threshold(words, ranking)
        case FacesRanking():
            raise InputError(f"No result of the {ranking.name} is better than another.")
        case LengthRanking():
            raise InputError("No length of the deal is better than another.")
        case _:
            assert_never(ranking)


def _card_line(text: str, ranking: CardRanking, what: str) -> Listed:
    """Words that name a hand of the ranking mean that hand. Only others can be a holding."""
    try:
        if isinstance(ranking, PatternRanking):
            return _pattern_line(text, ranking, what)
        return _points_line(text, ranking, what)
    except InputError as error:
        words = tidy(text)
        if words.startswith(HOLDS):
            return parse_holding(words.removeprefix(HOLDS), ranking.ace)
        holding = find_holding(words, ranking.ace)
        if holding is None:
            raise
        test = as_test(holding)
        # "2 sevens" names a pair, so "2 or more sevens" must not quietly be of another kind.
        if holding.ranks and not holding.suits:
            hint = f"To ask what cards it has, write {quoted(test.name)}."
            raise InputError(f"{error} {hint}") from None
        return test


def _pattern_line(text: str, ranking: PatternRanking, what: str) -> Listed:
    if slug(text) in ranking.nicknames:
        return look_up(ranking.nicknames[slug(text)], ranking.named, what)
    words = tidy(text)
    if ranking.wild and (special := _find_natural_or_wild(words, ranking)):
        return special
    if words.endswith("high"):
        # "9 high" is that hand and no better, and a table may say so.
        words = words.removeprefix("exactly ")
    if words.endswith(OR_BETTER):
        if floor := find_strength(words.removesuffix(OR_BETTER), ranking):
            return ranking.or_better(floor)
    elif stretch := _find_stretch(words, ranking):
        return stretch
    return _named_hand(text, ranking, what)


def _find_natural_or_wild(words: str, ranking: PatternRanking) -> Special | None:
    """A named hand with "natural" or "wild" before it. "A wild hand" is one of any class."""
    first_word, _, name = words.partition(" ")
    if first_word not in ("natural", "wild"):
        return None
    natural = first_word == "natural"
    if name == "hand":
        return Special(words, natural=natural)
    if slug(name) not in ranking.nicknames:
        return None
    hand = look_up(ranking.nicknames[slug(name)], ranking.named, "a hand")
    if isinstance(hand, OfClass):
        return Special(f"{first_word} {hand.name}", level=hand.level, natural=natural)
    if hand.natural is not None:
        return None
    return replace(hand, name=f"{first_word} {hand.name}", natural=natural)


def _find_stretch(words: str, ranking: PatternRanking) -> AtLeast | None:
    """The hands from one to another, as in "sixes to tens", or just one, as in "pair of aces"."""
    ends = re.split(" to | through ", words)
    # A lone rank is far likelier a slip than a line for one high card.
    has_lone_rank = any(len(end) <= LONGEST_SYMBOL for end in ends)
    if len(ends) > 2 or has_lone_rank:
        return None
    floor = find_strength(ends[0], ranking)
    ceiling = find_strength(ends[-1], ranking)
    if floor is None or ceiling is None:
        return None
    if floor[: len(ceiling)] > ceiling:
        raise InputError(f"{quoted(words)} runs backwards. Put the weaker hand first.")
    return ranking.stretch(floor, ceiling)


def _points_line(text: str, ranking: PointsRanking, what: str) -> Listed:
    if lead := find_lead(text):
        return lead
    if score := find_score(text):
        return score
    if ranking.busting and (count := find_hard_or_soft(text) or find_card_count(text)):
        return count
    name = ranking.nicknames.get(slug(text), text)
    return _named_hand(name, ranking, f"{what}, or a range of points such as 1-5")


def _named_hand(text: str, ranking: CardRanking, what: str) -> Listed:
    """A class or a special."""
    try:
        return look_up(text, ranking.named, what)
    except InputError as error:
        if is_misspelling(text, ranking.named):
            raise
        raise UndeclaredHandError(str(error)) from None


def _length_line(text: str, what: str) -> Score:
    if length := find_card_count(text) or find_card_count(f"{text} cards"):
        return length
    raise InputError(f'{quoted(text)} is not {what}. Write a number of cards, as in "1-5 cards".')


def _faces_line(text: str, what: str) -> Score:
    if times := find_times(text):
        return times
    if total := find_score(text):
        return total
    raise InputError(f'{quoted(text)} is not {what}. Write a total, "once" or "3 times".')
