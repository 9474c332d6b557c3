"""Seeded rounds through the referee. Each batch has its own seed, so cores change nothing."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from math import lcm
from random import Random
from typing import NamedTuple, TypeAlias

from certification.playing.players import OfferTaker, Player
from certification.playing.rounds import one_of_each_bet, played_rounds
from certification.playing.workers import in_processes
from certification.resources import Resources
from rules.basics.money import Cents
from rules.model.game import Game
from rules.model.outcomes import without_settings
from rules.referee.outcomes import outcome_of, outcome_of_hand, rulings_on
from rules.referee.settlement import HandResult, Settlement

BATCH = 10_000
# Each holds its own copy of the strategy, which can run to 100 MB.
_MOST_WORKERS = 16

# The number of rounds or hands for each counted bet, name of an outcome, and net result.
Seen: TypeAlias = Counter[tuple[str, str, Cents]]
# It stands for the outcome of the bet of a turn, where the hands of a round are taken together.
_WHOLE_ROUND = "round"
# It stands for an outcome in the tally of what the seat's hand would pay to one other seat.
ENVY = "(envy)"


class Batch(NamedTuple):
    """Some rounds that one worker plays at a go."""

    number: int
    rounds: int


class Simulation(NamedTuple):
    """A player who makes the same bets on every round of a game, and takes each that is offered."""

    game: Game
    player: Player
    # On the opening bets and on those that are offered.
    stakes: Mapping[str, Cents]
    seed: int
    # Whether the bet of a turn is tallied hand by hand, and not round by round.
    by_hand: bool = False
    # The bets whose envy is tallied too.
    envied: tuple[str, ...] = ()
    # As `own_caps` gives them.
    own_caps: Mapping[str, Cents] = {}

    def play(self, batch: Batch) -> Seen:
        seen: Seen = Counter()
        names = _OutcomeNames()
        rng = Random(f"{self.seed}/{batch.number}")
        game = self.game
        player = OfferTaker(game, self.player, self.stakes)
        opening = dict(self.stakes)
        for offer in game.offers:
            del opening[offer.bet]
        for dealt in played_rounds(game, player, opening, batch.rounds, rng):
            if self.own_caps:
                from rules.referee.caps import with_each_bet_capped

                dealt = with_each_bet_capped(dealt, self.own_caps)
            for bet, net in dealt.nets_by_opening_bet().items():
                if game.turn is None or bet != game.turn.bet:
                    seen[bet, names.of(dealt, bet), net] += 1
                elif self.by_hand:
                    for hand in dealt.by_hand:
                        seen[bet, names.of_hand(game, hand), hand.result.net_cents] += 1
                else:
                    seen[bet, _WHOLE_ROUND, net] += 1
            for bet in self.envied:
                seen[bet, ENVY, _envy_caused(dealt, bet)] += 1
        return seen


def _envy_caused(dealt: Settlement, bet: str) -> Cents:
    """What the referee pays on a bet to a second seat, for this seat's hand."""
    from rules.referee.table.envy import envy_for

    return sum(paid.cents for paid in envy_for(1, [dealt, dealt]) if paid.bet.name == bet)


class _OutcomeNames:
    """Names each outcome once, since naming one takes longer than playing a round."""

    def __init__(self) -> None:
        self._known: dict[object, str] = {}

    def of(self, dealt: Settlement, bet: str) -> str:
        # A game's rules and lines are each made once, and are far quicker to tell by identity.
        rulings = [(id(ruling.rule), id(ruling.line)) for ruling in rulings_on(dealt, bet)]
        # The moves of a turn bear on no other bet.
        choices = () if dealt.game.turn else without_settings(dealt.choices)
        shares = tuple(share.pay for share in dealt.bets[bet].shares)
        signature = bet, choices, shares, *rulings
        if signature not in self._known:
            self._known[signature] = outcome_of(dealt, bet).labelled
        return self._known[signature]

    def of_hand(self, game: Game, hand: HandResult) -> str:
        signature = hand.box.moves, id(hand.result.rule), id(hand.result.line)
        if signature not in self._known:
            self._known[signature] = outcome_of_hand(game, hand).labelled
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


def with_set_stakes(game: Game, given: Mapping[str, Cents]) -> dict[str, Cents]:
    """These stakes, and that of each bet with prizes, whose worth turns on what is staked."""
    if not game.has_prizes:
        return dict(given)
    from certification.analysis.prizes.parts import usual_stake

    stakes = {name: usual_stake(game, bet) for name, bet in game.bets.items() if bet.has_prizes}
    return {**stakes, **given}


def without_house_rounding(game: Game, given: Mapping[str, Cents]) -> tuple[Game, dict[str, Cents]]:
    """The game and the stakes to simulate, so that results can be held to the exact figures.

    A bet with no stake in `given` has no cap, and gets a stake that nothing has to round. The
    caps that bets share are left to `own_caps`.
    """
    bets = dict(game.bets)
    for name, bet in game.bets.items():
        if bet.opened_by not in given:
            bets[name] = replace(bet, cap=None)
    exact = _stake_that_needs_no_rounding(game)
    # An offered bet is held to a share of an opening bet, which must leave room for it.
    room = lcm(*(offer.share.denominator for offer in game.offers))
    stakes = one_of_each_bet(game, lambda bet: given.get(bet.name, room * exact))
    for offer in game.offers:
        stakes[offer.bet] = given.get(offer.bet, exact)
    return replace(game, bets=bets, caps=None), stakes


def own_caps(game: Game, given: Mapping[str, Cents]) -> dict[str, Cents]:
    """The cap on a hand, which each bet with a given stake has to itself, as in its figures."""
    if game.caps is None:
        return {}
    return dict.fromkeys(given, game.caps.alone)


def _stake_that_needs_no_rounding(game: Game) -> Cents:
    denominators = set()
    for bet in game.bets.values():
        denominators |= {pay.denominator for pay in bet.pays()}
    # Twice the chip, so that half of it can be surrendered.
    for_each_share = 2 * lcm(game.rounding.chip, game.offers_rounded_to) * lcm(*denominators)
    stake = for_each_share
    for bet in game.bets.values():
        if bet.shares:
            from rules.model.sharing import number_of_parts

            stake = lcm(stake, for_each_share * number_of_parts(bet))
    for commission in {bet.commission for bet in game.bets.values() if bet.commission}:
        stake *= commission.rate.denominator
        if commission.rounding:
            stake *= commission.rounding.chip
        stake *= commission.least or 1
    return stake
