"""Summarises a table of first decisions, by sorting its hands into bands that are played alike.

Throughout, `rows` is an array of places among the table's positions.
"""

from dataclasses import replace
from itertools import groupby
from typing import NamedTuple, assert_never

import numpy as np

from certification.analysis.best_play.summary import (
    Band,
    Between,
    ByShownCard,
    ByStrength,
    Guide,
    HandRange,
    Just,
    Mixed,
    NeverAsked,
    OneChoice,
    OrBetter,
    OrWorse,
    Share,
    ShownRanks,
    Strength,
    Summary,
)
from certification.counting.card_rows import JOKER_NUMBER, Array, rank_of
from certification.counting.first_decision import NOT_ASKED, FirstDecision
from certification.counting.grading import grade
from certification.counting.pattern_tables import deciding_ranks
from certification.counting.positions import to_place
from rules.equipment.cards import RANKS
from rules.model.choices import Choice
from rules.model.hands import Hand
from rules.model.steps import Deal
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.ranking import CardRanking

# With more than these, all but the strongest and the weakest are told as one mixed band.
_MOST_BANDS = 7


class _Run(NamedTuple):
    """Positions of neighbouring strengths that are played alike, the strongest first."""

    rows: Array
    # None where the play is mixed.
    choice: Choice | None
    strongest: Strength
    weakest: Strength


def summarise(first: FirstDecision) -> Summary:
    """Where one other card is seen and makes a difference, each of its ranks has its own guide."""
    asked = np.flatnonzero(first.picks != NOT_ASKED)
    if not len(asked):
        return NeverAsked()
    shown = _one_other_card(first)
    if shown is None or _only_choice(first, asked):
        return _guide(first, asked)
    return _by_shown_card(first, asked, shown)


def _one_other_card(first: FirstDecision) -> Deal | None:
    """The deal of the only card that the player sees besides a whole hand, if there is just one."""
    if first.hand is None:
        return None
    others = [deal for deal in first.positions.deals if not first.hand.takes(deal)]
    if len(others) != 1 or others[0].cards != 1:
        return None
    # A joker has no rank under which to put its guide.
    if JOKER_NUMBER in first.positions.of(lambda deal: deal == others[0]):
        return None
    return others[0]


def _by_shown_card(first: FirstDecision, rows: Array, shown: Deal) -> ByShownCard:
    cards = first.positions.of(lambda deal: deal == shown)[rows, 0]
    ranks = rank_of(cards) + RANKS.start
    runs: list[ShownRanks] = []
    for rank in np.unique(ranks).tolist():
        guide = _guide(first, rows[ranks == rank])
        if runs and runs[-1].guide == guide:
            runs[-1] = replace(runs[-1], highest=rank)
        else:
            runs.append(ShownRanks(rank, rank, guide))
    return ByShownCard(shown.to, tuple(runs))


def _guide(first: FirstDecision, rows: Array) -> Guide:
    if choice := _only_choice(first, rows):
        return OneChoice(choice)
    if first.hand is None:
        return _mixed(first, rows)
    return _by_strength(first, first.hand, rows)


def _by_strength(first: FirstDecision, hand: Hand, rows: Array) -> ByStrength:
    ranking = hand.ranking
    assert isinstance(ranking, PatternRanking | PointsRanking)
    runs = _runs(first, hand, ranking, rows)
    if len(runs) > _MOST_BANDS:
        middle = np.concatenate([run.rows for run in runs[1:-1]])
        runs[1:-1] = [_Run(middle, None, runs[1].strongest, runs[-2].weakest)]

    bands = []
    for number, run in enumerate(runs):
        play = _mixed(first, run.rows) if run.choice is None else run.choice
        bands.append(Band(_hands_of(ranking, runs, number), play))
    has_a_run_for_each_choice = len(runs) == len(_picks_made(first, rows))
    if has_a_run_for_each_choice and all(run.choice for run in runs):
        return ByStrength(ranking, tuple(bands[:-1]), otherwise=runs[-1].choice)
    return ByStrength(ranking, tuple(bands), otherwise=None)


def _runs(first: FirstDecision, hand: Hand, ranking: CardRanking, rows: Array) -> list[_Run]:
    """Sorts positions from the strongest hand down, and cuts them where the play changes."""
    strengths = grade(hand, first.positions.of(hand.takes)[rows], []).strengths
    order = np.argsort(-strengths, kind="stable")
    of_equal_strength = np.split(order, np.flatnonzero(np.diff(strengths[order])) + 1)

    def choice_of(places: Array) -> Choice | None:
        return _only_choice(first, rows[places])

    runs = []
    for choice, groups in groupby(of_equal_strength, choice_of):
        places = np.concatenate(list(groups))
        strongest = _strength(ranking, int(strengths[places[0]]))
        weakest = _strength(ranking, int(strengths[places[-1]]))
        runs.append(_Run(rows[places], choice, strongest, weakest))
    return runs


def _strength(ranking: CardRanking, graded: int) -> Strength:
    match ranking:
        case PatternRanking():
            return deciding_ranks(ranking, graded)
        case PointsRanking():
            return (graded,)
        case _:
            assert_never(ranking)


def _hands_of(ranking: CardRanking, runs: list[_Run], number: int) -> HandRange:
    """The hands of one run. The first and the last are open at their outer ends."""
    run = runs[number]
    is_first = number == 0
    is_last = number == len(runs) - 1
    if run.strongest == run.weakest:
        return Just(run.strongest)
    if is_first and not is_last and isinstance(ranking, PatternRanking):
        return OrBetter(_shortest_floor(run.weakest, runs[1].strongest))
    if is_first:
        return OrBetter(run.weakest)
    if is_last:
        return OrWorse(run.strongest)
    return Between(run.strongest, run.weakest)


def _shortest_floor(weakest: Strength, next_below: Strength) -> Strength:
    """The class or its top rank, where that is enough: "queen high" says more than "Q-3-2"."""
    for shortened in (weakest[:1], weakest[:2]):
        if shortened > next_below:
            return shortened
    return weakest


def _mixed(first: FirstDecision, rows: Array) -> Mixed:
    positions = first.positions
    places = dict.fromkeys(deal.to for deal in positions.deals)
    shares = []
    for pick in sorted(_picks_made(first, rows), reverse=True):
        chosen = rows[first.picks[rows] == pick]
        deals = int(positions.rows.ways[chosen].sum())
        example = tuple(positions.cards(chosen[0], to_place(place)) for place in places)
        shares.append(Share(first.choices[pick], deals, example))
    return Mixed(tuple(shares))


def _only_choice(first: FirstDecision, rows: Array) -> Choice | None:
    """The choice that is made in all of these positions, if one is."""
    picks = _picks_made(first, rows)
    if len(picks) == 1:
        return first.choices[picks.pop()]
    return None


def _picks_made(first: FirstDecision, rows: Array) -> set[int]:
    return set(first.picks[rows].tolist())
