"""Seeded rounds through the referee. Each batch has its own seed, so cores change nothing."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from math import lcm
from random import Random
from typing import NamedTuple, TypeAlias

from certification.playing.players import Player
from certification.playing.rounds import one_of_each_bet, played_rounds
from certification.playing.workers import in_processes
from certification.resources import Resources
from rules.basics.money import Cents
from rules.model.game import Game
from rules.referee.outcomes import outcome_of, rulings_on
from rules.referee.settlement import Settlement

BATCH = 10_000
# Each holds its own copy of the strategy, which can run to 100 MB.
_MOST_WORKERS = 16

# The number of rounds for each opening bet, name of an outcome, and net result.
Seen: TypeAlias = Counter[tuple[str, str, Cents]]


class Batch(NamedTuple):
    """Some rounds that one worker plays at a go."""

    number: int
    rounds: int


class Simulation(NamedTuple):
    """A player who makes the same bets on every round of a game."""

    game: Game
    player: Player
    stakes: Mapping[str, Cents]
    seed: int

    def play(self, batch: Batch) -> Seen:
        seen: Seen = Counter()
        names = _OutcomeNames()
        rng = Random(f"{self.seed}/{batch.number}")
        for dealt in played_rounds(self.game, self.player, self.stakes, batch.rounds, rng):
            for bet, net in dealt.nets_by_opening_bet().items():
                seen[bet, names.of(dealt, bet), net] += 1
        return seen


class _OutcomeNames:
    """Names each outcome once, since naming one takes longer than playing a round."""

    def __init__(self) -> None:
        self._known: dict[object, str] = {}

    def of(self, dealt: Settlement, bet: str) -> str:
        # A game's rules and lines are each made once, and are far quicker to tell by identity.
        rulings = [(id(ruling.rule), id(ruling.line)) for ruling in rulings_on(dealt, bet)]
        signature = bet, dealt.choices, *rulings
        if signature not in self._known:
            self._known[signature] = outcome_of(dealt, bet).labelled
        return self._known[signature]


def simulate(simulation: Simulation, rounds: int, resources: Resources) -> Seen:
    batches = []
    for number, start in enumerate(range(0, rounds, BATCH)):
        batches.append(Batch(number, min(BATCH, rounds - start)))
    workers = min(resources.cores, len(batches), _MOST_WORKERS)
    seen: Seen = Counter()
    with (
        in_processes(simulation.play, batches, workers) as results,
        resources.watch("Simulating", rounds) as advance,
    ):
        for batch, result in zip(batches, results, strict=True):
            seen += result
            advance(batch.rounds)
    return seen


def without_house_rounding(game: Game, given: Mapping[str, Cents]) -> tuple[Game, dict[str, Cents]]:
    """The game and the stakes to simulate, so that results can be held to the exact figures.

    A bet with no stake in `given` has no cap, and gets a stake that nothing has to round.
    """
    bets = dict(game.bets)
    for name, bet in game.bets.items():
        if bet.opened_by not in given:
            bets[name] = replace(bet, cap=None)
    exact = _stake_that_needs_no_rounding(game)
    stakes = one_of_each_bet(game, lambda bet: given.get(bet.name, exact))
    return replace(game, bets=bets), stakes


def _stake_that_needs_no_rounding(game: Game) -> Cents:
    denominators = set()
    for bet in game.bets.values():
        denominators |= {pay.denominator for pay in bet.pays()}
    # Twice the chip, so that half of it can be surrendered.
    stake = 2 * game.rounding.chip * lcm(*denominators)
    for commission in {bet.commission for bet in game.bets.values() if bet.commission}:
        stake *= commission.rate.denominator
        if commission.rounding:
            stake *= commission.rounding.chip
    return stake
