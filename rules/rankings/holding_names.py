"""Reads a holding as people write it: "an ace", "4 of a suit", "a run of 5", "a gap of 2"."""

import re
from functools import cache
from itertools import product
from typing import NamedTuple

from rules.basics.errors import InputError
from rules.basics.words import number_in_words, quoted, tidy
from rules.equipment.cards import RANKS, SUITS, rank_name, rank_plural, rank_symbol
from rules.rankings.holding_spellings import (
    COLOUR_NAMES,
    FACE_CARDS,
    HOLDS,
    spell_holding,
    spell_noun,
)
from rules.rankings.holdings import Feature, Holding
from rules.rankings.matchers import Score, Special
from rules.rankings.score_names import find_score
from rules.rankings.shapes import Ace
from rules.rankings.values import NO_CEILING

_WIDEST_GAP = 11
_IN_FIGURES = {number_in_words(number): str(number) for number in range(10)}
_RUN = re.compile(r"(?:a )?(?P<suited>suited )?run of (?P<number>.+?)(?: cards)?")
_GAP = re.compile(r"(?:a )?(?:gap|spread) of (?P<number>.+)")
_ALIKE = re.compile(r"(?P<number>.+?)(?: cards)? of (?:a|one) (?P<what>rank|suit|colour|color)")
_ALIKE_IN = {
    "rank": Feature.ONE_RANK,
    "suit": Feature.ONE_SUIT,
    "colour": Feature.ONE_COLOUR,
    "color": Feature.ONE_COLOUR,
}
_ONE_OR_MORE = Score(1, NO_CEILING)


class _Noun(NamedTuple):
    """The cards that some words name."""

    ranks: tuple[int, ...]
    suits: str
    is_plural: bool


def parse_holding(text: str, ace: Ace) -> Special:
    """The test that the words after "holds" make, in a ranking whose ace stands so."""
    if tidy(text) in ("a pair", "pair"):
        return as_test(Holding(Feature.ONE_RANK, 2, NO_CEILING))
    holding = find_holding(text, ace)
    if holding is None:
        raise InputError(
            f"{quoted(text)} is not something that a hand holds. Write one such as "
            '"an ace", "2 or more sevens", "the ace of spades", "3 hearts", "2 red cards", '
            '"4 of a suit", "a run of 4", "a suited run of 3" or "a gap of 2". '
            'For a hand of its ranking, such as a flush, write "has".'
        )
    return as_test(holding)


def as_test(holding: Holding) -> Special:
    return Special(HOLDS + spell_holding(holding), holds=holding)


def find_holding(text: str, ace: Ace) -> Holding | None:
    """The holding that some words name, or None. A bare number of cards means at least so many."""
    words = tidy(text).removeprefix("the ")
    if gap := _find_gap(words, ace):
        return gap
    if (match := _RUN.fullmatch(words)) and (length := _find_number(match["number"])):
        feature = Feature.SUITED_RUN if match["suited"] else Feature.RUN
        return Holding(feature, length.low, length.high, ace=ace)
    if (match := _ALIKE.fullmatch(words)) and (number := _find_number(match["number"])):
        return Holding(_ALIKE_IN[match["what"]], number.low, number.high)
    return _find_cards(words)


def _find_gap(words: str, ace: Ace) -> Holding | None:
    # A gap needs each card in one place, so an ace that may be either is high.
    if ace is Ace.HIGH_OR_LOW:
        ace = Ace.HIGH
    if words in ("neighbours", "neighbors"):
        return Holding(Feature.GAP, 0, 0, ace=ace)
    match = _GAP.fullmatch(words)
    if not match:
        return None
    width = _find_number(match["number"], bare_is_exact=True)
    if width is None:
        return None
    if width.low > _WIDEST_GAP:
        raise InputError(f"No two cards have more than {_WIDEST_GAP} ranks between them.")
    return Holding(Feature.GAP, width.low, width.high, ace=ace)


def _find_cards(words: str) -> Holding | None:
    """A number and then a kind of card. One card needs no number, but "aces" does."""
    parts = words.split()
    for cut in range(len(parts)):
        noun = _nouns().get(" ".join(parts[cut:]))
        if noun is None:
            continue
        before = " ".join(parts[:cut])
        if before in ("", "a", "an"):
            # So "a 7s", which may be meant for the seven of spades, is not read as any seven.
            number = None if noun.is_plural else _ONE_OR_MORE
        else:
            number = _find_number(before)
        if number:
            return Holding(Feature.CARDS, number.low, number.high, noun.ranks, noun.suits)
    return None


def _find_number(words: str, *, bare_is_exact: bool = False) -> Score | None:
    """A range such as "2", "exactly two", "2 or more", "at most 1", "2-3" or "no"."""
    words = " ".join(_IN_FIGURES.get(word, word) for word in words.split())
    if match := re.fullmatch(r"exactly ([0-9]+)", words):
        return find_score(match[1])
    if match := re.fullmatch(r"at least ([0-9]+)", words):
        return find_score(f"{match[1]} or more")
    if match := re.fullmatch(r"at most ([0-9]+)", words):
        return find_score(f"{match[1]} or fewer")
    if "point" in words:
        return None
    number = find_score(words)
    if number and words.isdecimal() and number.low > 0 and not bare_is_exact:
        return Score(number.low, NO_CEILING)
    return number


@cache
def _nouns() -> dict[str, _Noun]:
    """Every kind of card by its name, with a rank as a word or as a symbol."""
    nouns = {}
    every_ranks = [(), FACE_CARDS, *[(rank,) for rank in RANKS]]
    for ranks, suits, plural in product(every_ranks, ["", *SUITS, *COLOUR_NAMES], (False, True)):
        if not ranks and not suits:
            continue
        noun = _Noun(ranks, suits, plural)
        name = spell_noun(ranks, suits, plural=plural)
        nouns[name] = noun
        if len(ranks) == 1:
            symbol = rank_symbol(ranks[0]).lower()
            if plural:
                nouns[name.replace(rank_plural(ranks[0]), f"{symbol}s", 1)] = noun
            else:
                nouns[name.replace(rank_name(ranks[0]), symbol, 1)] = noun
    return nouns
