"""Best play, as it was solved."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from certification.analysis.best_play.bands import summarise
from certification.analysis.best_play.keys import best_play_key
from certification.analysis.best_play.summary import Frequencies, Summary
from certification.analysis.best_play.titles import best_play_title
from certification.analysis.cache import CachedCount, cache_entry
from certification.analysis.charts.starting_chart import Chart, starting_chart
from certification.analysis.pricing import Pricer, bets_opened_by
from certification.analysis.unpaid import naming_unpaid_hands
from certification.methods.choosing import is_stud_or_board_round
from certification.methods.method import Method, Solution
from certification.resources import Resources
from rules.basics.errors import InputError
from rules.model.bets import Bet
from rules.model.choices import Choice
from rules.model.game import Game


@dataclass(frozen=True)
class Strategy:
    """Best play, for the sake of the main bet alone."""

    game: Game
    method: Method
    solution: Solution
    # A chart from the cache, which saves listing the positions.
    cached_chart: Chart | None = None

    @property
    def rounds(self) -> int | None:
        """The number of deals, where the solution's totals are of hands and do not add up to it."""
        return None

    @cached_property
    def is_simple(self) -> bool:
        """Whether a sentence can say it all: one decision, in a round that is not stud or board.

        FROZEN: `best_play`, `choices` and `simple_play` in a certificate of format 1 turn on this.
        It must never rest on how quick a method is, or on what is cached.
        """
        game = self.game
        if game.main_bet is None or len(game.decisions) != 1:
            return False
        if is_stud_or_board_round(game, bets_opened_by(game, game.main_bet)):
            return False
        return self.solution.first_decision() is not None

    @cached_property
    def chart(self) -> Chart | None:
        """The first decision by starting hand, where there is such a chart."""
        if self.cached_chart:
            return self.cached_chart
        first = self.solution.first_decision()
        return starting_chart(first) if first else None

    @cached_property
    def frequencies(self) -> list[dict[str, Fraction]]:
        """For each decision, the share of all deals in which each choice is made."""
        deals_with: Counter[Choice] = Counter()
        for (play, _), deals in self.solution.totals.items():
            for choice in set(play):
                deals_with[choice] += deals
        all_deals = self.solution.totals.total()
        frequencies = []
        for decision in self.game.decisions:
            shares = {}
            for choice in reversed(decision.by_wager):
                shares[choice.name] = Fraction(deals_with[choice], all_deals)
            frequencies.append(shares)
        return frequencies

    @cached_property
    def summary(self) -> Summary:
        """As much of best play as one sentence can hold."""
        if self.is_simple and (first := self.solution.first_decision()):
            return summarise(first)
        return Frequencies(self.frequencies)

    @property
    def key(self) -> str:
        """The summary as JSON and certificates store it."""
        return best_play_key(self.summary)

    @property
    def title(self) -> str:
        """The summary as people are shown it."""
        return best_play_title(self.summary)


def bet_to_decide(game: Game) -> Bet:
    """The bet that the player's decisions are about. Refuses a game that has none."""
    if game.main_bet is None:
        raise InputError(f"In {game.name} the player has nothing to decide.")
    return game.main_bet


def find_strategy(pricer: Pricer, method: Method, resources: Resources) -> Strategy:
    """Solves for the main bet as `pricer` values it, unless the cache has the answer."""
    game = pricer.game
    entry = cache_entry(resources, method, game, pricer.opening, "played", pricer.stake)
    if entry and (cached := entry.read()):
        solution = method.read_back(cached.totals, cached.details, pricer.value)
        return Strategy(game, method, solution, cached.chart)
    with naming_unpaid_hands(game, pricer.opening, method):
        solution = method.solve(pricer.value)
    strategy = Strategy(game, method, solution)
    if entry:
        entry.write(CachedCount(solution.totals, solution.details(), strategy.chart))
    return strategy
