"""A second opinion on the exact figures, from the referee and a simulation."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from certification.analyser import Analyser
from certification.figures import Figures
from certification.play import best_player
from certification.significance import chance_of_mean
from certification.simulation import Table, simulate
from rules.game import Game
from rules.money import Cents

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
    analyser: Analyser,
    bets: Iterable[str],
    given: Mapping[str, Cents],
    *,
    rounds: int,
    seed: int,
    workers: int,
    advance: Callable[[int], None],
) -> CrossCheck:
    """`given` holds the stakes at which caps and rounding apply."""
    game, stakes = _without_house_rounding(analyser.game, given)
    table = Table(game, best_player(analyser, given), stakes, seed)
    seen = simulate(table, rounds, workers, advance)
    comparisons: list[Comparison] = []
    for bet in bets:
        own = {
            (name, Fraction(net, stakes[bet])): n
            for (of, name, net), n in seen.items()
            if of == bet
        }
        comparisons += _compare(bet, analyser.analyse(bet, given), own, rounds)
    return CrossCheck(rounds, seed, tuple(comparisons))


def _without_house_rounding(
    game: Game, given: Mapping[str, Cents]
) -> tuple[Game, dict[str, Cents]]:
    """Where no stake is given there is no cap, and the stake is one that no pay has to round."""
    exact = game.rounding.chip * lcm(
        *(pay.denominator for bet in game.bets.values() for pay in bet.pays())
    )
    bets = {
        name: bet if bet.opened_by in given else replace(bet, cap=None)
        for name, bet in game.bets.items()
    }
    return replace(game, bets=bets), {name: given.get(name, exact) for name in game.opening_bets}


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
