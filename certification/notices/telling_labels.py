"""Finds the bets whose labels already say when they win, so that a rack card need not.

"Red wins if the wheel shows red" would tell a player nothing.
"""

from dataclasses import replace
from typing import assert_never

from rules.equipment.cards import SUIT_NAMES, SUITS, rank_symbol
from rules.model.conditions import (
    Chose,
    Compares,
    Condition,
    Fouls,
    Has,
    Placed,
    Qualifies,
    Recalls,
    Relation,
    Simple,
    Verb,
    WinsEveryPart,
    simple_parts,
)
from rules.model.game import Game
from rules.rankings.matchers import Score, Special

_NUMBERS = {3: "three", 4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight"}


def name_says_what(special: Special) -> bool:
    """Whether a special hand's name is all of its meaning, as "suited 6-7-8" is."""
    ranks = "-".join(map(rank_symbol, special.ranks))
    meanings = {ranks: Special("", ranks=special.ranks)}
    meanings[f"suited {ranks}"] = Special("", ranks=special.ranks, suit_groups=tuple(SUITS))
    for suit, name in SUIT_NAMES.items():
        in_one_suit = Special("", ranks=special.ranks, suit_groups=(suit,))
        meanings[f"{name.removesuffix('s')} {ranks}"] = in_one_suit
    if special.score and special.size in _NUMBERS:
        name = f"{_NUMBERS[special.size]}-card {special.score.name}"
        meanings[name] = Special("", score=special.score, size=special.size)
    if special.most_cards == special.size:
        special = replace(special, most_cards=0)
    return meanings.get(special.name) == special


def label_says_when(game: Game, label: str, when: Condition) -> bool:
    """Whether a label is the name of something in a condition, or some whole words of one."""
    for part in simple_parts([when]):
        if any(_has_words(name, label) for name in _names_in(game, part)):
            return True
    return False


def _has_words(name: str, label: str) -> bool:
    """Whether the label's words stand together in a name."""
    wanted = label.lower().split()
    words = name.lower().split()
    return any(words[start : start + len(wanted)] == wanted for start in range(len(words)))


def _names_in(game: Game, part: Simple) -> list[str]:
    """The names of the hands, tests, results, choices and bets that a simple condition is about."""
    match part:
        case Has(hand, Score() as score, verb=Verb.TOTALS):
            return [hand, f"total {score.span}"]
        case Has(hand, matcher):
            return [game.hands[hand].called, matcher.name]
        case Qualifies(hand):
            return [f"{hand} qualifies"]
        case Compares():
            return _names_in_comparison(game, part)
        case Chose(choice):
            return [choice]
        case Recalls():
            return []
        case Fouls(hand):
            return [f"{hand} fouls"]
        case WinsEveryPart(hand):
            return [f"{hand} wins"]
        case Placed(bet):
            return [bet]
        case _:
            assert_never(part)


def _names_in_comparison(game: Game, compares: Compares) -> list[str]:
    first = game.hands[compares.first]
    second = game.hands[compares.second]
    match compares.relation:
        case Relation.FIRST_WINS:
            return [f"{first.name} wins"]
        case Relation.SECOND_WINS:
            return [f"{second.name} wins"]
        case Relation.TIE:
            return ["tie"]
        case Relation.BEATS:
            return [first.called, second.called]
        case Relation.TIES:
            return [first.called, second.called, "tie"]
        case _:
            assert_never(compares.relation)
