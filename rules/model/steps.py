"""The steps of a round: deals, decisions, and draws by a table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeAlias

from rules.model.conditions import ALWAYS, Condition
from rules.model.pays import PUSH, Pay
from rules.rankings.matchers import Score

# The place that each seat has its own cards in, unless the game says that they are shared.
PLAYER = "player"


@dataclass(frozen=True)
class Deal:
    """Cards dealt to a place, after the `start` that it holds. The player sees those face up."""

    to: str
    cards: int
    face_up: bool
    start: int = 0
    when: Condition = ALWAYS
    shared: bool = True
    logged_as: tuple[str, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class Choice:
    """A choice folds, places `bet` at a multiple of the opening bet, pulls one back, or checks."""

    # Without its size, as "raise" is for "raise 3x".
    word: str
    # Which of the round's decisions it belongs to, from 0.
    turn: int
    name: str
    forfeit: Pay = PUSH
    bet: str | None = None
    times: int = 0
    pulls: str | None = None
    when: Condition = ALWAYS

    @cached_property
    def folds(self) -> bool:
        return self.forfeit < 0

    @property
    def checks(self) -> bool:
        return not (self.folds or self.wager)

    @property
    def wager(self) -> int:
        """What it adds to the money at stake, in opening bets."""
        return -1 if self.pulls else self.times


# The choices of one round, in order.
Play: TypeAlias = tuple[Choice, ...]


@dataclass(frozen=True)
class Decision:
    """Put to a player who has made the opening bet `bet` and has not folded, if `when` holds."""

    bet: str
    choices: Mapping[str, Choice]
    when: Condition = ALWAYS

    @cached_property
    def turn(self) -> int:
        return next(iter(self.choices.values())).turn

    @cached_property
    def conditions(self) -> list[Condition]:
        asked = [self.when, *(choice.when for choice in self.choices.values())]
        return [each for each in asked if each is not ALWAYS]

    @cached_property
    def by_wager(self) -> tuple[Choice, ...]:
        """The smallest wager first, which is how best play settles equal choices."""
        return tuple(sorted(self.choices.values(), key=lambda c: (c.wager, not c.folds, c.name)))


class DrawRule(NamedTuple):
    """Where `when` holds, a hand draws on these scores and stands on the rest."""

    when: Condition
    on: Score | None


@dataclass(frozen=True)
class Draw:
    """One more card for the hand of this name, by the first rule that fits."""

    to: str
    rules: tuple[DrawRule, ...]


Step: TypeAlias = Deal | Decision | Draw
