"""How far the total of some rounds can stray, when the bets within a round are not independent.

Rounds are taken to be independent, and nothing else is. The size of a bet is the standard deviation
of its net. In the worst case a round's bets all win and lose together, and their sizes add up:

- By the Cauchy-Schwarz inequality, a round's variance is at most the square of that sum.
- By Hölder's inequality, Chernoff's bound still holds if each bet is blown up to the size of its
  whole round, and counts as only its share of one trial.

Both are exact for stakes on one bet that every seat shares.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, isqrt
from operator import mul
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
LEAST_WEIGHTY_ROUNDS = 100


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


class BetInRound:
    """One seat's bet, as it bears on the swing of its round."""

    __slots__ = ("departure", "reach", "shared_as", "size", "stake", "unit")

    def __init__(
        self, unit: UnitBet, stake: Cents, departure: Cents = 0, shared_as: str | None = None
    ) -> None:
        self.unit = unit
        self.stake = stake
        # How far its net lay from its mean.
        self.departure = departure
        # The bet's name, if it ends alike at every seat.
        self.shared_as = shared_as
        # These two are in `_PARTS`.
        self.size = stake * unit.size
        self.reach = ceil(stake * unit.reach * _PARTS)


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
        # By class of round: the largest size in it, and how often each bet was made.
        self._largest: dict[int, int] = defaultdict(int)
        self._counts: dict[int, dict[BetInRound, int]] = defaultdict(lambda: defaultdict(int))
        # Sums of the second and the fourth powers of the rounds' sizes.
        self._size_squares = 0
        self._size_fourths = 0
        self._reach = 0
        # What stakes on one shared bet add to the variance, in `_PARTS` squared, and to the cubes.
        self._shared_covariance = 0
        self._shared_cubes: dict[UnitBet, int] = defaultdict(int)
        # What all other pairs of bets add to the variance, in cents squared, as the log shows it.
        self._measured_covariance = 0
        self._is_estimated = False

    def add(self, bets: Sequence[BetInRound], rounds: int) -> None:
        """Adds a number of rounds, each of which held these bets."""
        size = 0
        reach = 0
        departures = []
        shared: dict[str, list[BetInRound]] = {}
        for bet in bets:
            size += bet.size
            reach += bet.reach
            if bet.shared_as is None:
                departures.append(bet.departure)
            else:
                shared.setdefault(bet.shared_as, []).append(bet)
        for stakes in shared.values():
            departures.append(self._add_shared(stakes, rounds))
        if len(departures) > 1:
            self._is_estimated = True
            products = sum(departures) ** 2 - sum(map(mul, departures, departures))
            self._measured_covariance += rounds * products

        self._reach = max(self._reach, reach)
        square = size * size
        self._size_squares += rounds * square
        self._size_fourths += rounds * square * square
        size_class = _class_of(size)
        self._largest[size_class] = max(size, self._largest[size_class])
        counts = self._counts[size_class]
        for bet in bets:
            counts[bet] += rounds

    def _add_shared(self, stakes: Sequence[BetInRound], rounds: int) -> Cents:
        """Adds what comes of the stakes on one bet ending alike, and gives their departure."""
        if len(stakes) == 1:
            return stakes[0].departure
        size = sum(bet.size for bet in stakes)
        for bet in stakes:
            self._shared_covariance += rounds * bet.size * (size - bet.size)
            self._shared_cubes[bet.unit] += rounds * bet.stake * (size**2 - bet.size**2)
        return sum(bet.departure for bet in stakes)

    def total(self) -> Swing:
        squares: Counter[UnitBet] = Counter()
        for _, bet, count in self._each_count():
            squares[bet.unit] += count * bet.stake**2
        apart = sum(unit.variance * square for unit, square in squares.items())
        covariance = Fraction(self._shared_covariance, _PARTS**2) + self._measured_covariance
        variance = apart + max(covariance, Fraction(0))
        most_variance = Fraction(self._size_squares, _PARTS**2)
        trials = None
        is_near_normal = False
        if all(unit.chances for unit in squares):
            trials = self._trials()
            is_near_normal = self._is_near_normal(variance, most_variance)
        reach = Fraction(self._reach, _PARTS)
        return Swing(variance, self._is_estimated, most_variance, reach, trials, is_near_normal)

    def _each_count(self) -> Iterator[tuple[int, BetInRound, int]]:
        """The size at which some rounds are taken, a bet, and how often they held it."""
        for size_class, counts in self._counts.items():
            for bet, count in counts.items():
                yield self._largest[size_class], bet, count

    def _trials(self) -> list[Trials]:
        staked: Counter[tuple[int, UnitBet]] = Counter()
        for size_of_round, bet, count in self._each_count():
            staked[size_of_round, bet.unit] += count * bet.stake
        trials: list[Trials] = []
        for (size_of_round, unit), total in staked.items():
            assert unit.chances is not None
            stake = Fraction(size_of_round, unit.size)
            chances = {stake * net: chance for net, chance in unit.chances.items()}
            trials.append((chances, total / stake))
        return trials

    def _is_near_normal(self, variance: Fraction, most_variance: Fraction) -> bool:
        """Whether it is so both if only shared bets swing together, and if whole rounds do."""
        if self._size_squares**2 < LEAST_WEIGHTY_ROUNDS * self._size_fourths:
            return False
        # A cube is a stake times the square of the size of all that swings with it.
        cubes_apart = Counter(self._shared_cubes)
        cubes_as_one: Counter[UnitBet] = Counter()
        for size_of_round, bet, count in self._each_count():
            cubes_apart[bet.unit] += count * bet.stake * bet.size**2
            cubes_as_one[bet.unit] += count * bet.stake * size_of_round**2
        if not risk.near_normal(variance, _third_moment(cubes_apart)):
            return False
        return risk.near_normal(most_variance, _third_moment(cubes_as_one))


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
