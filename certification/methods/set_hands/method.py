"""The method for a bet on hands that are set: best play, and the deals that it wins and loses."""

from base64 import b64decode, b64encode
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from math import comb
from typing import TYPE_CHECKING, Any

import numpy as np

from certification.counting.card_rows import Array
from certification.counting.errors import TooLargeError
from certification.counting.facts import Totals, Value
from certification.methods.compiled.results import SPLIT_BITS
from certification.methods.method import (
    Method,
    Policy,
    RestOfRound,
    SetSolution,
    SimplePlay,
    Solution,
    Way,
    WayLineShare,
    WithPlay,
)
from certification.methods.refusal import cannot_count
from certification.methods.scaling import common_denominator
from certification.methods.set_hands.one_hand_method import OneHandMethod
from certification.methods.set_hands.policy import HiddenDealerPolicy, SeenDealerPolicy
from certification.methods.set_hands.rivals import Contest, Result
from certification.methods.set_hands.shape import SetShape, set_shape
from certification.methods.set_hands.tables import Tables, make_tables
from certification.resources import Resources
from rules.model.bets import Bet
from rules.model.game import Game

if TYPE_CHECKING:
    from certification.methods.set_hands.sweeps import Played, Sweeps

# Each contest is a sweep of some seconds.
_MOST_CONTESTS = 8
# A hand's value is a sum of whole numbers of this many bits.
_VALUE_BITS = 62


def set_hands_method(
    game: Game, request: WithPlay | RestOfRound, may_be_slow: bool, resources: Resources
) -> Method:
    shape = set_shape(game, request.bets)
    if isinstance(request, RestOfRound):
        return OneHandMethod(shape, resources)
    if not may_be_slow:
        # A quick review still finds any hand that the house way cannot set.
        make_tables(shape, resources)
        raise TooLargeError(f"The {request.bets[0].label} bet takes some seconds to count.")
    return _SetHandsMethod(shape, resources)


class _SetHandsSolution(SetSolution):
    """Best play for every hand."""

    def __init__(
        self,
        shape: SetShape,
        totals: Totals,
        by_house_way: Totals,
        lines: Sequence[WayLineShare],
        usual_split: Array,
        exceptions: Array,
    ) -> None:
        super().__init__(totals)
        self.by_house_way = by_house_way
        self.lines = lines
        self._shape = shape
        self._usual_split = usual_split
        self._exceptions = exceptions

    def policy(self) -> Policy:
        if self._shape.sees_dealer:
            return SeenDealerPolicy(self._shape)
        codes, splits = np.divmod(self._exceptions, 1 << SPLIT_BITS)
        exceptions = dict(zip(codes.tolist(), splits.tolist(), strict=True))
        return HiddenDealerPolicy(self._shape, self._usual_split, exceptions)

    def details(self) -> Any:
        code_of = self._shape.questions.code_of
        return {
            "house way": [
                [code_of(facts), deals] for (_, facts), deals in self.by_house_way.items()
            ],
            "lines": [[str(line.hands), str(line.gain)] for line in self.lines],
            "usual": b64encode(self._usual_split.astype("i1").tobytes()).decode(),
            "exceptions": b64encode(self._exceptions.astype("<i8").tobytes()).decode(),
        }


class _SetHandsMethod(Method):
    """The method for every deal. It keeps its sweeps, so other pays cost only the last sum."""

    slow = True

    def __init__(self, shape: SetShape, resources: Resources) -> None:
        self._shape = shape
        self._resources = resources

    def require(self, bets: Sequence[Bet]) -> None:
        if bets[0].name != self._shape.bets[0].name:
            raise cannot_count(bets[0], "only one bet may turn on how the hands are set")

    def way(self, bets: Sequence[Bet]) -> Way:
        return Way.SET_HANDS

    def solve(self, value: Value) -> Solution:
        gains = [self._gain(contest, value) for contest in self._contests]
        played = self._sweeps.played(self._in_whole_numbers(gains))
        return _SetHandsSolution(
            self._shape,
            self._totals(played.at_best),
            self._totals(played.by_house_way),
            self._lines(played, gains),
            played.usual_split,
            np.array(played.exceptions, dtype=np.int64),
        )

    def follow(self, play: Solution | SimplePlay, bets: Sequence[Bet]) -> Totals:
        self.require(bets)
        assert isinstance(play, Solution)
        return play.totals

    def read_back(self, totals: Totals, details: Any, value: Value) -> Solution:
        by_house_way = Totals()
        for code, deals in details["house way"]:
            by_house_way[(), self._shape.questions.decode(code)] = deals
        return _SetHandsSolution(
            self._shape,
            totals,
            by_house_way,
            [WayLineShare(Fraction(hands), Fraction(gain)) for hands, gain in details["lines"]],
            np.frombuffer(b64decode(details["usual"]), dtype="i1"),
            np.frombuffer(b64decode(details["exceptions"]), dtype="<i8"),
        )

    @cached_property
    def _tables(self) -> Tables:
        return make_tables(self._shape, self._resources)

    @cached_property
    def _contests(self) -> list[Contest]:
        contests = []
        for group in self._tables.rivals.groups:
            if group.is_contested:
                contests += [Contest(group, Result.PLAYER), Contest(group, Result.DEALER)]
        if len(contests) > _MOST_CONTESTS:
            sorts = f"more than {_MOST_CONTESTS // 2} sorts of hand for the {self._shape.dealer}"
            raise cannot_count(self._shape.bets[0], f"its rules tell apart {sorts}")
        return contests

    @cached_property
    def _sweeps(self) -> "Sweeps":
        # Imported late, since a cached result needs no Numba.
        from certification.methods.set_hands.sweeps import Sweeps

        return Sweeps(self._tables, self._contests, self._resources)

    @cached_property
    def _rival_hands(self) -> int:
        """The number of hands that can be dealt against any one."""
        cards = self._shape.setting.cards
        return comb(self._shape.game.shoe.size - cards, cards)

    def _gain(self, contest: Contest, value: Value) -> Fraction:
        """What the player nets in a contest's deals, beyond those in which neither side wins."""
        facts = contest.group.facts
        gain = value(facts[contest.winner], ()) - value(facts[Result.NEITHER], ())
        if self._shape.by_choice and gain * contest.winner < 0:
            raise cannot_count(self._shape.bets[0], "it pays more for winning fewer parts")
        return gain

    def _in_whole_numbers(self, gains: Sequence[Fraction]) -> list[int]:
        scale = common_denominator(gains)
        whole = [int(gain * scale) for gain in gains]
        if (sum(map(abs, whole)) * self._rival_hands).bit_length() > _VALUE_BITS:
            raise cannot_count(self._shape.bets[0], "its pays have too many digits")
        return whole

    def _totals(self, deals: Array) -> Totals:
        """`deals` is [contest, kind]. The rest of each group's deals have no winner."""
        totals = Totals()
        for group in self._tables.rivals.groups:
            hands = int(self._tables.kinds.hands[group.holds].sum())
            totals[(), group.facts[Result.NEITHER]] = hands * self._rival_hands
        for (group, winner), won in zip(self._contests, deals.sum(axis=1).tolist(), strict=True):
            totals[(), group.facts[winner]] = won
            totals[(), group.facts[Result.NEITHER]] -= won
        return +totals

    def _lines(self, played: "Played", gains: Sequence[Fraction]) -> list[WayLineShare]:
        hands, more_deals = self._tables.kinds.hands, played.at_best - played.by_house_way
        all_hands = int(hands.sum())
        lines = []
        for number in range(len(self._shape.setting.house_way)):
            fits = self._tables.way.line == number
            more = more_deals[:, fits].sum(axis=1).tolist()
            gain = sum((deals * each for deals, each in zip(more, gains, strict=True)), Fraction(0))
            share = Fraction(int(hands[fits].sum()), all_hands)
            lines.append(WayLineShare(share, gain / (all_hands * self._rival_hands)))
        return lines
