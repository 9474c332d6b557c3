"""What a change of rules does to each bet."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from certification.analysis.analyser import Analyser, BetAnalysis
from certification.resources import UNWATCHED, Resources
from rules.basics.money import Cents
from rules.basics.numbers import rounded
from rules.comparing.differences import Difference, differences
from rules.model.game import Game
from rules.model.procedure import Procedure


class Traffic(NamedTuple):
    """How much is bet at a table."""

    rounds_an_hour: int
    seats: int
    # What each seat puts on the bet in each round.
    stake: Cents


class HouseResult(NamedTuple):
    """How one bet does for the house in one of the two games."""

    # With no cap and no rounding.
    figures: BetAnalysis
    # The house's theoretical win in an hour, in cents, after caps and rounding at the stake.
    hourly: Fraction
    edge_at_stake: Fraction

    @property
    def hourly_cents(self) -> Cents:
        """The win in an hour, to the nearest cent."""
        return int(rounded(self.hourly, 0))


class BeforeAndAfter(NamedTuple):
    """One bet in both games. It is None in a game that has no such bet."""

    before: HouseResult | None
    after: HouseResult | None


@dataclass(frozen=True)
class GameComparison:
    """Two games side by side: the rules that differ, and how each opening bet does in each."""

    old: Game
    new: Game
    traffic: Traffic
    changes: list[Difference]
    bets: dict[str, BeforeAndAfter]

    @property
    def procedure_differs(self) -> bool:
        """Whether the procedures differ, apart from the place of a bet that only one game has."""
        shared_bets = self.old.bets.keys() & self.new.bets.keys()
        return _procedure_for(self.old, shared_bets) != _procedure_for(self.new, shared_bets)

    @property
    def warnings(self) -> list[str]:
        """A sentence for each bet whose limits do not allow the traffic's stake."""
        warnings = []
        for game in (self.old, self.new):
            for bet in game.opening_bets.values():
                if breach := bet.limits.breach(self.traffic.stake):
                    warnings.append(f"In {game.name}, this stake on {bet.label} is {breach}.")
        return warnings


def compare(
    old: Game, new: Game, traffic: Traffic, resources: Resources = UNWATCHED
) -> GameComparison:
    before = _house_results(Analyser(old, resources), traffic)
    after = _house_results(Analyser(new, resources), traffic)
    bets = {name: BeforeAndAfter(before.get(name), after.get(name)) for name in before | after}
    return GameComparison(old, new, traffic, differences(old, new), bets)


def _house_results(analyser: Analyser, traffic: Traffic) -> dict[str, HouseResult]:
    bets = analyser.game.opening_bets
    stakes = dict.fromkeys(bets, traffic.stake)
    staked_an_hour = traffic.rounds_an_hour * traffic.seats * traffic.stake
    edges_at_stake = {name: analyser.analyse(name, stakes).house_edge for name in bets}
    results = {}
    for name, edge in edges_at_stake.items():
        results[name] = HouseResult(analyser.analyse(name), staked_an_hour * edge, edge)
    return results


def _procedure_for(game: Game, bets: Collection[str]) -> Procedure:
    """The game's procedure, with only these bets in its order of paying."""
    order = tuple(bet for bet in game.procedure.order if bet in bets)
    return replace(game.procedure, order=order)
