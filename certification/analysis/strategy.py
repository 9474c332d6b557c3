"""Best play as it was solved, and the simple ways of playing that people follow."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

import numpy as np

from certification.analysis.starting_chart import Chart, starting_chart
from certification.analysis.strategy_summary import FirstDecision, describe
from certification.counting.card_rows import distinct_neighbours
from certification.counting.facts import Totals, Value
from certification.counting.grading import grade
from certification.counting.positions import own_hand
from certification.methods.staged.solver import Picks
from certification.methods.staged.stages import Method, Node
from rules.basics.errors import InputError
from rules.basics.numbers import percent
from rules.basics.words import listing
from rules.model.choices import Choice
from rules.model.game import Game
from rules.rankings.matchers import threshold_name
from rules.rankings.names import parse_threshold
from rules.rankings.points import PointsRanking


class Solution(NamedTuple):
    """All that a count found. It holds no cards, and so is small enough to keep."""

    totals: Totals
    picks: Picks
    # The mean net of each first pick, by position, where those are few. See `first_divisor`.
    first: Mapping[int, Sequence[int]]
    first_divisor: int
    chart: Chart | None = None


@dataclass(frozen=True)
class Strategy:
    """Best play, for the sake of the decisions' own bet alone."""

    game: Game
    method: Method
    value: Value
    solution: Solution

    @property
    def opening(self) -> FirstDecision | None:
        """None where the first decision has too many positions to list."""
        stage = self.method.stages[0]
        if stage.decision is None:
            return None
        hand, picks = own_hand(self.game, stage.positions), self.solution.picks[Node(0, ())]
        return FirstDecision(stage.positions, hand, stage.decision.by_wager, picks)

    @property
    def is_simple(self) -> bool:
        """With one decision and few positions, a sentence can say it all."""
        return len(self.game.decisions) == 1 and not self.method.slow

    @cached_property
    def chart(self) -> Chart | None:
        if self.solution.chart:
            return self.solution.chart
        opening = self.opening
        return opening and starting_chart(opening)

    @cached_property
    def frequencies(self) -> list[dict[str, Fraction]]:
        """For each decision, the share of all deals in which each choice is made."""
        deals: Counter[Choice] = Counter()
        for (play, _), count in self.solution.totals.items():
            deals.update(dict.fromkeys(play, count))
        every = self.solution.totals.total()
        return [
            {choice.name: Fraction(deals[choice], every) for choice in decision.by_wager[::-1]}
            for decision in self.game.decisions
        ]

    @cached_property
    def in_words(self) -> str:
        if self.is_simple and (opening := self.opening):
            return describe(opening)
        turns = (
            listing(f"{name} {percent(share, 2)}" for name, share in shares.items() if share)
            for shares in self.frequencies
            if any(shares.values())
        )
        return f"as a share of all deals, {'; then '.join(turns)}"


def simple_plays(strategy: Strategy, threshold: str | None) -> dict[str, Picks]:
    """Never folding, and staying in from a threshold: the one given, or else the qualifier."""
    game, asked = strategy.game, strategy.is_simple or threshold
    plain = len(game.decisions) == 1 and not game.decisions[0].conditions
    opening = strategy.opening if asked and plain else None
    folds = [choice.folds for choice in opening.choices] if opening else []
    if threshold and (len(set(folds)) < 2 or not opening or not opening.hand):
        raise InputError(f"{game.name} has no fold that a threshold could decide.")
    if not opening or len(set(folds)) < 2:
        return {}
    (positions, hand, choices, _), stay, fold = opening, folds.index(False), folds.index(True)
    plays = {f"never {choices[fold].name}": np.full(len(positions), stay)}
    showdown = game.showdown
    least = showdown.qualifier if showdown and hand and hand.name == showdown.first else None
    least = parse_threshold(threshold, hand.ranking) if threshold and hand else least
    if hand and least:
        held, which = distinct_neighbours(positions.of(hand.takes))
        link = " with" * isinstance(hand.ranking, PointsRanking)
        name = f"{choices[stay].name}{link} {threshold_name(least)}"
        plays[name] = np.where(grade(hand, held, [least])[1][0][which], stay, fold)
    return {name: {Node(0, ()): picks} for name, picks in plays.items()}
