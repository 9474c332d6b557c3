"""How much of one seat's result counts towards the caps, and how often."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from certification.analysis.cache import CachedCount, entry_in_cache
from certification.analysis.lines_of_play import turns_on_play
from certification.analysis.nets import Part, winnings_of
from certification.analysis.pricing import Pricer, UnpaidError, bets_opened_by
from certification.counting.errors import TooLargeError
from certification.counting.facts import Facts, Test, Totals
from certification.methods.method import WithoutPlay, WithPlay
from rules.basics.money import Cents
from rules.model.bets import Bet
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
    # Where they were counted together: the most that is won with each set of tests passed.
    most_by_tests: Mapping[frozenset[Test], Cents] | None = None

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
    openings = sorted((game.bets[name] for name in stakes), key=lambda bet: not game.decides(bet))
    if game.device or game.setting or any(bet.spots or bet.shares for bet in openings):
        return None
    is_played = game.decides(openings[0])
    if not is_played and any(bet.needs and turns_on_play(game, bet) for bet in openings):
        return None  # It is made beside a main bet whose stake is not known.
    seat = _Seat(game, stakes)
    try:
        if len(openings) > 1:
            return _counted_or_read(analyser, seat, openings)
        if is_played:
            return seat.winnings(analyser.strategy(stakes[openings[0].name]).solution.totals)
        return seat.winnings(analyser.counts.totals_without_play(openings[0]))
    except (TooLargeError, UnpaidError):
        return None


class _Seat:
    """One seat's stakes, whose bets are priced together."""

    def __init__(self, game: Game, stakes: Mapping[str, Cents]) -> None:
        self.game = game
        self.stakes = stakes
        self._net_and_won = cache(self._price)

    def value(self, facts: Facts, play: Play) -> Fraction:
        """The net after the cap, as a share of all the opening stakes."""
        assert self.game.caps
        net, won = self._net_and_won(facts, play)
        return Fraction(net - max(0, won - self.game.caps.alone), sum(self.stakes.values()))

    def winnings(self, totals: Totals) -> Winnings:
        mean_net = Fraction(0)
        chances: dict[Cents, Fraction] = defaultdict(Fraction)
        most: dict[frozenset[Test], Cents] = defaultdict(int)
        every_deal = totals.total()
        asked = frozenset(self.game.tests)
        for (play, facts), deals in totals.items():
            net, won = self._net_and_won(facts, play)
            mean_net += Fraction(deals * net, every_deal)
            chances[won] += Fraction(deals, every_deal)
            passed = facts.passed & asked
            most[passed] = max(most[passed], won)
        return Winnings(mean_net, (chances,), most)

    def _price(self, facts: Facts, play: Play) -> tuple[Cents, Cents]:
        net = won = 0
        for name, stake in self.stakes.items():
            parts = Pricer(self.game, self.game.bets[name], stake).parts_after(facts, play)
            net += _net(self.game, parts, stake)
            won += winnings_of(parts, self.game, stake)
        return net, won


def _counted_or_read(analyser: "Analyser", seat: _Seat, openings: Sequence[Bet]) -> Winnings:
    """For several opening bets, with any main bet first."""
    game = analyser.game
    bets = [bet for opening in openings for bet in bets_opened_by(game, opening)]
    is_played = game.decides(openings[0])
    method = analyser.counts.method_for(WithPlay(bets) if is_played else WithoutPlay(bets))
    terms = sorted(seat.stakes.items()), game.meter and game.meter.reading, _test_names(game)
    # Even a method that is quick for one bet can be slow for several.
    entry = entry_in_cache(analyser.resources, game, openings[0], "under caps", *terms)
    if entry and (cached := entry.read()):
        return _from_json(game, cached.details)
    won = seat.winnings(method.solve(seat.value).totals if is_played else method.count())
    if entry:
        entry.write(CachedCount(Totals(), details=_as_json(game, won)))
    return won


def _test_names(game: Game) -> list[tuple[str, str]]:
    return [(hand, matcher.name) for hand, matcher in game.tests]


def _as_json(game: Game, won: Winnings) -> Any:
    """The winnings of a joint count, with each test given by its place among the game's."""
    assert won.most_by_tests
    chances = [(cents, str(chance)) for cents, chance in won.chances[0].items()]
    most = [(list(map(game.tests.index, tests)), top) for tests, top in won.most_by_tests.items()]
    return str(won.mean_net), chances, most


def _from_json(game: Game, stored: Any) -> Winnings:
    mean_net, chances, most = stored
    return Winnings(
        Fraction(mean_net),
        ({cents: Fraction(chance) for cents, chance in chances},),
        {frozenset(game.tests[place] for place in places): top for places, top in most},
    )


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
