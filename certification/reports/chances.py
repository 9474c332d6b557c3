"""The chances that a bet wins, pushes and loses, which add up to 1."""

from fractions import Fraction
from typing import NamedTuple

from certification.analysis.figures import Figures


class Results(NamedTuple):
    """A bet's combinations, by the sign of its net together with the bets that follow from it."""

    win: int
    push: int
    loss: int
    # Rounds that have several hands. How those hands win and lose together is not counted.
    split: int

    def chance(self, combinations: int) -> Fraction:
        return Fraction(combinations, sum(self))


def results_of(figures: Figures) -> Results:
    whole_rounds = figures.outcomes
    if figures.split_hands:
        whole_rounds = tuple(one for one in figures.outcomes if not one.is_split_hand)
    win = sum(outcome.combinations for outcome in whole_rounds if outcome.net > 0)
    push = sum(outcome.combinations for outcome in whole_rounds if outcome.net == 0)
    loss = sum(outcome.combinations for outcome in whole_rounds if outcome.net < 0)
    return Results(win, push, loss, split=figures.combinations - win - push - loss)
