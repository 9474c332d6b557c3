"""What every way of counting offers to the analyser, and what it can be asked to count.

A method counts deals by how they are played and by the facts on which bets are settled. It never
prices them: the pays reach it only as a `Value`, by which it compares choices.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from typing import Any, NamedTuple, Protocol, TypeAlias

from certification.counting.by_totals import DealerTotals, PlayByTotals
from certification.counting.errors import TooLargeError
from certification.counting.facts import Facts, Totals, Value
from certification.counting.first_decision import FirstDecision
from certification.counting.questions import Questions
from certification.counting.tally import Tally
from rules.equipment.cards import Card, Cards
from rules.equipment.devices import Spot
from rules.model.bets import Bet
from rules.model.choices import Choice, Play
from rules.model.game import Game
from rules.model.hands import Hand
from rules.model.steps import Decision
from rules.rankings.matchers import AtLeast, Score


class RoundAtDecision(NamedTuple):
    """A real round as it stands when the player must choose."""

    decision: Decision
    made: Play
    # A method looks only at those that the player has seen.
    cards: Cards
    # In a turn, the hand that is to move and the moves that it has. `made` are its own moves.
    held: tuple[Card, ...] = ()
    offered: Play = ()


class Policy(Protocol):
    """Best play from real cards. It can be pickled, since simulations run in other processes."""

    def choose(self, round: RoundAtDecision) -> Choice: ...


class Threshold(NamedTuple):
    """The weakest hand with which a player stays in."""

    hand: Hand
    least: AtLeast | Score


class SimplePlay(NamedTuple):
    """A rule of thumb for a round with one decision. With no threshold, the player never folds."""

    stay: Choice
    fold: Choice
    threshold: Threshold | None = None


class Solution(ABC):
    """Best play, as a method found it. Only the totals and the policy have to be given."""

    def __init__(self, totals: Totals) -> None:
        self._totals = totals

    @property
    def totals(self) -> Totals:
        """Every deal under best play, for the bets that the method was chosen for."""
        return self._totals

    @abstractmethod
    def policy(self) -> Policy:
        """Builds a policy, which may take a while."""

    def worth_of_choices(self, round: RoundAtDecision) -> dict[Choice, Fraction]:
        """The mean net of each choice, with best play after it, if that was kept."""
        raise TooLargeError("The worth of each choice is not counted for a round of this shape.")

    def first_decision(self) -> FirstDecision | None:
        """The table from which charts and thresholds are made, if its positions can be listed."""
        return None

    def first_tally(self) -> Tally | None:
        """How each position at the only decision can end, so that tuning can decide it again."""
        return None

    def details(self) -> Any:
        """What `Method.read_back` needs besides the totals, as something that JSON can hold."""
        return None


class TurnSolution(Solution):
    """Best play for the bet of a turn. Its totals are of hands, and a round may have several."""

    # The number of deals that the totals are over.
    rounds: int

    @abstractmethod
    def every_settlement(self) -> Iterator[tuple[Play, Facts]]:
        """The lasting moves and the facts of every hand that any play could bring about."""

    @abstractmethod
    def by_totals(self) -> PlayByTotals:
        """The chart of totals that is made from this play. Its totals are over `rounds` too."""

    @abstractmethod
    def dealer_totals(self) -> list[DealerTotals]:
        """How the dealer ends, from each set of shown cards."""

    @abstractmethod
    def products_of_hands(self) -> Fraction:
        """What the variance needs besides the totals, which takes some seconds to count.

        It is the mean, in a round, of the sum of the products of each two different hands' nets.
        """


class WayLineShare(NamedTuple):
    """What one line of a house way comes to for the player."""

    # The share of hands that it is for, and what best play gains on those, as a mean of all deals.
    hands: Fraction
    gain: Fraction


class SetSolution(Solution):
    """Best play for a bet on hands that are set in parts."""

    # Every deal, where the player's hand is set the house way too.
    by_house_way: Totals
    # One for each line of the house way.
    lines: Sequence[WayLineShare]


class Way(Enum):
    """A way of counting, as a report tells one from another."""

    # What a method that names no way of its own is said to use.
    EVERY_DEAL = auto()
    SPINS_AND_ROLLS = auto()
    POOLED_CARDS = auto()
    DRAWING_TABLES = auto()
    FIRST_MATCH = auto()
    REPEATING_DRAW = auto()
    LISTED_POSITIONS = auto()
    STUD = auto()
    SHARED_BOARD = auto()
    TURN = auto()
    SET_HANDS = auto()
    CHAIN = auto()
    SHARES = auto()


class Method(ABC):
    """A way to count some bets in one shape of round. It does no work until it is asked to.

    It may keep whatever it has counted, since it is asked again with other pays.
    """

    # Whether it takes seconds, so that its results are worth caching. No result may turn on this.
    slow: bool = False

    def require(self, bets: Sequence[Bet]) -> None:  # noqa: B027 (most methods take any bets)
        """Refuses bets that `follow` could not count, before any long work is done."""

    @abstractmethod
    def solve(self, value: Value) -> Solution:
        """Finds the play with the greatest mean value. Of equal choices, the smallest wager."""

    @abstractmethod
    def follow(self, play: Solution | SimplePlay, bets: Sequence[Bet]) -> Totals:
        """Counts every deal under one of this method's solutions, or under a simple play.

        `bets` are the method's own, or a side bet that turns on the play. A simple play is only
        asked of a method whose solutions have a `first_decision`.
        """

    def count(self) -> Totals:
        """Counts every deal, for a method that was chosen for bets that no choice bears on."""
        return self.solve(no_value).totals

    def read_back(self, totals: Totals, details: Any, value: Value) -> Solution:
        """Rebuilds a solution from the cache. A method that stores no details solves again."""
        return self.solve(value)

    def way(self, bets: Sequence[Bet]) -> Way:
        """How it counts these bets. It counts nothing to find out."""
        return Way.EVERY_DEAL

    def name_hands(self, bets: Sequence[Bet], facts: Facts, hand: Hand) -> str | None:
        """The names of hands that have these facts, if what is already counted shows them."""
        return None


class Backed(NamedTuple):
    """One way for a bet to end, together with the one that was put behind it."""

    front: Facts
    # These are None where the bet in front was settled before any could be put behind it.
    behind: Facts | None
    # The stake behind, as a multiple of the one in front.
    times: Fraction | None


class LastingMethod(Method):
    """A way to count a bet that can stay up. Its totals are chances, over a common denominator."""

    @property
    @abstractmethod
    def mean_rolls(self) -> Fraction:
        """The mean number of rolls on which the bet works, until it is settled."""

    @abstractmethod
    def at_each_moment(self) -> dict[tuple[int | None, ...], Totals]:
        """The totals from each set of marks at which it can be made, if marks can settle it."""

    @abstractmethod
    def taken_down_early(self) -> Totals | None:
        """The totals if it is taken down after the first roll that allows, where that can gain."""

    @abstractmethod
    def with_the_most_behind(self, bet: Bet) -> dict[Backed, Fraction]:
        """The chance of each ending, with a bet put behind this one as soon as it can be."""


def no_value(facts: Facts, play: Play) -> Fraction:
    """The value for a count in which there is nothing to choose."""
    return Fraction(0)


def play_json(play: Play) -> list[tuple[int, str]]:
    """A line of play as the cache stores it."""
    return [(choice.turn, choice.name) for choice in play]


def play_from_json(game: Game, stored: Sequence[tuple[int, str]]) -> Play:
    return tuple(game.decisions[turn].choices[name] for turn, name in stored)


@dataclass(frozen=True)
class WithPlay:
    """A request to count the bets that the decisions are about, and any side bets played for."""

    bets: Sequence[Bet]


@dataclass(frozen=True)
class RestOfRound:
    """A request to solve for those bets from one decision of a real round, for advice on it."""

    bets: Sequence[Bet]
    start: RoundAtDecision
    # Gives best play for the whole game, which the analyser may have kept or cached.
    solve_whole_game: Callable[[], Solution]


@dataclass(frozen=True)
class WithoutPlay:
    """A request to count bets as if the round had no decisions."""

    # The opening bet first.
    bets: Sequence[Bet]


@dataclass(frozen=True)
class HandsAlone:
    """A request to count hands by some tests, over no other cards than their own."""

    questions: Questions
    # For a wheel or dice, the spots that the tests are about.
    spots: Sequence[Spot]


Request: TypeAlias = WithPlay | RestOfRound | WithoutPlay | HandsAlone
