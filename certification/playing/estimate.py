"""An estimate by simulation, for a round that is too large to count."""

from fractions import Fraction
from typing import NamedTuple

from certification.analysis.figures import Figures, Outcome
from certification.analysis.risk import spread
from certification.playing.players import SimplePlayer
from certification.playing.simulation import Simulation, simulate, without_house_rounding
from certification.resources import Resources
from rules.basics.errors import InputError
from rules.keys.key import Key
from rules.model.game import Game
from rules.rankings.matchers import threshold_name
from rules.rankings.names import parse_threshold


class BetEstimate(NamedTuple):
    house_edge: Fraction
    # Half the width of the 95% band.
    margin: Fraction
    hit_frequency: Fraction


class Estimate(NamedTuple):
    game: Game
    rounds: int
    seed: int
    # None in a game with nothing to decide.
    play: str | None
    bets: dict[str, BetEstimate]


def estimate(
    game: Game, threshold: str | None, rounds: int, seed: int, resources: Resources
) -> Estimate:
    """Best play is not known, so a simple play is used, and is named."""
    player = _player(game, threshold)
    plain, stakes = without_house_rounding(game, {})
    seen = simulate(Simulation(plain, player, stakes, seed), rounds, resources)
    bets = {}
    for placed, stake in stakes.items():
        own = ((Fraction(net, stake), n) for (bet, _, net), n in seen.items() if bet == placed)
        sample = Figures(tuple(Outcome("", count, net, 1, (), Key.of(), "") for net, count in own))
        margin = spread(sample.variance / rounds)
        bets[game.bet(placed).kind] = BetEstimate(sample.house_edge, margin, sample.hit_frequency)
    return Estimate(game, rounds, seed, _in_words(player), bets)


def _player(game: Game, threshold: str | None) -> SimplePlayer:
    hand = SimplePlayer(game, None).hand if game.can_fold else None
    if threshold and not hand:
        raise InputError(f"{game.name} has no fold that a threshold could decide.")
    if threshold and hand:
        return SimplePlayer(game, parse_threshold(threshold, hand.ranking))
    return SimplePlayer(game, game.showdown.qualifier if hand and game.showdown else None)


def _in_words(player: SimplePlayer) -> str | None:
    if not player.game.decisions:
        return None
    unless = f", but fold without {threshold_name(player.least)}" if player.least else ""
    return f"stay in with the smallest wager{unless}"
