"""What the figures count as one combination. FROZEN: certificates of format 1 hold these numbers.

A bet counts only the cards that it looks at, unordered within a deal. But drawing tables use more
cards in some rounds than in others. So in a game that has them, a combination is an ordered
sequence of the most cards that a round can use, which is how published figures count them.

That holds for each of its bets as counted without play, even one that looks at no drawn card.
A draw that repeats has no such most, and leaves the counts alone.
Counts under play stay as the method gave them. Claims and reports use the same numbers.
"""

from math import perm

from certification.counting.facts import Totals
from rules.model.game import Game


def as_combinations(game: Game, totals: Totals) -> Totals:
    """Turns the deals that a method counted without play into combinations."""
    if not game.draws or game.repeating_draw:
        return totals
    sequences = perm(game.shoe.size, sum(game.places.values()))
    sequences_in_a_deal, left_over = divmod(sequences, totals.total())
    if left_over:
        raise AssertionError(f"{totals.total()} deals cannot share {sequences} sequences equally.")
    return Totals({key: deals * sequences_in_a_deal for key, deals in totals.items()})
