"""The states of a round: it waits for cards, it waits for a choice, or it is over.

Nothing here is changed once it is made. The states are not `frozen` only because that would make
each of them several times slower to build, and a simulation builds millions.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from rules.basics.money import Cents
from rules.equipment.cards import Cards
from rules.model.bets import Bet
from rules.model.choices import Choice, Play
from rules.model.steps import Decision, Draw, DrawRule
from rules.referee.boxes import Box, Boxes
from rules.referee.hands import Hands
from rules.referee.priced_rules import PricedRule


@dataclass(frozen=True, slots=True)
class Wager:
    """A bet as it lies on the table. A bonus has the stake of the bet that it is paid on."""

    bet: Bet
    stake: Cents
    rules: tuple[PricedRule, ...] = field(repr=False, compare=False)


# By the name of the bet, with its numbers if it has any.
Wagers: TypeAlias = Mapping[str, Wager]


@dataclass(slots=True)
class DrawTurn:
    """One hand's turn at a drawing table."""

    draw: Draw
    # The first line of the table that fits, if any does.
    rule: DrawRule | None
    draws: bool
    # As they stood before the turn.
    hands: Hands


@dataclass(slots=True)
class RoundSoFar:
    """All that has happened in a round."""

    # In the order of dealing. A card that was dealt and is not known is UNSEEN.
    cards: Cards
    wagers: Wagers
    choices: Play = ()
    # For each of `choices`, the state in which it was made.
    asked: tuple["NeedsChoice", ...] = ()
    draws: tuple[DrawTurn, ...] = ()
    # The player's hands, from the start of a turn. `cards` has all their cards as they came.
    boxes: Boxes | None = None


@dataclass(slots=True)
class NeedsCards:
    """The round waits for some cards, a spin or a roll."""

    so_far: RoundSoFar
    next_step: int
    place: str
    number: int
    # In a turn, the hand that the card is for.
    box: Box | None = None


@dataclass(slots=True)
class NeedsChoice:
    """The round waits for the player to make one of the choices on offer."""

    so_far: RoundSoFar
    next_step: int
    decision: Decision
    offered: Mapping[str, Choice]
    # In a turn, the hand that is to move.
    box: Box | None = None

    @property
    def by_wager(self) -> list[Choice]:
        """The choices on offer, the smallest wager first."""
        return [choice for choice in self.decision.by_wager if choice.name in self.offered]


@dataclass(slots=True)
class Over:
    """Every step is done, and the bets can be settled."""

    so_far: RoundSoFar


RoundState: TypeAlias = NeedsCards | NeedsChoice | Over
