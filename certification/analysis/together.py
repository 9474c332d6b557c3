"""What a player makes of side bets that turn on the play, by playing for them and the main bet.

Before caps and rounding, the net under any one way of playing is linear in the stakes, and so the
best net is convex in them. If any stakes within the limits gain, then the main bet gains alone, or
the least main bet gains beside the greatest stakes on some of the side bets.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from typing import TYPE_CHECKING

from certification.analysis.joint_play import JointPlay
from certification.analysis.lines_of_play import choices_bear_on, turns_on_play
from certification.analysis.pricing import Pricer, UnpaidError
from certification.counting.errors import TooLargeError
from rules.basics.currency import USD, Currency
from rules.basics.errors import FileError
from rules.model.bets import Bet, Role

if TYPE_CHECKING:
    from certification.analysis.analyser import Analyser

# Every set of the side bets that could help the player is solved, so there must be few of them.
_MOST_HELPFUL_BETS = 6


class Staking(Enum):
    """How the stakes of a joint result were chosen."""

    EQUAL = auto()  # one unit on each bet, before caps and rounding
    AT_LIMITS = auto()  # each bet at one of its limits, in cents, with caps and rounding
    BEFORE_CAPS = auto()  # the same stakes, before caps and rounding
    UNBOUNDED = auto()  # one unit on a side bet, beside which the main bet counts for nothing
    ALONE = auto()  # one unit on a side bet, with no main bet and so with no decision


class Obstacle(Enum):
    """Why some bets could not be solved together."""

    TOO_LARGE = auto()
    TURN = auto()
    UNPAID = auto()
    TOO_MANY_BETS = auto()


@dataclass(frozen=True)
class JointResult:
    """The result of best play for some bets together."""

    staking: Staking
    # By bet, with the main bet first.
    stakes: Mapping[str, int]
    # The player's mean net in a round, in the unit of the stakes.
    net: Fraction


@dataclass(frozen=True)
class Together:
    """The main bet with one side bet or several, at each set of stakes that was solved."""

    main: Bet
    sides: tuple[Bet, ...]
    results: tuple[JointResult, ...] = ()
    # Where there is one, there are no results.
    obstacle: Obstacle | None = None
    currency: Currency = USD

    @property
    def house_edge(self) -> Fraction | None:
        """The loss on all the bets at equal stakes, per main bet, where that was solved."""
        for result in self.results:
            if result.staking is Staking.EQUAL:
                return -result.net
        return None

    @property
    def allows_equal_stakes(self) -> bool:
        limits = [bet.limits for bet in (self.main, *self.sides)]
        least = max(limit.minimum or 1 for limit in limits)
        return all(limit.allow(least) for limit in limits)

    @property
    def gains(self) -> list[JointResult]:
        """The results in which the player comes out ahead, at stakes that the table takes."""
        gains = []
        for result in self.results:
            is_allowed = result.staking is not Staking.EQUAL or self.allows_equal_stakes
            if result.net > 0 and is_allowed:
                gains.append(result)
        return gains


class SideBets:
    """The side bets of one game that turn on the play, each solved with the main bet on request."""

    def __init__(self, analyser: "Analyser") -> None:
        self._game = analyser.game
        self._counts = analyser.counts
        self._analyse = analyser.analyse
        self._seat_edges = analyser.seat_edges
        self._play = JointPlay(analyser.game, analyser.counts, analyser.resources)
        self._pairs: dict[str, Together] = {}

    @cached_property
    def tied_to_play(self) -> dict[str, Bet]:
        """The side bets that a fold can forfeit, or whose result a choice changes otherwise."""
        game = self._game
        if game.main_bet is None:
            return {}
        tied = {}
        for name, bet in game.counted_bets.items():
            if not game.decides(bet) and turns_on_play(game, bet):
                tied[name] = bet
        return tied

    def pair(self, name: str) -> Together | None:
        """A side bet with the main bet. None for any bet that is not tied to the play."""
        side = self.tied_to_play.get(name)
        if side is None:
            return None
        if name not in self._pairs:
            self._pairs[name] = self._together([side], self._results_of_pair(side))
        return self._pairs[name]

    def every_set(self) -> list[Together]:
        """Each pair, and then what `several` gives."""
        pairs = [self.pair(name) for name in self.tied_to_play]
        return [*filter(None, pairs), *self.several]

    @cached_property
    def several(self) -> list[Together]:
        """Each smallest set of side bets that gains when none of them does by itself.

        A set that cannot be solved is given too. One that is safe is not.
        """
        if len(self.tied_to_play) < 2:
            return []
        helpful = [side for side in self.tied_to_play.values() if self._could_help_others(side)]
        if len(helpful) > _MOST_HELPFUL_BETS:
            return [Together(self._main, tuple(helpful), obstacle=Obstacle.TOO_MANY_BETS)]
        found: list[Together] = []
        for size in range(2, len(helpful) + 1):
            for sides in combinations(helpful, size):
                if any(all(side in sides for side in smaller.sides) for smaller in found):
                    continue
                together = self._together(sides, self._greatest_side_bets(sides))
                if together.gains or together.obstacle:
                    found.append(together)
        return found

    @property
    def _main(self) -> Bet:
        assert self._game.main_bet
        return self._game.main_bet

    def _could_help_others(self, side: Bet) -> bool:
        """A bet that loses even when all play is for its sake can only lower a player's net."""
        pair = self.pair(side.name)
        assert pair
        if pair.obstacle or pair.gains:
            return False
        return self._unbounded(side).net > 0

    def _together(self, sides: Sequence[Bet], results: Iterator[JointResult]) -> Together:
        """`results` are solved as they are read."""
        main = self._main
        if self._game.turn or any(side.role is Role.OFFERED for side in sides):
            return Together(main, tuple(sides), obstacle=Obstacle.TURN)
        try:
            return Together(main, tuple(sides), tuple(results), currency=self._game.currency)
        except TooLargeError:
            return Together(main, tuple(sides), obstacle=Obstacle.TOO_LARGE)
        except (UnpaidError, FileError):
            return Together(main, tuple(sides), obstacle=Obstacle.UNPAID)

    def _results_of_pair(self, side: Bet) -> Iterator[JointResult]:
        main = self._main
        yield self._solved(Staking.EQUAL, {main.name: 1, side.name: 1})
        if main.limits.minimum and side.limits.maximum:
            yield from self._greatest_side_bets([side])
        else:
            yield self._unbounded(side)
        if main.limits.maximum and side.limits.minimum:
            stakes = {main.name: main.limits.maximum, side.name: side.limits.minimum}
            yield self._solved(Staking.AT_LIMITS, stakes)
        if not side.needs:
            alone = Pricer(self._game, side, None).figures(self._counts.totals_without_play(side))
            yield JointResult(Staking.ALONE, {main.name: 0, side.name: 1}, -alone.house_edge)

    def _greatest_side_bets(self, sides: Sequence[Bet]) -> Iterator[JointResult]:
        """The least main bet with the greatest side bets. All of those limits must be set."""
        assert self._main.limits.minimum
        stakes = {self._main.name: self._main.limits.minimum}
        for side in sides:
            assert side.limits.maximum
            stakes[side.name] = side.limits.maximum
        at_limits = self._solved(Staking.AT_LIMITS, stakes)
        yield at_limits
        if at_limits.net <= 0:
            # A cap can hide at the limits a gain that smaller stakes would bring.
            before_caps = self._solved(Staking.BEFORE_CAPS, stakes)
            if before_caps.net > 0:
                yield before_caps

    def _unbounded(self, side: Bet) -> JointResult:
        return self._solved(Staking.UNBOUNDED, {self._main.name: 0, side.name: 1})

    def _solved(self, staking: Staking, stakes: Mapping[str, int]) -> JointResult:
        in_cents = staking is Staking.AT_LIMITS
        if in_cents and self._game.caps:
            shared = self._seat_edges(stakes)
            if shared.is_played_together:
                return JointResult(staking, stakes, -shared.alone.least * sum(stakes.values()))
        net = self._net_if_nothing_is_lost(stakes, in_cents=in_cents)
        if net is None:
            net = self._play.net(stakes, in_cents=in_cents)
        return JointResult(staking, stakes, net)

    def _net_if_nothing_is_lost(
        self, stakes: Mapping[str, int], *, in_cents: bool
    ) -> Fraction | None:
        """The sum of the bets' own nets, if best play for the main bet is best for them all.

        It is, where only a fold can touch each side bet, and that play folds none that would win.
        """
        net = Fraction(0)
        for name, stake in stakes.items():
            bet = self._game.bets[name]
            if not self._game.decides(bet) and choices_bear_on(self._game, bet):
                return None
            analysis = self._analyse(name, stakes if in_cents else {})
            if analysis.without_play:
                return None
            net -= stake * analysis.house_edge
        return net
