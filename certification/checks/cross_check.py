"""A second opinion on the exact figures, from the referee and a simulation."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from certification.analysis.analyser import Analyser
from certification.analysis.figures import Figures
from certification.analysis.significance import chance_of_mean
from certification.playing.players import best_player
from certification.playing.simulation import Simulation, simulate, without_house_rounding
from rules.basics.money import Cents

# The chance that right figures fail, over all comparisons together.
SIGNIFICANCE = Fraction(1, 1000)
RETURN = "return"


class Comparison(NamedTuple):
    """`what` is an outcome, whose frequency is compared, or RETURN."""

    bet: str
    what: str
    exact: Fraction
    simulated: Fraction
    chance: float


@dataclass(frozen=True)
class CrossCheck:
    rounds: int
    seed: int
    comparisons: tuple[Comparison, ...]

    @property
    def failures(self) -> list[Comparison]:
        """Bonferroni's rule: each comparison gets an equal share of the significance."""
        least = SIGNIFICANCE / len(self.comparisons)
        return [each for each in self.comparisons if each.chance < least]

    @property
    def passed(self) -> bool:
        return not self.failures


def cross_check(
    analyser: Analyser, bets: Iterable[str], given: Mapping[str, Cents], *, rounds: int, seed: int
) -> CrossCheck:
    """`given` holds the stakes at which caps and rounding apply."""
    game, stakes = without_house_rounding(analyser.game, given)
    table = Simulation(game, best_player(analyser, given), stakes, seed)
    seen = simulate(table, rounds, analyser.resources)
    placed = {game.bet(name).kind: name for name in stakes}
    comparisons: list[Comparison] = []
    for bet in bets:
        own = {
            (name, Fraction(net, stakes[of])): n
            for (of, name, net), n in seen.items()
            if of == placed[bet]
        }
        comparisons += _compare(bet, analyser.analyse(bet, given), own, rounds)
    return CrossCheck(rounds, seed, tuple(comparisons))


def _compare(
    bet: str, figures: Figures, seen: Mapping[tuple[str, Fraction], int], rounds: int
) -> Iterator[Comparison]:
    ways: Counter[tuple[str, Fraction]] = Counter()
    for outcome in figures.outcomes:
        ways[outcome.name, outcome.net] += outcome.combinations
    for name, net in [*ways, *sorted(seen.keys() - ways.keys())]:
        exact, share = (
            Fraction(ways[name, net], figures.combinations),
            Fraction(seen.get((name, net), 0), rounds),
        )
        chance = chance_of_mean({Fraction(1): exact, Fraction(0): 1 - exact}, share, rounds)
        yield Comparison(bet, name if exact else f"{name}, at {net}", exact, share, chance)
    mean = Fraction(sum(net * count for (_, net), count in seen.items()), rounds)
    yield Comparison(
        bet,
        RETURN,
        figures.return_to_player,
        1 + mean,
        chance_of_mean(figures.chances, mean, rounds),
    )
