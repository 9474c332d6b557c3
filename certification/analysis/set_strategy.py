"""Best play for a bet on hands that are set in parts, and the house way beside it."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from certification.analysis.strategy import Strategy
from certification.methods.method import SetSolution

# FROZEN: certificates store these three.
BEST_SETTING_KEY = "the best setting of each hand, for its exact cards and the cards shown"
NO_CHOICE_KEY = "none, since the player's hand is set the house way"
HOUSE_WAY_KEY = "house way"

HOUSE_WAY_TITLE = "set the house way"


@dataclass(frozen=True)
class SetStrategy(Strategy):
    """Best play for one player against the dealer, who banks and sets the house way."""

    solution: SetSolution

    @property
    def has_a_choice(self) -> bool:
        return self.game.is_set_by_choice

    @property
    def key(self) -> str:
        return BEST_SETTING_KEY if self.has_a_choice else NO_CHOICE_KEY

    @property
    def title(self) -> str:
        return self.key

    @cached_property
    def frequencies(self) -> list[dict[str, Fraction]]:
        """It has no decision with named choices: see the solution's `lines`."""
        return []
