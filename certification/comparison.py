"""What a change of rules does to each bet."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from certification.analysis.analyser import Analyser, BetAnalysis
from certification.resources import UNWATCHED, Resources
from rules.basics.money import Cents
from rules.comparing.differences import Difference, differences
from rules.model.game import Game


class Traffic(NamedTuple):
    """Each seat bets `stake` on each round."""

    rounds_an_hour: int
    seats: int
    stake: Cents


class Standing(NamedTuple):
    """`hourly` is the house's theoretical win in cents, after caps and rounding at the stake."""

    figures: BetAnalysis
    hourly: Fraction
    edge_at_stake: Fraction


@dataclass(frozen=True)
class Comparison:
    old: Game
    new: Game
    traffic: Traffic
    changes: list[Difference]
    # Before and after. None where that game has no such bet.
    bets: dict[str, tuple[Standing | None, Standing | None]]

    @property
    def procedure_differs(self) -> bool:
        """Apart from the place in the order of a bet that only one game has."""
        shared = self.old.bets.keys() & self.new.bets.keys()
        old, new = (
            replace(each, order=tuple(bet for bet in each.order if bet in shared))
            for each in (self.old.procedure, self.new.procedure)
        )
        return old != new


def compare(old: Game, new: Game, traffic: Traffic, resources: Resources = UNWATCHED) -> Comparison:
    before, after = (_standings(Analyser(game, resources), traffic) for game in (old, new))
    bets = {name: (before.get(name), after.get(name)) for name in before | after}
    return Comparison(old, new, traffic, differences(old, new), bets)


def _standings(analyser: Analyser, traffic: Traffic) -> dict[str, Standing]:
    game = analyser.game
    stakes = dict.fromkeys(game.opening_bets, traffic.stake)
    staked = traffic.rounds_an_hour * traffic.seats * traffic.stake
    edges = {name: analyser.analyse(name, stakes).house_edge for name in game.opening_bets}
    return {n: Standing(analyser.analyse(n), staked * edge, edge) for n, edge in edges.items()}
