"""The cross-check of a game with runs: each bet is played through the referee to its end."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from math import exp

from certification.analysis.analyser import Analyser, BetAnalysis
from certification.analysis.figures import Figures
from certification.analysis.lasting.backing import WithMostBehind
from certification.analysis.significance import chance_of_mean
from certification.analysis.turns.round_bounds import at_the_limits
from certification.checks.cross_check import (
    RETURN,
    CheckedFigure,
    CrossCheck,
    Result,
    compare_outcomes,
    compare_return,
)
from certification.playing.backed import Both, play_backed
from certification.playing.to_the_end import play_to_the_end
from rules.basics.money import Cents
from rules.basics.numbers import exact_text
from rules.model.game import Game
from rules.wording.lasting.marks import roll_or_spin

# FROZEN: certificates name a comparison so.
_LENGTH = "length"
# The length of a bet has no bound, so it is judged by the normal curve, which needs this many.
FEWEST_FOR_LENGTH = 1000


def cross_check_runs(
    analyser: Analyser, bets: Iterable[str], given: Mapping[str, Cents], *, rounds: int, seed: int
) -> CrossCheck:
    """Each bet is made `rounds` times. Its outcomes, its return and its length are compared.

    One that can be backed is made that many times more, with the most that is allowed behind it.
    """
    game = analyser.game
    played = play_to_the_end(
        game, list(bets), given, bets=rounds, seed=seed, resources=analyser.resources
    )
    comparisons: list[CheckedFigure] = []
    for bet, (endings, lengths) in played.items():
        figures = analyser.analyse(bet, given)
        seen = Counter({Result(*ending): count for ending, count in endings.items()})
        comparisons += compare_outcomes(game, bet, figures, seen, rounds)
        comparisons.append(compare_return(game, bet, figures, seen, rounds))
        can_last = figures.mean_rolls != 1 or set(lengths) != {1}
        if can_last and figures.mean_rolls and rounds >= FEWEST_FOR_LENGTH:
            comparisons.append(_compare_length(game, bet, figures, lengths))
        for exact in analyser.with_most_behind(figures):
            stake = figures.stake_cents
            together = play_backed(game, bet, exact.behind, stake, bets=rounds, seed=seed)
            comparisons += _compare_backed(game, figures, exact, together)
    return CrossCheck(rounds, seed, tuple(comparisons))


def _compare_backed(
    game: Game, front: BetAnalysis, exact: WithMostBehind, seen: Counter[Both]
) -> Iterator[CheckedFigure]:
    """How often each net comes with each total staked, and then the return.

    The mean staked and the variance follow from those frequencies.
    """
    bets = seen.total()
    with_it = f"with the most {game.bets[exact.behind].label}"
    nets: defaultdict[Fraction, Fraction] = defaultdict(Fraction)
    for net, staked in sorted({*exact.chances, *seen}):
        share = exact.chances.get((net, staked), Fraction(0))
        nets[net] += share
        simulated = Fraction(seen[Both(net, staked)], bets)
        chance = chance_of_mean(at_the_limits(share, Fraction(0), Fraction(1)), simulated, bets)
        name = f"with {exact.behind}: {net} on {staked}"
        title = f"a net of {exact_text(net)} on {exact_text(staked)} staked, {with_it}"
        yield CheckedFigure(front.bet, name, title, share, simulated, chance)

    mean_net = Fraction(sum(both.net * count for both, count in seen.items()), bets)
    mean_staked = Fraction(sum(both.staked * count for both, count in seen.items()), bets)
    yield CheckedFigure(
        front.bet,
        name=f"with {exact.behind}: {RETURN}",
        title=f"return {with_it}",
        exact=1 - exact.edge,
        simulated=1 + mean_net / mean_staked,
        chance=chance_of_mean(nets, mean_net, bets),
        is_headline=True,
    )


def _compare_length(game: Game, bet: str, figures: Figures, lengths: Counter[int]) -> CheckedFigure:
    """The mean number of rolls on which the bet works, which the edge per roll rests on."""
    bets = lengths.total()
    mean = Fraction(sum(length * count for length, count in lengths.items()), bets)
    squares = sum(count * (length - mean) ** 2 for length, count in lengths.items())
    # A bet that very seldom outlasts a roll may never have done so, and then shows no spread.
    variance = Fraction(squares) / bets + abs(mean - figures.mean_rolls)
    chance = 1.0
    if variance:
        chance = min(1.0, 2 * exp(-bets * (mean - figures.mean_rolls) ** 2 / (2 * variance)))
    title = f"share of its {roll_or_spin(game)}s that settle it"
    simulated = 1 / mean if mean else Fraction(0)
    return CheckedFigure(bet, _LENGTH, title, 1 / figures.mean_rolls, simulated, chance)
