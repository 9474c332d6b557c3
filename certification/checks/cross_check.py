"""A second opinion on the exact figures, from the referee and a simulation."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from certification.analysis.analyser import Analyser
from certification.analysis.figures import Figures
from certification.analysis.significance import chance_of_mean
from certification.analysis.turns.round_bounds import at_the_limits, most_hands, widest_chances
from certification.playing.players import best_player
from certification.playing.simulation import (
    ENVY,
    Simulation,
    own_caps,
    simulate,
    with_set_stakes,
    without_house_rounding,
)
from rules.basics.errors import InputError
from rules.basics.money import Cents
from rules.model.bets import Bet
from rules.model.claims import LetterPairs
from rules.model.game import Game

# The chance that right figures fail, over all comparisons together.
SIGNIFICANCE = Fraction(1, 1000)
RETURN = "return"


class CheckedFigure(NamedTuple):
    """One exact figure beside what the simulation made of it."""

    bet: str
    # The name of an outcome, whose frequency is compared, or else RETURN.
    name: str
    # What people are shown in place of the name.
    title: str
    exact: Fraction
    simulated: Fraction
    # The most likely that so wide a gap can be, if the exact figure is right.
    chance: float
    letters: LetterPairs = ()
    # Whether it is shown even when it agrees.
    is_headline: bool = False


@dataclass(frozen=True)
class CrossCheck:
    """Every comparison that one simulation gave."""

    rounds: int
    seed: int
    comparisons: tuple[CheckedFigure, ...]

    def agrees(self, comparison: CheckedFigure) -> bool:
        """Bonferroni's rule: each comparison gets an equal share of the significance."""
        return comparison.chance >= SIGNIFICANCE / len(self.comparisons)

    @property
    def failures(self) -> list[CheckedFigure]:
        return [comparison for comparison in self.comparisons if not self.agrees(comparison)]

    @property
    def passed(self) -> bool:
        return not self.failures


class Result(NamedTuple):
    """The name of an outcome, and its net result in opening bets."""

    name: str
    net: Fraction


def cross_check(
    analyser: Analyser, bets: Collection[str], given: Mapping[str, Cents], *, rounds: int, seed: int
) -> CrossCheck:
    """Has the referee settle random rounds at best play, and compares these bets' figures.

    `given` holds the stakes at which caps and rounding apply. Every offered bet is taken, which
    changes no other, and is judged over the rounds in which it was offered.
    """
    if analyser.game.has_runs:
        from certification.checks.cross_check_runs import cross_check_runs

        return cross_check_runs(analyser, bets, given, rounds=rounds, seed=seed)
    given = with_set_stakes(analyser.game, given)
    game, stakes = without_house_rounding(analyser.game, given)
    envied = tuple(bet for bet in bets if game.bets[bet].envy)
    player = best_player(analyser, given)
    caps = own_caps(analyser.game, given)
    simulation = Simulation(game, player, stakes, seed, by_hand=True, envied=envied, own_caps=caps)
    tally = simulate(simulation, rounds, analyser.resources)

    # A bet on the layout is staked under a name that includes its spot.
    seen: dict[str, Counter[Result]] = {game.bet(placed).kind: Counter() for placed in stakes}
    envy_paid: Counter[str] = Counter()
    for (placed, name, net), count in tally.items():
        if name == ENVY:
            envy_paid[placed] += net * count
            continue
        result = Result(name, Fraction(net, stakes[placed]))
        seen[game.bet(placed).kind][result] = count

    comparisons: list[CheckedFigure] = []
    for bet in bets:
        figures = analyser.analyse(bet, given).of_own_hand
        times_made = rounds
        if game.offer_of(game.bets[bet]):
            times_made = seen[bet].total()
        if not times_made:
            label = game.bets[bet].label
            raise InputError(
                f"The {label} bet was not offered in {rounds:,} rounds, so it cannot be "
                "cross-checked. Ask for more --rounds."
            )
        comparisons += compare_outcomes(game, bet, figures, seen[bet], times_made)
        comparisons.append(compare_return(game, bet, figures, seen[bet], times_made))
        if bet in envied:
            mean_paid = Fraction(envy_paid[bet], rounds)
            comparisons.append(_compare_envy(game.bets[bet], figures, mean_paid, rounds))
    return CrossCheck(rounds, seed, tuple(comparisons))


def _compare_envy(bet: Bet, figures: Figures, mean_paid: Fraction, rounds: int) -> CheckedFigure:
    """The envy that one hand pays to one other seat. `mean_paid` is in cents."""
    assert bet.envy
    assert figures.prizes
    stake = figures.prizes.stake
    amounts = [line.prize.amount for line in bet.envy.lookup.table.lines if line.prize]
    exact = figures.prizes.envy_each
    simulated = mean_paid / stake
    widest = at_the_limits(exact, Fraction(0), Fraction(max(amounts), stake))
    chance = chance_of_mean(widest, simulated, rounds)
    title = "envy, from one other player"
    return CheckedFigure(bet.name, "envy", title, exact, simulated, chance, is_headline=True)


def compare_outcomes(
    game: Game, bet: str, figures: Figures, seen: Counter[Result], rounds: int
) -> Iterator[CheckedFigure]:
    """Each outcome that was counted, and then any that came though it was not."""
    counted: Counter[Result] = Counter()
    titles = {}
    # An outcome comes once in a round at most, unless it is that of a split hand.
    most_times = {}
    for outcome in figures.outcomes:
        counted[Result(outcome.name, outcome.net)] += outcome.combinations
        titles[outcome.name] = outcome.title
        most_times[outcome.name] = most_hands(game) if outcome.is_split_hand else 1
    unexpected = sorted(seen.keys() - counted.keys())

    for result in [*counted, *unexpected]:
        exact = Fraction(counted[result], figures.combinations)
        simulated = Fraction(seen[result], rounds)
        most = Fraction(most_times.get(result.name, 1))
        chance = chance_of_mean(at_the_limits(exact, Fraction(0), most), simulated, rounds)
        name = result.name
        title = titles.get(name, name)
        if not exact:
            # The outcome itself may have been counted, but at another net.
            name += f", at {result.net}"
            title += f", at {result.net}"
        yield CheckedFigure(bet, name, title, exact, simulated, chance)


def compare_return(
    game: Game, bet: str, figures: Figures, seen: Counter[Result], rounds: int
) -> CheckedFigure:
    total_net = sum(result.net * count for result, count in seen.items())
    mean_net = Fraction(total_net, rounds)
    return CheckedFigure(
        bet,
        name=RETURN,
        title="return",
        exact=figures.return_to_player,
        simulated=1 + mean_net,
        chance=chance_of_mean(widest_chances(game, figures), mean_net, rounds),
        is_headline=True,
    )
