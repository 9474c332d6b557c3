"""The moves of a turn: the choices that a player makes again and again, on one hand at a time."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from rules.model.choices import Choice, Play
from rules.model.conditions import ALWAYS, Condition


@dataclass(frozen=True)
class Splitting:
    """What can be split, and how often."""

    most_hands: int
    # Whether the two cards must be of one rank, and not only of equal points.
    by_rank: bool


@dataclass(frozen=True)
class Move(Choice):
    """A choice that acts on the hand in play. One that takes no card and does not split ends it.

    Its `when` is the whole of what the file asks: its `when`, its `totals` and its `unless`.
    """

    takes_a_card: bool = False
    # What it adds to the hand's stake, as a multiple of that stake.
    adds: int = 0
    for_less: bool = False
    # Each card starts a hand of its own, and the second gets a stake equal to the first's.
    splits: Splitting | None = None
    # The bet's own rules say what that costs.
    gives_up: bool = False
    # The only moves that are left to the hand afterwards. With None, all are.
    then: frozenset[str] | None = None
    # When the house puts up the new stake, which then wins but cannot be lost. None for never.
    free_when: Condition | None = None
    # True only of the move's `free_form`.
    is_free: bool = False
    # Other names that people may type for it.
    also_called: tuple[str, ...] = field(default=(), compare=False)

    __hash__ = Choice.__hash__

    @cached_property
    def free_form(self) -> "Move":
        """The move as it is offered when its stake is free."""
        return replace(self, name=f"free {self.word}", is_free=True)

    @property
    def can_be_made(self) -> bool:
        """False of a split that may make only one hand."""
        return self.splits is None or self.splits.most_hands > 1

    @property
    def ends_the_hand(self) -> bool:
        return not self.takes_a_card and not self.splits

    @property
    def stands(self) -> bool:
        """Whether it only ends the hand."""
        return self.ends_the_hand and not self.adds and not self.gives_up

    @property
    def only_draws(self) -> bool:
        """Whether it only takes a card, and leaves the hand as free to move as it was."""
        return self.takes_a_card and not self.wager and not self.gives_up and self.then is None

    @property
    def checks(self) -> bool:
        return self.stands

    @cached_property
    def wager(self) -> int:
        if self.splits:
            return 1
        return self.adds

    @cached_property
    def conditions(self) -> list[Condition]:
        asked = [self.when, self.free_when or ALWAYS]
        return [condition for condition in asked if condition is not ALWAYS]


def moves_in(play: Play) -> list[Move]:
    """The moves among some choices."""
    return [choice for choice in play if isinstance(choice, Move)]


def is_left_after(made: Play, move: Move) -> bool:
    """Whether the `then` of each move that a hand has made still allows this one."""
    return all(earlier.then is None or move.word in earlier.then for earlier in moves_in(made))
