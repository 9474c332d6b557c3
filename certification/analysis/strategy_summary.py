"""A strategy in a few words, such as "play Q-6-4 or better"."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np

from certification.counting.card_rows import SUIT_COUNT, Array
from certification.counting.grading import grade
from certification.counting.positions import Positions, to_place
from certification.methods.staged.solver import NOT_ASKED
from rules.basics.words import listing
from rules.equipment.cards import RANKS, cards_text, rank_symbol
from rules.model.choices import Choice
from rules.model.hands import Hand
from rules.rankings.patterns import PatternRanking
from rules.rankings.points import PointsRanking
from rules.rankings.values import HandValue

_MOST_BANDS = 7


class FirstDecision(NamedTuple):
    """`picks[position]` is an index into `choices`. `hand` is the one that the player holds."""

    positions: Positions
    hand: Hand | None
    choices: tuple[Choice, ...]
    picks: Array


@dataclass(frozen=True)
class _Band:
    """Neighbouring strengths that are played alike. `pick` is None where the play is mixed."""

    rows: Array
    pick: int | None
    top: HandValue
    bottom: HandValue


def describe(strategy: FirstDecision) -> str:
    """Where one other card is seen, there is a piece of advice for each of its ranks."""
    positions, hand = strategy.positions, strategy.hand
    others = [deal for deal in positions.deals if hand and not hand.takes(deal)]
    asked = np.flatnonzero(strategy.picks != NOT_ASKED)
    if not len(asked):
        return "no decision ever comes up"
    if sum(deal.cards for deal in others) != 1 or len(set(strategy.picks[asked].tolist())) == 1:
        return _for_rows(strategy, asked)
    shown = positions.of(others.__contains__)[asked, 0] // SUIT_COUNT + RANKS.start
    advice = {
        rank: _for_rows(strategy, asked[shown == rank]) for rank in sorted(set(shown.tolist()))
    }
    pieces: list[str] = []
    for text, alike in groupby(advice, advice.__getitem__):
        ranks = list(map(rank_symbol, alike))
        span = " to ".join(dict.fromkeys([ranks[0], ranks[-1]]))
        pieces.append(f"{'If' if pieces else 'if'} the {others[0].to} shows {span}, {text}")
    return ". ".join(pieces)


def _for_rows(strategy: FirstDecision, rows: Array) -> str:
    used, hand = set(strategy.picks[rows].tolist()), strategy.hand
    if len(used) == 1:
        return f"always {strategy.choices[used.pop()].name}"
    if hand is None:
        return f"no threshold is exact: {_shares(strategy, rows)}"
    bands = _bands(hand, strategy, rows)
    if len(bands) > _MOST_BANDS:
        middle = np.concatenate([band.rows for band in bands[1:-1]])
        bands[1:-1] = [_Band(middle, None, bands[1].top, bands[-2].bottom)]
    phrases = [_phrase(hand, strategy, bands, at) for at in range(len(bands))]
    if len(bands) == len(used) and all(band.pick is not None for band in bands):
        return f"{'; '.join(phrases[:-1])}; otherwise {strategy.choices[bands[-1].pick or 0].name}"
    return f"no threshold is exact: {'; '.join(phrases)}"


def _bands(hand: Hand, strategy: FirstDecision, among: Array) -> list[_Band]:
    positions = strategy.positions
    strengths = grade(hand, positions.of(hand.takes)[among], [])[0]
    order = np.argsort(-strengths, kind="stable")
    levels = np.split(among[order], np.flatnonzero(np.diff(strengths[order])) + 1)

    def only_pick(rows: Array) -> int | None:
        picks = set(strategy.picks[rows].tolist())
        return picks.pop() if len(picks) == 1 else None

    bands = []
    for pick, alike in groupby(levels, only_pick):
        rows = np.concatenate(list(alike))
        top, bottom = (hand.ranking.value(positions.cards(r, hand.takes)) for r in rows[[0, -1]])
        bands.append(_Band(rows, pick, top, bottom))
    return bands


def _phrase(hand: Hand, strategy: FirstDecision, bands: list[_Band], at: int) -> str:
    band = bands[at]
    span = _span(hand, bands, at)
    if band.pick is None:
        return f"with {span}, {_shares(strategy, band.rows)}"
    link = " with" if isinstance(hand.ranking, PointsRanking) else ""
    return f"{strategy.choices[band.pick].name}{link} {span}"


def _span(hand: Hand, bands: list[_Band], at: int) -> str:
    band, ranking = bands[at], hand.ranking
    if isinstance(ranking, PatternRanking):
        top, bottom = ranking.spell(band.top.strength), ranking.spell(band.bottom.strength)
        better, worse = "better", "worse"
        if at == 0 and len(bands) > 1:
            bottom = ranking.spell(_shortest_floor(band.bottom.strength, bands[1].top.strength))
    else:
        top, bottom = str(band.top.points), str(band.bottom.points)
        better, worse = (
            ("less", "more")
            if isinstance(ranking, PointsRanking) and ranking.low_wins
            else ("more", "less")
        )
    if band.top.strength == band.bottom.strength:
        return top
    if at == 0:
        return f"{bottom} or {better}"
    return f"{top} or {worse}" if at == len(bands) - 1 else f"{top} to {bottom}"


def _shortest_floor(strength: tuple[int, ...], next_below: tuple[int, ...]) -> tuple[int, ...]:
    """The class or its top rank, where that is enough: "queen high" says more than "Q-3-2"."""
    return next((strength[:n] for n in (1, 2) if strength[:n] > next_below), strength)


def _shares(strategy: FirstDecision, rows: Array) -> str:
    """How a mixed band is played, with one position as an example of each choice."""
    positions = strategy.positions
    places = dict.fromkeys(deal.to for deal in positions.deals)
    total = positions.draws.ways[rows].sum()
    parts = []
    for pick in sorted(set(strategy.picks[rows].tolist()), reverse=True):
        chosen = rows[strategy.picks[rows] == pick]
        example = " / ".join(
            cards_text(positions.cards(chosen[0], to_place(place))) for place in places
        )
        share = f"{positions.draws.ways[chosen].sum():,} of {total:,}"
        parts.append(f"{strategy.choices[pick].name} {share} (such as {example})")
    return listing(parts)
