"""A bet together with the most that may be staked behind it, such as a line bet with full odds."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from certification.analysis.nets import net_of, paid_first
from certification.analysis.pricing import Pricer
from certification.counting.facts import Facts
from certification.methods.method import Backed, LastingMethod
from rules.basics.money import Cents
from rules.model.bets import Bet
from rules.model.game import Game


class WithMostBehind(NamedTuple):
    """The figures of two bets together, in units of the one in front."""

    # The name of the bet that is put behind, as it is listed.
    behind: str
    mean_loss: Fraction
    mean_staked: Fraction
    variance: Fraction
    # The chance of each pair of a net and a total staked.
    chances: Mapping[tuple[Fraction, Fraction], Fraction]

    @property
    def edge(self) -> Fraction:
        """The mean loss as a share of all that is staked."""
        return self.mean_loss / self.mean_staked


def with_most_behind(
    game: Game, front: Bet, method: LastingMethod, stake: Cents | None
) -> Iterator[WithMostBehind]:
    """The figures with each bet that can go behind this one, and that has a limit."""
    for bet in game.bets.values():
        behind = bet.lasting.behind if bet.lasting else None
        if behind is None or behind.bet != front.kind or not behind.limits:
            continue
        # What is staked would then turn on the commission, and these figures are not given.
        if paid_first(bet) or paid_first(front):
            continue
        mean = mean_square = mean_staked = Fraction(0)
        chances: defaultdict[tuple[Fraction, Fraction], Fraction] = defaultdict(Fraction)
        for ending, chance in method.with_the_most_behind(bet).items():
            net, staked = _result(game, front, bet, ending, stake)
            chances[net, staked] += chance
            mean += chance * net
            mean_square += chance * net**2
            mean_staked += chance * staked
        yield WithMostBehind(bet.name, -mean, mean_staked, mean_square - mean**2, dict(chances))


def _result(
    game: Game, front: Bet, behind: Bet, ending: Backed, stake: Cents | None
) -> tuple[Fraction, Fraction]:
    """The net of both bets, and all that was staked."""
    net = _net(game, front, ending.front, stake)
    times = ending.times
    if ending.behind is None or not times:
        return net, Fraction(1)
    its_stake = None
    if stake:
        its_stake = int(times * stake)
        its_stake -= its_stake % game.rounding.chip
        times = Fraction(its_stake, stake)
    return net + times * _net(game, behind, ending.behind, its_stake), 1 + times


def _net(game: Game, bet: Bet, facts: Facts, stake: Cents | None) -> Fraction:
    return net_of(Pricer(game, game.bets[bet.kind], stake).parts(facts), game, stake)
