"""The choices that a player can make, and what each does to the bets."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from math import ceil
from typing import Self, TypeAlias, assert_never

from rules.basics.money import Cents, as_decimal
from rules.model.conditions import ALWAYS, Condition
from rules.model.pays import Pay


@dataclass(frozen=True)
class Raise:
    """Places a bet, at a multiple of its opening bet."""

    bet: str
    times: int


@dataclass(frozen=True)
class Pull:
    """Takes back a bet that was made beside the opening bet."""

    bet: str


@dataclass(frozen=True)
class Forfeit:
    """Gives up an opening bet and those that follow it. `pay` is the share of each that is lost."""

    bet: str
    pay: Pay


@dataclass(frozen=True)
class Accept:
    """Places a bet that is offered, at any stake up to a share of the bet that it goes with."""

    bet: str
    share: Fraction


Effect: TypeAlias = Raise | Pull | Forfeit | Accept


@dataclass(frozen=True)
class Choice:
    """One answer to a decision. It has no two effects of a kind, and with none is a check."""

    # With its size where it has several, as in "raise 3x".
    name: str
    # Without its size, as in "raise".
    word: str
    # Which of the round's decisions it belongs to, from 0.
    turn: int
    effects: tuple[Effect, ...] = ()
    when: Condition = ALWAYS
    # In a real round, the stake that the player put up, where it may be less than the most.
    amount: Cents | None = field(default=None, compare=False)

    def __hash__(self) -> int:
        # Lines of play are looked up very often, and these two tell a game's choices apart.
        return hash(self.name) + self.turn

    def at(self, amount: Cents) -> Self:
        """The choice as made for some amount, and not for the most that is allowed."""
        return replace(self, amount=amount)

    @property
    def as_typed(self) -> str:
        """What a person types to make it."""
        if self.amount is None:
            return self.name
        return f"{self.name} {as_decimal(self.amount)}"

    @cached_property
    def raises(self) -> Raise | None:
        for effect in self.effects:
            if isinstance(effect, Raise):
                return effect
        return None

    @cached_property
    def pulls(self) -> Pull | None:
        for effect in self.effects:
            if isinstance(effect, Pull):
                return effect
        return None

    @cached_property
    def forfeits(self) -> Forfeit | None:
        for effect in self.effects:
            if isinstance(effect, Forfeit):
                return effect
        return None

    @cached_property
    def folds(self) -> bool:
        return self.forfeits is not None

    @property
    def sets_a_hand(self) -> bool:
        """Whether it says how a hand is set in parts."""
        return False

    @property
    def checks(self) -> bool:
        return not self.effects

    @cached_property
    def bets_placed(self) -> list[str]:
        """The name of each bet that the choice puts money on."""
        placed = []
        for effect in self.effects:
            match effect:
                case Raise() | Accept():
                    placed.append(effect.bet)
                case Pull() | Forfeit():
                    pass
                case _:
                    assert_never(effect)
        return placed

    @cached_property
    def wager(self) -> int:
        """What the choice adds to the money at stake, in opening bets, rounded up."""
        added = 0
        for effect in self.effects:
            match effect:
                case Raise(times=times):
                    added += times
                case Pull():
                    added -= 1
                case Accept(share=share):
                    added += ceil(share)
                case Forfeit():
                    pass
                case _:
                    assert_never(effect)
        return added


# The choices of one round, in order.
Play: TypeAlias = tuple[Choice, ...]


def forfeit_in(play: Play) -> Forfeit | None:
    """The fold that ended a line of play, if one did. No choice can follow a fold."""
    if not play:
        return None
    return play[-1].forfeits
