"""A table of what best play chooses at a round's first decision."""

from typing import NamedTuple

from certification.counting.card_rows import Array
from certification.counting.positions import Positions
from rules.model.choices import Choice
from rules.model.hands import Hand

# A pick is a choice's place in `Decision.by_wager`, or this where the decision does not come up.
NOT_ASKED = -1


class FirstDecision(NamedTuple):
    """Every position at the first decision, and what best play picks in each."""

    positions: Positions
    # The hand by which the player judges a position, if a whole one is held.
    hand: Hand | None
    # The smallest wager first.
    choices: tuple[Choice, ...]
    # For each position, a place in `choices`, or `NOT_ASKED`.
    picks: Array
