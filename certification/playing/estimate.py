"""An estimate by simulation, for a round that is too large to count."""

from fractions import Fraction
from typing import NamedTuple

from certification.analysis.analyser import Analyser
from certification.analysis.figures import Figures, Outcome
from certification.analysis.risk import spread
from certification.counting.errors import TooLargeError
from certification.playing.players import (
    HouseWayPlayer,
    Player,
    SimplePlayer,
    TotalPlayer,
    best_player,
)
from certification.playing.simulation import (
    Seen,
    Simulation,
    own_caps,
    simulate,
    with_set_stakes,
    without_house_rounding,
)
from certification.resources import Resources
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.keys.key import Key
from rules.model.game import Game
from rules.rankings.matchers import threshold_name
from rules.rankings.names import parse_threshold


class BetEstimate(NamedTuple):
    """One bet's figures, over the rounds of a sample in which it was made."""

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
    # None for an offered bet that no round of the sample offered.
    bets: dict[str, BetEstimate | None]
    is_best_play: bool = False


class _NamedPlayer(NamedTuple):
    """The player of a simulation, and that play in words which can follow "to"."""

    player: Player
    play: str | None
    is_best: bool = False


def estimate(
    game: Game, threshold: str | None, rounds: int, seed: int, resources: Resources
) -> Estimate:
    """Plays a turn by best play, if that can be found. Any other play is simple, and is named."""
    if game.has_runs:
        return _estimate_with_runs(game, threshold, rounds, seed, resources)
    if game.turn:
        named = _player_of_a_turn(game, threshold, resources)
    elif game.setting:
        if threshold:
            raise _no_fold(game)
        named = _NamedPlayer(HouseWayPlayer(), "set every hand the house way")
    else:
        simple = _player(game, threshold)
        named = _NamedPlayer(simple, _in_words(simple))
    given = with_set_stakes(game, {})
    plain, stakes = without_house_rounding(game, given)
    simulation = Simulation(plain, named.player, stakes, seed, own_caps=own_caps(game, given))
    seen = simulate(simulation, rounds, resources)
    bets = {}
    for placed, stake in stakes.items():
        bets[game.bet(placed).kind] = _estimate_from(_sample(seen, placed, stake))
    return Estimate(game, rounds, seed, named.play, bets, named.is_best)


def _estimate_with_runs(
    game: Game, threshold: str | None, rounds: int, seed: int, resources: Resources
) -> Estimate:
    """Each bet is made `rounds` times, and is played to its end."""
    from certification.playing.to_the_end import play_to_the_end

    if threshold:
        raise _no_fold(game)
    names = list(game.figured_bets)
    played = play_to_the_end(game, names, {}, bets=rounds, seed=seed, resources=resources)
    bets = {}
    for bet, (endings, _) in played.items():
        outcomes = [_outcome(name, count, net) for (name, net), count in endings.items()]
        bets[bet] = _estimate_from(Figures(tuple(outcomes)))
    return Estimate(game, rounds, seed, None, bets)


def _outcome(name: str, count: int, net: Fraction) -> Outcome:
    return Outcome(name, count, net, staked=1, parts=(), key=Key.of(name), title=name)


def _estimate_from(sample: Figures) -> BetEstimate | None:
    if not sample.outcomes:
        return None
    # The sample is of whole rounds, so all of its figures are known.
    assert sample.variance is not None
    assert sample.hit_frequency is not None
    margin = spread(sample.variance / sample.combinations)
    return BetEstimate(sample.house_edge, margin, sample.hit_frequency)


def _sample(seen: Seen, opening: str, stake: Cents) -> Figures:
    """One bet's rounds as if they were all the deals that there are. Only their nets matter."""
    outcomes = []
    for (bet, name, net), count in seen.items():
        if bet == opening:
            outcomes.append(_outcome(name, count, Fraction(net, stake)))
    return Figures(tuple(outcomes))


def _player_of_a_turn(game: Game, threshold: str | None, resources: Resources) -> _NamedPlayer:
    if threshold:
        raise _no_fold(game)
    try:
        best = best_player(Analyser(game, resources), {})
    except TooLargeError:
        plain = TotalPlayer(game)
        play = f"take a card on {plain.most_to_draw_on} or less, and otherwise stand"
        return _NamedPlayer(plain, play)
    return _NamedPlayer(best, "follow best play (CDZ-)", is_best=True)


def _no_fold(game: Game) -> InputError:
    return InputError(f"{game.name} has no fold that a threshold could decide.")


def _player(game: Game, threshold: str | None) -> SimplePlayer:
    """Folds below the threshold, or else below the qualifier, or else never."""
    never_folds = SimplePlayer(game, None)
    hand = never_folds.hand
    if hand is None or not game.can_fold:
        if threshold:
            raise _no_fold(game)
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
