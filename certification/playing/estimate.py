"""An estimate by simulation, for a round that is too large to count."""

from fractions import Fraction
from typing import NamedTuple

from certification.analysis.figures import Figures, Outcome
from certification.analysis.risk import spread
from certification.playing.players import SimplePlayer
from certification.playing.simulation import Seen, Simulation, simulate, without_house_rounding
from certification.resources import Resources
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.keys.key import Key
from rules.model.game import Game
from rules.rankings.matchers import threshold_name
from rules.rankings.names import parse_threshold


class BetEstimate(NamedTuple):
    """One opening bet's figures in a sample of rounds."""

    house_edge: Fraction
    # Half the width of the 95% band.
    margin: Fraction
    hit_frequency: Fraction


class Estimate(NamedTuple):
    """What a simulation found, and how it was run."""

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
        sample = _sample(seen, placed, stake)
        margin = spread(sample.variance / rounds)
        bets[game.bet(placed).kind] = BetEstimate(sample.house_edge, margin, sample.hit_frequency)
    return Estimate(game, rounds, seed, _in_words(player), bets)


def _sample(seen: Seen, opening: str, stake: Cents) -> Figures:
    """One bet's rounds as if they were all the deals that there are. Only their nets matter."""
    outcomes = []
    for (bet, name, net), count in seen.items():
        if bet == opening:
            outcome = Outcome(
                name, count, Fraction(net, stake), staked=1, parts=(), key=Key.of(name), title=name
            )
            outcomes.append(outcome)
    return Figures(tuple(outcomes))


def _player(game: Game, threshold: str | None) -> SimplePlayer:
    """Folds below the threshold, or else below the qualifier, or else never."""
    never_folds = SimplePlayer(game, None)
    hand = never_folds.hand
    if hand is None or not game.can_fold:
        if threshold:
            raise InputError(f"{game.name} has no fold that a threshold could decide.")
        return never_folds
    if threshold:
        return SimplePlayer(game, parse_threshold(threshold, hand.ranking))
    if game.showdown:
        return SimplePlayer(game, game.showdown.qualifier)
    return never_folds


def _in_words(player: SimplePlayer) -> str | None:
    if not player.game.decisions:
        return None
    staying = "stay in with the smallest wager"
    if player.least:
        return f"{staying}, but fold without {threshold_name(player.least)}"
    return staying
