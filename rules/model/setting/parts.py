"""The two parts into which a hand is set, and the player's choice of them."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.equipment.cards import Card
from rules.model.choices import Choice
from rules.model.setting.house_way import WayLine
from rules.rankings.patterns import PatternRanking

# The choice of a player who has the hand set as the house would set it.
HOUSE_WAY = "house-way"


class Part(NamedTuple):
    """One part of a hand that is set."""

    name: str
    cards: int
    ranking: PatternRanking


@dataclass(frozen=True, eq=False)
class Setting:
    """How a game's hands are set. A setting is foul if its low part beats its high part.

    To compare the two, the low part's level is turned into the high ranking's by `levels_as_high`.
    Then only as many deciding ranks count as the low part has, and where they are equal the
    setting is not foul.
    """

    # The high part, and then the low.
    parts: tuple[Part, ...]
    house_way: tuple[WayLine, ...]
    # The two hands that are compared part by part, the player's first. Such a game has no
    # `showdown`, which compares whole hands.
    sides: tuple[str, str]
    # The name of the hand that wins a part that is tied, or "push" if neither does.
    ties: str

    @property
    def high(self) -> Part:
        return self.parts[0]

    @property
    def low(self) -> Part:
        return self.parts[1]

    @property
    def cards(self) -> int:
        """The number of cards in a whole hand."""
        return sum(part.cards for part in self.parts)

    @property
    def levels_as_high(self) -> tuple[int, ...]:
        """For each level of the low part's ranking, the high ranking's class with the same sets."""
        plain = {}
        for level, shape in enumerate(self.high.ranking.classes):
            if not shape.run and not shape.suited:
                plain[shape.sets] = level
        return tuple(plain[shape.sets] for shape in self.low.ranking.classes)


@dataclass(frozen=True)
class PutsLow(Choice):
    """The choice of the cards for the low part. Its word is that part's name, or HOUSE_WAY."""

    # From the highest down. Empty where the hand is left to the house way.
    low: tuple[Card, ...] = ()

    __hash__ = Choice.__hash__

    @property
    def sets_a_hand(self) -> bool:
        return True
