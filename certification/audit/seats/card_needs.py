"""Finds from a game's rules how much some bets need to know of each place's cards."""

from collections.abc import Iterator, Mapping
from enum import IntEnum
from functools import lru_cache

from rules.model.conditions import (
    Compares,
    Condition,
    Fouls,
    WinsEveryPart,
    hands_in,
    simple_parts,
    tests_in,
)
from rules.model.game import Game
from rules.model.steps import Likeness, conditions_of
from rules.rankings.holdings import Feature, Holding
from rules.rankings.matchers import Matcher, Special, holding_of
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import Ranking, shapes_of

TEN_VALUE_RANKS = frozenset(range(10, 14))


class Detail(IntEnum):
    """How much is known of some cards. Each tells all that those before it do."""

    VALUES = 0  # their ranks, but not whether a ten-value card is a 10, a J, a Q or a K
    RANKS = 1
    SUITS = 2


# The name of a hand, and the detail in which something looks at it.
_Look = tuple[str, Detail]


@lru_cache(maxsize=1 << 8)
def needs_of_bet(game: Game, opening: str) -> Mapping[str, Detail]:
    """By place, the detail on which a bet, or any that follows from it, could turn."""
    looks: list[_Look] = []
    for bet in game.counted_with(opening):
        looks += _of_comparisons(game, [rule.when for rule in bet.rules])
        for hand, test in bet.tests():
            looks.append(_of_test(game, hand, test))
    return _by_place(game, looks)


@lru_cache(maxsize=4)
def needs_of_play(game: Game) -> Mapping[str, Detail]:
    """By place, the detail on which the deals, the draws and the choices on offer could turn."""
    looks: list[_Look] = []
    for step in game.steps:
        conditions = conditions_of(step)
        looks += _of_comparisons(game, conditions)
        for hand, test in tests_in(conditions):
            looks.append(_of_test(game, hand, test))
    for draw in game.draws:
        looks.append(_of_hand(game, draw.to))
    if turn := game.turn:
        looks.append(_of_hand(game, turn.hand))
        if turn.split and turn.split.splits and turn.split.splits.by_rank:
            looks.append((turn.hand, Detail.RANKS))
    needs = _by_place(game, looks)
    if until := game.deal_until:
        detail = Detail.SUITS if until.likeness is Likeness.SUIT else Detail.RANKS
        for place in (until.matches, *until.to):
            needs[place] = max(needs[place], detail)
    return needs


@lru_cache(maxsize=4)
def needs_of_showdown(game: Game) -> Mapping[str, Detail]:
    """By place, the detail on which the winner could turn."""
    assert game.showdown
    hands = game.showdown.first, game.showdown.second
    return _by_place(game, [_of_hand(game, hand) for hand in hands])


def _by_place(game: Game, looks: list[_Look]) -> dict[str, Detail]:
    needs = dict.fromkeys(game.places, Detail.VALUES)
    for hand, detail in looks:
        names = [hand]
        # A lead is measured against the other hand of the showdown.
        if game.tests_a_lead and game.showdown and (rival := game.showdown.rival(hand)):
            names.append(rival)
        for name in names:
            for place in game.hands[name].places:
                needs[place] = max(needs[place], detail)
    return needs


def _of_comparisons(game: Game, conditions: list[Condition]) -> Iterator[_Look]:
    for part in simple_parts(conditions):
        if isinstance(part, Compares):
            yield _of_hand(game, part.first)
            yield _of_hand(game, part.second)
        elif isinstance(part, Fouls | WinsEveryPart):
            for hand in hands_in([part]):
                yield _of_hand(game, hand)


def _of_hand(game: Game, hand: str) -> _Look:
    return hand, _of_ranking(game.hands[hand].ranking)


def _of_test(game: Game, hand: str, test: Matcher) -> _Look:
    if holding := holding_of(test):
        return hand, _of_holding(holding)
    detail = _of_ranking(game.hands[hand].ranking)
    if isinstance(test, Special):
        detail = max(detail, _of_special(test))
    return hand, detail


def _of_ranking(ranking: Ranking) -> Detail:
    if any(shape.suited for shape in shapes_of(ranking)):
        return Detail.SUITS
    if not isinstance(ranking, PointsRanking):
        return Detail.RANKS
    details = [Detail.VALUES]
    tens_differ = len(set(map(ranking.values_of, TEN_VALUE_RANKS))) > 1
    if ranking.melds or tens_differ:
        details.append(Detail.RANKS)
    if ranking.busting:
        details += map(_of_special, ranking.busting.above_scores)
    return max(details)


def _of_special(special: Special) -> Detail:
    if special.holds:
        return _of_holding(special.holds)
    if special.suit_groups or (special.beside and special.beside.suit_groups):
        return Detail.SUITS
    if special.alike or TEN_VALUE_RANKS.intersection(special.ranks):
        return Detail.RANKS
    return Detail.VALUES


def _of_holding(holding: Holding) -> Detail:
    if holding.looks_at_suits:
        return Detail.SUITS
    tens_named = TEN_VALUE_RANKS.intersection(holding.ranks)
    tens_count_alike = not tens_named or tens_named == TEN_VALUE_RANKS
    if holding.feature is Feature.CARDS and tens_count_alike:
        return Detail.VALUES
    return Detail.RANKS
