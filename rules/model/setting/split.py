"""One way in which a hand has been set."""

from typing import NamedTuple

from rules.equipment.cards import Card
from rules.model.setting.house_way import WayLine
from rules.rankings.values import HandValue


class Split(NamedTuple):
    """A hand's cards in two parts, with the value of each."""

    high_cards: tuple[Card, ...]
    low_cards: tuple[Card, ...]
    high: HandValue
    low: HandValue
    is_foul: bool
    # The line of the house way by which it was set, if it was.
    line: WayLine | None = None

    @property
    def strengths(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The strength of each part, the high first. Two splits that share them play alike."""
        return self.high.strength, self.low.strength
