"""Finds the names that already say all that they mean, so that a notice need not explain them."""

from dataclasses import replace

from rules.basics.words import number_in_words
from rules.equipment.cards import SUIT_NAMES, SUITS, rank_symbol
from rules.model.conditions import (
    Condition,
    Has,
    Verb,
)
from rules.rankings.matchers import Score, Special
from rules.rankings.shapes import with_ace_low


def name_says_what(special: Special) -> bool:
    """Whether a special hand's name is all of its meaning, as "suited 6-7-8" is."""
    in_order = with_ace_low(special.ranks) if 2 in special.ranks else special.ranks
    ranks = "-".join(map(rank_symbol, sorted(in_order)))
    meanings = {ranks: Special("", ranks=special.ranks)}
    meanings[f"suited {ranks}"] = Special("", ranks=special.ranks, suit_groups=tuple(SUITS))
    for suit, name in SUIT_NAMES.items():
        in_one_suit = Special("", ranks=special.ranks, suit_groups=(suit,))
        meanings[f"{name.removesuffix('s')} {ranks}"] = in_one_suit
    if special.score and special.size:
        name = f"{number_in_words(special.size)}-card {special.score.name}"
        meanings[name] = Special("", score=special.score, size=special.size)
    if special.most_cards == special.size:
        special = replace(special, most_cards=0)
    return meanings.get(special.name) == special


def label_is_the_total(label: str, when: Condition) -> bool:
    """Whether a bet that wins on a total of the dice is called just that, as "Total 4" is."""
    if not (isinstance(when, Has) and when.verb is Verb.TOTALS):
        return False
    return isinstance(when.matcher, Score) and label.lower() == f"total {when.matcher.span}"
