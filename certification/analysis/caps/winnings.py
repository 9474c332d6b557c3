"""How much of one seat's result counts towards the caps, and how often."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from certification.analysis.figures import Part, winnings_of
from certification.analysis.lines_of_play import turns_on_play
from certification.analysis.pricing import Pricer, UnpaidError, bets_opened_by
from certification.counting.errors import TooLargeError
from certification.counting.facts import Facts, Totals, Value
from certification.methods.method import WithoutPlay, WithPlay
from rules.basics.money import Cents
from rules.model.choices import Play
from rules.model.game import Game

if TYPE_CHECKING:
    from certification.analysis.analyser import Analyser

# The chance of each amount of winnings.
Chances: TypeAlias = Mapping[Cents, Fraction]


class Winnings(NamedTuple):
    """One seat's results at some stakes, before the caps on a hand and on the table."""

    mean_net: Fraction
    # One for the whole seat, where its bets were counted together. Otherwise one for each bet.
    chances: tuple[Chances, ...]
    # Where they were counted together: the most that is won with each set of facts.
    most_by_facts: Mapping[Facts, Cents] | None = None

    def least_cut(self, limit: Fraction | int) -> Fraction:
        """A floor on the mean amount above a limit: as if no two bets ever won together."""
        return sum((mean_above(chances, limit) for chances in self.chances), Fraction(0))

    def most_cut(self, limit: Fraction | int) -> Fraction:
        """A ceiling on that amount: as if the bets' greatest wins always came together."""
        return mean_above(_in_step(self.chances), limit)


def mean_above(chances: Chances, limit: Fraction | int) -> Fraction:
    above = (chance * (won - limit) for won, chance in chances.items() if won > limit)
    return sum(above, Fraction(0))


def bet_by_bet(analyser: "Analyser", stakes: Mapping[str, Cents]) -> Winnings:
    """From each bet's own figures, and so under best play for the main bet alone."""
    game = analyser.game
    mean_net = Fraction(0)
    each_bet = []
    for name, stake in stakes.items():
        figures = analyser.analyse(name, stakes)
        chances: dict[Cents, Fraction] = defaultdict(Fraction)
        for outcome in figures.outcomes:
            chance = figures.probability(outcome)
            mean_net += chance * _net(game, outcome.parts, stake)
            chances[winnings_of(outcome.parts, game, stake)] += chance
        each_bet.append(chances)
    return Winnings(mean_net, tuple(each_bet))


def counted_together(analyser: "Analyser", stakes: Mapping[str, Cents]) -> Winnings | None:
    """At best play for all the bets under the cap. None where there is no such count."""
    game = analyser.game
    assert game.caps
    limit = game.caps.alone
    pricers = [(Pricer(game, game.bets[name], stake), stake) for name, stake in stakes.items()]

    @cache
    def net_and_won(facts: Facts, play: Play) -> tuple[Cents, Cents]:
        net = won = 0
        for pricer, stake in pricers:
            parts = pricer.parts_after(facts, play)
            net += _net(game, parts, stake)
            won += winnings_of(parts, game, stake)
        return net, won

    def value(facts: Facts, play: Play) -> Fraction:
        net, won = net_and_won(facts, play)
        return Fraction(net - max(0, won - limit), sum(stakes.values()))

    try:
        totals = _joint_totals(analyser, stakes, value)
    except (TooLargeError, UnpaidError):
        return None
    if totals is None:
        return None
    mean_net = Fraction(0)
    chances: dict[Cents, Fraction] = defaultdict(Fraction)
    most: dict[Facts, Cents] = defaultdict(int)
    every_deal = totals.total()
    for (play, facts), deals in totals.items():
        net, won = net_and_won(facts, play)
        mean_net += Fraction(deals * net, every_deal)
        chances[won] += Fraction(deals, every_deal)
        most[facts] = max(most[facts], won)
    return Winnings(mean_net, (chances,), most)


def _joint_totals(analyser: "Analyser", stakes: Mapping[str, Cents], value: Value) -> Totals | None:
    game = analyser.game
    main = game.main_bet
    openings = [game.bets[name] for name in stakes]
    openings.sort(key=lambda bet: not game.decides(bet))
    if game.device or game.setting or any(bet.spots or bet.shares for bet in openings):
        return None
    bets = [bet for opening in openings for bet in bets_opened_by(game, opening)]
    if main and main.name in stakes:
        if len(openings) == 1:
            return analyser.strategy(stakes[main.name]).solution.totals
        return analyser.counts.method_for(WithPlay(bets)).solve(value).totals
    if any(bet.needs and turns_on_play(game, bet) for bet in openings):
        return None  # It is made beside a main bet whose stake is not known.
    if len(openings) == 1:
        return analyser.counts.totals_without_play(openings[0])
    return analyser.counts.method_for(WithoutPlay(bets)).count()


def _net(game: Game, parts: Iterable[Part], stake: Cents) -> Cents:
    return sum(game.payout(game.bets[part.bet], part.units * stake, part.pay) for part in parts)


def _in_step(each_bet: Iterable[Chances]) -> Chances:
    """The sum of some amounts that rise and fall together.

    Of all the ways in which they could depend on one another, it has the most above any limit.
    """
    # Going down from certainty, the chances at which the sum steps up, and by how much.
    rises: dict[Fraction, Cents] = defaultdict(int)
    for chances in each_bet:
        at_least = Fraction(1)
        below = 0
        for won in sorted(chances):
            rises[at_least] += won - below
            at_least -= chances[won]
            below = won
    steps = sorted(rises, reverse=True)
    summed: dict[Cents, Fraction] = defaultdict(Fraction)
    total = 0
    for at_least, more in zip(steps, [*steps[1:], Fraction(0)], strict=True):
        total += rises[at_least]
        summed[total] += at_least - more
    return summed
