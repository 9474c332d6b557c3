"""How far the total of some rounds can stray, when the bets within a round are not independent.

Rounds are taken to be independent, and nothing else is. The size of a bet is the standard deviation
of its net. In the worst case a round's bets all win and lose together, and their sizes add up:

- By the Cauchy-Schwarz inequality, a round's variance is at most the square of that sum.
- By Hölder's inequality, Chernoff's bound still holds if each bet is blown up to the size of its
  whole round, and counts as only its share of one trial.

Both are exact for stakes on one bet that every seat shares.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, isqrt
from typing import NamedTuple

from certification.analysis import risk
from certification.analysis.figures import Figures
from certification.analysis.significance import Trials
from rules.basics.money import Cents

# Sizes are whole numbers of these parts of a cent, so that they add up quickly and exactly.
_PARTS = 10**12
# Rounds whose sizes agree in so many leading bits are all taken at the largest of them.
_BITS_OF_A_CLASS = 5
# A few rounds at far higher stakes than the rest are not normal, however many the rest are.
_LEAST_WEIGHTY_ROUNDS = 100


@dataclass(frozen=True, eq=False)
class UnitBet:
    """How a bet swings, for each unit staked."""

    variance: Fraction
    # The standard deviation in `_PARTS`, rounded up.
    size: int
    # The most by which its net can depart from the mean.
    reach: Fraction
    # Neither is known where hands are split.
    chances: Mapping[Fraction, Fraction] | None
    third_moment: Fraction | None

    @classmethod
    def of(cls, figures: Figures, variance: Fraction, reach: Fraction) -> "UnitBet":
        size = isqrt(ceil(variance * _PARTS**2)) + 1
        return cls(variance, size, reach, figures.chances, figures.moment(3))


class BetInRound(NamedTuple):
    """One seat's bet, as it bears on the swing of its round."""

    unit: UnitBet
    stake: Cents
    # How far its net lay from its mean.
    departure: Cents = 0
    # The bet's name, if it ends alike at every seat.
    shared_as: str | None = None


class Swing(NamedTuple):
    """How far some rounds' total net can stray, in cents."""

    # The best figure for it, which is never less than if the bets were independent.
    variance: Fraction
    # Whether a part of that is measured from the log.
    is_estimated: bool
    # What it cannot exceed, however the bets of a round depend on one another.
    most_variance: Fraction
    # The most by which any one round can depart from its mean.
    reach: Fraction
    # Independent trials for which Chernoff's bound holds of the total. None where hands are split.
    trials: Sequence[Trials] | None
    is_near_normal: bool


class SwingAdder:
    """Adds up the swings of rounds."""

    def __init__(self) -> None:
        # Sums of the squares of the stakes.
        self._squares: Counter[UnitBet] = Counter()
        # What stakes on one shared bet add to the variance, in `_PARTS` squared.
        self._shared_covariance = 0
        # What the other pairs of bets add, in cents squared, as the log measures it.
        self._measured_covariance = 0
        self._is_estimated = False
        # Sums of each stake times the square of its size, or of all that is staked with it.
        self._cubes: Counter[UnitBet] = Counter()
        # Sums of the second and the fourth powers of the rounds' sizes.
        self._size_squares = 0
        self._size_fourths = 0
        # By class of round: the largest size in it, and all that was staked on each bet.
        self._largest: dict[int, int] = {}
        self._staked: Counter[tuple[int, UnitBet]] = Counter()
        self._reaches: dict[UnitBet, int] = {}
        self._reach = 0

    def add(self, bets: Sequence[BetInRound], rounds: int) -> None:
        """Adds a number of rounds, each of which held these bets."""
        size = 0
        reach = 0
        for bet in bets:
            if bet.unit not in self._reaches:
                self._reaches[bet.unit] = ceil(bet.unit.reach * _PARTS)
            size += bet.stake * bet.unit.size
            reach += bet.stake * self._reaches[bet.unit]
        self._reach = max(self._reach, reach)
        self._size_squares += rounds * size**2
        self._size_fourths += rounds * size**4
        size_class = _class_of(size)
        self._largest[size_class] = max(size, self._largest.get(size_class, 0))
        for bet in bets:
            self._squares[bet.unit] += rounds * bet.stake**2
            self._staked[size_class, bet.unit] += rounds * bet.stake
        self._add_covariance(_pools(bets), rounds)

    def _add_covariance(self, pools: Sequence[Sequence[BetInRound]], rounds: int) -> None:
        """It is known within each pool, and measured between them."""
        departure_so_far = 0
        for pool in pools:
            size = 0
            departure = 0
            for bet in pool:
                own_size = bet.stake * bet.unit.size
                self._shared_covariance += rounds * 2 * own_size * size
                size += own_size
                departure += bet.departure
            for bet in pool:
                self._cubes[bet.unit] += rounds * bet.stake * size**2
            self._measured_covariance += rounds * 2 * departure * departure_so_far
            departure_so_far += departure
        if len(pools) > 1:
            self._is_estimated = True

    def total(self) -> Swing:
        apart = sum(unit.variance * squares for unit, squares in self._squares.items())
        covariance = Fraction(self._shared_covariance, _PARTS**2) + self._measured_covariance
        variance = apart + max(covariance, Fraction(0))
        most_variance = Fraction(self._size_squares, _PARTS**2)
        trials = None
        is_near_normal = False
        if all(unit.chances for unit in self._squares):
            trials = self._trials()
            is_near_normal = self._is_near_normal(variance, most_variance)
        reach = Fraction(self._reach, _PARTS)
        return Swing(variance, self._is_estimated, most_variance, reach, trials, is_near_normal)

    def _trials(self) -> list[Trials]:
        trials: list[Trials] = []
        for (size_class, unit), staked in self._staked.items():
            assert unit.chances is not None
            stake = Fraction(self._largest[size_class], unit.size)
            chances = {stake * net: chance for net, chance in unit.chances.items()}
            trials.append((chances, staked / stake))
        return trials

    def _is_near_normal(self, variance: Fraction, most_variance: Fraction) -> bool:
        """Whether it is so both if a round's pools are independent, and if they swing as one."""
        if self._size_squares**2 < _LEAST_WEIGHTY_ROUNDS * self._size_fourths:
            return False
        cubes_as_one: Counter[UnitBet] = Counter()
        for (size_class, unit), staked in self._staked.items():
            cubes_as_one[unit] += staked * self._largest[size_class] ** 2
        if not risk.near_normal(variance, _third_moment(self._cubes)):
            return False
        return risk.near_normal(most_variance, _third_moment(cubes_as_one))


def _pools(bets: Sequence[BetInRound]) -> list[list[BetInRound]]:
    """A round's bets, with the stakes on each shared bet together and any other bet alone."""
    alone = []
    shared: dict[str, list[BetInRound]] = {}
    for bet in bets:
        if bet.shared_as is None:
            alone.append([bet])
        else:
            shared.setdefault(bet.shared_as, []).append(bet)
    return [*alone, *shared.values()]


def _class_of(size: int) -> int:
    """A size with all but its leading bits cleared."""
    cleared = max(0, size.bit_length() - _BITS_OF_A_CLASS)
    return size >> cleared << cleared


def _third_moment(cubes: Mapping[UnitBet, int]) -> Fraction:
    """In cents cubed. Bets that are skewed opposite ways are not trusted to cancel."""
    total = Fraction(0)
    for unit, weight in cubes.items():
        assert unit.third_moment is not None
        total += abs(unit.third_moment) * Fraction(weight, unit.size**2)
    return total
