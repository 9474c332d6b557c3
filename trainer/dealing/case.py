"""A case: a kind of round that a topic is taught with."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple, TypeAlias

from rules.basics.money import Cents
from rules.equipment.cards import Cards
from rules.model.bets import Bet, Line
from rules.model.pays import Pay
from rules.rankings.matchers import Matcher
from rules.referee.settlement import Settlement
from trainer.dealing.stacking.wish import ANYTHING, Wish
from trainer.titles.topic_name import TopicName

RoundTest: TypeAlias = Callable[[Settlement], bool]


class Aim(NamedTuple):
    """What the dealer tries to put into one hand."""

    # The name of a hand, or of the board.
    hand: str
    matcher: Matcher
    # Whether as little of it as can be should lie on the board, where it would help the other side.
    off_the_board: bool = False


def any_round(dealt: Settlement) -> bool:
    """The test that every round passes."""
    return True


@dataclass(frozen=True)
class Case:
    """A kind of round. `fits` tells whether a round is one, and the rest say how to deal one."""

    topic: TopicName
    fits: RoundTest
    aims: tuple[Aim, ...] = ()
    # The bet that it is about, and the paytable line that settles that bet.
    bet: Bet | None = None
    line: Line | None = None
    # The odds that it teaches: a line's, or the bet's own.
    pay: Pay | None = None
    # Whether the player must fold.
    folds: bool = False
    # Whether its bet is the only one made.
    alone: bool = False
    # Whether its bet is at the table's maximum.
    at_maximum: bool = False
    # Where only certain stakes bring it about, those stakes.
    stakes: Mapping[str, Cents] | None = None
    # Whether its stake is an awkward one, whatever the level.
    is_awkward: bool = False
    # In a game that has a turn, what the shoe is stacked for.
    wish: Wish = ANYTHING
    # Where hands are set: whether the player must foul or must not, and cards that are likely to
    # fit, if aims cannot give them.
    fouls: bool | None = None
    lays_out: Callable[[Random], Cards | None] | None = None

    def named(self, topic: TopicName) -> "Case":
        return replace(self, topic=topic)

    def narrowed(self, also: RoundTest) -> "Case":
        """The same case, in only those rounds that pass one more test."""
        return replace(self, fits=lambda dealt: self.fits(dealt) and also(dealt))

    def without_odds(self) -> "Case":
        """The same rounds, with no question on the odds or on the chips that pay them."""
        return replace(self, line=None, pay=None)
