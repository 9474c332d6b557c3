"""The return of a log of runs against the theory, with each roll of a table as one trial.

Given all that lies on a table, the chance of each net of its next roll is exact. So the departures
from those means add up to a martingale, however the bets share rolls or follow earlier results.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import exp, factorial, log, prod
from operator import add, or_
from typing import NamedTuple, TypeAlias

from certification.analysis import risk
from certification.audit.runs.doubt import possible_rolls
from certification.audit.statistics.returns import (
    BEYOND_CHANCE,
    LEAST_ROUNDS,
    Distance,
    Returns,
    by_the_normal_curve,
    in_deviations,
)
from certification.audit.statistics.swings import LEAST_WEIGHTY_ROUNDS
from rules.basics.money import Cents
from rules.model.game import Game
from rules.referee.runs.rolling import Fate, Rolled, marks_after, roll
from rules.referee.runs.table import Marks, Standing, Table, name_in_front

# Each net that a roll may bring, with the number of ways in which it can come.
_Ways: TypeAlias = tuple[tuple[Cents, int], ...]

# Chernoff's bound holds of a martingale only for a tilt that is fixed beforehand. So the best of
# these is taken, and the chance is multiplied by their number. They are per cent.
_TILTS = [2.0**-power for power in range(32)]
_BETS_KEPT = 1 << 13


class _Prospect(NamedTuple):
    """What each of the possible rolls would do to one bet."""

    nets: tuple[Cents, ...]
    does_something: tuple[bool, ...]


class RollLedger:
    """The rolls of a log, each with the nets that it might have brought."""

    def __init__(self) -> None:
        self._rolls: Counter[_Ways] = Counter()
        self._staked: Cents = 0
        self._logged: Cents = 0
        self._commission: Cents = 0

    def add_money(self, logged: Cents, commission: Cents) -> None:
        """A row's net, and the commission that was due before its roll and so is no chance."""
        self._logged += logged
        self._commission += commission

    def add_roll(self, seats: Sequence[Rolled]) -> None:
        """One roll, as each seat of its table met it.

        A roll that changes nothing is no trial, so it is all one whether a log has such rolls.
        """
        game, marks = seats[0].before.game, seats[0].before.marks
        rolls = possible_rolls(game)
        nets: Sequence[Cents] = [0] * len(rolls)
        does_something: Sequence[bool] = _changes_the_marks(game, marks)
        for rolled in seats:
            for name, effect in rolled.effects.items():
                prospect = _prospect(game, marks, _with_those_in_front(rolled.before, name))
                nets = list(map(add, nets, prospect.nets))
                does_something = list(map(or_, does_something, prospect.does_something))
                if effect.result:
                    self._staked += effect.before.stake
        if not any(nets) or not does_something[rolls.index(tuple(sorted(seats[0].faces)))]:
            return
        ways: Counter[Cents] = Counter()
        for net, counts, count in zip(nets, does_something, _ways_to_roll(game), strict=True):
            if counts:
                ways[net] += count
        self._rolls[tuple(sorted(ways.items()))] += 1

    def returns(self, was_paid_rightly: bool) -> Returns | None:
        """None if no bet was settled."""
        if not self._staked:
            return None
        expected = Fraction(-self._commission)
        variance = variance_squares = third_moment = Fraction(0)
        for ways, count in self._rolls.items():
            mean, second, third = _moments(ways)
            expected += count * mean
            variance += count * second
            variance_squares += count * second**2
            # Rolls that are skewed opposite ways are not trusted to cancel.
            third_moment += count * abs(third)
        rolls = self._rolls.total()
        is_spread_evenly = variance**2 >= LEAST_WEIGHTY_ROUNDS * variance_squares > 0
        enough = rolls >= LEAST_ROUNDS and is_spread_evenly
        enough = enough and risk.near_normal(variance, third_moment)
        departure = self._logged - expected
        distance = Distance(in_deviations(departure, variance), None)
        if enough:
            distance = by_the_normal_curve(distance.deviations, lambda: self._bound(departure))
        elif rolls >= LEAST_ROUNDS:
            distance = distance._replace(chance=self._bound(departure))
        is_very_unlikely = distance.chance is not None and distance.chance < BEYOND_CHANCE
        return Returns(
            rounds=rolls,
            staked=self._staked,
            actual=1 + Fraction(self._logged, self._staked),
            theoretical=1 + expected / self._staked,
            half_band=risk.spread(variance / self._staked**2),
            enough=enough,
            beyond_chance=is_very_unlikely and not enough,
            distance=distance,
            was_paid_rightly=was_paid_rightly,
            is_roll_by_roll=True,
        )

    def _bound(self, departure: Fraction) -> float:
        """The most that the chance can be of so great a departure, under any way of betting."""
        side = 1 if departure > 0 else -1
        least = 0.0
        # The exponent is convex, so it falls as the tilt grows, and then rises.
        for tilt in reversed(_TILTS):
            exponent = -tilt * float(abs(departure))
            for ways, count in self._rolls.items():
                exponent += count * _cumulant(ways, side * tilt)
            if exponent > least + 1:
                break
            least = min(least, exponent)
        return min(1.0, 2 * len(_TILTS) * exp(least))


def _moments(ways: _Ways) -> tuple[Fraction, Fraction, Fraction]:
    """The mean, the variance and the third central moment."""
    total = sum(count for _, count in ways)
    summed = sum(net * count for net, count in ways)
    squares = sum((net * total - summed) ** 2 * count for net, count in ways)
    cubes = sum((net * total - summed) ** 3 * count for net, count in ways)
    return Fraction(summed, total), Fraction(squares, total**3), Fraction(cubes, total**4)


def _cumulant(ways: _Ways, tilt: float) -> float:
    """The logarithm of the mean of exp(tilt * departure), worked out so that nothing overflows."""
    total = sum(count for _, count in ways)
    mean = sum(net * count for net, count in ways) / total
    greatest = max(tilt * net for net, _ in ways)
    weight = sum(count * exp(tilt * net - greatest) for net, count in ways)
    return greatest - tilt * mean + log(weight / total)


def _with_those_in_front(table: Table, name: str) -> tuple[Standing, ...]:
    """A bet, after any that it is behind, since it comes down with them."""
    in_front = name_in_front(table.game, name)
    if in_front is None or in_front not in table.standing:
        return (table.standing[name],)
    return (*_with_those_in_front(table, in_front), table.standing[name])


@lru_cache(maxsize=_BETS_KEPT)
def _prospect(game: Game, marks: Marks, bets: tuple[Standing, ...]) -> _Prospect:
    """That of the last of these bets."""
    table = Table(game, marks, {bet.name: bet for bet in bets})
    effects = [roll(table, faces).effects[bets[-1].name] for faces in possible_rolls(game)]
    nets = tuple(effect.net_cents for effect in effects)
    return _Prospect(nets, tuple(effect.fate not in (Fate.STAYS, Fate.OFF) for effect in effects))


@lru_cache(maxsize=1 << 8)
def _changes_the_marks(game: Game, marks: Marks) -> tuple[bool, ...]:
    return tuple(marks_after(game, marks, faces) != marks for faces in possible_rolls(game))


@lru_cache(maxsize=4)
def _ways_to_roll(game: Game) -> tuple[int, ...]:
    """For each of the possible rolls, the number of ways in which it can fall."""
    assert game.device
    ways = []
    for faces in possible_rolls(game):
        orders = factorial(len(faces)) // prod(map(factorial, Counter(faces).values()))
        ways.append(orders * prod(game.device.copies[face] for face in faces))
    return tuple(ways)
